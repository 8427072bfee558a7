//! A match at this computer: people at the window, and the engine.

use std::time::Duration;

use super::clock::allowance;
use super::request::{MatchEvent, Pace, Request};
use super::table::Tabletop;
use super::workers::Workers;
use crate::document::Document;
use crate::engine::{Budget, GameEngine, SearchLimit};
use crate::game::{Ending, Level, Match};
use crate::jobs::Job;
use crate::rules::{Move, Position, Side};

const HINT_BUDGET: Budget = Budget::Nodes(2_000_000);

pub(super) struct LocalPlay {
    pub is_paused: bool,
    /// Whether the game was over when it was opened. Its moves and its result then stay as they are.
    pub was_closed_finished: bool,
    pub searches: Searches,
}

/// What the engine does for one turn. Any change to the match replaces it, which cancels its jobs.
#[derive(Default)]
pub(super) struct Searches {
    choosing: Option<Job<Option<Move>>>,
    /// Whether the computer has been told to move now.
    is_hurried: bool,
    /// The computer's move, while it waits for its time.
    chosen: Option<Move>,
    pub hinting: Option<Job<Option<Move>>>,
    pub hint: Option<Move>,
    pub considering_offer: Option<Job<bool>>,
}

/// The person who would resign or offer to end: the one to move, if there are two.
pub(super) fn person(table: &Tabletop) -> Option<Side> {
    [table.mover(), !table.mover()].into_iter().find(|&side| table.level(side).is_none())
}

/// Whether two people are playing against the clock, and have not agreed to allow help.
pub(super) fn is_strict(game: &Match) -> bool {
    game.is_under_way()
        && game.time_control().is_some()
        && !game.help_allowed()
        && game.players().0.iter().all(|player| player.level.is_none())
}

/// How many steps lead back to the last choice that a person made.
pub(super) fn steps_back(table: &Tabletop) -> Option<usize> {
    let game = table.game();
    if game.standing_ending().is_some() {
        return Some(1);
    }
    let mut earlier = game.played().iter().rev().skip(1);
    earlier.position(|&id| stops_at(table, &game.tree()[id].position)).map(|steps| steps + 1)
}

/// Whether undo and redo stop at a position: at a person's choice or, with no person, at any.
fn stops_at(table: &Tabletop, position: &Position) -> bool {
    position.forced_pass().is_none()
        && table.only_move_in(position).is_none()
        && (table.level(position.turn()).is_none() || person(table).is_none())
}

impl LocalPlay {
    /// A match begins paused if its clocks have been running before. So does one from elsewhere in
    /// which the next move would make itself, as opening a file must not change the game.
    pub fn new(document: &Document) -> LocalPlay {
        let (game, mover) = (document.game(), document.game().position().turn());
        let moves_itself =
            game.player(mover).level.is_some() || game.position().legal_moves().len() == 1;
        let would_change = document.is_only_outside() && moves_itself;
        LocalPlay {
            is_paused: game.is_under_way() && (game.is_on_clock(mover) || would_change),
            was_closed_finished: game.outcome().is_some(),
            searches: Searches::default(),
        }
    }

    /// Carries out a request that is allowed.
    pub fn request(&mut self, request: Request, table: &mut Tabletop, workers: &Workers) {
        match request {
            Request::Move(mv) => {
                self.is_paused = false;
                self.make_move(mv, table);
            }
            Request::Undo => {
                self.is_paused = person(table).is_none();
                let steps = steps_back(table).unwrap_or(0);
                self.change(table, |game| {
                    for _ in 0..steps {
                        game.undo();
                    }
                });
            }
            Request::Redo => {
                while table.document.edit_as_last_played().redo()
                    && !stops_at(table, &table.game().position())
                {}
                self.begin_turn(MatchEvent::Changed, table);
            }
            Request::Hint => {
                let history = table.game().history();
                self.searches.hinting = Some(workers.engine.run(move |engine, stop| {
                    engine.values_in(&history, HINT_BUDGET, stop).first().map(|&(mv, _)| mv)
                }));
            }
            Request::OfferEnd(side) => {
                let history = table.game().history();
                let job = workers
                    .engine
                    .run(move |engine, stop| engine.accepts_end(&history, !side, stop));
                self.searches.considering_offer = Some(job);
            }
            Request::Agree => self.end(Ending::Agreed, table),
            Request::Resign(side) => self.end(Ending::Resigned(side), table),
            Request::Pause(is_paused) => self.is_paused = is_paused,
            Request::Seat(players) if table.game().is_under_way() => {
                self.is_paused = false;
                self.change(table, |game| game.set_players(players));
            }
            Request::Seat(players) => {
                table.document.edit().set_players(players);
                self.begin_turn(MatchEvent::Changed, table);
            }
            Request::Want(_) | Request::Refuse(_) => {}
        }
    }

