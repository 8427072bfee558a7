//! Errors and warnings in the user's language.

use crate::engine::mill::solution::SolutionError;
use crate::formats::{self, Allowed, Cause, Kept, Limit, Notice, ReadError};
use crate::game::Match;
use crate::rules::{MoveError, PositionError, VariantError};
use crate::store::{FileCause, FileError, FileErrorKind, SettingsWarning};
use crate::ui::text::phrases::{short, size};
use crate::ui::text::words::t;

/// More notices of a record than this are only counted.
const MOST_NOTICES: usize = 3;

pub fn of_move(error: MoveError) -> String {
    match error {
        MoveError::Syntax => t!("refused-syntax"),
        MoveError::GameOver => t!("refused-over"),
        MoveError::NotOwnPit => t!("refused-not-own-pit"),
        MoveError::EmptyPit => t!("refused-empty-pit"),
        MoveError::Occupied => t!("refused-occupied"),
        MoveError::MustPlace => t!("refused-must-place"),
        MoveError::EmptyHand => t!("refused-empty-hand"),
        MoveError::NotOwnPiece => t!("refused-not-own-piece"),
        MoveError::NotAdjacent => t!("refused-not-adjacent"),
        MoveError::MustTake => t!("refused-must-take"),
        MoveError::NoMill => t!("refused-no-mill"),
        MoveError::NothingToTake => t!("refused-nothing-to-take"),
        MoveError::Protected => t!("refused-protected"),
        MoveError::CannotPass => t!("refused-cannot-pass"),
        MoveError::MustTakeTwo => t!("refused-must-take-two"),
        MoveError::OnlyOne => t!("refused-only-one"),
    }
}

pub fn of_position(error: PositionError) -> String {
    match error {
        PositionError::ObridjieSyntax => t!("impossible-obridjie-syntax"),
        PositionError::SeedTotal(seeds) => t!("impossible-total", seeds = seeds),
        PositionError::Store(seeds) => t!("impossible-store", seeds = seeds),
        PositionError::MillSyntax => t!("impossible-mill-syntax"),
        PositionError::TooManyPieces => t!("impossible-too-many"),
        PositionError::TooFewPieces => t!("impossible-too-few"),
        PositionError::Hands => t!("impossible-hands"),
        PositionError::MidTurn => t!("impossible-mid-turn"),
        PositionError::UnknownGame => t!("record-no-game"),
    }
}

/// The names of games, presets, switches and values are the same in every language.
fn of_rules(error: &VariantError) -> String {
    match error {
        VariantError::UnknownGame(name) => t!("rules-unknown-game", name = short(name, 40)),
        VariantError::UnknownPreset(name) => t!("rules-unknown-preset", name = short(name, 40)),
        VariantError::UnknownSwitch(name) => t!("rules-unknown-switch", name = short(name, 40)),
        VariantError::BadValue { switch, given, .. } => {
            t!("rules-bad-value", switch = *switch, given = short(given, 40))
        }
        VariantError::RepeatedSwitch(switch) => t!("rules-repeated", switch = *switch),
        VariantError::NoSwitches { game, given } => {
            t!("rules-no-switches", game = *game, given = short(given, 40))
        }
    }
}

pub fn of_record(error: &ReadError) -> String {
    let cause = match &error.cause {
        Cause::Empty => t!("record-empty"),
        Cause::Picture => t!("record-picture"),
        Cause::NotAGame => t!("record-no-game"),
        Cause::Ludii => t!("record-ludii"),
        Cause::Limit(limit) => match limit {
            Limit::Bytes => t!("limit-bytes", most = limit.most() >> 20),
            Limit::Moves => t!("limit-moves", most = limit.most()),
            Limit::Depth => t!("limit-depth", most = limit.most()),
            Limit::Games => t!("limit-games", most = limit.most()),
            Limit::Tags => t!("limit-tags", most = limit.most()),
        },
        Cause::Newer(version) => t!("record-newer", version = version.to_string()),
        Cause::Variant(name) => t!("record-variant", name = name),
        Cause::Rules(error) => of_rules(error),
        Cause::Syntax(detail) => t!("record-damaged", detail = detail),
        Cause::Unexpected(text) => t!("record-unexpected", text = text),
        Cause::Ambiguous(text) => t!("record-ambiguous", text = text),
        Cause::Field { field, given, allowed } => {
            t!("record-field", field = *field, given = given, allowed = of_allowed(allowed))
        }
        Cause::Above(text) => t!("record-above", text = text),
        Cause::Unclosed(bracket) => t!("record-unclosed", bracket = bracket.to_string()),
        Cause::Position(error) => t!("record-position", cause = of_position(*error)),
        Cause::Move(bad) => {
            t!("record-move", turn = bad.turn, move = &bad.text, cause = of_move(bad.error))
        }
    };
    match error.line {
        Some(line) => t!("record-line", line = line, cause = cause),
        None => cause,
    }
}

