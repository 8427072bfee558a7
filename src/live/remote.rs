//! A match against a distant friend.
//!
//! The duel is the game: every change goes into it, and it is stored before the friend is told. The
//! document is written from the duel, and adds only notes. So one that a kill has left behind
//! catches up by itself.

use std::time::Duration;

use super::friend::{Friend, Signal};
use super::request::{MatchEvent, Pace, Request};
use super::table::Tabletop;
use super::workers::Workers;
use crate::document::Document;
use crate::game::{Ending, Match};
use crate::net::Offer;
use crate::store::Slot;

pub(super) struct RemotePlay {
    pub friend: Friend,
    /// The game before a rematch, until the caller has taken it.
    pub finished: Option<Match>,
}

/// A document for a game that is about to begin. It is saved at once, so that an invitation
/// outlasts a restart.
pub(super) fn new_document(friend: &Friend) -> Document {
    let mut game = friend.game();
    game.details_mut().date = Some(jiff::ZonedDateTime::now().date());
    let mut document = Document::saved(game, Slot::fresh(&friend.folders), None);
    document.edit_as_last_played();
    document
}

impl RemotePlay {
    pub fn resume(friend: Friend, table: &mut Tabletop) -> RemotePlay {
        let mut remote = RemotePlay { friend, finished: None };
        remote.recover_unsent(table.game());
        remote.update_document(table);
        if remote.friend.duel.has_turn() {
            show_thinking(table, remote.friend.duel.thinking());
        }
        table.events.clear();
        remote
    }

    /// Puts into the duel what this player did while it could not be stored, as on a full disk.
    fn recover_unsent(&mut self, saved: &Match) {
        let (shared, own_side) = (self.friend.game(), self.friend.own_side());
        let duel = &mut self.friend.duel;
        if !saved.continues(&shared) {
            return;
        }
        if let [_, unsent] = saved.played()[shared.turns()..]
            && let Some(mv) = saved.tree()[unsent].mv
            && !duel.was_taken_back(mv)
        {
            duel.think(saved.time_spent(unsent).unwrap_or_default());
            duel.play(mv);
        }
        if saved.standing_ending() == Some(Ending::Resigned(own_side)) {
            duel.resign();
        }
    }

    /// Whether the player at this computer is to move.
    pub fn has_turn(&self) -> bool {
        self.friend.contact().met && self.friend.duel.has_turn()
    }

    pub fn may_offer(&self, offer: Offer) -> bool {
        // The keys go with the end of a game, so a friend who has left cannot come back for another.
        let is_reachable = self.friend.is_connected() || offer != Offer::Rematch;
        self.friend.contact().met && is_reachable && self.friend.duel.may_want(offer)
    }

    /// The offer to have this player's last move back.
    pub fn take_back(&self) -> Offer {
        Offer::TakeBack(self.friend.contact().role)
    }

    /// Carries out a request that is allowed.
    pub fn request(&mut self, request: Request, table: &mut Tabletop) {
        self.record_thinking(table);
        let take_back = self.take_back();
        let duel = &mut self.friend.duel;
        match request {
            Request::Move(mv) => duel.play(mv),
            Request::Undo => duel.want(take_back),
            Request::OfferEnd(_) | Request::Agree => duel.want(Offer::End),
            Request::Want(offer) => duel.want(offer),
            Request::Refuse(offer) => duel.refuse(offer),
            Request::Resign(_) => duel.resign(),
            Request::Redo | Request::Hint | Request::Pause(_) | Request::Seat(_) => {}
        }
        self.update_document(table);
    }

    /// Does what is due, and returns when there is next something to do. A friend does not wait
    /// while the player looks elsewhere, so the game is never held.
    pub fn tick(&mut self, now: Duration, pace: Pace, table: &mut Tabletop) -> Option<Duration> {
        if table.is_out_of_time() {
            self.record_thinking(table);
        }
        self.poll_friend(table);
        let move_due = self.make_forced_move(now, pace, table);

        let clock_due = if self.has_turn() {
            let should_run = self.friend.is_connected() && table.forced_move().is_none();
            table.run_clock(now, should_run, table.is_shown(pace))
        } else {
            let has_time = table.time_left(table.mover()) > Some(Duration::ZERO);
            table.run_clock(
                now,
                self.friend.is_thinking() && has_time && table.game().is_under_way(),
                true,
            )
        };
        self.report_thinking(table);
        move_due.into_iter().chain(clock_due).min()
    }

