use sowmill::engine::obridjie::{EndgameTable, boards};
use sowmill::rules::obridjie::SowingRules::{self, Jerin, Obridjie, Whyo};
use sowmill::rules::obridjie::{Decided, Position};

use crate::support::{board, position};

#[test]
fn a_lead_larger_than_the_seeds_left_decides() {
    assert_eq!(board("1-3-0-0-0-0-1-3-0-0-0-0-28-12-N").decided(), Some(Decided::Lead));
    assert_eq!(board("1-3-0-0-0-0-1-3-0-0-0-0-12-28-N").decided(), Some(Decided::Lead));
}

#[test]
fn a_lead_that_can_just_be_drawn_level_does_not() {
    assert_eq!(board("1-3-0-0-0-0-1-3-0-0-0-0-24-16-N").decided(), None);
}

#[test]
fn a_board_that_allows_no_capture_decides() {
    assert_eq!(board("1-0-0-1-0-0-1-0-0-1-0-0-24-20-S").decided(), Some(Decided::NoCaptures));
}

#[test]
fn seven_of_the_boards_with_four_seeds_allow_a_capture() {
    assert_eq!(boards(Obridjie, 4).count(), 1365);
    assert_eq!(boards(Obridjie, 4).filter(|board| board.can_capture()).count(), 7);
}

#[test]
fn no_start_position_is_decided() {
    assert_eq!(position("obridjie", "startpos").decided(), None);
    assert_eq!(position("mill", "startpos").decided(), None);
}

#[test]
fn taking_the_last_seeds_counts_as_a_capture() {
    let decided =
        |rules| Position::parse("1-0-0-1-0-0-1-0-0-1-0-0-24-20-S", rules).unwrap().decided();
    assert_eq!([Obridjie, Whyo].map(decided), [Some(Decided::NoCaptures), None]);
    // The four is made in the other row and in passing.
    let board = Position::parse("0-0-0-0-0-2-3-0-0-0-2-1-20-20-S", Jerin).unwrap();
    assert_eq!(board.decided(), None);
}

#[test]
fn a_board_on_which_something_is_to_be_gained_allows_a_capture() {
    for rules in SowingRules::ALL {
        let table = EndgameTable::build(rules, 8);
        let gaining = boards(rules, 4).chain(boards(rules, 8).step_by(101));
        let gaining: Vec<_> = gaining.filter(|board| table.gain(board) != Some(0)).collect();
        assert!(!gaining.is_empty() && gaining.iter().all(Position::can_capture), "{rules:?}");
    }
}
