//! Bringing a file or a pasted text onto the screen.

use std::path::Path;

use super::leaving::Target;
use super::state::App;
use crate::document::mail::{self, Counterpart, Relation};
use crate::document::opening::{Content, Loaded, Opened, Refusal, Source};
use crate::document::plan::Version;
use crate::formats::{Kept, PastedMove};
use crate::live::{Ability, Friend, Live};
use crate::rules::{BySide, Game};
use crate::ui::dialogs::{Conflict, ContinueSaved, GameChooser, Join};
use crate::ui::shell::action::{Destination, MatchView, Message};
use crate::ui::text::words::t;
use crate::ui::text::{faults, online, phrases};

impl App {
    pub(super) fn open(&mut self, source: Source) {
        let lone_move = match &source.content {
            Content::Text(text) => mail::lone_move(text),
            _ => None,
        };
        match &source.content {
            Content::File(path) if self.games.is_current(path) => {
                self.leave(Target::Reopen(source))
            }
            Content::File(path) if self.games.is_in_background(path) => {
                self.leave(Target::BackgroundGame(path.clone()));
            }
            _ if let Some(mv) = &lone_move
                && self.has_board_for(mv) =>
            {
                self.enter_pasted_move(mv);
            }
            _ if lone_move.as_ref().is_some_and(|mv| !mv.may_begin_game()) => {
                self.env.tell(t!("cannot-open"), t!("mail-open-game-first"));
            }
            _ => {
                self.env.notice = None;
                let offered = Game::ALL.map(|game| self.variant(game));
                self.files.load(source, offered, &self.workers.saver, &self.env);
            }
        }
    }

    /// A move that comes in a mail can only be meant for a game by mail.
    fn has_board_for(&self, pasted: &PastedMove) -> bool {
        self.games
            .current
            .as_ref()
            .is_some_and(|live| !pasted.is_among_words || live.allows(Ability::SendByMail))
    }

    /// In a game under way the move belongs at the end, wherever a replay stands.
    fn enter_pasted_move(&mut self, pasted: &PastedMove) {
        let Some(game) = self.games.current.as_ref().map(Live::game) else { return };
        let is_next_move = !game.is_under_way() || pasted.is_due(game);
        if game.is_under_way() && !self.screen.follows_play() {
            self.show_match(MatchView::Play);
        }
        let Some(board) = self.screen.board_mut() else { return };
        let Ok(position) = board.position() else { return };
        if !is_next_move || !pasted.may_be_by(position.turn()) {
            return board.refuse(t!("refused-other-turn"));
        }
        match pasted.resolve(&position) {
            Ok(mv) => board.enter(mv),
            Err(error) => board.refuse(faults::of_move(error)),
        }
    }

    /// Opens a saved game, with all that the pasted `source` adds to it.
    pub(super) fn continue_saved(&mut self, saved: &Path, source: Source) {
        let source = Source { version: Some(Version::Library), ..source };
        if self.games.is_current(saved) {
            self.leave(Target::Reopen(source))
        } else {
            self.open(source)
        }
    }

    pub(super) fn poll_loading(&mut self) {
        let Some((source, result)) = self.files.poll_loading() else { return };
        match self.env.answer(Some(result)) {
            Some(Ok(loaded)) => self.show_loaded(loaded, source),
            Some(Err(refusal)) => self.report_refusal(refusal),
            None => {}
        }
    }

    fn show_loaded(&mut self, loaded: Loaded, source: Source) {
        match loaded {
            Loaded::Game(opened) => self.show_opened(*opened, &source.content),
            Loaded::Games(games) => self.open_dialog(GameChooser { games, source }),
            Loaded::Conflict { library, file } => {
                let (library, file) = (t!("turns", turns = library), t!("turns", turns = file));
                let text = t!("conflict-text", library = library, file = file);
                self.open_dialog(Conflict {
                    question: Message { title: t!("conflict-title"), text },
                    source,
                });
            }
            Loaded::VersionOf { counterpart, pasted_turns } => {
                self.use_version(*counterpart, pasted_turns, source)
            }
            Loaded::Position(position) => self.go(Destination::SetUp(position)),
            Loaded::Invitation(invitation) => {
                self.open_dialog(Join::new(*invitation, &self.env.settings))
            }
            Loaded::KnownInvitation(path) => self.open(Source::file(path)),
        }
    }

    fn report_refusal(&mut self, refusal: Refusal) {
        match refusal {
            Refusal::File(error) => self.env.tell(t!("cannot-open"), faults::of_file(&error)),
            Refusal::Text(error) => self.env.tell(t!("cannot-open"), faults::of_record(&error)),
            Refusal::Invitation(error) => {
                self.env.tell(t!("online-title"), online::of_invitation(error))
            }
            Refusal::OnlineElsewhere => self.env.tell(t!("cannot-open"), t!("online-elsewhere")),
        }
    }

    /// A pasted game is a version of a saved one. Without names that may be chance, and a shorter one
    /// may be the start of another game, so in those cases the player is asked.
    fn use_version(&mut self, counterpart: Counterpart, pasted_turns: usize, source: Source) {
        let Counterpart { path, saved, relation } = counterpart;
        match relation {
            Relation::Known if pasted_turns == saved.turns() => {
                if !self.games.is_current(&path) {
                    self.continue_saved(&path, source);
                }
                self.env.notify(t!("notice-nothing-new"));
            }
            Relation::Later if mail::has_names(&saved) => self.continue_saved(&path, source),
            Relation::Later | Relation::Known => {
                let text = t!(
                    if relation == Relation::Later { "longer-text" } else { "shorter-text" },
                    game = phrases::pairing(
                        saved.variant().game(),
                        BySide::from_fn(|side| saved.player(side))
                    ),
                    saved = t!("turns", turns = saved.turns()),
                    pasted = t!("turns", turns = pasted_turns)
                );
                let question = Message { title: t!("longer-title"), text };
                self.open_dialog(ContinueSaved { question, saved: path, source });
            }
        }
    }

    fn show_opened(&mut self, opened: Opened, content: &Content) {
        let Opened { document, possible_rules, mut notices, is_open_elsewhere, contact } = opened;
        let friend = match (contact, document.path()) {
            (Ok(Some(contact)), Some(saved)) => {
                Friend::stored(contact, saved, &self.files.folders).map(Some)
            }
            (Ok(_), _) => Ok(None),
            (Err(error), _) => Err(error),
        };
        match friend {
            Ok(Some(friend)) => {
                let mut live = Live::with_friend(document, friend);
                // A friend is called for a saved game, and not for a copy of it in a file.
                if matches!(content, Content::File(path) if self.files.folders.holds(path)) {
                    self.games.connect(&mut live, &self.env.settings.relay);
                }
                return self.leave(Target::game(live, MatchView::Play));
            }
            Ok(None) => {}
            Err(error) => {
                let text = format!("{}\n{}", t!("online-keys-damaged"), faults::of_disk(&error));
                self.env.tell(t!("online-title"), text);
            }
        }
        if let Content::Text(_) = content {
            // Every mail has a greeting, which is not worth a remark.
            notices.retain(|notice| notice.kept != Kept::Outside);
        }
        if is_open_elsewhere {
            self.env.notify(t!("notice-busy"));
        } else if !notices.is_empty() {
            self.env.notice = None;
        }
        self.env.notify_also(faults::of_notices(&notices));
        let view = MatchView::for_record(document.game());
        self.leave(Target::Game { live: Box::new(Live::new(document)), view, possible_rules });
    }
}
