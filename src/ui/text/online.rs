//! A game with a distant friend in words.

use super::phrases::{self, short};
use super::words::t;
use crate::live::{Connection, Friend, Signal};
use crate::net::{InvitationError, LineError, Name, Offer, Role, ServerStatus, Violation};
use crate::store::Relay;

/// What to call the friend at the start of a sentence.
pub fn name(name: &Name) -> String {
    if name.as_str().is_empty() { t!("online-friend") } else { short(name.as_str(), 24) }
}

/// Who gets to see what, with this relay.
pub fn privacy(relay: &Relay) -> String {
    let way = match relay {
        Relay::Public => t!("online-privacy-public"),
        Relay::Own(url) => t!("online-privacy-own", relay = url),
        Relay::Off => t!("online-privacy-none"),
    };
    format!("{way} {}", t!("online-privacy-address"))
}

pub fn of_invitation(error: InvitationError) -> String {
    match error {
        InvitationError::Absent => t!("online-invitation-absent"),
        InvitationError::Damaged => t!("online-invitation-damaged"),
        InvitationError::Version => t!("online-invitation-version"),
    }
}

pub fn of_line_error(error: &LineError) -> String {
    match error {
        LineError::Version => t!("online-trouble-version"),
        LineError::Wrong => t!("online-trouble-wrong"),
        LineError::Taken => t!("online-trouble-taken"),
        LineError::Breach(Violation::Garbled) => t!("online-trouble-garbled"),
        LineError::Breach(Violation::Illegal) => t!("online-trouble-illegal"),
        LineError::Breach(Violation::Forged | Violation::Differs) => t!("online-trouble-differs"),
        LineError::Relay(url) => t!("online-trouble-relay", relay = short(url, 60)),
        LineError::System(detail) => t!("online-trouble-system", detail = short(detail, 200)),
        LineError::NotBuilt => t!("online-trouble-not-built"),
    }
}

pub fn connection(friend: &Friend) -> String {
    let (contact, name) = (friend.contact(), name(&friend.contact().friend_name));
    match friend.connection() {
        _ if friend.is_settled() && !friend.is_connected() => t!("online-left", name = name),
        Connection::Off => t!("online-off"),
        Connection::Failed(error) => of_line_error(error),
        Connection::Made { relayed: false } => t!("online-direct", name = name),
        Connection::Made { relayed: true } => t!("online-relayed", name = name),
        _ if contact.role == Role::Host && !contact.met => t!("online-inviting"),
        _ if friend.duel().is_over() => t!("online-unconfirmed", name = name),
        Connection::Unanswered if friend.server() == ServerStatus::NoAnswer => {
            t!("online-server-unreachable")
        }
        Connection::Seeking => t!("online-seeking"),
        Connection::Unanswered if contact.met => t!("online-unanswered", name = name),
        Connection::Unanswered => t!("online-unanswered-invitation", name = name),
    }
}

/// The message `id` about an offer.
pub fn offer(id: &str, offer: Offer, friend: &Friend) -> String {
    let contact = friend.contact();
    let kind = match offer {
        Offer::End => contact.terms.variant.game().name(),
        Offer::TakeBack(_) => "back",
        Offer::Rematch => "rematch",
    };
    t!(id, name = name(&contact.friend_name), offer = kind)
}

/// What has happened, for a player who is not looking.
pub fn signal(signal: Signal, friend: &Friend) -> String {
    let name = name(&friend.contact().friend_name);
    match signal {
        Signal::Joined => t!("online-joined", name = name),
        Signal::Played => turn(friend),
        Signal::Offered(made) => offer("online-offered", made, friend),
        Signal::Refused(made) => offer("online-refused", made, friend),
        Signal::Began => t!("online-began"),
    }
}

/// How a game stands that is not on the screen.
pub fn turn(friend: &Friend) -> String {
    let (duel, contact) = (friend.duel(), friend.contact());
    let (name, game) = (name(&contact.friend_name), phrases::name(contact.terms.variant));
    match duel.has_turn() {
        _ if duel.is_over() => t!("online-away-over", game = game),
        true => t!("online-away-yours", game = game),
        false => t!("online-away-theirs", game = game, name = name),
    }
}
