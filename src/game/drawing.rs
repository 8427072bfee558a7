//! The arrows and rings that somebody drew on a position.

use std::fmt;

use crate::rules::mill::Point;
use crate::rules::obridjie::Pit;
use crate::rules::{Game, Side};

/// An arrow, or a ring if it ends where it begins. It prints as `red d6-d5` or `green d6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub ink: Ink,
    pub from: Anchor,
    pub to: Anchor,
}

/// The four colours that PGN knows for a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Green,
    Red,
    Yellow,
    Blue,
}

/// The pit or the point at which a drawing begins or ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Pit(Pit),
    Point(Point),
}

impl Drawing {
    pub fn is_ring(self) -> bool {
        self.from == self.to
    }

    /// Reads a drawing on the board of `game`, as it prints.
    pub fn parse(text: &str, game: Game) -> Option<Drawing> {
        let (colour, places) = text.trim().split_once(' ')?;
        let ink = Ink::ALL.into_iter().find(|ink| ink.name().eq_ignore_ascii_case(colour))?;
        let (from, to) = places.split_once('-').unwrap_or((places, places));
        let (from, to) = (Anchor::parse(from.trim(), game)?, Anchor::parse(to.trim(), game)?);
        Some(Drawing { ink, from, to })
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ink.name(), self.from)?;
        if self.is_ring() { Ok(()) } else { write!(f, "-{}", self.to) }
    }
}

impl Ink {
    pub const ALL: [Ink; 4] = [Ink::Green, Ink::Red, Ink::Yellow, Ink::Blue];

    /// The name in files.
    pub fn name(self) -> &'static str {
        match self {
            Ink::Green => "green",
            Ink::Red => "red",
            Ink::Yellow => "yellow",
            Ink::Blue => "blue",
        }
    }
}

impl Anchor {
    /// The pit or the point with this [`index`](Anchor::index), if the board has so many.
    pub fn new(game: Game, index: usize) -> Option<Anchor> {
        match game {
            Game::Obridjie => Pit::all().nth(index).map(Anchor::Pit),
            Game::Mill => (index < 24).then(|| Anchor::Point(Point::new(index))),
        }
    }

    /// Reads the name of a point, or the letter of a pit, whose case tells the row.
    pub fn parse(name: &str, game: Game) -> Option<Anchor> {
        match game {
            Game::Obridjie => {
                let letter: char = name.parse().ok()?;
                let row = if letter.is_uppercase() { Side::First } else { Side::Second };
                Pit::from_letter(letter, row).map(Anchor::Pit)
            }
            Game::Mill => Point::from_name(name).map(Anchor::Point),
        }
    }

    /// The number that the rules give to the pit or the point.
    pub fn index(self) -> usize {
        match self {
            Anchor::Pit(pit) => pit.index(),
            Anchor::Point(point) => point.index(),
        }
    }
}

impl fmt::Display for Anchor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Anchor::Pit(pit) => pit.fmt(f),
            Anchor::Point(point) => point.fmt(f),
        }
    }
}
