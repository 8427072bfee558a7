use sowmill::engine::obridjie::boards;
use sowmill::rules::obridjie::Decided;
use sowmill::rules::obridjie::SowingRules::Obridjie;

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
