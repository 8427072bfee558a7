use sowmill::rules::obridjie::{Event, Pit};
use sowmill::{Move, MoveError, PositionError, Side, Variant};

use crate::support::{after, board, position, result, try_play};

const ENDLESS: &str = "2-1-0-1-3-1-0-1-0-2-1-0-20-16-S";

fn gives(start: &str, moves: &str) -> String {
    after("obridjie", start, moves).position().to_string()
}

#[test]
fn south_begins_with_four_seeds_in_every_pit() {
    assert_eq!(gives("startpos", ""), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
}

#[test]
fn sowing_passes_the_stores_and_ends_in_an_empty_pit() {
    assert_eq!(gives("0-0-0-0-0-0-1-0-0-0-0-3-20-24-N", "f"), "1-1-1-0-0-0-1-0-0-0-0-0-20-24-S");
}

#[test]
fn the_pit_just_lifted_is_not_skipped() {
    assert_eq!(gives("12-0-0-0-0-0-0-0-0-0-0-0-20-16-S", "A"), "1-1-1-1-1-1-1-1-1-1-1-1-20-16-N");
}

#[test]
fn four_in_passing_goes_to_the_owner_of_the_row() {
    assert_eq!(gives("0-0-0-0-3-3-3-0-0-0-0-3-20-16-S", "E"), "0-0-0-0-0-0-0-1-0-0-0-3-24-20-N");
}

#[test]
fn last_seed_four_goes_to_the_mover() {
    assert_eq!(gives("0-0-0-0-0-1-3-0-0-0-2-2-20-20-S", "F"), "0-0-0-0-0-0-0-0-0-0-2-2-24-20-N");
    assert_eq!(gives("3-0-0-0-2-2-0-0-0-0-0-1-20-20-N", "f"), "0-0-0-0-2-2-0-0-0-0-0-0-20-24-S");
}

#[test]
fn a_last_seed_in_a_filled_pit_starts_a_relay() {
    let mut events = Vec::new();
    board("0-0-0-0-0-1-1-0-0-0-0-2-24-20-S").sow(Pit::new(5), &mut events);
    let lift = |pit, seeds| Event::Lift { pit: Pit::new(pit), seeds };
    let drop = |pit| Event::Drop { pit: Pit::new(pit) };
    assert_eq!(events, [lift(5, 1), drop(6), lift(6, 2), drop(7), drop(8)]);
}

#[test]
fn an_empty_row_ends_the_game_and_seeds_on_the_board_count_for_nobody() {
    let game = after("obridjie", "1-0-0-0-0-11-0-0-0-0-0-0-16-20-S", "A");
    assert_eq!(result(&game), "0-1 no-move");
}

#[test]
fn an_empty_row_ends_nothing_while_the_other_side_is_to_move() {
    assert_eq!(result(&after("obridjie", "1-0-0-0-0-3-0-0-0-0-0-0-20-24-S", "F")), "*");
}

#[test]
fn equal_stores_draw() {
    assert_eq!(
        result(&after("obridjie", "1-0-0-0-0-7-0-0-0-0-0-0-20-20-S", "A")),
        "1/2-1/2 no-move"
    );
}

#[test]
fn an_endless_relay_ends_the_game_but_belongs_to_the_move() {
    let game = after("obridjie", ENDLESS, "E");
    assert_eq!(result(&game), "1-0 endless");
    assert_eq!(game.position().outcome(), None);
}

#[test]
fn the_third_occurrence_ends_the_game_and_it_is_counted() {
    let start = "0-1-0-1-0-2-0-1-0-1-1-1-24-16-S";
    assert_eq!(result(&after("obridjie", start, "F e F")), "*");
    assert_eq!(result(&after("obridjie", start, "F e F e")), "1-0 repetition");
}

#[test]
fn a_letter_of_either_case_names_a_pit_of_the_mover() {
    assert_eq!(gives("startpos", "c D"), gives("startpos", "C d"));
}

#[test]
fn an_illegal_move_says_why() {
    let mut game = after("obridjie", "startpos", "A");
    assert_eq!(try_play(&mut game, "c"), Err(MoveError::EmptyPit));
    assert_eq!(game.play(Move::Obridjie(Pit::new(0))), Err(MoveError::NotOwnPit));
    for text in ["", "g", "ab", "å", "1"] {
        assert_eq!(try_play(&mut game, text), Err(MoveError::Syntax), "{text}");
    }
    assert_eq!(game.play(position("mill", "startpos").legal_moves()[0]), Err(MoveError::Syntax));
    assert_eq!(game.position().turn(), Side::Second);
    assert_eq!(try_play(&mut after("obridjie", ENDLESS, "E"), "b"), Err(MoveError::GameOver));
}

#[test]
fn an_impossible_position_says_why() {
    for (text, error) in [
        ("4-4-4-4-4-4-4-4-4-4-4-5-0-0-S", PositionError::SeedTotal(49)),
        ("255-5-4-4-4-4-4-4-4-4-4-8-0-0-S", PositionError::SeedTotal(304)),
        ("4-4-4-4-4-4-4-4-4-4-4-2-2-0-S", PositionError::Store(2)),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0", PositionError::ObridjieSyntax),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S-", PositionError::ObridjieSyntax),
        ("4-4-4-4-4-4-4-4-4-4-4-4-0-0-W", PositionError::ObridjieSyntax),
        ("", PositionError::ObridjieSyntax),
    ] {
        assert_eq!(Variant::Obridjie.parse_position(text), Err(error), "{text}");
    }
}
