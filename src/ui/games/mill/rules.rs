//! Mølle's rules page and its switches.

use egui::{DragValue, Ui};

use crate::rules::{Blocked, Double, MillRules, Slide, Take, Variant};
use crate::ui::games::description::Section;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// The page for just these rules.
pub fn page(variant: Variant) -> Vec<Section> {
    let rules = variant.mill_rules().unwrap_or_default();
    let section = |id| Section {
        id,
        text: phrases::by_switches(&format!("rules-{id}"), rules),
        example: None,
    };
    let double =
        section("mill-double").with_diagram("WW./.B./B../..B..W/.../B../..W w 5 5 0", "g7xb2xd6");
    let mut page = vec![
        section("mill-board").with_diagram(".../.W./.../.B..../.../.../... w 8 8 0", "f4"),
        section("mill-mills").with_diagram(".../WW./.../.B..B./.../.../... w 7 7 0", "f6xb4"),
    ];
    if rules.diagonals {
        page.push(
            section("mill-diagonals")
                .with_diagram("WB./WB./.../....../.../.../... w 7 7 0", "c5xd7"),
        );
    }
    if rules.slide == Slide::Early {
        page.push(
            section("mill-early")
                .with_diagram("WW./.B./.../.B...W/.B./.../... w 6 6 0", "g4-g7xb4"),
        );
    }
    if rules.double == Double::Two {
        page.push(double);
    }
    page.push(
        section("mill-moving").with_diagram("WWW/W.W/.../B...B./.B./B../..B w 0 0 0", "d7-d6xb2"),
    );
    page.extend(["mill-flying", "mill-end"].map(section));
    // Only twelve pieces each can fill the board.
    if rules.pieces == 12 {
        page.push(section("mill-full"));
    }
    page.extend(["mill-ours", "mill-history"].map(section));
    page
}

pub fn switches(ui: &mut Ui, variant: &mut Variant) {
    let mut rules = variant.mill_rules().unwrap_or_default();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        switch(ui, &mut rules.take, [Take::Any, Take::Loose], t!("switch-take"));
        switch(ui, &mut rules.blocked, [Blocked::Pass, Blocked::Lose], t!("switch-blocked"));
        switch(ui, &mut rules.double, [Double::One, Double::Two], t!("switch-double"));
        ui.checkbox(&mut rules.flying, t!("switch-flying"));
        ui.checkbox(&mut rules.diagonals, t!("switch-diagonals"));
        switch(ui, &mut rules.slide, [Slide::Late, Slide::Early], t!("switch-slide"));
        number(
            ui,
            DragValue::new(&mut rules.pieces).range(MillRules::PIECES).speed(0.05),
            t!("switch-pieces"),
        );
        number(ui, DragValue::new(&mut rules.quiet).range(MillRules::QUIET), t!("switch-quiet"));
    });
    *variant = Variant::mill(rules).unwrap_or(*variant);
}

fn switch<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, [off, on]: [T; 2], text: String) {
    let mut checked = *value == on;
    ui.checkbox(&mut checked, text);
    *value = if checked { on } else { off };
}

fn number(ui: &mut Ui, field: DragValue<'_>, text: String) {
    ui.horizontal_wrapped(|ui| {
        let name = ui.label(text).id;
        ui.add(field.update_while_editing(false)).labelled_by(name);
    });
}
