//! Clocks at one computer.

use std::time::Duration;

use sowmill::live::{Ability, Live, Pace, Request};
use sowmill::{Level, Player, Side};

use crate::support::{PACE, Table, played};

/// Both have made the first move, which is free, and White's clock runs from 1,000 s on.
fn table(control: &str) -> Table {
    table_with_help(control, true)
}

fn table_with_help(control: &str, help_allowed: bool) -> Table {
    let mut game = played("").with_clock(control.parse().ok());
    game.set_help_allowed(help_allowed);
    let mut table = Table::new(game, &[]);
    for (millis, text) in [(500_000, "d6"), (1_000_000, "f4")] {
        table.at(millis, PACE);
        table.make(text);
    }
    table.at(1_000_000, PACE);
    table
}

fn millis(table: &Table) -> [u128; 2] {
    Side::BOTH.map(|side| table.live.time_left(side).unwrap().as_millis())
}

#[test]
fn thinking_is_charged_and_every_move_earns_the_increment() {
    let mut table = table("60+2");
    assert_eq!(millis(&table), [62_000, 62_000]);
    table.at(1_007_500, PACE);
    assert_eq!(millis(&table), [54_500, 62_000]);
    table.make("b4");
    assert_eq!(millis(&table), [56_500, 62_000]);
    let game = table.live.game();
    assert_eq!(game.time_spent(game.head()), Some(Duration::from_millis(7_500)));
}

#[test]
fn an_animation_costs_nobody_time_but_showing_it_again_does() {
    let mut table = table("60");
    let animating = Pace { animating: true, ..PACE };
    table.make("b4");
    table.at(1_000_000, animating);
    table.at(1_090_000, PACE);
    assert_eq!(millis(&table), [60_000, 60_000]);
    table.at(1_091_000, animating);
    table.at(1_093_000, PACE);
    assert_eq!(millis(&table), [60_000, 57_000]);
}

#[test]
fn running_out_loses_and_undo_gives_the_time_back() {
    let mut table = table("5");
    assert_eq!(table.at(1_001_000, PACE), Some(Duration::from_secs(1_005)));
    table.at(1_005_000, PACE);
    table.make("b4");
    assert_eq!(table.live.game().outcome().unwrap().to_string(), "0-1 time");
    assert_eq!((table.turns(), millis(&table)), (2, [0, 5_000]));
    table.request(Request::Undo);
    assert_eq!((table.live.is_over(), millis(&table)), (false, [5_000, 5_000]));

    table.at(1_006_000, PACE);
    table.at(1_009_000, PACE);
    table.make("b4");
    table.request(Request::Undo);
    assert_eq!(millis(&table), [5_000, 5_000]);
    table.request(Request::Redo);
    assert_eq!(millis(&table), [2_000, 5_000]);
}

#[test]
fn the_clock_waits_in_a_pause_and_while_the_app_is_closed() {
    let mut table = table("60");
    table.at(1_001_000, PACE);
    table.request(Request::Pause(true));
    table.at(1_001_000, PACE);
    assert_eq!(table.at(2_000_000, PACE), None);
    table.request(Request::Pause(false));
    table.at(2_000_000, PACE);
    table.at(2_002_000, PACE);
    table.live.flush(Duration::ZERO, &table.desk.workers);

    let path = table.desk.saved_paths().remove(0);
    drop(table.live);
    table.live = Live::new(table.desk.open(&path));
    table.at(0, PACE);
    table.at(9_000_000, PACE);
    assert_eq!((table.live.is_paused(), millis(&table)), (true, [57_000, 60_000]));
}

#[test]
fn a_kill_loses_ten_seconds_of_thinking_at_most() {
    let mut table = table("60");
    assert_eq!(table.at(1_000_000, PACE), Some(Duration::from_secs(1_010)));
    table.at(1_010_000, PACE);
    table.desk.settle(table.live.document_mut());
    let saved = sowmill::load(&table.desk.saved_paths()[0]).unwrap();
    assert_eq!(saved.time_left(Side::First), Some(Duration::from_secs(50)));
}

#[test]
fn the_computer_moves_in_time_at_every_level_however_slow_its_search() {
    for level in Level::all() {
        let mut table = table("3");
        let mut players = table.live.game().players().clone();
        players[Side::First] = Player::computer(level);
        table.request(Request::Seat(players));
        table.live.take_events();
        let (release, gate) = std::sync::mpsc::channel::<()>();
        let _busy = table.desk.workers.engine.run(move |_, _| gate.recv());
        let mut tick = |millis| {
            table.live.tick(Duration::from_millis(millis), PACE, &table.desk.workers);
            table.live.running_clock()
        };
        assert_eq!(
            [1_000_000, 1_000_099, 1_010_000].map(&mut tick).map(|side| side.is_some()),
            [true, true, false]
        );
        drop(release);
        table.at(1_020_000, PACE);
        assert_eq!((table.turns(), millis(&table)), (3, [2_900, 3_000]), "level {level}");
    }
}

#[test]
fn sleep_is_charged_to_nobody() {
    let mut table = table("60");
    table.at(1_004_000, PACE);
    table.desk.now = Duration::from_secs(5_000);
    table.at(5_000_000, PACE);
    table.at(5_001_000, PACE);
    assert_eq!(millis(&table), [55_000, 60_000]);
}

#[test]
fn two_people_on_the_clock_get_no_help_and_look_back_in_their_own_time() {
    for (help_allowed, left) in [(false, 55_000), (true, 60_000)] {
        let mut table = table_with_help("60", help_allowed);
        for ability in [Ability::Hint, Ability::Analyse, Ability::Undo, Ability::ChangePlayers] {
            assert_eq!(table.live.allows(ability), help_allowed, "{ability:?}");
        }
        for millis in [1_000_000, 1_005_000] {
            table.at(millis, Pace { held: true, ..PACE });
        }
        assert_eq!(millis(&table)[0], left);
        table.request(Request::Resign(Side::First));
        assert!(table.live.allows(Ability::Analyse));
    }
}

#[test]
fn resigning_leaves_the_clock_as_it_stood() {
    let mut table = table("60");
    table.at(1_007_000, PACE);
    table.request(Request::Resign(Side::First));
    assert_eq!(millis(&table), [53_000, 60_000]);
}
