//! A match in the window, and the file among the saved games that follows it.

use super::env::Env;
use super::words::t;
use crate::game::{Match, Player};
use crate::rules::{BySide, Side};
use crate::store::Slot;

#[derive(Clone)]
pub struct Document {
    pub game: Match,
    /// `None` for a sample or an outside file, until its first change makes a copy.
    pub slot: Option<Slot>,
}

impl Document {
    /// A game that begins today. It is written with its first change.
    pub fn fresh(mut game: Match, players: BySide<Player>, env: &Env) -> Document {
        game.details_mut().date = Some(jiff::ZonedDateTime::now().date());
        let mut document = Document { game, slot: Some(Slot::fresh(&env.folders)) };
        document.seat(players);
        document
    }

    pub fn seat(&mut self, players: BySide<Player>) {
        Side::BOTH
            .into_iter()
            .zip(players.0)
            .for_each(|(side, who)| self.game.set_player(side, who));
    }

    /// Hands the game to the thread that writes.
    pub fn save(&mut self, env: &mut Env) {
        let slot = self.slot.get_or_insert_with(|| {
            env.notify(t!("notice-copied-to-library"));
            Slot::fresh(&env.folders)
        });
        env.saver.save(slot, self.game.clone());
    }

    /// Saves, and makes this the game that "Continue" brings back.
    pub fn save_as_current(&mut self, env: &mut Env) {
        self.save(env);
        let name = self.slot.as_ref().and_then(|slot| slot.path().file_name()?.to_str());
        env.settings.last_game = name.map(str::to_owned);
    }
}

pub fn players(game: &Match) -> BySide<Player> {
    BySide::from_fn(|side| game.player(side).clone())
}
