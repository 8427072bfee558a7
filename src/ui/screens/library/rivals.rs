//! The score between any two names.

use egui::{Align, Layout, RichText, ScrollArea, Ui, UiBuilder, vec2};

use super::filters;
use crate::rules::Variant;
use crate::store::library::{self, Entry, Rivalry};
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

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env, entries: &[Entry]) {
        let before = (self.words.clone(), self.game);
        widgets::from_right(ui, |ui| {
            filters::game(ui, &mut self.game);
            editor::line(ui, &mut self.words, t!("rivals-search"), f32::INFINITY);
        });
        self.shown.take_if(|_| before.0 != self.words || before.1 != self.game);
        let shown = self.shown.get_or_insert_with(|| {
            let mut pairs = library::rivalries(entries, self.game);
            pairs.retain(|pair| pair.matches(&self.words));
            pairs
        });
        let help = t!("rivals-help", pairs = shown.len());
        ui.weak(&help);
        env.spoken = shown.first().map_or(help, |first| texts(first).join("\n"));
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, HEIGHT, shown.len(), |ui, rows| {
            widgets::scroll_by_keys(ui);
            shown[rows].iter().for_each(|rivalry| row(ui, rivalry));
        });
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

fn row(ui: &mut Ui, rivalry: &Rivalry) {
    let rect = ui.allocate_space(vec2(ui.available_width(), HEIGHT)).1;
    ui.painter().rect_filled(rect, ROUNDING, Palette::of(ui).card);
    let place = UiBuilder::new().max_rect(rect.shrink2(vec2(1.5 * GAP, 0.0)));
    let ui = &mut ui.new_child(place.layout(Layout::left_to_right(Align::Center)));
    let [score, games] = texts(rivalry);
    widgets::one_line(ui, widgets::strong(score, 15.0));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        widgets::one_line(ui, RichText::new(games).weak());
    });
}
