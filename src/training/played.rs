//! A finished game, as far as practice needs it, and whose moves in it are the player's own.

use std::collections::BTreeSet;

use crate::game::{Kind, Match};
use crate::rules::{BySide, Move, Position, Side};

/// The characters that are kept of a name.
const LONGEST_NAME: usize = 60;

/// A game that waits for its review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedGame {
    pub start: Position,
    pub moves: Vec<Move>,
    /// Empty for a player without a name.
    pub names: BySide<String>,
    /// The sides whose mistakes become exercises. `None` until the player has said.
    pub sides: Option<BySide<bool>>,
}

impl PlayedGame {
    /// `None` unless it is a finished game in which a person has moved.
    pub fn of(game: &Match) -> Option<PlayedGame> {
        let people = BySide::from_fn(|side| game.player(side).level.is_none());
        let name = |side| game.player(side).name.trim().chars().take(LONGEST_NAME).collect();
        let is_played = game.kind() == Kind::Game && game.outcome().is_some() && game.turns() > 0;
        (is_played && people.0.contains(&true)).then(|| PlayedGame {
            start: game.start(),
            moves: game.moves().collect(),
            names: BySide::from_fn(name),
            sides: people.0.contains(&false).then_some(people),
        })
    }

    /// Names the game by its moves, wherever its file is.
    pub fn id(&self) -> String {
        let moves: Vec<String> = self.moves.iter().map(Move::to_string).collect();
        let text = format!("{} {} {}", self.start.variant(), self.start, moves.join(" "));
        format!("{}-{:08x}", moves.len(), crc32fast::hash(text.as_bytes()))
    }

    /// Settles the sides by the names that the player has called their own, if one is among them.
    pub fn recognise(&mut self, own_names: &BTreeSet<String>) {
        let sides = BySide::from_fn(|side: Side| own_names.contains(&self.names[side]));
        if self.sides.is_none() && sides.0.contains(&true) {
            self.sides = Some(sides);
        }
    }

    /// Each position with the move that was made in it.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> {
        self.moves.iter().scan(self.start, |position, &mv| {
            let next = position.play(mv).ok()?.0;
            Some((std::mem::replace(position, next), mv))
        })
    }
}
