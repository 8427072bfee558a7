//! Where Whyo and J'erin differ from Obridjie.

use sowmill::rules::obridjie::SowingRules::{self, Jerin, Obridjie, Whyo};
use sowmill::rules::obridjie::{Event, Pit, Position, SweepCause};
use sowmill::{Match, Side};

use crate::support::{play, result};

/// The position after the moves, and the result.
fn gives(rules: SowingRules, start: &str, moves: &str) -> String {
    let mut game = Match::new(sowmill::Position::Obridjie(Position::parse(start, rules).unwrap()));
    play(&mut game, moves);
    format!("{} {}", game.position(), result(&game))
}

fn last_event(rules: SowingRules, start: &str, pit: usize) -> Event {
    let mut events = Vec::new();
    Position::parse(start, rules).unwrap().sow(Pit::new(pit), &mut events);
    events.pop().unwrap()
}

#[test]
fn a_position_keeps_its_rules() {
    for rules in SowingRules::ALL {
        let start = Position::start(rules);
        assert_eq!(rules.name().parse::<SowingRules>().ok(), Some(rules));
        assert_eq!(Position::parse(&start.to_string(), rules), Ok(start));
        assert_eq!(Position::new(start.setup()).unwrap().rules(), rules);
        assert_eq!(start == Position::START, rules == Obridjie);
    }
}

#[test]
fn in_whyo_a_move_that_leaves_the_other_row_empty_takes_the_rest() {
    let start = "1-0-2-0-5-0-0-0-0-0-0-0-16-24-S";
    assert_eq!(gives(Whyo, start, "A"), "0-0-0-0-0-0-0-0-0-0-0-0-24-24-N 1/2-1/2 no-move");
    let (pit, by, cause) = (Pit::new(1), Side::First, SweepCause::EmptyRow);
    assert_eq!(last_event(Whyo, start, 0), Event::Sweep { pit, by, seeds: 8, cause });
}

#[test]
fn in_whyo_an_endless_relay_or_a_repetition_leaves_the_seeds_to_nobody() {
    let endless = gives(Whyo, "2-1-0-1-3-1-0-1-0-2-1-0-20-16-S", "E");
    assert_eq!(endless, "2-1-0-1-3-1-0-1-0-2-1-0-20-16-N 1-0 endless");
    let start = "0-1-0-1-0-2-0-1-0-1-1-1-24-16-S";
    assert_eq!(gives(Whyo, start, "F e F e"), format!("{start} 1-0 repetition"));
}

#[test]
fn in_whyo_a_row_that_was_set_up_empty_is_counted_as_it_stands() {
    let start = "0-0-0-0-0-0-2-2-2-2-0-0-24-16-S";
    assert_eq!(gives(Whyo, start, ""), format!("{start} 1-0 no-move"));
}

#[test]
fn in_jerin_only_the_mover_captures_and_only_at_home() {
    for (start, moves, end) in [
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S", "A d", "0-11-0-1-2-3-10-0-0-0-3-10-0-8-S *"),
        ("0-0-0-0-0-2-3-0-0-5-1-1-20-16-S", "F", "0-0-0-0-0-0-4-1-0-5-1-1-20-16-N *"),
        ("2-3-0-0-0-0-0-0-0-5-1-1-20-16-S", "A", "0-0-1-0-0-0-0-0-0-5-1-1-24-16-N *"),
    ] {
        assert_eq!(gives(Jerin, start, moves), end);
    }
}

#[test]
fn in_jerin_a_last_seed_that_makes_four_in_the_other_row_is_lifted_again() {
    let end = gives(Jerin, "0-0-0-0-0-1-3-0-0-5-2-1-20-16-S", "F");
    assert_eq!(end, "1-1-0-0-0-0-0-1-1-6-0-2-20-16-N *");
}

#[test]
fn in_jerin_the_first_four_among_the_last_eight_takes_board_and_hand() {
    let start = "0-0-0-0-0-2-3-0-0-0-2-1-20-20-S";
    assert_eq!(gives(Jerin, start, "F"), "0-0-0-0-0-0-0-0-0-0-0-0-28-20-N 1-0 no-move");
    let (pit, by, cause) = (Pit::new(6), Side::First, SweepCause::LastEight);
    assert_eq!(last_event(Jerin, start, 5), Event::Sweep { pit, by, seeds: 8, cause });
}

#[test]
fn in_jerin_twelve_seeds_can_become_the_last_eight_within_a_lap() {
    let end = gives(Jerin, "3-3-3-0-0-0-0-0-0-1-1-1-20-16-S", "A");
    assert_eq!(end, "0-0-0-0-0-0-0-0-0-0-0-0-32-16-N 1-0 no-move");
}
