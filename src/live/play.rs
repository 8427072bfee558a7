//! A match under way, as the rest of the program sees it.

use std::time::Duration;

use super::allowed::Ability;
use super::friend::Friend;
use super::local::{self, LocalPlay};
use super::remote::{self, RemotePlay};
use super::request::{MatchEvent, Pace, Request};
use super::series::Series;
use super::table::Tabletop;
use super::workers::Workers;
use crate::document::Document;
use crate::game::{Level, Match};
use crate::rules::{Move, Side};

/// A match and its document. It moves on by requests and by [`Live::tick`].
pub struct Live {
    table: Tabletop,
    venue: Venue,
}

enum Venue {
    Local(LocalPlay),
    Remote(Box<RemotePlay>),
}

impl Live {
    /// A game at this computer, or a study.
    pub fn new(document: Document) -> Live {
        Live { venue: Venue::Local(LocalPlay::new(&document)), table: Tabletop::new(document) }
    }

    /// A new game with a distant friend.
    pub fn begin_with(friend: Friend) -> Live {
        Live::with_friend(remote::new_document(&friend), friend)
    }

    /// A saved game with a distant friend.
    pub fn with_friend(document: Document, friend: Friend) -> Live {
        let mut table = Tabletop::new(document);
        let remote = RemotePlay::resume(friend, &mut table);
        Live { table, venue: Venue::Remote(Box::new(remote)) }
    }

    /// The next game at this computer, perhaps against another `level`. The players swap sides,
    /// except in a position that was set up, where the sides are not alike.
    pub fn rematch(&self, level: Option<Level>, today: jiff::civil::Date) -> Live {
        let last = self.game();
        let (mut players, mut series) = (last.players().clone(), self.series());
        if last.start() == last.variant().start() {
            players.0.reverse();
            series = series.with_sides_swapped();
        }
        if level.is_some() {
            series = Series::default();
            for player in &mut players.0 {
                player.level = player.level.and(level);
            }
        }
        let mut game = Match::new(last.start()).with_clock(last.time_control());
        game.set_help_allowed(last.help_allowed());
        game.set_players(players);
        game.details_mut().date = Some(today);
        let mut live = Live::new(Document::new(game));
        live.table.earlier_games = series;
        live
    }

    pub fn allows(&self, ability: Ability) -> bool {
        match &self.venue {
            Venue::Local(local) => ability.is_allowed_locally(local, &self.table),
            Venue::Remote(remote) => ability.is_allowed_remotely(remote, &self.table),
        }
    }

    pub fn request(&mut self, request: Request, workers: &Workers) {
        if self.allows(Ability::needed_for(&request)) {
            match &mut self.venue {
                Venue::Local(local) => local.request(request, &mut self.table, workers),
                Venue::Remote(remote) => remote.request(request, &mut self.table),
            }
        }
    }

    /// Does what is due, and saves. Returns when it next has something to do, unless it waits only
    /// for a person, the picture or a worker.
    pub fn tick(&mut self, now: Duration, pace: Pace, workers: &Workers) -> Option<Duration> {
        let table = &mut self.table;
        // Opening a file must not change the game.
        table.makes_only_move = pace.only_move && !table.document.is_only_outside();
        table.clock.advance(now);
        let due = match &mut self.venue {
            Venue::Local(local) => {
                vec![
                    local.tick(now, pace, table, workers),
                    table.document.tick(now, &workers.saver),
                ]
            }
            // The friend comes first, and again once the document has its answer from the disk.
            Venue::Remote(remote) => vec![
                remote.tick(now, pace, table),
                remote.store_and_send(now, table, workers),
                table.document.tick(now, &workers.saver),
                remote.store_and_send(now, table, workers),
            ],
        };
        due.into_iter().flatten().min()
    }

    /// Stops the clock, writes all that can be written, and waits for it.
    pub fn flush(&mut self, now: Duration, workers: &Workers) {
        let table = &mut self.table;
        table.clock.stop();
        match &mut self.venue {
            Venue::Local(_) => {
                table.record_thinking();
                table.document.flush(now, &workers.saver);
            }
            Venue::Remote(remote) => {
                remote.record_thinking(table);
                remote.store_and_send(now, table, workers);
                table.document.flush(now, &workers.saver);
                remote.store_and_send(now, table, workers);
            }
        }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<MatchEvent> {
        std::mem::take(&mut self.table.events)
    }

    /// The game that an online rematch has just replaced.
    pub fn take_finished_game(&mut self) -> Option<Match> {
        match &mut self.venue {
            Venue::Local(_) => None,
            Venue::Remote(remote) => remote.finished.take(),
        }
    }

    pub fn document(&self) -> &Document {
        &self.table.document
    }

    pub fn into_document(self) -> Document {
        self.table.document
    }

    /// For notes, variations and files. Moves are made by [`Live::request`].
    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.table.document
    }

    pub fn friend(&self) -> Option<&Friend> {
        match &self.venue {
            Venue::Local(_) => None,
            Venue::Remote(remote) => Some(&remote.friend),
        }
    }

    pub fn friend_mut(&mut self) -> Option<&mut Friend> {
        match &mut self.venue {
            Venue::Local(_) => None,
            Venue::Remote(remote) => Some(&mut remote.friend),
        }
    }

    pub fn game(&self) -> &Match {
        self.table.game()
    }

    pub fn mover(&self) -> Side {
        self.table.mover()
    }

    pub fn level(&self, side: Side) -> Option<Level> {
        self.table.level(side)
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    /// The score of the run of rematches, this game included once it is over.
    pub fn series(&self) -> Series {
        self.table.earlier_games.with(self.game().outcome())
    }

    /// The person at this computer who would resign or offer to end: the one to move, if there are two.
    pub fn person(&self) -> Option<Side> {
        match &self.venue {
            Venue::Local(_) => local::person(&self.table),
            Venue::Remote(remote) => Some(remote.friend.own_side()),
        }
    }

    /// The move that is about to be made for a person at this computer who has no other.
    pub fn only_move(&self) -> Option<Move> {
        if self.allows(Ability::Move) {
            self.table.only_move_in(&self.game().position())
        } else {
            None
        }
    }

    /// Whether the last move only pushed a few seeds along, and so needs no time to be taken in.
    pub fn was_quiet(&self) -> bool {
        self.table.was_quiet()
    }

    /// What a side's clock showed at the last tick, if the match has clocks.
    pub fn time_left(&self, side: Side) -> Option<Duration> {
        self.table.time_left(side)
    }

    /// The side whose clock is running.
    pub fn running_clock(&self) -> Option<Side> {
        self.table.clock.is_running().then(|| self.mover())
    }

    fn local(&self) -> Option<&LocalPlay> {
        match &self.venue {
            Venue::Local(local) => Some(local),
            Venue::Remote(_) => None,
        }
    }

    pub fn is_paused(&self) -> bool {
        self.local().is_some_and(|local| local.is_paused)
    }

    pub fn hint(&self) -> Option<Move> {
        self.local()?.searches.hint
    }

    pub fn is_hinting(&self) -> bool {
        self.local().is_some_and(|local| local.searches.hinting.is_some())
    }

    /// Whether the computer is considering an offer.
    pub fn is_offering(&self) -> bool {
        self.local().is_some_and(|local| local.searches.considering_offer.is_some())
    }
}
