//! Choosing a clock: none, a common one, or any other.

use egui::{DragValue, Ui};

use crate::game::TimeControl;
use crate::ui::look::widgets;
use crate::ui::text::times;
use crate::ui::text::words::t;

/// In seconds: each side's time at the start, and what a move adds.
const COMMON: [(u32, u32); 3] = [(180, 2), (300, 0), (600, 5)];
/// What the fields of a custom clock hold at first.
const CUSTOM: (u32, u32) = (900, 10);
const MAX_MINUTES: f64 = 600.0;
const MAX_INCREMENT: u32 = 600;

#[derive(Clone, Copy, PartialEq)]
enum ClockOption {
    NoClock,
    Common(TimeControl),
    Custom,
}

pub struct ClockChoice {
    chosen: ClockOption,
    custom_minutes: f64,
    custom_increment: u32,
}

fn common_clocks() -> impl Iterator<Item = TimeControl> {
    COMMON.into_iter().filter_map(|(base, increment)| TimeControl::from_seconds(base, increment))
}

impl ClockChoice {
    pub fn new(control: Option<TimeControl>) -> ClockChoice {
        let (chosen, (base, increment)) = match control {
            None => (ClockOption::NoClock, CUSTOM),
            Some(control) if common_clocks().any(|common| common == control) => {
                (ClockOption::Common(control), CUSTOM)
            }
            Some(control) => {
                let seconds =
                    (control.base().as_secs() as u32, control.increment().as_secs() as u32);
                (ClockOption::Custom, seconds)
            }
        };
        ClockChoice { chosen, custom_minutes: f64::from(base) / 60.0, custom_increment: increment }
    }

    pub fn control(&self) -> Option<TimeControl> {
        match self.chosen {
            ClockOption::NoClock => None,
            ClockOption::Common(control) => Some(control),
            ClockOption::Custom => {
                let base = (self.custom_minutes * 60.0).round() as u32;
                TimeControl::from_seconds(base, self.custom_increment)
            }
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let mut options = vec![(ClockOption::NoClock, t!("clock-none"))];
        for control in common_clocks() {
            options.push((ClockOption::Common(control), times::control_in_words(control)));
        }
        options.push((ClockOption::Custom, t!("clock-other")));

        let before = self.chosen;
        ui.scope(|ui| {
            ui.spacing_mut().combo_width = ui.available_width();
            widgets::list(ui, t!("group-clock"), &mut self.chosen, options);
        });
        if self.chosen == ClockOption::Custom {
            ui.horizontal(|ui| self.custom_fields(ui));
        }
        if self.chosen != before {
            // In a small window, new fields would appear below the dialog's edge.
            ui.scroll_to_cursor(None);
        }
    }

    fn custom_fields(&mut self, ui: &mut Ui) {
        let label = ui.label(t!("clock-minutes"));
        let minutes = DragValue::new(&mut self.custom_minutes).range(0.25..=MAX_MINUTES);
        ui.add(minutes.max_decimals(2).custom_parser(parse_decimal)).labelled_by(label.id);

        let label = ui.label(t!("clock-increment"));
        let increment = DragValue::new(&mut self.custom_increment).range(0..=MAX_INCREMENT);
        ui.add(increment).labelled_by(label.id);
    }
}

/// Reads a number that has a decimal point or a decimal comma.
fn parse_decimal(text: &str) -> Option<f64> {
    let number: f64 = text.trim().replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}