    /// Does what is due, and returns when there is next something to do.
    pub fn tick(
        &mut self,
        now: Duration,
        pace: Pace,
        table: &mut Tabletop,
        workers: &Workers,
    ) -> Option<Duration> {
        self.check_clock(table);
        self.poll_engine(table);
        // Between two people on the clock, looking back is done in one's own time.
        let is_held = pace.held && !is_strict(table.game());
        if is_held {
            self.searches = Searches { hint: self.searches.hint, ..Searches::default() };
            table.forget_showing();
        }
        let is_playing = |table: &Tabletop| !is_held && table.game().is_under_way();
        let move_due = if is_playing(table) && !self.is_paused {
            self.advance(now, pace, table, workers)
        } else {
            None
        };

        let is_choosing = match table.level(table.mover()) {
            Some(_) => self.searches.choosing.is_some() && !self.searches.is_hurried,
            None => table.forced_move().is_none(),
        };
        let should_run = is_playing(table) && !self.is_paused && is_choosing;
        let clock_due = table.run_clock(now, should_run, table.is_shown(pace));
        let hurry_due =
            computer_allowance(table).map(|time| now + time.saturating_sub(table.thinking()));
        [move_due, clock_due, hurry_due].into_iter().flatten().min()
    }

    fn check_clock(&mut self, table: &mut Tabletop) {
        if let Some(overrun) =
            computer_allowance(table).and_then(|time| table.thinking().checked_sub(time))
        {
            // What a late tick and the answer take from here on is not the computer's thinking.
            table.clock.refund(overrun);
            self.searches.is_hurried = true;
            if let Some(job) = &self.searches.choosing {
                job.stop();
            }
        } else if table.is_out_of_time() {
            self.end(Ending::Time(table.mover()), table);
        }
    }

    fn poll_engine(&mut self, table: &mut Tabletop) {
        match Job::finish(&mut self.searches.choosing) {
            Some(Ok(mv)) => self.searches.chosen = mv,
            Some(Err(crash)) => {
                self.is_paused = true;
                table.events.push(MatchEvent::Crashed(crash));
            }
            None => {}
        }
        match Job::finish(&mut self.searches.hinting) {
            Some(Ok(hint)) => self.searches.hint = hint,
            Some(Err(crash)) => table.events.push(MatchEvent::Crashed(crash)),
            None => {}
        }
        match Job::finish(&mut self.searches.considering_offer) {
            Some(Ok(true)) => self.end(Ending::Agreed, table),
            Some(Ok(false)) => table.events.push(MatchEvent::Declined),
            Some(Err(crash)) => table.events.push(MatchEvent::Crashed(crash)),
            None => {}
        }
    }

    /// Lets the computer think, even while the last move is still being shown, and makes its move
    /// or a forced one once that has been seen.
    fn advance(
        &mut self,
        now: Duration,
        pace: Pace,
        table: &mut Tabletop,
        workers: &Workers,
    ) -> Option<Duration> {
        let (ready, wait) = match table.forced_move() {
            Some((mv, notice)) => (Some(mv), notice),
            None => {
                self.start_choosing(table.level(table.mover())?, table, workers);
                (self.searches.chosen, if table.was_quiet() { pace.pause / 2 } else { pace.pause })
            }
        };
        if !table.events.is_empty() {
            return Some(now);
        }
        if self.searches.considering_offer.is_some() {
            return None;
        }
        let due = table.due_after(wait, now, pace)?;
        if now >= due {
            self.make_move(ready?, table);
        }
        Some(due)
    }

    fn start_choosing(&mut self, level: Level, table: &Tabletop, workers: &Workers) {
        if self.searches.chosen.is_none() && self.searches.choosing.is_none() {
            let history = table.game().history();
            self.searches.choosing = Some(workers.engine.run(move |engine, stop| {
                engine.choose(&history, SearchLimit::Level(level), stop, &mut |_| ())
            }));
        }
    }

    fn make_move(&mut self, mv: Move, table: &mut Tabletop) {
        // An illegal move must not count as a change to the document.
        if table.game().position().play(mv).is_err() {
            return;
        }
        let clock = table.time_left(table.mover()).zip(table.game().time_control());
        let game = table.document.edit_as_last_played();
        if game.play(mv).is_ok() {
            if let Some((left, control)) = clock {
                game.set_clock(game.head(), left.saturating_add(control.increment()));
            }
            self.begin_turn(MatchEvent::Moved, table);
        }
    }

    fn end(&mut self, ending: Ending, table: &mut Tabletop) {
        self.change(table, |game| _ = game.end(ending));
    }

    fn change(&mut self, table: &mut Tabletop, change: impl FnOnce(&mut Match)) {
        table.record_thinking();
        change(table.document.edit_as_last_played());
        self.begin_turn(MatchEvent::Changed, table);
    }

    fn begin_turn(&mut self, event: MatchEvent, table: &mut Tabletop) {
        self.searches = Searches::default();
        table.begin_turn(event);
    }
}

/// How long the computer may think in this turn, if its clock is running.
fn computer_allowance(table: &Tabletop) -> Option<Duration> {
    let (game, side) = (table.game(), table.mover());
    if !table.clock.is_running() || table.level(side).is_none() {
        return None;
    }
    let at_start_of_turn = game.time_left(side)?.saturating_add(game.thinking());
    Some(allowance(at_start_of_turn, game.time_control()?.increment()))
}
