//! Choosing the rules by which a board is played.

use egui::{RichText, Ui};

use super::description::Description;
use crate::rules::Variant;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// The rules that have names, and the switches behind a button.
#[derive(Default)]
pub struct RulesChoice {
    switches_shown: bool,
}

impl RulesChoice {
    /// `roomy` puts a sentence under each name, for as long as the switches are hidden.
    pub fn show(&mut self, ui: &mut Ui, game: &Description, variant: &mut Variant, roomy: bool) {
        let switches = game.switches.filter(|_| self.switches_shown);
        let sentence = |ui: &mut Ui, variant: Variant| {
            ui.weak(RichText::new(phrases::rules_help(variant)).size(13.0));
        };
        let named = variant.game().named_variants();
        ui.scope(|ui| {
            widgets::name_group(ui, t!("group-rules"));
            ui.spacing_mut().item_spacing.y = 0.0;
            for &option in &named {
                let radio = ui.radio_value(variant, option, phrases::rules(option));
                ui.ctx().accesskit_node_builder(radio.id, |node| {
                    node.set_description(phrases::rules_help(option));
                });
                if roomy && switches.is_none() {
                    ui.horizontal_wrapped(|ui| {
                        ui.add_space(ui.spacing().icon_width + GAP);
                        ui.vertical(|ui| sentence(ui, option));
                    });
                }
            }
        });
        if game.switches.is_some() {
            let own = !named.contains(variant);
            let button = widgets::toggle(ui, self.switches_shown || own, t!("house-rules"));
            self.switches_shown ^= button.clicked();
            match switches {
                Some(switches) => switches(ui, variant),
                None if own => sentence(ui, *variant),
                None => {}
            }
        }
    }
}
