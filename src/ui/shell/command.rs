//! What the user can ask for by name: by a menu, a shortcut or a button.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::live::Ability;
use crate::rules::{Game, Variant};
use crate::ui::text::phrases;
use crate::ui::text::words::t;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Home,
    NewGame,
    Online,
    Library,
    Open,
    Save,
    SaveAs,
    ExportPgn,
    SavePicture,
    Settings,
    Quit,
    Undo,
    Redo,
    CopyPosition,
    CopyPgn,
    Paste,
    SetUp,
    /// An analysis board from the usual start.
    Study(Variant),
    Hint,
    Players,
    Details,
    SendMove,
    Offer(Game),
    Resign,
    Resume,
    ShowMoveAgain,
    Replay,
    Review,
    Analyse,
    PlayOn,
    AddToLibrary,
    Solve,
    SayMove,
    SayBoard,
    Flip,
    FullScreen,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Mute,
    Rules(Variant),
    Lesson(Variant),
    Practice,
    Shortcuts,
    About,
}

const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn shifted(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Those with Shift come first, since one without it matches them too.
pub const SHORTCUTS: [(Command, KeyboardShortcut); 28] = [
    (Command::Redo, shifted(Key::Z)),
    (Command::Home, shifted(Key::H)),
    (Command::Replay, shifted(Key::R)),
    (Command::Mute, shifted(Key::M)),
    (Command::SaveAs, shifted(Key::S)),
    (Command::Undo, command(Key::Z)),
    (Command::Redo, command(Key::Y)),
    (Command::NewGame, command(Key::N)),
    (Command::Open, command(Key::O)),
    (Command::Save, command(Key::S)),
    (Command::Library, command(Key::L)),
    (Command::Hint, command(Key::I)),
    (Command::Review, command(Key::R)),
    (Command::Analyse, command(Key::E)),
    (Command::ShowMoveAgain, command(Key::G)),
    (Command::SayMove, command(Key::J)),
    (Command::SayBoard, command(Key::B)),
    (Command::Flip, command(Key::T)),
    (Command::CopyPosition, command(Key::C)),
    (Command::Paste, command(Key::V)),
    (Command::ZoomIn, command(Key::Plus)),
    (Command::ZoomIn, command(Key::Equals)),
    (Command::ZoomOut, command(Key::Minus)),
    (Command::ZoomReset, command(Key::Num0)),
    (Command::Settings, command(Key::Comma)),
    (Command::Quit, command(Key::Q)),
    (Command::Shortcuts, KeyboardShortcut::new(Modifiers::NONE, Key::F1)),
    (Command::FullScreen, KeyboardShortcut::new(Modifiers::NONE, Key::F11)),
];

impl Command {
    pub fn label(self) -> String {
        let of = |id: &str, variant: Variant| t!(id, game = phrases::name(variant));
        match self {
            Command::Home => t!("command-home"),
            Command::NewGame => t!("command-new"),
            Command::Online => t!("command-online"),
            Command::Library => t!("command-library"),
            Command::Open => t!("command-open"),
            Command::Study(variant) => of("command-study", variant),
            Command::Details => t!("command-details"),
            Command::SendMove => t!("command-send-move"),
            Command::Save => t!("command-save"),
            Command::SaveAs => t!("command-save-as"),
            Command::ExportPgn => t!("command-export"),
            Command::SavePicture => t!("command-picture"),
            Command::Settings => t!("command-settings"),
            Command::Quit => t!("command-quit"),
            Command::Undo => t!("command-undo"),
            Command::Redo => t!("command-redo"),
            Command::CopyPosition => t!("command-copy-position"),
            Command::CopyPgn => t!("command-copy-pgn"),
            Command::Paste => t!("command-paste"),
            Command::SetUp => t!("command-set-up"),
            Command::Hint => t!("command-hint"),
            Command::Players => t!("command-players"),
            Command::Offer(Game::Obridjie) => t!("command-offer"),
            Command::Offer(Game::Mill) => t!("command-draw"),
            Command::Resign => t!("command-resign"),
            Command::Resume => t!("command-resume"),
            Command::ShowMoveAgain => t!("command-again"),
            Command::Replay => t!("command-replay"),
            Command::Review => t!("command-review"),
            Command::Analyse => t!("command-analyse"),
            Command::PlayOn => t!("command-play-on"),
            Command::AddToLibrary => t!("command-keep"),
            Command::Solve => t!("command-solve"),
            Command::SayMove => t!("command-say-move"),
            Command::SayBoard => t!("command-say-board"),
            Command::Flip => t!("command-flip"),
            Command::FullScreen => t!("command-full-screen"),
            Command::ZoomIn => t!("command-zoom-in"),
            Command::ZoomOut => t!("command-zoom-out"),
            Command::ZoomReset => t!("command-zoom-reset"),
            Command::Mute => t!("command-mute"),
            Command::Rules(variant) => of("command-rules", variant),
            Command::Lesson(variant) => of("command-lesson", variant),
            Command::Practice => t!("command-practice"),
            Command::Shortcuts => t!("command-shortcuts"),
            Command::About => t!("command-about"),
        }
    }

    /// The shortcut as this system writes it, or nothing.
    pub fn keys(self, ctx: &Context) -> String {
        let Some((_, shortcut)) = SHORTCUTS.iter().find(|(command, _)| *command == self) else {
            return String::new();
        };
        let held = [
            (
                shortcut.modifiers.command,
                if ctx.os().is_mac() { t!("key-cmd") } else { t!("key-ctrl") },
            ),
            (shortcut.modifiers.shift, t!("key-shift")),
        ];
        let names = held.into_iter().filter(|(down, _)| *down).map(|(_, name)| name + "+");
        names.collect::<String>() + shortcut.logical_key.symbol_or_name()
    }

    /// What the game on the screen must allow, if the command is about that game.
    pub fn ability(self) -> Option<Ability> {
        match self {
            Command::Hint => Some(Ability::Hint),
            Command::Players => Some(Ability::ChangePlayers),
            Command::Offer(_) => Some(Ability::OfferEnd),
            Command::Resign => Some(Ability::Resign),
            Command::Resume => Some(Ability::Resume),
            Command::SendMove => Some(Ability::SendByMail),
            Command::Replay | Command::Review | Command::Analyse | Command::SetUp => {
                Some(Ability::Analyse)
            }
            _ => None,
        }
    }

    /// Whether its shortcut works while a dialog is open, too.
    pub fn works_anywhere(self) -> bool {
        matches!(
            self,
            Command::Quit
                | Command::FullScreen
                | Command::ZoomIn
                | Command::ZoomOut
                | Command::ZoomReset
        )
    }

    /// Whether a text field has a use of its own for the shortcut.
    pub fn edits_text(self) -> bool {
        matches!(self, Command::Undo | Command::Redo | Command::CopyPosition | Command::Paste)
    }
}
