//! Writing the tags of a game.

use crate::formats::tags::{LEVELS, NAMES, computer_name, is_derived, is_placeholder};
use crate::formats::{escape, fen, variants};
use crate::game::{Details, Kind, Match, Player};
use crate::rules::{Position, Reason, Side};

/// The tags of a match, a line each: PGN's seven, then ours, then those that were kept.
pub fn write(game: &Match, result: &str) -> String {
    let Details { title, date, tags } = game.details();
    let mut kept: Vec<&(String, String)> = tags.iter().collect();
    let mut take = |name: &str| {
        let place = kept.iter().position(|tag| tag.0 == name)?;
        Some(value(&kept.remove(place).1))
    };
    let mut lines = String::new();
    let mut line = |name: &str, raw: &str| {
        // Sanmill expects numbered points after exactly `[Site "PlayOK"]`; ours have letters.
        let gap = if (name, raw) == ("Site", "PlayOK") { "  " } else { " " };
        lines += &format!("[{name}{gap}\"{raw}\"]\n");
    };
    line("Event", &value(title));
    line("Site", &take("Site").unwrap_or("?".to_owned()));
    let day = date.map(|date| date.to_string().replace('-', "."));
    line("Date", &day.or_else(|| take("Date")).unwrap_or("????.??.??".to_owned()));
    line("Round", &take("Round").unwrap_or("?".to_owned()));
    for side in Side::BOTH {
        line(NAMES[side], &player_name(game.player(side)));
    }
    line("Result", result);
    line("Variant", variants::tag_value(game));
    if let Some(rules) = game.variant().mill_rules() {
        line("Preset", &rules.to_string());
    }
    if let Some(outcome) = game.outcome() {
        let is_forfeit = outcome.reason == Reason::Time;
        line("Termination", if is_forfeit { "time forfeit" } else { outcome.reason.name() });
    }
    if let Some(control) = game.time_control() {
        line("TimeControl", &control.to_string());
    }
    if game.kind() == Kind::Study {
        line("RecordKind", "study");
    }
    if !game.tree().draw_rules() {
        line("DrawRules", "off");
    }
    for side in Side::BOTH {
        if let Some(level) = game.player(side).level {
            line(LEVELS[side], &level.to_string());
        }
    }
    if game.start() != game.variant().start() {
        line("SetUp", "1");
        match game.start() {
            Position::Mill(board) => line("FEN", &fen::write(&board)),
            other => line("FEN", &other.to_string()),
        }
    }
    for (name, text) in kept {
        line(&tag_name(name, text, game), &escape::tag(text));
    }
    lines
}

/// A text where `?` stands for none.
fn value(text: &str) -> String {
    match text {
        "" => "?".to_owned(),
        _ if is_placeholder(text) => escape::literal_tag(text),
        _ => escape::tag(text),
    }
}

fn player_name(Player { name, level }: &Player) -> String {
    match level.map(computer_name) {
        Some(computer) if name.is_empty() => computer,
        Some(computer) if *name == computer => escape::literal_tag(name),
        _ => value(name),
    }
}

/// A `.ron` file can give a kept tag any name, even one that would change the game.
fn tag_name(name: &str, text: &str, game: &Match) -> String {
    let is_safe = |c: char| c.is_ascii_alphanumeric() || "_+#=:-".contains(c);
    let safe: String = name.chars().map(|c| if is_safe(c) { c } else { '_' }).collect();
    let is_ours = is_derived(&safe)
        || (game.time_control().is_some() && safe.eq_ignore_ascii_case("TimeControl"));
    let usable =
        safe.starts_with(char::is_alphanumeric) && !is_ours && !variants::is_foreign(&safe, text);
    if usable { safe } else { format!("X{safe}") }
}
