//! A match as text, and the errors of files, as a user of the library sees them.

use std::error::Error;
use std::{fs, io};

use sowmill::store::Slot;
use sowmill::{Date, FileErrorKind, Level, Match, MoveError, ReadError, load, save};

use crate::support::{MOLLE, dump, home, played, random_match, stored};

#[test]
fn a_match_is_read_from_either_of_its_texts() {
    for game in (0..30).map(random_match) {
        for text in [game.to_ron(), game.to_pgn()] {
            assert_eq!(dump(&text.parse().unwrap()), dump(&game));
        }
    }
}

#[test]
fn every_date_that_can_be_made_survives_both_formats() {
    let mut game = played(MOLLE, "d6");
    for (year, month, day) in [(0, 1, 1), (999, 12, 31), (2024, 2, 29), (9999, 12, 31)] {
        game.set_date(Date::new(year, month, day));
        for text in [game.to_ron(), game.to_pgn()] {
            let date = text.parse::<Match>().unwrap().date().unwrap();
            assert_eq!((date.year(), date.month(), date.day()), (year, month, day));
        }
    }
    for (year, month, day) in [(-1, 1, 1), (10_000, 1, 1), (2026, 2, 29), (2026, 0, 1), (1, 1, 255)]
    {
        assert_eq!(Date::new(year, month, day), None);
    }
}

#[test]
fn a_level_is_read_from_its_number() {
    assert!(Level::all().all(|level| level.to_string().parse() == Ok(level)));
    for text in ["", "0", "9", "257", "-1", "three"] {
        let error = text.parse::<Level>().unwrap_err();
        assert_eq!(error.to_string(), "a level is a number from 1 to 8");
    }
}

#[test]
fn a_file_error_gives_its_kind_its_path_and_the_chain_of_its_causes() {
    let (home, folders) = home();
    let path = home.path().join("game.pgn");
    let missing = load(&path).unwrap_err();
    assert_eq!((missing.kind(), missing.path()), (FileErrorKind::NotFound, path.as_path()));
    let system: &io::Error = missing.source().unwrap().downcast_ref().unwrap();
    assert!(system.kind() == io::ErrorKind::NotFound && system.raw_os_error().is_some());

    fs::write(&path, "1. d6 f4\n2. d6").unwrap();
    let illegal = load(&path).unwrap_err();
    let content: &ReadError = illegal.source().unwrap().downcast_ref().unwrap();
    assert_eq!((illegal.kind(), content.line), (FileErrorKind::Content, Some(2)));
    assert_eq!(content.source().unwrap().downcast_ref(), Some(&MoveError::Occupied));

    assert_eq!(load(home.path()).unwrap_err().kind(), FileErrorKind::NotAFile);
    let game = played(MOLLE, "d6");
    let taken = stored(&folders, &game);
    let _slot = Slot::claim(&taken).unwrap();
    assert_eq!(save(&game, &taken).unwrap_err().kind(), FileErrorKind::Busy);
}
