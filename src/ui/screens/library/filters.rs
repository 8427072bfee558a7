//! The controls that narrow and order a list.

use egui::Ui;

use crate::rules::Variant;
use crate::store::library::{self, Order};
use crate::ui::look::widgets;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub fn game(ui: &mut Ui, game: &mut Option<Variant>) {
    let games = library::families().into_iter().map(|game| (Some(game), phrases::name(game)));
    let options = [(None, t!("filter-any-game"))].into_iter().chain(games);
    widgets::list(ui, t!("filter-game"), game, options.collect());
}

pub fn state(ui: &mut Ui, finished: &mut Option<bool>) {
    let options = vec![
        (None, t!("filter-any-state")),
        (Some(false), t!("filter-unfinished")),
        (Some(true), t!("filter-finished")),
    ];
    widgets::list(ui, t!("filter-state"), finished, options);
}

pub fn order(ui: &mut Ui, order: &mut Order) {
    let options = vec![
        (Order::Recent, t!("sort-recent")),
        (Order::Newest, t!("sort-newest")),
        (Order::Oldest, t!("sort-oldest")),
        (Order::Name, t!("sort-name")),
        (Order::Longest, t!("sort-longest")),
    ];
    widgets::list(ui, t!("sort-by"), order, options);
}
