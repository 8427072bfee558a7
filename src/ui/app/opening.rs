//! Bringing a file or a pasted text onto the screen.

use super::state::App;
use crate::live::opening::{self, Content, Loaded, Opened, Refusal, Source};
use crate::live::{Live, mail};
use crate::rules::{BySide, Game};
use crate::ui::dialogs::{Chooser, Conflict, Join, Longer};
use crate::ui::shell::action::{Destination, Intent, MatchView, Message};
use crate::ui::text::words::t;
use crate::ui::text::{faults, online, phrases};

impl App {
    pub(super) fn open(&mut self, source: Source, intent: Intent) {
        if let (Content::File(path), Some(live)) = (&source.content, &self.live)
            && live.document.is_at(path)
        {
            return self.leave(Destination::Reopen(source, intent));
        }
        if let Content::File(path) = &source.content
            && self.away.iter().any(|live| live.document.is_at(path))
        {
            return self.leave(Destination::Return(path.clone()));
        }
        // The next move of a game by mail belongs at its end, wherever the replay stands.
        if let (Content::Text(text), Some(live)) = (&source.content, &self.live)
            && !self.screen.follows_play()
            && live.awaits_person()
            && mail::lone_move(text, &live.game().position()).is_some_and(|read| read.is_ok())
        {
            self.view(MatchView::Play);
        }
        if let (Content::Text(text), Some(_)) = (&source.content, &self.live)
            && let Some(board) = self.screen.board_mut()
            && let Some(read) = board.position().ok().and_then(|at| mail::lone_move(text, &at))
        {
            return match read {
                Ok(mv) => board.enter(mv),
                Err(error) => board.refuse(faults::of_move(error)),
            };
        }
        // A second reader would find the game locked by the first.
        if let Some((_, asked, _)) = self.loading.as_mut().filter(|(own, ..)| *own == source) {
            return *asked = intent;
        }
        let (wanted, folders) = (source.clone(), self.env.folders.clone());
        let offered = Game::ALL.map(|game| self.variant(game));
        let written = self.env.workers.saver.barrier();
        let job = self.env.job(move |_, _| {
            written.wait();
            opening::load(&wanted, &folders, &offered)
        });
        self.loading = Some((source, intent, job));
    }

    pub(super) fn hear_loading(&mut self) {
        let Some(end) = self.loading.as_mut().and_then(|(.., job)| job.poll(drop)) else { return };
        let (Some((source, intent, _)), Some(loaded)) =
            (self.loading.take(), self.env.answer(Some(end)))
        else {
            return;
        };
        match loaded {
            Ok(Loaded::Game(opened)) => {
                let is_saved =
                    matches!(&source.content, Content::File(path) if self.env.folders.holds(path));
                self.present(*opened, intent, is_saved)
            }
            Ok(Loaded::Games(games)) => self.ask(Chooser { games, source, intent }),
            Ok(Loaded::Conflict { library, file }) => {
                let text = t!(
                    "conflict-text",
                    library = t!("turns", turns = library),
                    file = t!("turns", turns = file)
                );
                let question = Message { title: t!("conflict-title"), text };
                self.ask(Conflict { question, source, intent });
            }
            Ok(Loaded::Longer { saved, pasted }) => {
                let text = t!(
                    "longer-text",
                    game = phrases::pairing(
                        saved.variant().game(),
                        BySide::from_fn(|side| saved.player(side))
                    ),
                    saved = t!("turns", turns = saved.turns()),
                    pasted = t!("turns", turns = pasted)
                );
                self.ask(Longer { question: Message { title: t!("longer-title"), text }, source });
            }
            Ok(Loaded::Position(position)) => self.env.go(Destination::SetUp(position)),
            Ok(Loaded::Invitation(invitation)) => {
                self.ask(Join::new(*invitation, &self.env.settings))
            }
            Ok(Loaded::Known(path)) => self.open(Source::file(path), Intent::Resume),
            Err(Refusal::Invitation(error)) => {
                self.env.tell(t!("online-title"), online::of_invitation(error));
            }
            Err(Refusal::File(error)) => self.env.tell(t!("cannot-open"), faults::of_file(&error)),
            Err(Refusal::Text(error)) => {
                self.env.tell(t!("cannot-open"), faults::of_record(&error))
            }
        }
    }

    /// A friend is called only for a game that `is_saved`, and not for a copy of it in a file.
    fn present(&mut self, opened: Opened, intent: Intent, is_saved: bool) {
        let Opened { mut document, guessed_rules, notices, busy, friend } = opened;
        match friend {
            Ok(Some(friend)) => {
                let mut live = Live::with_friend(document, friend);
                if intent == Intent::Resume && is_saved {
                    live.connect(self.env.network());
                }
                return self.env.go(Destination::Friend(Box::new(live)));
            }
            Ok(None) => {}
            Err(fault) => {
                let text = format!("{}\n{}", t!("online-keys-damaged"), faults::of_disk(&fault));
                self.env.tell(t!("online-title"), text);
            }
        }
        let game = document.game();
        if busy {
            self.env.notify(t!("notice-busy"));
        } else if guessed_rules {
            self.env.notify(phrases::guessed_rules(game.variant()));
        } else if !notices.is_empty() {
            self.env.notice = None;
        }
        self.env.notify_also(faults::of_notices(&notices));
        let resume = intent == Intent::Resume && game.outcome().is_none();
        if intent == Intent::Import && !busy {
            document.keep();
        }
        let view = if resume { MatchView::Play } else { MatchView::Replay };
        self.env.go(Destination::Match(Box::new(document), view));
    }
}
