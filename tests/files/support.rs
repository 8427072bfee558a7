//! Games and folders for the tests.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sowmill::formats::{self, ReadError};
use sowmill::game::{Ending, NodeId, Note, TimeControl};
use sowmill::store::{Folders, Saver, Slot};
use sowmill::{Level, Match, Player, Preset, Side, Variant};
use tempfile::TempDir;

pub const MOLLE: Variant = Preset::Molle.variant();
pub const TOURNAMENT: Variant = Preset::Tournament.variant();
pub const FEDERATION: Variant = Preset::Federation.variant();
/// The rules that version 1 of the file knows.
pub const FIRST_VARIANTS: [Variant; 3] = [Variant::Obridjie, MOLLE, TOURNAMENT];

/// Texts that mean something in RON, in PGN, in a path or on a terminal.
pub const HOSTILE: [&str; 20] = [
    "O'Neil \"the Mill\"",
    "} 1. d6 {",
    "back\\slash\\",
    "two\nlines\r\nand\rthree\n\n[Event \"x\"]\n% escape",
    "  padded\t ",
    "../../etc/passwd",
    "C:\\new\\table",
    "\"), (\"",
    "; rest (of) the $1 line * 1-0",
    "हिन्दी عربى 棋 🙂 e\u{301}",
    "\u{0}\u{1b}[31m\u{7f}\u{85}",
    "\u{feff}\u{2028}\u{202e}",
    "&#125; &amp; &#x41; &",
    "?",
    "version: 7,",
    "/* // */",
    "a1–a4 × b2\u{a0}…",
    "\n",
    "[%clk 0:01:00]",
    "Level 3",
];

pub fn home() -> (TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    (home, folders)
}

pub fn saver(folders: &Folders) -> Saver {
    Saver::start(folders.clone(), std::sync::Arc::new(|| ()))
}

/// Saves a game under a new name, and lets go of it.
pub fn stored(folders: &Folders, game: &Match) -> PathBuf {
    let slot = Slot::fresh(folders);
    slot.write(game).unwrap();
    slot.path()
}

pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().to_string_lossy().into_owned()).collect();
    names.sort();
    names
}

