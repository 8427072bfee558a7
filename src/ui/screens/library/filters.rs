//! The controls that narrow and order a list.

use egui::Ui;

use crate::rules::{Game, Side, Variant};
use crate::store::library::{self, Order, RulesFilter, Standing};
use crate::ui::look::widgets;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub fn game(ui: &mut Ui, game: &mut Option<Variant>) {
    let games = library::families().into_iter().map(|game| (Some(game), phrases::name(game)));
    let options = [(None, t!("filter-any-game"))].into_iter().chain(games);
    widgets::list(ui, t!("filter-game"), game, options.collect());
}

/// Every game, and then each preset of Mølle.
pub fn rules(ui: &mut Ui, rules: &mut Option<RulesFilter>) {
    let mut options = vec![(None, t!("filter-any-game"))];
    for family in library::families() {
        options.push((Some(RulesFilter::Family(family)), phrases::name(family)));
    }
    for preset in Game::Mill.named_variants() {
        if library::family(preset) == Game::Mill.default_variant() {
            options.push((Some(RulesFilter::Exactly(preset)), phrases::rules(preset)));
        }
    }
    widgets::list(ui, t!("filter-game"), rules, options);
}

pub fn standing(ui: &mut Ui, standing: &mut Option<Standing>) {
    let options = vec![
        (None, t!("filter-any-state")),
        (Some(Standing::UnderWay), t!("filter-unfinished")),
        (Some(Standing::Finished), t!("filter-finished")),
        (Some(Standing::WonBy(Side::First)), t!("filter-first-won")),
        (Some(Standing::WonBy(Side::Second)), t!("filter-second-won")),
        (Some(Standing::Drawn), t!("filter-drawn")),
        (Some(Standing::Study), t!("filter-studies")),
    ];
    widgets::list(ui, t!("filter-state"), standing, options);
}

pub fn own_side(ui: &mut Ui, side: &mut Option<Side>) {
    let options = vec![
        (None, t!("filter-any-side")),
        (Some(Side::First), t!("filter-first-side")),
        (Some(Side::Second), t!("filter-second-side")),
    ];
    widgets::list(ui, t!("filter-side"), side, options);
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
