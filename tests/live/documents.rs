//! Which version of a game is in which file, and that none is lost.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use sowmill::FileErrorKind;
use sowmill::document::opening::{Loaded, Source};
use sowmill::document::plan::Version;
use sowmill::document::{Document, FileEvent, FileRequest, Link, import_all};
use sowmill::jobs::Stop;
use sowmill::store::{self, Slot};

use crate::support::{Desk, moves_in, play, played, written};

/// A game of two moves that was saved as `evening.ron`.
fn evening(desk: &Desk) -> (Document, PathBuf) {
    let mut document = desk.begin("d6 f4");
    let path = desk.path("evening.ron");
    let events = desk.request(&mut document, FileRequest::SaveAs(path.clone()));
    assert_eq!(events, [FileEvent::Saved(path.clone())]);
    (document, path)
}

#[test]
fn the_outside_file_is_behind_until_it_is_saved() {
    let desk = Desk::new();
    let (mut document, path) = evening(&desk);
    assert!(!document.is_behind());
    desk.play(&mut document, "a1");
    assert!(document.is_behind() && document.is_safe());
    assert_eq!((moves_in(&path), desk.saved()), ("d6 f4".into(), vec!["d6 f4 a1".into()]));
    desk.request(&mut document, FileRequest::Save);
    assert!(!document.is_behind());
    assert_eq!(moves_in(&path), "d6 f4 a1");
}

#[test]
fn a_game_and_its_file_find_each_other_after_a_restart_and_neither_names_the_other() {
    let desk = Desk::new();
    let (mut document, path) = evening(&desk);
    desk.play(&mut document, "a1");
    assert!(desk.close(document));
    for way_in in [path.clone(), desk.saved_paths().remove(0)] {
        let document = desk.open(&way_in);
        assert_eq!(written(document.game()), "d6 f4 a1");
        assert!(document.is_behind() && document.is_at(&path));
        assert!(!fs::read_to_string(way_in).unwrap().contains("evening"));
    }
    let mut document = desk.open(&path);
    desk.play(&mut document, "a4");
    assert_eq!(desk.saved(), ["d6 f4 a1 a4"]);
}

#[test]
fn opening_writes_nothing_and_the_first_change_makes_one_copy() {
    let desk = Desk::new();
    for (name, text) in [("own.ron", played("d6").to_ron()), ("theirs.txt", "1. d6".into())] {
        let (path, before) = (desk.path(name), desk.saved().len());
        fs::write(&path, text).unwrap();
        assert!(desk.close(desk.open(&path)));
        assert_eq!(desk.saved().len(), before);
        assert_eq!(desk.play(&mut desk.open(&path), "f4"), [FileEvent::Copied]);
        assert_eq!(desk.play(&mut desk.open(&path), "a1"), []);
        assert_eq!(desk.saved(), vec!["d6 f4 a1"; before + 1]);
    }
}

#[test]
fn a_file_that_was_played_on_elsewhere_updates_its_saved_game() {
    let desk = Desk::new();
    let (document, path) = evening(&desk);
    desk.close(document);
    sowmill::save(&played("d6 f4 g7"), &path).unwrap();
    assert!(!desk.open(&path).is_behind());
    assert_eq!(desk.saved(), ["d6 f4 g7"]);
}

#[test]
fn a_file_that_now_holds_another_game_leaves_the_saved_one_alone() {
    let desk = Desk::new();
    let (document, path) = evening(&desk);
    desk.close(document);
    sowmill::save(&played("a1"), &path).unwrap();
    desk.play(&mut desk.open(&path), "a4");
    assert_eq!(desk.saved(), ["a1 a4", "d6 f4"]);
}

#[test]
fn if_both_have_changed_the_user_is_asked_once_and_both_are_kept() {
    for (version, expected) in [(Version::Library, "d6 f4 a1 a4"), (Version::File, "d6 f4 g7")] {
        let desk = Desk::new();
        let (mut document, path) = evening(&desk);
        desk.play(&mut document, "a1 a4");
        desk.close(document);
        sowmill::save(&played("d6 f4 g7"), &path).unwrap();
        let source = Source::file(&path);
        assert!(matches!(desk.load(&source), Loaded::Conflict { library: 4, file: 3 }));
        let chosen = desk.open_source(&Source { version: Some(version), ..source });
        assert_eq!(written(chosen.game()), expected);
        drop(chosen);
        assert_eq!(written(desk.open(&path).game()), expected);
        assert_eq!(desk.saved(), ["d6 f4 a1 a4", "d6 f4 g7"]);
    }
}

