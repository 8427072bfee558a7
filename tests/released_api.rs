//! A program that uses all that `lib.rs` documents. A change that makes it fail breaks somebody's
//! program, and needs an upgrade step in `CHANGELOG.md`.

#![allow(clippy::type_complexity)]

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::fs;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::{Path, PathBuf};

use sowmill::{
    FileError, Level, Match, Move, MoveError, Outcome, Player, Position, PositionError, Preset,
    Reason, Side, Variant, load, save,
};

const MOLLE: Variant = Preset::Molle.variant();
const TOURNAMENT: Variant = Preset::Tournament.variant();
/// White, to move, has no free point next to a piece.
const BLOCKED: &str = "WWB/BB./.../WWB.../.../B../B.. w 0 0 0";

fn played(start: Position, moves: &str) -> Match {
    let mut game = Match::new(start);
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

fn texts(moves: impl IntoIterator<Item = Move>) -> Vec<String> {
    moves.into_iter().map(|mv| mv.to_string()).collect()
}

#[test]
fn the_types_keep_their_traits() {
    fn plain<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn key<T: Copy + Eq + Hash>() {}
    fn shown<T: Display>() {}
    fn error<T: Error>() {}
    fn small_error<T: Error + Copy + Eq>() {}
    fn cloned<T: Clone>() {}
    fn ordered<T: Ord>() {}
    fn compared<T: Clone + Eq + Default>() {}
    macro_rules! each {
        ($check:ident: $($type:ty),+) => { $($check::<$type>();)+ };
    }
    each!(plain: FileError, Level, Match, Move, MoveError, Outcome, Player, Position);
    each!(plain: PositionError, Preset, Reason, Side, Variant);
    each!(key: Level, Move, Outcome, Position, Preset, Reason, Side, Variant);
    each!(shown: Level, Move, Outcome, Position, Variant);
    each!(error: FileError);
    each!(small_error: MoveError, PositionError);
    each!(cloned: Match);
    each!(ordered: Level);
    each!(compared: Player, Preset);

    fn portable<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>(value: T) -> T {
        value
    }
    let game = played(Variant::Obridjie.start(), "A");
    assert_eq!(portable(game.moves()).count(), 1);
    let levels = portable(Level::all());
    assert_eq!(std::thread::spawn(move || levels.count()).join().unwrap(), 8);
}

/// This one is checked by the compiler.
#[test]
fn the_functions_keep_their_signatures() {
    let _: fn(u8) -> Option<Level> = Level::new;
    let _: fn(Level) -> u8 = Level::number;
    let _: fn(String) -> Player = Player::person;
    let _: fn(Level) -> Player = Player::computer;
    let _: fn(Preset) -> &'static str = Preset::name;
    let _: fn(Reason) -> &'static str = Reason::name;
    let _: fn(Outcome) -> &'static str = Outcome::score;
    let _: fn(Preset) -> Variant = Preset::variant;
    let _: fn(Variant) -> Position = Variant::start;
    let _: fn(Variant, &str) -> Result<Position, PositionError> = Variant::parse_position;
    let _: fn(Variant) -> Option<Preset> = Variant::preset;
    let _: fn(&Position) -> Variant = Position::variant;
    let _: fn(&Position) -> Side = Position::turn;
    let _: fn(&Position) -> Vec<Move> = Position::legal_moves;
    let _: fn(&Position, &str) -> Result<Move, MoveError> = Position::parse_move;
    let _: fn(&Position, Move) -> Result<(Position, Option<Outcome>), MoveError> = Position::play;
    let _: fn(&Position) -> Option<Outcome> = Position::outcome;
    let _: fn(Position) -> Match = Match::new;
    let _: fn(&Match) -> Variant = Match::variant;
    let _: [fn(&Match) -> Position; 2] = [Match::start, Match::position];
    let _: fn(&Match) -> Option<Outcome> = Match::outcome;
    let _: fn(&Match, Side) -> &Player = Match::player;
    let _: fn(&mut Match, Side, Player) = Match::set_player;
    let _: fn(&mut Match, Move) -> Result<(), MoveError> = Match::play;
    let _: fn(&mut Match, Side) -> Result<(), MoveError> = Match::resign;
    let _: fn(&mut Match) -> Result<(), MoveError> = Match::agree;
    let _: [fn(&mut Match) -> bool; 2] = [Match::undo, Match::redo];
    let _: fn(PathBuf) -> Result<Match, FileError> = load;
    let _: fn(&Match, PathBuf) -> Result<(), FileError> = save;
}

#[test]
fn there_are_two_sides() {
    const BOTH: [Side; 2] = Side::BOTH;
    let names = BOTH.map(|side| match side {
        Side::First => "first",
        Side::Second => "second",
    });
    assert_eq!(names, ["first", "second"]);
    assert_eq!(BOTH.map(|side| !side), [Side::Second, Side::First]);
    assert_eq!(BOTH.map(|side| side as usize), [0, 1]);
}

#[test]
fn levels_run_from_one_to_eight() {
    const ENDS: [Level; 2] = [Level::MIN, Level::MAX];
    assert_eq!(ENDS.map(Level::number), [1, 8]);
    assert!(Level::MIN < Level::MAX);
    assert_eq!([0, 1, 8, 9].map(Level::new), [None, Some(Level::MIN), Some(Level::MAX), None]);
    assert_eq!(Level::all().map(|level| level.to_string()).collect::<String>(), "12345678");
    assert_eq!(format!("{:>3}", Level::MAX), "  8");
}

#[test]
fn a_player_is_a_person_or_a_level() {
    let Player { name, level, .. } = Player::person("Åse");
    let (name, level): (String, Option<Level>) = (name, level);
    assert_eq!((name.as_str(), level), ("Åse", None));
    assert_eq!(Player::default(), Player::person(String::new()));
    let mut player = Player::default();
    player.level = Some(Level::MAX);
    assert_eq!(player, Player::computer(Level::MAX));
    player.name = "Deep Sow".to_owned();
    assert_ne!(player, Player::computer(Level::MAX));
}

#[test]
fn presets_and_variants_have_names() {
    assert_eq!(Preset::default(), Preset::Molle);
    assert_eq!([Preset::Molle as u8, Preset::Tournament as u8], [0, 1]);
    for (preset, name) in [(Preset::Molle, "molle"), (Preset::Tournament, "tournament")] {
        assert_eq!((preset.name(), name.parse::<Preset>().ok()), (name, Some(preset)));
        let variant = preset.variant();
        assert_eq!(variant.to_string(), format!("mill {name}"));
        assert_eq!(format!("mill {name}").parse::<Variant>().ok(), Some(variant));
        assert_eq!(variant.preset(), Some(preset));
        assert!(matches!(variant.start().variant(), Variant::Mill(_)));
        assert_eq!(Match::new(variant.start()).variant().mill_rules(), Some(preset.rules()));
        assert_eq!(Variant::mill(preset.rules()), Ok(variant));
    }
    assert_eq!(Variant::Obridjie.to_string(), "obridjie");
    assert_eq!(Variant::Obridjie.preset(), None);
    assert_eq!("obridjie".parse::<Variant>().ok(), Some(Variant::Obridjie));
    assert_eq!("mill".parse::<Variant>().ok(), Some(MOLLE));
    assert_eq!("chess".parse::<Variant>().ok(), None);
    assert_eq!("mill chess".parse::<Variant>().ok(), None);
    assert_eq!("chess".parse::<Preset>().ok(), None);
    let known = |variant| match variant {
        Variant::Obridjie => 1,
        MOLLE => 2,
        TOURNAMENT => 3,
        _ => 0,
    };
    assert_eq!([Variant::Obridjie, MOLLE, TOURNAMENT].map(known), [1, 2, 3]);
}

#[test]
fn an_outcome_is_a_winner_and_a_reason() {
    let reasons = [
        (Reason::NoMove, "no-move"),
        (Reason::Endless, "endless"),
        (Reason::Repetition, "repetition"),
        (Reason::TwoPieces, "two-pieces"),
        (Reason::Blocked, "blocked"),
        (Reason::NoCapture, "no-capture"),
        (Reason::Resigned, "resigned"),
        (Reason::Agreed, "agreed"),
    ];
    let scores = [(Some(Side::First), "1-0"), (Some(Side::Second), "0-1"), (None, "1/2-1/2")];
    for (place, (reason, name)) in reasons.into_iter().enumerate() {
        assert_eq!((reason as usize, reason.name()), (place, name));
        for (winner, score) in scores {
            let outcome = Outcome { winner, reason };
            assert_eq!(outcome.score(), score);
            assert_eq!(outcome.to_string(), format!("{score} {name}"));
            let Outcome { winner: who, reason: why } = outcome;
            assert_eq!((who, why), (winner, reason));
        }
    }
}

#[test]
fn a_position_is_read_played_and_printed() {
    let start = Variant::Obridjie.start();
    assert_eq!(start.to_string(), "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    assert_eq!(Variant::Obridjie.parse_position(&start.to_string()), Ok(start));
    assert_eq!((start.variant(), start.turn()), (Variant::Obridjie, Side::First));
    let mut legal = texts(start.legal_moves());
    legal.sort();
    assert_eq!(legal, ["A", "B", "C", "D", "E", "F"]);
    assert_eq!(start.parse_move("a"), start.parse_move("A"));
    let (next, outcome) = start.play(start.parse_move("A").unwrap()).unwrap();
    assert_eq!(next.to_string(), "2-7-1-6-1-6-6-6-0-1-6-6-0-0-N");
    assert_eq!((next.turn(), outcome, next.outcome()), (Side::Second, None, None));

    let start = MOLLE.start();
    assert_eq!(start.to_string(), ".../.../.../....../.../.../... w 9 9 0");
    assert_eq!(start.legal_moves().into_iter().collect::<HashSet<Move>>().len(), 24);
    assert_eq!(HashSet::from([start, start, TOURNAMENT.start()]).len(), 2);
    let mv = start.parse_move("D6").unwrap();
    assert_eq!(mv.to_string(), "d6");
    assert_eq!(start.play(mv).unwrap().0.to_string(), ".../.W./.../....../.../.../... b 8 9 0");
}

#[test]
fn a_bad_position_says_why() {
    let sowing = |text| Variant::Obridjie.parse_position(text).unwrap_err();
    let mill = |text| MOLLE.parse_position(text).unwrap_err();
    assert_eq!(sowing("four each"), PositionError::ObridjieSyntax);
    assert_eq!(sowing("4-4-4-4-4-4-4-4-4-4-4-5-0-0-S"), PositionError::SeedTotal(49u32));
    assert_eq!(sowing("4-4-4-4-4-4-4-4-4-4-4-1-3-0-S"), PositionError::Store(3u32));
    assert_eq!(mill("nine each"), PositionError::MillSyntax);
    assert_eq!(mill("W../.../.../....../.../.../... w 9 9 0"), PositionError::TooManyPieces);
    assert_eq!(mill(".../.../.../....../.../.../... w 1 1 0"), PositionError::TooFewPieces);
    assert_eq!(mill(".../.../.../....../.../.../... w 8 9 0"), PositionError::Hands);
    assert!(PositionError::SeedTotal(49).to_string().contains("49"));
    let boxed: Box<dyn Error + Send + Sync> = PositionError::MidTurn.into();
    assert_eq!(boxed.downcast_ref(), Some(&PositionError::MidTurn));
}

#[test]
fn a_bad_move_says_why() {
    let refused = |position: Position, text| position.parse_move(text).unwrap_err();
    let sowing = played(Variant::Obridjie.start(), "A").position();
    let south = Variant::Obridjie.start().parse_move("B").unwrap();
    let placing = played(TOURNAMENT.start(), "a7 a1 d7 d1").position();
    let moving = MOLLE.parse_position("W.W/W.W/.../....../.../B.B/B.B w 0 0 0").unwrap();
    let guarded = TOURNAMENT.parse_position("WW./.../.../....../.../B../BBB w 5 5 0").unwrap();
    let found = [
        (refused(sowing, "d6"), MoveError::Syntax),
        (refused(TOURNAMENT.parse_position(BLOCKED).unwrap(), "pass"), MoveError::GameOver),
        (sowing.play(south).unwrap_err(), MoveError::NotOwnPit),
        (refused(sowing, "c"), MoveError::EmptyPit),
        (refused(placing, "a1"), MoveError::Occupied),
        (refused(placing, "a7-a4"), MoveError::MustPlace),
        (refused(moving, "d5"), MoveError::EmptyHand),
        (refused(moving, "a1-a4"), MoveError::NotOwnPiece),
        (refused(moving, "a7-d5"), MoveError::NotAdjacent),
        (refused(placing, "g7"), MoveError::MustTake),
        (refused(placing, "d5xa1"), MoveError::NoMill),
        (refused(placing, "g7xd5"), MoveError::NothingToTake),
        (refused(guarded, "g7xa1"), MoveError::Protected),
        (refused(placing, "pass"), MoveError::CannotPass),
    ];
    for (place, (error, expected)) in found.into_iter().enumerate() {
        assert_eq!((error, error as usize), (expected, place));
    }
    let messages: HashSet<String> = found.iter().map(|(error, _)| error.to_string()).collect();
    assert_eq!(messages.len(), found.len());
    assert_eq!(placing.play(south), Err(MoveError::Syntax));
}

#[test]
fn the_presets_differ_for_a_blocked_player() {
    assert_eq!(texts(MOLLE.parse_position(BLOCKED).unwrap().legal_moves()), ["pass"]);
    let lost = TOURNAMENT.parse_position(BLOCKED).unwrap();
    let outcome = Outcome { winner: Some(Side::Second), reason: Reason::Blocked };
    assert_eq!((lost.outcome(), lost.legal_moves()), (Some(outcome), Vec::new()));
}

#[test]
fn a_match_is_played_undone_and_redone() {
    let mut game = played(MOLLE.start(), "a7 a1 d7 d1 g7xa1");
    assert_eq!((game.variant(), game.start(), game.outcome()), (MOLLE, MOLLE.start(), None));
    assert_eq!(game.player(Side::First), &Player::default());
    let copy = game.clone();
    assert!(!game.redo());
    assert!(game.undo());
    assert_eq!(texts(game.moves()), ["a7", "a1", "d7", "d1"]);
    assert!(game.redo());
    assert_eq!(game.position(), copy.position());
    assert!(game.undo());
    assert_eq!(game.play(MOLLE.start().parse_move("a7").unwrap()), Err(MoveError::Occupied));
    game.play(game.position().parse_move("g1").unwrap()).unwrap();
    assert!(!game.redo());
    assert_eq!(std::iter::from_fn(|| game.undo().then_some(())).count(), 5);
    assert_eq!(game.position(), game.start());
    assert_eq!(copy.moves().count(), 5);
}

#[test]
fn a_match_ends_by_the_rules_or_by_choice() {
    let result = |game: &Match| game.outcome().unwrap().to_string();
    let flying = MOLLE.parse_position("WW./.../..W/....../.../B../B.B w 0 0 0").unwrap();
    assert_eq!(result(&played(flying, "e5-g7xa1")), "1-0 two-pieces");
    let circling = "e5-d5 b2-d2 d5-e5 d2-b2 ".repeat(2);
    assert_eq!(result(&played(flying, &circling)), "1/2-1/2 repetition");
    let late = MOLLE.parse_position("WW./.../..W/....../.../B../B.B w 0 0 99").unwrap();
    assert_eq!(result(&played(late, "e5-d5")), "1/2-1/2 no-capture");

    let mut game = Match::new(flying);
    game.resign(Side::First).unwrap();
    assert_eq!(result(&game), "0-1 resigned");
    assert_eq!(game.agree(), Err(MoveError::GameOver));
    assert_eq!(game.resign(Side::Second), Err(MoveError::GameOver));
    assert_eq!(game.play(flying.legal_moves()[0]), Err(MoveError::GameOver));
    assert!(game.undo());
    game.agree().unwrap();
    assert_eq!(result(&game), "1/2-1/2 agreed");

    let ahead = Variant::Obridjie.parse_position("4-4-4-4-4-4-4-4-4-4-4-0-4-0-S").unwrap();
    let mut game = Match::new(ahead);
    game.agree().unwrap();
    assert_eq!(result(&game), "1-0 agreed");
}

#[test]
fn a_match_is_saved_and_loaded_in_both_formats() -> Result<(), Box<dyn Error + Send + Sync>> {
    let folder = tempfile::tempdir()?;
    let games = [(Variant::Obridjie, "A b"), (MOLLE, "d6 f4"), (TOURNAMENT, "a7 a1 d7 d1 g7xa1")];
    for (variant, moves) in games {
        let mut game = played(variant.start(), moves);
        game.set_player(Side::First, Player::person("Åse \"Ø\""));
        game.set_player(Side::Second, Player::computer(Level::MAX));
        game.resign(Side::Second)?;
        for (name, mark) in [("game.ron", "moves: ["), ("game.pgn", "[Result \"1-0\"]")] {
            let path = folder.path().join(name);
            save(&game, &path)?;
            assert!(fs::read_to_string(&path)?.contains(mark));
            let back = load(path.to_str().unwrap())?;
            assert_eq!((back.start(), back.outcome()), (game.start(), game.outcome()));
            assert!(back.moves().eq(game.moves()));
            assert!(Side::BOTH.iter().all(|&side| back.player(side) == game.player(side)));
        }
    }
    let list = folder.path().join("list.txt");
    fs::write(&list, "1. d6 f4 2. d2 *\n\n1. A b *\n")?;
    assert_eq!(texts(load(list)?.moves()), ["d6", "f4", "d2"]);
    Ok(())
}

#[test]
fn a_file_error_is_one_line_that_names_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wrong.pgn");
    let check = |error: FileError, path: &Path| {
        let text = error.to_string();
        assert!(text.contains(path.to_str().unwrap()) && !text.contains('\n'), "{text}");
        text
    };
    check(load(&path).unwrap_err(), &path);
    fs::write(&path, "1. d6 f4\n2. d6 b4\n").unwrap();
    let text = check(load(&path).unwrap_err(), &path);
    assert!(text.contains("line 2") && text.contains("d6"), "{text}");
    check(save(&Match::new(MOLLE.start()), folder.path()).unwrap_err(), folder.path());
}
