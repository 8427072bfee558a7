//! Seats, turns and late answers.

use std::time::Duration;

use sowmill::live::{MatchEvent, Pace, Request};
use sowmill::{Match, Side, Variant};

use crate::support::{PACE, Table, played, written};

#[test]
fn the_computer_moves_once_the_last_move_has_been_shown_and_a_pause_has_passed() {
    let mut table = Table::new(played(""), &[Side::Second]);
    table.make("d6");
    assert_eq!(table.at(9000, Pace { animating: true, ..PACE }), None);
    assert_eq!(table.at(10_000, PACE), Some(Duration::from_millis(10_500)));
    table.at(10_499, PACE);
    assert_eq!(table.turns(), 1);
    assert_eq!((table.at(10_500, PACE), table.turns()), (None, 2));
}

#[test]
fn an_answer_that_comes_after_an_undo_is_not_played() {
    let mut table = Table::new(played(""), &[Side::Second]);
    table.make("d6");
    table.live.tick(Duration::ZERO, PACE, &table.desk.workers);
    table.desk.workers.engine.barrier().wait();
    table.request(Request::Undo);
    table.at(60_000, PACE);
    table.at(120_000, PACE);
    assert_eq!(table.turns(), 0);
}

#[test]
fn a_person_cannot_move_for_the_computer() {
    let mut table = Table::new(played("d6"), &[Side::Second]);
    table.make("f4");
    assert_eq!((written(table.live.game()).as_str(), table.live.take_events()), ("d6", vec![]));
}

#[test]
fn two_computers_play_to_the_end_with_no_picture_and_every_move_is_saved() {
    let mut table = Table::new(Match::new(Variant::Obridjie.start()), &Side::BOTH);
    let mut now = 0;
    while let Some(wake) = table.at(now, PACE) {
        now = wake.as_millis() as u64;
    }
    assert!(table.live.is_over());
    assert!((250 * table.turns()..=500 * table.turns()).contains(&(now as usize)));
    table.desk.settle(table.live.document_mut());
    assert_eq!(table.desk.saved(), [written(table.live.game())]);
}

#[test]
fn a_match_that_is_held_or_paused_stands_still() {
    let mut table = Table::new(played(""), &Side::BOTH);
    table.at(0, PACE);
    table.at(60_000, Pace { held: true, ..PACE });
    table.request(Request::Pause(true));
    table.at(120_000, PACE);
    table.at(180_000, PACE);
    assert_eq!(table.turns(), 0);
    table.request(Request::Pause(false));
    table.at(180_000, PACE);
    table.at(180_500, PACE);
    assert_eq!(table.turns(), 1);
}

#[test]
fn a_hint_is_forgotten_with_the_turn() {
    let start = Variant::Obridjie.parse_position("7-1-1-6-6-2-0-2-7-2-7-7-0-0-S").unwrap();
    let mut table = Table::new(Match::new(start), &[]);
    table.request(Request::Hint);
    table.at(0, PACE);
    assert_eq!(table.live.hint(), start.parse_move("D").ok());
    table.request(Request::Hint);
    table.make("F");
    table.at(0, PACE);
    assert_eq!(table.live.hint(), None);
}

#[test]
fn the_computer_declines_an_end_that_would_cost_it_the_win() {
    let mut table = Table::new(Match::new(Variant::Obridjie.start()), &[Side::Second]);
    table.request(Request::OfferEnd(Side::First));
    table.desk.workers.engine.barrier().wait();
    table.live.tick(Duration::ZERO, PACE, &table.desk.workers);
    assert_eq!(
        (table.live.take_events(), table.live.is_over()),
        (vec![MatchEvent::Declined], false)
    );
}

fn sowing(start: &str) -> Match {
    Match::new(Variant::Obridjie.parse_position(start).unwrap())
}

#[test]
fn an_only_move_is_made_after_a_notice_unless_that_is_off_or_the_game_is_decided() {
    for (stores, only_move, turns) in [("20-20", true, 1), ("20-20", false, 0), ("28-12", true, 0)]
    {
        let mut table = Table::new(sowing(&format!("0-1-0-3-0-3-1-0-0-0-0-0-{stores}-N")), &[]);
        table.at(0, Pace { only_move, ..PACE });
        table.at(699, Pace { only_move, ..PACE });
        assert_eq!(table.turns(), 0);
        table.at(700, Pace { only_move, ..PACE });
        assert_eq!(table.turns(), turns);
    }
}

#[test]
fn the_computer_answers_a_small_quiet_move_sooner_than_a_capture() {
    for (mv, wait) in [("A", 250), ("E", 500)] {
        let mut table = Table::new(sowing("1-0-0-0-1-3-1-0-2-0-0-0-20-20-S"), &[Side::Second]);
        table.make(mv);
        assert_eq!(table.at(0, PACE), Some(Duration::from_millis(wait)));
    }
}

#[test]
fn undone_moves_and_their_result_stay_as_a_variation() {
    let mut table = Table::new(played("d6 f4"), &[]);
    table.request(Request::Resign(Side::First));
    table.request(Request::Undo);
    table.request(Request::Undo);
    table.make("a1");
    table.desk.settle(table.live.document_mut());
    let saved = sowmill::load(&table.desk.saved_paths()[0]).unwrap();
    let tree = saved.tree();
    let undone = &tree[tree[saved.played()[1]].children[1]];
    assert_eq!((written(&saved), undone.mv.unwrap().to_string()), ("d6 a1".into(), "f4".into()));
    assert_eq!(undone.note.former_ending, Some(sowmill::game::Ending::Resigned(Side::First)));
}

#[test]
fn a_game_that_was_finished_and_closed_keeps_its_moves_and_its_result() {
    let mut finished = played("d6 f4");
    finished.resign(Side::First).unwrap();
    let mut table = Table::new(finished, &[]);
    table.request(Request::Undo);
    assert!(table.live.is_over() && table.turns() == 2);
}

#[test]
fn rematches_keep_a_score_and_swap_sides_unless_the_position_was_set_up() {
    let today = jiff::civil::date(2026, 5, 2);
    for (game, swaps) in [(played(""), true), (sowing("1-0-0-0-1-3-1-0-2-0-0-0-20-20-S"), false)] {
        let mut table = Table::new(game, &[Side::Second]);
        let person = if swaps { Side::Second } else { Side::First };
        table.request(Request::Resign(Side::First));
        table.live = table.live.rematch(None, today);
        assert_eq!(table.live.person(), Some(person));
        table.request(Request::Resign(person));
        let series = table.live.series();
        assert_eq!((series.wins[person], series.wins[!person], series.draws), (0, 2, 0));
    }
}