#[test]
fn save_asks_before_it_replaces_a_changed_file_and_keeps_what_that_held() {
    let desk = Desk::new();
    let (mut document, path) = evening(&desk);
    desk.play(&mut document, "a1");
    sowmill::save(&played("d6 f4 g7"), &path).unwrap();
    assert_eq!(desk.request(&mut document, FileRequest::Save), [FileEvent::Changed(path.clone())]);
    assert_eq!(moves_in(&path), "d6 f4 g7");
    desk.request(&mut document, FileRequest::Replace);
    assert_eq!(moves_in(&path), "d6 f4 a1");
    assert_eq!(desk.saved(), ["d6 f4 a1", "d6 f4 g7"]);
}

#[test]
fn save_never_rewrites_anothers_record_or_several_games() {
    let desk = Desk::new();
    let ours = played("d6").to_pgn();
    for (name, text) in [
        ("theirs.pgn", "[Site \"PlayOK\"]\n\n1. d6 *\n".to_owned()),
        ("theirs.ron", "1. d6".to_owned()),
        ("two.pgn", format!("{ours}\n{ours}")),
    ] {
        let path = desk.path(name);
        fs::write(&path, &text).unwrap();
        let mut document = desk.open_source(&Source { number: Some(0), ..Source::file(&path) });
        desk.play(&mut document, "f4");
        for request in [FileRequest::Save, FileRequest::Replace] {
            assert_eq!(desk.request(&mut document, request), [FileEvent::NeedsName], "{name}");
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    let (mut document, path) = evening(&desk);
    fs::write(&path, "a shopping list").unwrap();
    assert_eq!(desk.request(&mut document, FileRequest::Replace), [FileEvent::NeedsName]);
}

#[test]
fn a_game_saved_as_pgn_is_saved_as_pgn_again_and_an_export_is_forgotten() {
    let desk = Desk::new();
    let mut document = desk.begin("d6");
    desk.request(&mut document, FileRequest::Export(desk.path("export")));
    assert_eq!(desk.request(&mut document, FileRequest::Save), [FileEvent::NeedsName]);
    desk.request(&mut document, FileRequest::SaveAs(desk.path("a.pgn")));
    desk.play(&mut document, "f4");
    desk.request(&mut document, FileRequest::Save);
    assert!(fs::read_to_string(desk.path("a.pgn")).unwrap().contains("1. d6 f4"));
}

#[test]
fn a_write_vouches_only_for_the_revision_that_it_wrote() {
    let desk = Desk::new();
    fs::write(&desk.folders.games, "a file where the folder should be").unwrap();
    let mut document = desk.begin("d6");
    document.request(FileRequest::SaveAs(desk.path("rescued.ron")));
    document.tick(desk.now, &desk.workers.saver);
    desk.play(&mut document, "f4");
    assert_eq!(moves_in(&desk.path("rescued.ron")), "d6");
    assert!(document.is_behind() && document.error().is_some());
    desk.request(&mut document, FileRequest::Save);
    assert!(document.error().is_none() && desk.close(document));
}

#[test]
fn an_edit_to_the_open_games_file_is_kept_beside_the_next_move() {
    for edit in ["title: \"Sunday\", version", "half an edi"] {
        let desk = Desk::new();
        let (mut document, outside) = evening(&desk);
        let path = desk.saved_paths().remove(0);
        let edited = fs::read_to_string(&path).unwrap().replacen("version", edit, 1);
        fs::write(&path, &edited).unwrap();
        assert_eq!(desk.play(&mut document, "a1"), [FileEvent::KeptBoth]);
        assert_eq!(desk.play(&mut document, "a4"), []);
        drop(document);
        assert_eq!((fs::read_to_string(&path).unwrap(), desk.saved_paths().len()), (edited, 2));
        assert_eq!(moves_in(&store::last_played(&desk.folders).unwrap()), "d6 f4 a1 a4");
        assert_eq!(written(desk.open(&outside).game()), "d6 f4 a1 a4");
    }
}

#[test]
fn on_closing_an_edit_stands_alone_only_if_it_has_every_move_and_note() {
    let titled = |mut game: sowmill::Match| {
        game.set_title("Sunday");
        game
    };
    let desk = Desk::new();
    let mut document = desk.begin("d6 f4");
    let head = document.game().head();
    document.edit().note_mut(head).comment = "Bold".into();
    desk.settle(&mut document);
    let (path, whole) = (desk.saved_paths().remove(0), titled(document.game().clone()));
    drop(document);
    for (edit, games) in [(whole.clone(), 1), (titled(played("d6 f4")), 2), (played("d6"), 3)] {
        fs::write(&path, whole.to_ron() + "\n").unwrap();
        let document = desk.open(&path);
        fs::write(&path, edit.to_ron()).unwrap();
        assert!(desk.close(document));
        assert_eq!(desk.saved().len(), games);
    }
}

#[test]
#[cfg_attr(
    windows,
    ignore = "it deletes the lock file of an open game, which Windows does not allow"
)]
fn a_game_whose_folder_was_deleted_is_written_again_on_closing() {
    let desk = Desk::new();
    let document = desk.begin("d6 f4");
    fs::remove_dir_all(&desk.folders.games).unwrap();
    assert!(desk.close(document));
    assert_eq!(desk.saved(), ["d6 f4"]);
}

