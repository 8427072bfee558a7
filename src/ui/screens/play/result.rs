//! The end of a game: who won, by how much and why.

use egui::{Frame, Margin, Panel, RichText, Stroke, Ui};

use super::advice::{LevelResult, RUN};
use crate::game::Level;
use crate::live::{Live, Series};
use crate::rules::{Outcome, Side};
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::endings;
use crate::ui::text::phrases::Names;
use crate::ui::text::words::t;

/// A card between the board and its buttons. Returns another level that the player wants to try.
pub fn show(
    ui: &mut Ui,
    env: &mut Env,
    (live, outcome): (&Live, Outcome),
    names: &Names,
    run: Option<LevelResult>,
) -> Option<Level> {
    let position = live.game().position();
    let headline = endings::result(outcome, &position, names);
    let mut reason = endings::reason(outcome, &position, names);
    reason.extend(endings::margin(outcome, &position).map(|margin| format!(" {margin}")));
    reason.extend(series_score(live, names).map(|score| format!("\n{score}")));
    env.spoken = format!("{headline}\n{reason}");

    let (palette, scale) = (Palette::of(ui), stage::caption_scale(ui));
    let mut wanted = None;
    let content = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        ui.label(widgets::strong(headline, (26.0 * scale).round()).color(palette.accent));
        ui.label(RichText::new(reason).size((14.0 * scale).round()));
        let Some((run, next)) = run.and_then(|run| Some((run, run.next_level()?))) else { return };
        let id = if run.won == Some(true) { "advice-wins" } else { "advice-losses" };
        let advice = t!(id, games = RUN, level = run.level.number());
        env.spoken += &format!("\n{advice}");
        widgets::centred_row(ui, |ui| {
            ui.label(advice);
            wanted = widgets::button(ui, t!("advice-try", level = next.number())).then_some(next);
        });
    };
    let frame = Frame::new().inner_margin(Margin::symmetric(GAP as i8, 0));
    let panel = Panel::bottom("result").frame(frame).show_separator_line(false).resizable(false);
    panel.show(ui, |ui| {
        widgets::column(ui, 680.0 * scale, |ui| {
            let card = widgets::card(ui).fill(palette.selected).inner_margin(GAP);
            card.stroke(Stroke::new(2.0, palette.accent))
                .show(ui, |ui| ui.vertical_centered(content));
        });
    });
    wanted
}

/// The score of a run of rematches, from the second game on.
pub fn series_score(live: &Live, names: &Names) -> Option<String> {
    let series @ Series { wins, draws } = live.series();
    (series.games() > u32::from(live.is_over())).then(|| {
        t!(
            "series-score",
            first = &names[Side::First],
            first_wins = wins[Side::First],
            second = &names[Side::Second],
            second_wins = wins[Side::Second],
            draws = draws
        )
    })
}