pub fn played(variant: Variant, moves: &str) -> Match {
    let mut game = Match::new(variant.start());
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

pub fn moves_of(game: &Match) -> String {
    game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn read(text: impl AsRef<[u8]>) -> Result<Match, ReadError> {
    let mut games = formats::read(text.as_ref())?;
    assert_eq!(games.len(), 1, "{}", String::from_utf8_lossy(text.as_ref()));
    Ok(games.remove(0)?.game)
}

/// All that a match holds, written without the formats under test.
pub fn dump(game: &Match) -> String {
    let tree = game.tree();
    let mut text = format!(
        "{:?} {} {} {} {:?} {:?} {:?} {:?} {} {} {:?} {:?}\n",
        game.kind(),
        game.help_allowed(),
        game.variant(),
        game.start(),
        Side::BOTH.map(|side| game.player(side)),
        game.details(),
        game.outcome(),
        game.ending(),
        game.undone(),
        tree.draw_rules(),
        game.time_control(),
        game.thinking(),
    );
    for id in tree.descendants(NodeId::ROOT) {
        let (node, on_line) = (&tree[id], game.is_on_line(id));
        let mv = node.mv.map(|mv| mv.to_string());
        writeln!(text, "{} {mv:?} {on_line} {:?} {:?}", node.ply, node.note, node.clock).unwrap();
    }
    text
}

/// Plays up to `turns` random moves.
pub fn play_randomly(game: &mut Match, turns: usize, rng: &mut fastrand::Rng) {
    for _ in 0..turns {
        if game.outcome().is_none() {
            game.play(rng.choice(game.position().legal_moves()).unwrap()).unwrap();
        }
    }
}

pub fn random_variant(rng: &mut fastrand::Rng) -> Variant {
    match rng.u8(..3) {
        0 => rng.choice(FIRST_VARIANTS).unwrap(),
        1 => rng.choice([Variant::Whyo, Variant::Jerin, FEDERATION]).unwrap(),
        _ => {
            let switches = [
                ["take=any", "take=loose"],
                ["blocked=pass", "blocked=lose"],
                ["double=one", "double=two"],
                ["flying=on", "flying=off"],
            ];
            let switches = switches.map(|values| values[rng.usize(..2)]).join(" ");
            let quiet = [10, 100, 1000, rng.u16(10..=1000)][rng.usize(..4)];
            format!("mill molle {switches} quiet={quiet}").parse().unwrap()
        }
    }
}

/// Gives a match a time control, its first move a time, and most of its other moves too.
fn time_randomly(game: &mut Match, rng: &mut fastrand::Rng) {
    game.set_time_control(TimeControl::from_seconds(rng.u32(1..9000), rng.u32(..3)).unwrap());
    let moves: Vec<_> = game.tree().descendants(NodeId::ROOT).skip(1).collect();
    for (place, id) in moves.into_iter().enumerate() {
        let unit = [1, 1_000_000, 1_000_000_000][rng.usize(..3)];
        if place == 0 || rng.u8(..5) > 0 {
            game.set_clock(id, Duration::from_nanos(rng.u64(..9_000_000_000_000) / unit * unit));
        }
    }
}

/// A match with a bit of everything but undone steps and a turn under way.
pub fn random_match(seed: u64) -> Match {
    let rng = &mut fastrand::Rng::with_seed(seed);
    let mut game = Match::new(random_variant(rng).start());
    if rng.u8(..3) == 0 {
        play_randomly(&mut game, rng.usize(..40), rng);
    }
    let mut game = Match::with_draw_rules(game.position(), rng.u8(..4) > 0);
    let turns = rng.choice([0, 1, 5, 30, 400]).unwrap();
    play_randomly(&mut game, turns, rng);
    let _ = match rng.u8(..6) {
        2 => game.end(Ending::Time(rng.choice(Side::BOTH).unwrap())),
        0 => game.resign(rng.choice(Side::BOTH).unwrap()),
        1 => game.agree(),
        _ => Ok(()),
    };
    let mut nodes = game.line().to_vec();
    for _ in 0..rng.usize(..12) {
        let mut at = nodes[rng.usize(..nodes.len())];
        for _ in 0..rng.usize(1..5) {
            let mv = rng.choice(game.tree()[at].position.legal_moves());
            at = mv.and_then(|mv| game.add_variation(at, mv).ok()).unwrap_or(at);
            nodes.push(at);
        }
        if rng.bool() {
            game.promote(at);
        }
    }
    let text = |rng: &mut fastrand::Rng| match rng.bool() {
        true => rng.choice(HOSTILE).unwrap().to_owned(),
        false => String::new(),
    };
    for _ in 0..rng.usize(..8) {
        let note =
            Note { comment: text(rng), glyph: rng.bool().then(|| rng.u8(..9)), ..Note::default() };
        *game.note_mut(nodes[rng.usize(..nodes.len())]) = note;
    }
    for side in Side::BOTH {
        let mut player = Player::person(text(rng));
        player.level = Level::new(rng.u8(..16));
        game.set_player(side, player);
    }
    game.details_mut().title = text(rng);
    game.details_mut().date = rng.bool().then(|| jiff::civil::date(2026, rng.i8(1..=12), 2));
    if rng.bool() {
        game.details_mut().tags.push(("Annotator".to_owned(), rng.choice(HOSTILE).unwrap().into()));
    }
    if rng.u8(..3) == 0 {
        time_randomly(&mut game, rng);
    }
    game
}

pub fn result(game: &Match) -> String {
    game.outcome().map_or("*".into(), |outcome| outcome.to_string())
}

/// Every node as `TURN:MOVE`, with its glyph and comment.
pub fn outline(game: &Match) -> String {
    let nodes = game.tree().descendants(NodeId::ROOT).map(|id| {
        let node = &game.tree()[id];
        let mut text = node.mv.map_or(String::new(), |mv| format!(" {}:{mv}", node.ply));
        text.extend(node.note.glyph.map(|glyph| format!("${glyph}")));
        text.extend((!node.note.comment.is_empty()).then(|| format!("{{{}}}", node.note.comment)));
        text
    });
    nodes.collect::<String>().trim().to_owned()
}
