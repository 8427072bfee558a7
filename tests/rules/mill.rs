use sowmill::{Match, MoveError, PositionError, Preset};

use crate::support::{after, play, position, result, try_play};

const BESIDE_A_MILL: &str = "WW./BBB/.../W....B/.../.../... w 5 5 0";
const FOUR_EACH: &str = "W.W/B.B/.../W....W/B.B/.../... w 0 0 0";
const THREE_AND_FOUR: &str = "WW./B.B/.../.....W/.B./.B./... w 0 0 0";
const BLOCKED: &str = "BBB/.W./.../BW...W/.../.../W.. b 0 0 0";
const THERE_AND_BACK: &str = "a7-d7 b6-d6 d7-a7 d6-b6";

fn tries(game: &str, start: &str, mv: &str) -> Result<(), MoveError> {
    try_play(&mut after(game, start, ""), mv)
}

#[test]
fn white_begins_and_pieces_are_placed_on_free_points() {
    let mut game = after("mill", "startpos", "D6 a1");
    assert_eq!(game.position().to_string(), ".../.W./.../....../.../.../B.. w 8 8 0");
    assert_eq!(try_play(&mut game, "a1"), Err(MoveError::Occupied));
    assert_eq!(try_play(&mut game, "d6-d5"), Err(MoveError::MustPlace));
}

#[test]
fn with_an_empty_hand_a_piece_moves_to_the_next_point() {
    assert_eq!(tries("mill", FOUR_EACH, "a4-b4"), Ok(()));
    assert_eq!(tries("mill", FOUR_EACH, "a4-c4"), Err(MoveError::NotAdjacent));
    assert_eq!(tries("mill", FOUR_EACH, "b6-d6"), Err(MoveError::NotOwnPiece));
    assert_eq!(tries("mill", FOUR_EACH, "d1"), Err(MoveError::EmptyHand));
}

#[test]
fn three_pieces_fly_and_four_do_not() {
    let mut game = after("mill", THREE_AND_FOUR, "a7-g1");
    assert_eq!(try_play(&mut game, "b6-a1"), Err(MoveError::NotAdjacent));
}

#[test]
fn closing_a_mill_must_take_an_opposing_piece() {
    assert_eq!(tries("mill", BESIDE_A_MILL, "g7"), Err(MoveError::MustTake));
    assert_eq!(tries("mill", BESIDE_A_MILL, "g7xa4"), Err(MoveError::NothingToTake));
    assert_eq!(tries("mill", BESIDE_A_MILL, "d1xg4"), Err(MoveError::NoMill));
}

#[test]
fn a_mill_with_nothing_to_take_takes_nothing() {
    assert_eq!(tries("mill", "WW./.../.../....../.../.../... w 5 5 0", "g7"), Ok(()));
}

#[test]
fn a_piece_cannot_close_the_line_that_it_leaves() {
    let start = "WW./B.B/.../W....W/B.B/.../... w 0 0 0";
    assert_eq!(tries("mill", start, "d7-g7xb6"), Err(MoveError::NoMill));
}

#[test]
fn two_mills_at_once_take_one_piece_in_the_norwegian_rules() {
    let start = ".WW/BB./B../W...../.../..B/W.. w 5 5 0";
    assert_eq!(tries("mill", start, "a7xb6"), Ok(()));
    assert_eq!(tries("mill", start, "a7xb6xd6"), Err(MoveError::OnlyOne));
}

#[test]
fn a_double_mill_that_takes_two_is_written_in_byte_order_and_read_in_either() {
    let start = ".WW/BB./B../W...../.../..B/W.. w 5 5 0";
    let at = position("mill federation", start);
    assert_eq!(at.parse_move("A7XD6XC5").unwrap().to_string(), "a7xc5xd6");
    for (mv, error) in [
        ("a7", MoveError::MustTake),
        ("a7xb6", MoveError::MustTakeTwo),
        ("a7xb6xa4", MoveError::NothingToTake),
        ("a7xb6xb6", MoveError::Syntax),
        ("a7xb6xc5xd6", MoveError::Syntax),
        ("d1xb6xc5", MoveError::NoMill),
    ] {
        assert_eq!(at.parse_move(mv), Err(error), "{mv}");
    }
    assert_eq!(tries("mill federation", BESIDE_A_MILL, "g7xg4xb6"), Err(MoveError::OnlyOne));
    let beside_a_mill = ".WW/BBB/.../W...../.../..B/W.. w 5 5 0";
    assert_eq!(tries("mill federation", beside_a_mill, "a7xb6xd6"), Err(MoveError::Protected));
}

