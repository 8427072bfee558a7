//! The score between any two names.

use egui::{Align2, ScrollArea, Ui, vec2};

use super::filters;
use crate::rules::Variant;
use crate::store::library::{self, Entry, Query, Rivalry, RulesFilter};
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::theme::{GAP, Palette, ROUNDING};
use crate::ui::look::{editor, widgets};
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

const HEIGHT: f32 = 5.0 * GAP;

#[derive(Default)]
pub struct Rivals {
    words: String,
    game: Option<Variant>,
    /// The pairs that fit those, once they have been counted.
    shown: Option<Vec<Rivalry>>,
}

impl Rivals {
    /// The games have changed.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// Returns the query for the games of a pair that was clicked.
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, entries: &[Entry]) -> Option<Query> {
        let before = (self.words.clone(), self.game);
        widgets::from_right(ui, |ui| {
            filters::game(ui, &mut self.game);
            editor::line(ui, &mut self.words, t!("rivals-search"), f32::INFINITY);
        });
        if before.0 != self.words || before.1 != self.game {
            self.forget();
        }
        let shown = self.shown.get_or_insert_with(|| {
            let mut pairs = library::rivalries(entries, self.game);
            pairs.retain(|pair| pair.matches(&self.words));
            pairs
        });
        let help = t!("rivals-help", pairs = shown.len());
        ui.weak(&help);
        env.spoken = shown.first().map_or(help, |first| texts(first).join("\n"));
        let mut clicked = None;
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, HEIGHT, shown.len(), |ui, rows| {
            widgets::scroll_by_keys(ui);
            for rivalry in &shown[rows] {
                if row(ui, rivalry) {
                    clicked = Some(rivalry.names.clone());
                }
            }
        });
        Some(Query {
            between: Some(clicked?),
            rules: self.game.map(RulesFilter::Family),
            ..Query::default()
        })
    }
}

/// The score, and the number of games.
fn texts(Rivalry { names, tally }: &Rivalry) -> [String; 2] {
    let [ahead, behind] = names.each_ref().map(|name| phrases::short(name, 24));
    [
        t!(
            "rivals-score",
            ahead = ahead,
            behind = behind,
            wins = tally.wins,
            losses = tally.losses
        ),
        t!("rivals-games", games = tally.games(), draws = tally.draws),
    ]
}

/// True if it is clicked.
fn row(ui: &mut Ui, rivalry: &Rivalry) -> bool {
    let [score, games] = texts(rivalry);
    let response =
        widgets::hot_area(ui, vec2(ui.available_width(), HEIGHT), &format!("{score}, {games}"));
    let palette = Palette::of(ui);
    if !response.hovered() {
        ui.painter().rect_filled(response.rect, ROUNDING, palette.card);
    }
    let inner = response.rect.shrink2(vec2(1.5 * GAP, 0.0));
    let games = ui.painter().text(
        inner.right_center(),
        Align2::RIGHT_CENTER,
        games,
        regular(14.0),
        palette.weak,
    );
    let painter = ui.painter_at(inner.with_max_x(games.left() - GAP));
    painter.text(inner.left_center(), Align2::LEFT_CENTER, score, bold(15.0), palette.text);
    response.clicked()
}
