//! How the player has fared against each level.

use egui::{Grid, Ui};

use crate::rules::Game;
use crate::store::library::{self, Entry};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub fn show(ui: &mut Ui, entries: &[Entry]) {
    widgets::scrolling(ui, f32::INFINITY, |ui| {
        ui.weak(t!("record-help"));
        ui.columns(2, |columns| {
            for (game, ui) in Game::ALL.into_iter().zip(columns) {
                widgets::card(ui).show(ui, |ui| table(ui, entries, game));
            }
        });
    });
}

fn table(ui: &mut Ui, entries: &[Entry], game: Game) {
    ui.take_available_width();
    ui.heading(phrases::game(game));
    Grid::new(game.name()).min_col_width(0.0).spacing([1.5 * GAP, GAP / 2.0]).show(ui, |ui| {
        for heading in
            [t!("record-level"), t!("record-wins"), t!("record-draws"), t!("record-losses")]
        {
            ui.weak(egui::RichText::new(heading).small());
        }
        for (level, tally) in library::record(entries, game.default_variant()) {
            ui.end_row();
            ui.label(format!("{level}  {}", t!(format!("level-{level}"))));
            for count in [tally.wins, tally.draws, tally.losses] {
                match count {
                    0 => ui.weak("–"),
                    _ => ui.label(widgets::strong(count.to_string(), 14.0)),
                };
            }
        }
    });
}