    fn make_forced_move(
        &mut self,
        now: Duration,
        pace: Pace,
        table: &mut Tabletop,
    ) -> Option<Duration> {
        if !self.has_turn() {
            return None;
        }
        let (mv, notice) = table.forced_move()?;
        if !table.events.is_empty() {
            return Some(now);
        }
        let due = table.due_after(notice, now, pace)?;
        if now >= due {
            self.request(Request::Move(mv), table);
        }
        Some(due)
    }

    pub fn record_thinking(&mut self, table: &mut Tabletop) {
        table.record_thinking();
        self.report_thinking(table);
    }

    /// Tells the duel this player's recorded thinking. Each program counts only its own player out.
    fn report_thinking(&mut self, table: &mut Tabletop) {
        if self.has_turn() && table.game().thinking() != self.friend.duel.thinking() {
            self.friend.duel.think(table.game().thinking());
            self.update_document(table);
        }
    }

    fn poll_friend(&mut self, table: &mut Tabletop) {
        if self.friend.poll_line() {
            self.update_document(table);
        }
        if table.document.is_safe()
            && !table.document.is_busy()
            && let Some(next) = self.friend.duel.rematch()
        {
            self.friend.duel = next;
            self.friend.signals.push(Signal::Began);
            self.finished = Some(table.game().clone());
            table.earlier_games =
                table.earlier_games.with(table.game().outcome()).with_sides_swapped();
            table.document = new_document(&self.friend);
        }
        table.events.extend(self.friend.signals.drain(..).map(MatchEvent::Friend));
        if let Some(thinking) = self.friend.take_thinking()
            && !self.friend.duel.has_turn()
        {
            show_thinking(table, thinking);
        }
    }

    /// Stores the duel and tells the friend. Returns when to try a failed write again.
    pub fn store_and_send(
        &mut self,
        now: Duration,
        table: &Tabletop,
        workers: &Workers,
    ) -> Option<Duration> {
        let own_clock = (table.clock.is_running() && self.has_turn()).then(|| table.thinking());
        let is_saved = table.document.is_safe();
        let saved = (table.document.path()?, is_saved);
        let retry = self.friend.store_and_send(now, saved, own_clock, &workers.saver);
        if is_saved {
            self.friend.forget_former_game(&workers.saver);
        }
        retry
    }

    /// Gives the document the duel's moves, ending and names.
    fn update_document(&self, table: &mut Tabletop) {
        let shared = self.friend.game();
        // A name that the player has changed among the saved games stays.
        let friend_side = !self.friend.own_side();
        let friend = table.game().player(friend_side);
        if friend.name.is_empty() && friend != shared.player(friend_side) {
            let game = table.document.edit_as_last_played();
            game.set_player(friend_side, shared.player(friend_side).clone());
            table.events.push(MatchEvent::Changed);
        }

        let own = table.game();
        let common =
            own.moves().zip(shared.moves()).take_while(|(own, theirs)| own == theirs).count();
        let has_same_moves = common == own.turns() && common == shared.turns();
        if has_same_moves && own.outcome() == shared.outcome() {
            return;
        }
        let event = if common == own.turns() && !has_same_moves {
            MatchEvent::Moved
        } else {
            MatchEvent::Changed
        };
        let game = table.document.edit_as_last_played();
        game.cancel_ending();
        while game.turns() > common {
            game.undo();
        }
        game.drop_undone();
        for &id in &shared.played()[common + 1..] {
            let node = &shared.tree()[id];
            if node.mv.is_some_and(|mv| game.play(mv).is_ok())
                && let Some(left) = node.clock
            {
                game.set_clock(game.head(), left);
            }
        }
        if let Some(ending) = shared.ending() {
            let _ = game.end(ending);
        }
        table.begin_turn(event);
    }
}

/// Sets the clock of the side to move.
fn show_thinking(table: &mut Tabletop, thinking: Duration) {
    table.clock.take();
    if table.game().time_control().is_some() && table.game().thinking() != thinking {
        table.document.edit_as_last_played().set_thinking(thinking);
    }
}
