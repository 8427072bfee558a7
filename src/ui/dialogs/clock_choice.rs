//! Choosing a clock: none, a usual one, or any other.

use egui::{DragValue, Ui};

use crate::game::TimeControl;
use crate::ui::look::widgets;
use crate::ui::text::times;
use crate::ui::text::words::t;

/// In seconds: the time at the start, and for each move.
const USUAL: [(u32, u32); 3] = [(180, 2), (300, 0), (600, 5)];
const FIRST_OTHER: (u32, u32) = (900, 10);
const MOST_MINUTES: f64 = 600.0;
const MOST_INCREMENT: u32 = 600;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    None,
    Usual(TimeControl),
    Other,
}

pub struct ClockChoice {
    kind: Kind,
    minutes: f64,
    increment: u32,
}

fn usual() -> impl Iterator<Item = TimeControl> {
    USUAL.into_iter().filter_map(|(base, increment)| TimeControl::from_seconds(base, increment))
}

impl ClockChoice {
    pub fn new(control: Option<TimeControl>) -> ClockChoice {
        let (kind, (base, increment)) = match control {
            None => (Kind::None, FIRST_OTHER),
            Some(own) if usual().any(|usual| usual == own) => (Kind::Usual(own), FIRST_OTHER),
            Some(own) => {
                (Kind::Other, (own.base().as_secs() as u32, own.increment().as_secs() as u32))
            }
        };
        ClockChoice { kind, minutes: f64::from(base) / 60.0, increment }
    }

    pub fn control(&self) -> Option<TimeControl> {
        match self.kind {
            Kind::None => None,
            Kind::Usual(control) => Some(control),
            Kind::Other => {
                TimeControl::from_seconds((self.minutes * 60.0).round() as u32, self.increment)
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let usual = usual().map(|control| (Kind::Usual(control), times::control(control)));
        let kinds = [(Kind::None, t!("clock-none"))].into_iter().chain(usual);
        let changed = widgets::choice(
            ui,
            t!("group-clock"),
            &mut self.kind,
            kinds.chain([(Kind::Other, t!("clock-other"))]),
        );
        match self.kind {
            Kind::None => {}
            Kind::Usual(control) => {
                let (base, increment) = (control.base().as_secs(), control.increment().as_secs());
                ui.weak(t!("clock-help", minutes = base / 60, seconds = increment));
            }
            Kind::Other => {
                ui.horizontal(|ui| {
                    let minutes = DragValue::new(&mut self.minutes).range(0.25..=MOST_MINUTES);
                    let label = ui.label(t!("clock-minutes"));
                    ui.add(minutes.max_decimals(2).custom_parser(decimal)).labelled_by(label.id);
                    let increment = DragValue::new(&mut self.increment).range(0..=MOST_INCREMENT);
                    let label = ui.label(t!("clock-increment"));
                    ui.add(increment).labelled_by(label.id);
                });
            }
        }
        if changed {
            ui.scroll_to_cursor(None);
        }
    }
}

/// With a point or a comma.
fn decimal(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}
