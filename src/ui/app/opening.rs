//! Bringing a file or a pasted text onto the screen.

use super::state::App;
use crate::live::opening::{self, Content, Loaded, Opened, Refusal, Source};
use crate::rules::Game;
use crate::ui::dialogs::{Chooser, Conflict};
use crate::ui::shell::action::{Destination, Intent, MatchView, Message};
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

impl App {
    pub(super) fn open(&mut self, source: Source, intent: Intent) {
        if let (Content::File(path), Some(live)) = (&source.content, &self.live)
            && live.document.is_at(path)
        {
            return self.leave(Destination::Reopen(source, intent));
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
            Ok(Loaded::Game(opened)) => self.present(*opened, intent),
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
            Ok(Loaded::Position(position)) => self.env.go(Destination::SetUp(position)),
            Err(Refusal::File(error)) => self.env.tell(t!("cannot-open"), faults::of_file(&error)),
            Err(Refusal::Text(error)) => {
                self.env.tell(t!("cannot-open"), faults::of_record(&error))
            }
        }
    }

    fn present(&mut self, Opened { mut document, guessed_rules, busy }: Opened, intent: Intent) {
        let game = document.game();
        if busy {
            self.env.notify(t!("notice-busy"));
        } else if guessed_rules {
            self.env.notify(phrases::guessed_rules(game.variant()));
        }
        let resume = intent == Intent::Resume && game.outcome().is_none();
        if intent == Intent::Import && !busy {
            document.keep();
        }
        let view = if resume { MatchView::Play } else { MatchView::Replay };
        self.env.go(Destination::Match(Box::new(document), view));
    }
}
