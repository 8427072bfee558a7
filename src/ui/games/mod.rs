//! What each game brings to the window. This is the one place where the window picks the game.

pub mod canvas;
mod choice;
mod description;
pub mod diagram;
mod lettering;
mod mill;
mod obridjie;
pub mod view;

pub use self::choice::{RulesChoice, RulesDetail};
pub use self::description::{Description, Section};
use self::view::View;
use crate::rules::{Game, Position};

pub fn describe(game: Game) -> &'static Description {
    match game {
        Game::Obridjie => &obridjie::DESCRIPTION,
        Game::Mill => &mill::DESCRIPTION,
    }
}

pub fn view_of(position: Position) -> Box<dyn View> {
    match position {
        Position::Obridjie(board) => Box::new(obridjie::ObridjieView::new(board)),
        Position::Mill(board) => Box::new(mill::MillView::new(board)),
    }
}
