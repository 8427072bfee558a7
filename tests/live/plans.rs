//! What is to be done about a file and its saved game, as tables.

use sowmill::document::plan::{
    FileState, LinkedPair, OpenPlan, SavePlan, Version, plan_opening, plan_saving,
};

use crate::support::played;

#[test]
fn opening_a_linked_file() {
    let update = OpenPlan::UpdateLibrary { loses_notes: false };
    let both = OpenPlan::KeepBoth(Version::File);
    for (in_file, file_changed, in_library, library_changed, chosen, expected) in [
        ("d6 f4", false, "d6 f4", false, None, OpenPlan::UseLibrary),
        ("d6 f4", false, "d6 f4 a1", true, None, OpenPlan::UseLibrary),
        // The file was written when the library could not be.
        ("d6 f4 a1", false, "d6 f4", true, None, update),
        ("d6 f4 a1", true, "d6 f4", false, None, update),
        ("g7", true, "d6 f4", false, None, OpenPlan::Unlink),
        ("d6", true, "d6 f4", false, None, OpenPlan::Unlink),
        ("d6 f4 a1", true, "d6 f4 a1", true, None, OpenPlan::UseLibrary),
        ("d6 f4 g7", true, "d6 f4 a1", true, None, OpenPlan::Ask),
        ("d6 f4 g7", true, "d6 f4 a1", true, Some(Version::File), both),
    ] {
        let pair = LinkedPair {
            in_file: &played(in_file),
            in_library: &played(in_library),
            file_changed,
            library_changed,
        };
        assert_eq!(plan_opening(pair, chosen), expected, "{in_file} against {in_library}");
    }
}

#[test]
fn a_move_that_was_undone_in_the_library_does_not_come_back_from_the_file() {
    let (in_file, mut in_library) = (played("d6 f4"), played("d6 f4"));
    in_library.undo();
    let pair = LinkedPair {
        in_file: &in_file,
        in_library: &in_library,
        file_changed: false,
        library_changed: true,
    };
    assert_eq!(plan_opening(pair, None), OpenPlan::UseLibrary);
}

#[test]
fn saving_over_a_file() {
    for (state, may_replace, expected) in [
        (FileState::Unchanged, false, SavePlan::Write),
        (FileState::OtherGame { is_in_library: true }, false, SavePlan::AskToReplace),
        (FileState::OtherGame { is_in_library: true }, true, SavePlan::Write),
        (FileState::OtherGame { is_in_library: false }, true, SavePlan::RescueThenWrite),
        (FileState::Foreign, true, SavePlan::AskForName),
    ] {
        assert_eq!(plan_saving(state, may_replace), expected, "{state:?}");
    }
}