#[test]
#[cfg_attr(
    windows,
    ignore = "it deletes the lock file of an open game, which Windows does not allow"
)]
fn a_game_whose_folder_was_deleted_comes_back_with_its_lock() {
    let desk = Desk::new();
    let mut document = desk.begin("d6");
    fs::remove_dir_all(&desk.folders.games).unwrap();
    desk.play(&mut document, "f4");
    assert_eq!(Slot::claim(&desk.saved_paths()[0]).unwrap_err().kind(), FileErrorKind::Busy);
}

#[test]
#[cfg_attr(
    windows,
    ignore = "it deletes the lock file of an open game, which Windows does not allow"
)]
fn a_window_whose_lock_was_deleted_and_taken_overwrites_nothing() {
    let desk = Desk::new();
    let mut first = desk.begin("d6");
    let path = desk.saved_paths().remove(0);
    let lock = format!(".{}.lock", path.file_name().unwrap().to_str().unwrap());
    fs::remove_file(path.with_file_name(lock)).unwrap();
    let mut second = desk.open(&path);
    assert_eq!(desk.play(&mut first, "g7"), [FileEvent::KeptBoth]);
    assert_eq!(desk.play(&mut second, "a1"), []);
    assert_eq!(desk.saved(), ["d6 a1", "d6 g7"]);
    assert_eq!(Slot::claim(&path).unwrap_err().kind(), FileErrorKind::Busy);
}

#[test]
fn a_failed_save_is_tried_again_by_itself_and_at_once_on_closing() {
    for closing in [false, true] {
        let mut desk = Desk::new();
        fs::write(&desk.folders.games, "a file where the folder should be").unwrap();
        let mut document = desk.begin("d6");
        assert!(!document.is_safe());
        let retry = document.tick(desk.now, &desk.workers.saver);
        assert_eq!(retry, Some(Duration::from_secs(2)));
        fs::remove_file(&desk.folders.games).unwrap();
        if closing {
            assert!(desk.close(document));
        } else {
            desk.now = retry.unwrap();
            desk.settle(&mut document);
            assert!(document.is_safe());
            assert_eq!(document.tick(desk.now, &desk.workers.saver), None);
        }
        assert_eq!(desk.saved(), ["d6"]);
    }
}

#[test]
fn the_game_to_continue_is_the_one_last_played_in_any_window() {
    let desk = Desk::new();
    let mut first = desk.begin("d6");
    let mut second = desk.begin("a1");
    desk.play(&mut first, "f4");
    second.edit().set_title("A name is no move");
    desk.settle(&mut second);
    assert_eq!(moves_in(&store::last_played(&desk.folders).unwrap()), "d6 f4");
}

