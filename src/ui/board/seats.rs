//! What a board calls its players.

use crate::game::Player;
use crate::rules::{BySide, Game, Side};
use crate::ui::games::view::Plate;
use crate::ui::text::phrases::{self, Names};

/// The names for sentences, and the plates. The player of `own_side` is "You".
pub fn word(
    game: Game,
    players: &BySide<Player>,
    own_side: Option<Side>,
) -> (Names, BySide<Plate>) {
    let names = match own_side {
        Some(side) => phrases::names_for(side, game, players),
        None => phrases::names(game, players),
    };
    let plates = BySide::from_fn(|side| {
        let name = phrases::given_name(&players[side]).unwrap_or_else(|| names[side].clone());
        let own = phrases::side(game, side);
        let detail = match players[side].level {
            Some(level) => phrases::level(level),
            None if name == own => String::new(),
            None => own,
        };
        Plate { name, detail, won: false }
    });
    (names, plates)
}