fn of_allowed(allowed: &Allowed) -> String {
    match allowed {
        Allowed::Range(least, most) => t!("allowed-range", least = *least, most = *most),
        Allowed::OneOf(list) => t!("allowed-one-of", list = list),
        Allowed::Place(place) => t!("allowed-place", place = *place),
        Allowed::FreeTurn => t!("allowed-free-turn"),
        Allowed::Date => t!("allowed-date"),
        Allowed::TimeControl => t!("allowed-time-control"),
        Allowed::Time => t!("allowed-time"),
        Allowed::Drawing => t!("allowed-drawing"),
        Allowed::TimePerMove => t!("allowed-time-per-move"),
    }
}

/// What a record held beside its game, a line for each, if there is any such thing.
pub fn of_notices(notices: &[Notice]) -> Option<String> {
    let word = |&Notice { line, kept }: &Notice| {
        let cause = match kept {
            Kept::Title => t!("kept-title"),
            Kept::Prose => t!("kept-prose"),
            Kept::Outside => t!("kept-outside"),
            Kept::HalfTurn => t!("kept-half-turn"),
        };
        t!("record-line", line = line, cause = cause)
    };
    let more = notices.len().saturating_sub(MOST_NOTICES);
    let more = (more > 0).then(|| t!("kept-more", places = more));
    let lines: Vec<String> = notices.iter().take(MOST_NOTICES).map(word).chain(more).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

/// A warning, if Sanmill cannot take all of this game's PGN.
pub fn of_export(game: &Match) -> Option<String> {
    let beyond = formats::beyond_sanmill(game)?;
    Some(t!("sanmill-turn", turn = beyond.turn, move = beyond.mv.to_string()))
}

/// The cause alone, without the file.
pub fn of_disk(error: &FileError) -> String {
    match (error.cause(), error.kind()) {
        (FileCause::Content(error), _) => of_record(error),
        (FileCause::Busy, _) => t!("fault-busy"),
        (FileCause::Endless, _) => t!("fault-endless"),
        (_, FileErrorKind::NotFound) => t!("fault-missing"),
        (_, FileErrorKind::PermissionDenied) => t!("fault-denied"),
        (_, FileErrorKind::StorageFull) => t!("fault-full"),
        (_, FileErrorKind::NotAFile) => t!("fault-directory"),
        (FileCause::System(error), _) => t!("fault-system", detail = error.to_string()),
    }
}

/// The file on one line, and the cause on the next.
pub fn of_file(error: &FileError) -> String {
    format!("{}\n{}", short(&error.path().to_string_lossy(), 300), of_disk(error))
}

/// The first of these errors, and their number if there are several.
pub fn of_several_files(errors: &[FileError]) -> Option<String> {
    let first = of_file(errors.first()?);
    Some(match errors.len() {
        1 => first,
        games => format!("{}\n{first}", t!("library-failed-several", games = games)),
    })
}

/// What was wrong with the settings, a paragraph for each.
pub fn of_settings(warnings: &[SettingsWarning]) -> String {
    let word = |warning: &SettingsWarning| match warning {
        SettingsWarning::BadField(name) => t!("settings-bad-field", field = short(name, 40)),
        SettingsWarning::Newer(_) => t!("settings-newer"),
        SettingsWarning::SetAside(path) => t!("settings-damaged", file = path.to_string_lossy()),
        SettingsWarning::Unreadable(fault) => t!("settings-unreadable", cause = of_disk(fault)),
    };
    warnings.iter().map(word).collect::<Vec<_>>().join("\n")
}

pub fn of_solution(error: SolutionError) -> String {
    match error {
        SolutionError::Missing(path) => t!("solution-missing", file = path.to_string_lossy()),
        SolutionError::Damaged(path) => t!("solution-damaged", file = path.to_string_lossy()),
        SolutionError::Io { path, source } => of_file(&FileError::new(&path, source)),
        SolutionError::EarlySlide => t!("solve-early-slide"),
        SolutionError::Busy => t!("solution-busy"),
        SolutionError::TooLittleDisk { needed, free } => {
            t!("solution-no-disk", needed = size(needed), free = size(free))
        }
        SolutionError::TooLittleMemory { needed, free } => {
            t!("solution-no-memory", needed = size(needed), free = size(free))
        }
        SolutionError::Stopped | SolutionError::InvalidPosition => {
            t!("fault-system", detail = error.to_string())
        }
    }
}