#[test]
fn the_quiet_count_draws_at_the_limit_that_the_rules_set() {
    for limit in [10, 40, 1000] {
        let start = FOUR_EACH.replace("0 0 0", &format!("0 0 {}", limit - 2));
        let mut game = after(&format!("mill molle quiet={limit}"), &start, "a7-d7");
        assert_eq!(result(&game), "*");
        play(&mut game, "b6-d6");
        assert_eq!(result(&game), "1/2-1/2 no-capture");
    }
}

#[test]
fn a_piece_in_a_mill_is_safe_only_in_a_tournament_and_while_another_is_loose() {
    assert_eq!(tries("mill molle", BESIDE_A_MILL, "g7xd6"), Ok(()));
    assert_eq!(tries("mill tournament", BESIDE_A_MILL, "g7xd6"), Err(MoveError::Protected));
    assert_eq!(tries("mill tournament", "WW./BBB/.../W...../.../.../... w 5 5 0", "g7xd6"), Ok(()));
}

#[test]
fn two_pieces_lose_and_the_hand_counts() {
    let down_to_two = |start, mv| result(&after("mill", start, mv));
    assert_eq!(down_to_two("WW./B.B/.../.....W/.B./.../... w 0 0 0", "g4-g7xd3"), "1-0 two-pieces");
    assert_eq!(down_to_two("WW./B.B/.../.....W/.B./.../... w 1 1 0", "g7xd3"), "*");
}

#[test]
fn a_blocked_player_passes_or_in_a_tournament_loses() {
    assert_eq!(position("mill molle", BLOCKED).forced_pass().unwrap().to_string(), "pass");
    assert_eq!(result(&after("mill molle", BLOCKED, "pass")), "*");
    assert_eq!(position("mill tournament", BLOCKED).forced_pass(), None);
    assert_eq!(result(&after("mill tournament", BLOCKED, "")), "1-0 blocked");
    assert_eq!(tries("mill", FOUR_EACH, "pass"), Err(MoveError::CannotPass));
}

#[test]
fn the_third_occurrence_draws_whatever_the_quiet_count() {
    let mut game = after("mill", FOUR_EACH, THERE_AND_BACK);
    assert_eq!((game.tree()[game.head()].occurrence, result(&game).as_str()), (2, "*"));
    play(&mut game, THERE_AND_BACK);
    assert_eq!(result(&game), "1/2-1/2 repetition");
}

#[test]
fn a_hundred_quiet_turns_draw_and_a_pass_is_one() {
    let mut game = after("mill", &BLOCKED.replace("0 0 0", "0 0 98"), "pass");
    assert_eq!(result(&game), "*");
    play(&mut game, "a1-d1");
    assert_eq!(result(&game), "1/2-1/2 no-capture");
}

#[test]
fn a_capture_starts_the_quiet_count_again() {
    let game = after("mill", &THREE_AND_FOUR.replace("0 0 0", "0 0 99"), "g4-g7xd3");
    assert_eq!((game.position().quiet_turns(), result(&game).as_str()), (Some(0), "*"));
}

#[test]
fn blocked_comes_before_the_quiet_count_and_so_does_repetition() {
    let blocking = after("mill tournament", "BBB/.W./.../BW...W/.../.../.W. w 0 0 99", "d1-a1");
    assert_eq!(result(&blocking), "1-0 blocked");
    let twice = format!("{THERE_AND_BACK} {THERE_AND_BACK}");
    let repeating = after("mill", &FOUR_EACH.replace("0 0 0", "0 0 92"), &twice);
    assert_eq!(result(&repeating), "1/2-1/2 repetition");
}

#[test]
fn without_the_draw_rules_a_game_plays_on() {
    let mut game = Match::with_draw_rules(position("mill", FOUR_EACH), false);
    (0..30).for_each(|_| play(&mut game, THERE_AND_BACK));
    assert_eq!((game.position().quiet_turns(), game.outcome()), (Some(120), None));
}

#[test]
fn an_impossible_position_says_why() {
    for (text, error) in [
        ("W../.../.../....../.../.../... w 9 9 0", PositionError::TooManyPieces),
        ("WW./BBB/.../....../.../.../... b 0 0 0", PositionError::TooFewPieces),
        ("W../BBB/.../....../.../.../... w 0 0 0", PositionError::TooFewPieces),
        (".../.../.../....../.../.../... w 8 9 0", PositionError::Hands),
        (".../.../.../....../.../.../... b 9 9 0", PositionError::Hands),
        (".../.../.../....../.../... w 9 9 0", PositionError::MillSyntax),
        ("ø./.../.../....../.../.../... w 9 9 0", PositionError::MillSyntax),
        (".../.../.../....../.../.../... w 9 9 -1", PositionError::MillSyntax),
        (".../.../.../....../.../.../... w 9 9 0 0", PositionError::MillSyntax),
    ] {
        assert_eq!(Preset::Molle.variant().parse_position(text), Err(error), "{text}");
    }
}
