//! Whole games and endings played out.

use sowmill::engine::SearchLimit;
use sowmill::engine::mill::Style;
use sowmill::game::History;
use sowmill::{Level, Match, Move, Preset, Side};

use crate::support::{PLAIN_BOARD, choice, endings, engine, play_out, position};

#[test]
fn a_won_ending_is_won_in_just_the_turns_that_the_table_names() {
    for preset in PLAIN_BOARD {
        for (start, value) in endings(preset) {
            let game =
                play_out(&mut engine(preset.rules()), Match::new(start), Style::nodes(1_000));
            let found = match game.outcome().unwrap().winner {
                None => "draw".to_owned(),
                Some(side) if side == start.turn() => format!("win {}", game.moves().count()),
                Some(_) => format!("loss {}", game.moves().count()),
            };
            assert_eq!(found, value, "{start}");
        }
    }
}

#[test]
fn a_large_lead_beyond_the_tables_is_converted() {
    for preset in PLAIN_BOARD {
        let start = position(preset, "W.W/W.W/B.B/....../B.B/W.W/W.W b 0 0 0");
        let game = play_out(&mut engine(preset.rules()), Match::new(start), Style::nodes(20_000));
        assert_eq!(game.outcome().unwrap().winner, Some(Side::First), "{}", game.position());
    }
}

/// White has a proved win and can take a piece, but by the 6 v 3 table every capture draws.
/// `sowmill-lab mill convert` finds such positions, and plays them out with all tables.
const TRAPS: [&str; 6] = [
    "WWB/B../.W./.B..WW/..W/.../.B. w 0 0 0",
    "WW./W.B/.../..W..B/..B/W../WB. w 0 0 0",
    "BBW/BBW/.../...WW./..W/.W./... w 0 0 0",
    "..W/BW./..W/....W./.B./.BW/.BW w 0 0 0",
    ".B./..W/.W./WW..W./WBB/.B./... w 0 0 0",
    ".B./.../BW./.W.W.W/.B./W.W/..B w 0 0 0",
];

#[test]
fn a_won_six_against_four_is_not_captured_into_a_drawn_six_against_three() {
    let takes = |mv: &Move| mv.to_string().contains('x');
    for start in TRAPS.map(|text| position(Preset::Molle, text)) {
        assert!(start.legal_moves().iter().any(takes));
        let (mv, _) =
            choice(&mut engine(Preset::Molle.rules()), &History::new(start), Style::nodes(50_000));
        assert!(!takes(&mv), "{start}");
    }
}

#[test]
fn a_short_win_with_six_against_four_needs_no_large_table() {
    for text in &TRAPS[..3] {
        let start = Match::new(position(Preset::Molle, text));
        let game = play_out(&mut engine(Preset::Molle.rules()), start, Style::nodes(50_000));
        assert_eq!(game.outcome().unwrap().winner, Some(Side::First), "{text}");
    }
}

#[test]
fn a_high_level_beats_a_low_one_with_either_colour() {
    let style = |level| Style::of(SearchLimit::Level(Level::new(level).unwrap()));
    for (preset, strong) in Preset::ALL.into_iter().flat_map(|p| Side::BOTH.map(|side| (p, side))) {
        let (mut engine, mut game) = (engine(preset.rules()), Match::new(preset.variant().start()));
        while game.outcome().is_none() {
            let style =
                Style { time: None, ..style(if game.position().turn() == strong { 7 } else { 2 }) };
            game.play(choice(&mut engine, &game.history(), style).0).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(strong));
    }
}
