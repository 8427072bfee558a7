//! How the player has fared against each level.

use egui::{Grid, Ui};

use crate::game::Level;
use crate::rules::Variant;
use crate::store::library::{self, Entry, Tally};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub fn show(ui: &mut Ui, entries: &[Entry]) {
    widgets::scrolling(ui, f32::INFINITY, |ui| {
        ui.weak(t!("record-help"));
        // Each board's own game comes first, and the others only once they have been played.
        let is_usual = |game: Variant| game == game.game().default_variant();
        let mut records: Vec<_> = library::families()
            .into_iter()
            .map(|game| (game, library::record(entries, game)))
            .collect();
        records.retain(|(game, rows)| {
            is_usual(*game) || rows.iter().any(|row| row.1 != Tally::default())
        });
        records.sort_by_key(|&(game, _)| !is_usual(game));
        for pair in records.chunks(2) {
            ui.columns(2, |columns| {
                for ((game, rows), ui) in pair.iter().zip(columns) {
                    widgets::card(ui).show(ui, |ui| table(ui, *game, rows));
                }
            });
        }
    });
}

fn table(ui: &mut Ui, game: Variant, rows: &[(Level, Tally)]) {
    ui.take_available_width();
    ui.heading(phrases::name(game));
    Grid::new(game.to_string()).min_col_width(0.0).spacing([1.5 * GAP, GAP / 2.0]).show(ui, |ui| {
        for heading in
            [t!("record-level"), t!("record-wins"), t!("record-draws"), t!("record-losses")]
        {
            ui.weak(egui::RichText::new(heading).small());
        }
        for (level, tally) in rows {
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
