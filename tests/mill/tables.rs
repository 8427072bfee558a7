//! What the small tables hold. `sowmill-lab mill tables` checks the large ones.

use std::sync::Mutex;

use sowmill::Preset;
use sowmill::engine::Stop;
use sowmill::engine::mill::{TableError, TableTotals, Tables};

use crate::support::{PLAIN_BOARD, endings, engine, small_tables, values};

#[test]
fn the_best_move_of_every_sample_ending_has_its_known_value() {
    for preset in PLAIN_BOARD {
        let (mut engine, rows) = (engine(preset.rules()), endings(preset));
        assert_eq!(rows.len(), 48);
        for (position, expected) in rows {
            assert_eq!(values(&mut engine, &position, 1)[0].1.to_string(), expected, "{position}");
        }
    }
}

#[test]
fn the_totals_are_those_that_other_programs_counted() {
    let known = [
        (3, 3, 2_691_920, 2_232_160, 455_648, Some(25), Some(26)),
        (3, 4, 12_113_640, 1_629_336, 0, Some(33), None),
        (4, 3, 12_113_640, 1_201_560, 48_720, Some(1), Some(32)),
    ];
    for preset in PLAIN_BOARD {
        for (mover, opponent, placements, wins, losses, longest_win, longest_loss) in known {
            assert_eq!(
                small_tables(preset.rules()).totals(preset.rules(), mover, opponent),
                Some(TableTotals { placements, wins, losses, longest_win, longest_loss })
            );
        }
    }
}

#[test]
fn progress_rises_to_one() {
    let shares = Mutex::new(Vec::new());
    let note = |share| shares.lock().unwrap().push(share);
    Tables::new(None).build_first(1, Preset::Molle.rules(), &Stop::default(), &note).unwrap();
    let shares = shares.into_inner().unwrap();
    assert!(shares.len() > 3 && shares.is_sorted(), "{shares:?}");
    assert_eq!(shares.last(), Some(&1.0));
}

#[test]
fn a_stopped_build_keeps_no_part_of_a_table_and_can_start_again() {
    let (tables, stop) = (Tables::new(None), Stop::default());
    let stopped = tables.build(Preset::Molle.rules(), &stop, &|_| stop.set());
    assert!(matches!(stopped, Err(TableError::Stopped)));
    assert_eq!(tables.totals(Preset::Molle.rules(), 3, 3), None);
    tables.build_first(1, Preset::Molle.rules(), &Stop::default(), &|_| ()).unwrap();
    assert_eq!(tables.totals(Preset::Molle.rules(), 3, 3).unwrap().wins, 2_232_160);
}
