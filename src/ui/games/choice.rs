//! Choosing the rules by which a board is played.

use egui::{RichText, Ui};

use super::description::Description;
use crate::rules::Variant;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// How much is said of each set of rules.
#[derive(Clone, Copy, PartialEq)]
pub enum RulesDetail {
    NamesOnly,
    /// A sentence under each name, for as long as the switches are hidden.
    WithSentences,
}

/// The rules that have names, and the switches of house rules behind a button.
#[derive(Default)]
pub struct RulesChoice {
    switches_shown: bool,
}

impl RulesChoice {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Description,
        variant: &mut Variant,
        detail: RulesDetail,
    ) {
        let switches_shown = self.switches_shown && game.switches.is_some();
        let named = variant.game().named_variants();
        ui.scope(|ui| {
            widgets::name_group(ui, t!("group-rules"));
            ui.spacing_mut().item_spacing.y = 0.0;
            for &option in &named {
                let radio = ui.radio_value(variant, option, phrases::rules(option));
                ui.ctx().accesskit_node_builder(radio.id, |node| {
                    node.set_description(phrases::rules_help(option));
                });
                if detail == RulesDetail::WithSentences && !switches_shown {
                    ui.horizontal_wrapped(|ui| {
                        ui.add_space(ui.spacing().icon_width + GAP);
                        ui.vertical(|ui| sentence(ui, option));
                    });
                }
            }
        });

        let Some(switches) = game.switches else { return };
        let has_house_rules = !named.contains(variant);
        if widgets::toggle(ui, switches_shown || has_house_rules, t!("house-rules")).clicked() {
            self.switches_shown = !switches_shown;
        }
        if switches_shown {
            switches(ui, variant);
        } else if has_house_rules {
            sentence(ui, *variant);
        }
    }
}

fn sentence(ui: &mut Ui, variant: Variant) {
    ui.weak(RichText::new(phrases::rules_help(variant)).size(13.0));
}