#[test]
fn changes_made_while_the_disk_is_slow_are_written_once() {
    let desk = Desk::new();
    let (open, gate) = std::sync::mpsc::channel::<()>();
    desk.workers.saver.run(move |_| Ok(gate.recv()));
    let mut document = Document::new(played(""));
    for mv in ["d6", "f4", "a1"] {
        play(document.edit_as_last_played(), mv);
        document.tick(desk.now, &desk.workers.saver);
    }
    drop(open);
    desk.workers.saver.flush();
    assert_eq!((desk.saved(), document.is_safe()), (vec!["d6".into()], false));
    document.tick(desk.now, &desk.workers.saver);
    desk.workers.saver.flush();
    assert_eq!(desk.saved(), ["d6 f4 a1"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_name_need_not_be_text() {
    use std::os::unix::ffi::OsStringExt;
    let desk = Desk::new();
    let path = desk.path("").join(std::ffi::OsString::from_vec(b"caf\xE9.ron".to_vec()));
    let mut document = desk.begin("d6");
    desk.request(&mut document, FileRequest::SaveAs(path.clone()));
    drop(document);
    assert!(desk.open(&desk.saved_paths()[0]).is_at(&path));
}

#[test]
fn the_frozen_link_is_read() {
    let desk = Desk::new();
    fs::create_dir(&desk.folders.links).unwrap();
    let frozen = include_str!("../files/frozen/link-v1.ron");
    fs::write(desk.folders.links.join("a.ron.link"), frozen).unwrap();
    let link = Link::of(&desk.folders.games.join("a.ron"), &desk.folders).unwrap();
    assert_eq!(link.path().to_str(), Some("/games/kveld \"æ\".ron"));
    assert!(link.knows_file(b"123456789") && !link.knows_file(b"123456780"));
}

#[test]
fn notes_that_a_restored_file_lacks_are_kept_among_the_deleted_games() {
    let desk = Desk::new();
    let (mut document, path) = evening(&desk);
    let head = document.game().head();
    document.edit().note_mut(head).comment = "Bold".into();
    desk.request(&mut document, FileRequest::Save);
    desk.close(document);
    sowmill::save(&played("d6 f4"), &path).unwrap();
    desk.open(&path);
    let mut deleted = fs::read_dir(desk.folders.games.join("deleted")).unwrap();
    assert!(fs::read_to_string(deleted.next().unwrap().unwrap().path()).unwrap().contains("Bold"));
    assert_eq!(desk.saved(), ["d6 f4"]);
}

#[test]
fn a_file_of_several_games_makes_no_twins_however_it_grows() {
    let desk = Desk::new();
    let path = desk.path("club.pgn");
    let source = Source { number: Some(0), ..Source::file(&path) };
    let mut text = [played("d6").to_pgn(), played("a1").to_pgn()].join("\n");
    fs::write(&path, &text).unwrap();
    let import = || {
        let report = import_all(&source.content, &desk.folders, &Stop::default()).unwrap();
        (report.added, report.duplicates)
    };
    assert_eq!(import(), (2, 0));
    desk.play(&mut desk.open_source(&source), "f4");
    text += &format!("\n{}", played("g7").to_pgn());
    fs::write(&path, &text).unwrap();
    assert_eq!(written(desk.open_source(&source).game()), "d6 f4");
    assert_eq!(import(), (1, 2));
    assert_eq!(desk.saved(), ["a1", "d6 f4", "g7"]);
}

#[test]
fn a_game_past_a_limit_is_tried_again_only_once_it_has_changed() {
    let desk = Desk::new();
    let mut document = desk.begin("d6");
    document.edit().set_title("z".repeat(17 << 20));
    desk.settle(&mut document);
    assert_eq!(document.error().unwrap().kind(), FileErrorKind::Content);
    assert_eq!(document.tick(Duration::from_secs(60), &desk.workers.saver), None);
    assert!(!document.is_busy());
    document.edit().set_title("Short");
    desk.settle(&mut document);
    assert!(document.is_safe());
}

#[test]
fn a_move_is_saved_while_long_work_is_under_way() {
    let desk = Desk::new();
    let (_open, gate) = std::sync::mpsc::channel::<()>();
    desk.workers.saver.run_bulk(move |_, _| Ok(gate.recv()));
    assert!(desk.begin("d6").is_safe());
    assert_eq!(desk.saved(), ["d6"]);
}

#[test]
fn a_stopped_import_adds_no_more_and_can_be_repeated() {
    let (desk, stop) = (Desk::new(), Stop::default());
    let source = Source::text([played("d6").to_pgn(), played("a1").to_pgn()].join("\n"));
    stop.set();
    assert_eq!(import_all(&source.content, &desk.folders, &stop).unwrap().added, 0);
    assert_eq!(import_all(&source.content, &desk.folders, &Stop::default()).unwrap().added, 2);
}

#[test]
fn continue_opens_the_moves_that_only_save_as_could_store() {
    let desk = Desk::new();
    let mut document = desk.begin("d6 f4");
    let (saved, rescue) = (desk.saved_paths().remove(0), desk.path("rescued.ron"));
    let writable = fs::metadata(&saved).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&saved, read_only).unwrap();
    desk.play(&mut document, "a1");
    assert!(document.error().is_some());
    desk.request(&mut document, FileRequest::SaveAs(rescue));
    assert!(desk.close(document));
    fs::set_permissions(&saved, writable).unwrap();
    assert_eq!(written(desk.open(&saved).game()), "d6 f4 a1");
    assert_eq!(desk.saved(), ["d6 f4 a1"]);
}

#[test]
fn comments_that_a_person_wrote_into_a_file_are_kept_beside_it() {
    let desk = Desk::new();
    let (path, copy) = (desk.path("own.ron"), desk.path("own.ron.bak"));
    let text = played("d6").to_ron().replace("moves:", "// Played in the rain.\nmoves:");
    fs::write(&path, &text).unwrap();
    let mut document = desk.open(&path);
    desk.play(&mut document, "f4");
    let events = desk.request(&mut document, FileRequest::Save);
    assert!(matches!(events[..], [FileEvent::Saved(_), FileEvent::BackedUp(_)]), "{events:?}");
    assert_eq!((fs::read_to_string(copy).unwrap(), moves_in(&path)), (text, "d6 f4".into()));
}
