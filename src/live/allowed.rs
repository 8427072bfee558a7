//! The one answer to "what is allowed now". Requests, menus, keys and buttons all ask here.

use super::local::{self, LocalPlay};
use super::remote::RemotePlay;
use super::request::Request;
use super::table::Tabletop;
use crate::game::Kind;
use crate::net::Offer;

/// Something that a person at this computer may want to do with a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    Move,
    Undo,
    Redo,
    Hint,
    /// Replay, review and analysis, and any other board with an engine.
    Analyse,
    /// Going back from a replay to the board on which the game is played.
    Resume,
    OfferEnd,
    Resign,
    Pause,
    ChangePlayers,
    Rematch,
    /// Copying the game for a friend who plays by mail.
    SendByMail,
    /// Making, accepting or refusing this offer of a distant friend.
    Answer(Offer),
}

impl Ability {
    pub(super) fn needed_for(request: &Request) -> Ability {
        match *request {
            Request::Move(_) => Ability::Move,
            Request::Undo => Ability::Undo,
            Request::Redo => Ability::Redo,
            Request::Hint => Ability::Hint,
            Request::OfferEnd(_) | Request::Agree => Ability::OfferEnd,
            Request::Resign(_) => Ability::Resign,
            Request::Pause(_) => Ability::Pause,
            Request::Seat(_) => Ability::ChangePlayers,
            Request::Want(offer) | Request::Refuse(offer) => Ability::Answer(offer),
        }
    }

    pub(super) fn is_allowed_locally(self, local: &LocalPlay, table: &Tabletop) -> bool {
        let game = table.game();
        let is_game = game.kind() == Kind::Game;
        let has_help = !local::is_strict(game);
        let can_change_moves = is_game && has_help && !local.was_closed_finished;
        let awaits_person = game.is_under_way()
            && table.level(table.mover()).is_none()
            && game.position().forced_pass().is_none();
        match self {
            Ability::Move => awaits_person,
            Ability::Undo => can_change_moves && local::steps_back(table).is_some(),
            Ability::Redo => can_change_moves && game.undone() > 0,
            Ability::Hint => has_help && awaits_person,
            Ability::Analyse => has_help,
            Ability::Resume => is_game && !local.was_closed_finished,
            Ability::OfferEnd => game.is_under_way(),
            Ability::Resign => game.is_under_way() && local::person(table).is_some(),
            Ability::Pause => game.is_under_way(),
            Ability::ChangePlayers => is_game && has_help,
            Ability::Rematch => is_game && game.outcome().is_some(),
            Ability::SendByMail => {
                is_game
                    && game.turns() > 0
                    && game.players().0.iter().all(|player| player.level.is_none())
            }
            Ability::Answer(_) => false,
        }
    }

    pub(super) fn is_allowed_remotely(self, remote: &RemotePlay, table: &Tabletop) -> bool {
        let game = table.game();
        match self {
            Ability::Move => remote.has_turn() && game.position().forced_pass().is_none(),
            Ability::Undo => remote.may_offer(remote.take_back()),
            Ability::Analyse => !game.is_under_way(),
            Ability::Resume => true,
            Ability::OfferEnd => remote.may_offer(Offer::End),
            Ability::Resign => game.is_under_way() && remote.friend.contact().met,
            Ability::Rematch => remote.may_offer(Offer::Rematch),
            Ability::Answer(offer) => remote.may_offer(offer),
            Ability::Redo
            | Ability::Hint
            | Ability::Pause
            | Ability::ChangePlayers
            | Ability::SendByMail => false,
        }
    }
}
