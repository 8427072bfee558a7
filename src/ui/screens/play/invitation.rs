//! Under the board until the friend has come: the invitation, and the way to give up.

use egui::{Frame, Label, Margin, Panel, RichText, Ui};

use crate::live::Friend;
use crate::net::{Role, ServerStatus};
use crate::store::Relay;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, OnlineAction};
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::words::t;

pub fn show(ui: &mut Ui, env: &mut Env, friend: &Friend) {
    let invitation = friend.invitation();
    let hosting = friend.contact().role == Role::Host;
    stage::controls(ui, |ui| {
        if widgets::button(ui, if hosting { t!("online-withdraw") } else { t!("online-discard") }) {
            env.actions.push(Action::Online(OnlineAction::Withdraw));
        }
        if let Some(invitation) = &invitation
            && widgets::primary(ui, t!("online-copy"))
        {
            env.copy(format!("{}\n\n{invitation}", t!("online-instruction")), t!("notice-copied"));
        }
    });
    let Some(invitation) = invitation else { return };
    env.spoken = t!("online-send");
    let frame = Frame::new().inner_margin(Margin::symmetric(GAP as i8, 0));
    let panel = Panel::bottom("invitation").frame(frame).show_separator_line(false);
    panel.resizable(false).show(ui, |ui| {
        widgets::column(ui, 680.0, |ui| {
            widgets::card(ui).inner_margin(GAP).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = GAP / 2.0;
                ui.label(widgets::strong(t!("online-send"), 14.0));
                let text = RichText::new(invitation.to_string()).size(12.0);
                ui.add(Label::new(text).wrap().selectable(true));
                if friend.server() != ServerStatus::Connected {
                    let none = invitation.relay == Relay::Off;
                    ui.weak(if none {
                        t!("online-privacy-none")
                    } else {
                        t!("online-no-relay-yet")
                    });
                }
            });
        });
    });
}
