//! A line under the menu for each game with a distant friend: the connection, and what is offered.

use egui::accesskit;
use egui::{Align, Frame, Id, Label, Layout, Margin, Panel, RichText, Sense, Stroke, Ui, Vec2};

use super::action::{Action, OnlineAction};
use super::env::Env;
use crate::live::{Connection, Friend, Live, Request};
use crate::store::FileError;
use crate::ui::look::theme::{CONTROL, GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::text::words::t;
use crate::ui::text::{faults, online, phrases, times};

/// For the game on the screen.
pub fn bar(ui: &mut Ui, env: &mut Env, live: &Live) {
    let Some(friend) = live.friend() else { return };
    let side = phrases::side(live.game().variant().game(), friend.own_side());
    let (offer, asked) = (friend.duel().offer(), friend.duel().asked());
    let text = match (offer, asked) {
        _ if !friend.is_connected() => online::connection(friend),
        (Some(offer), _) => online::offer("online-offered", offer, friend),
        (_, Some(asked)) => online::offer("online-asked", asked, friend),
        _ => format!("{}  {}", online::connection(friend), t!("online-side", side = side)),
    };
    let offer = if friend.is_connected() { offer } else { None };
    let is_meant = !widgets::is_second_click(ui);
    let error = friend.error();
    strip(ui, Id::unique("friend"), (friend, error), (text, offer.is_some()), |ui| {
        if let Some(offer) = offer {
            if widgets::primary(ui, t!("online-accept")) && is_meant {
                env.request(Request::Want(offer));
            }
            if widgets::button(ui, t!("online-decline")) && is_meant {
                env.request(Request::Refuse(offer));
            }
        }
        if friend.is_settled() {
            return;
        }
        if live.is_over() && !friend.is_connected() && widgets::button(ui, t!("online-release")) {
            env.actions.push(Action::Online(OnlineAction::Release));
        }
        if matches!(friend.connection(), Connection::Off | Connection::Failed(_))
            && widgets::primary(ui, t!("online-connect"))
        {
            env.actions.push(Action::Online(OnlineAction::Connect));
        }
    });
}

/// For a game that goes on behind the screen.
pub fn background_bar(ui: &mut Ui, env: &mut Env, live: &Live) {
    let (Some(friend), Some(path)) = (live.friend(), live.document().path()) else { return };
    let offer = friend.duel().offer();
    let needs_attention = friend.contact().met && (live.is_over() || friend.duel().has_turn());
    let text = match offer {
        Some(offer) => online::offer("online-offered", offer, friend),
        None if needs_attention || friend.is_connected() => online::turn(friend),
        None => online::connection(friend),
    };
    let error = friend.error().or(live.document().error());
    strip(
        ui,
        Id::unique(("friend", path)),
        (friend, error),
        (text, needs_attention || offer.is_some()),
        |ui| {
            if widgets::primary(ui, t!("online-return")) {
                env.actions.push(Action::open_file(path));
            }
            if widgets::button(ui, t!("online-hang-up")) {
                env.actions.push(Action::Online(OnlineAction::HangUp(path.to_owned())));
            }
            if needs_attention
                && let Some(left) = live.running_clock().and_then(|side| live.time_left(side))
            {
                ui.label(widgets::strong(times::clock(left), 16.0));
                ui.ctx().request_repaint_after(times::until_change(left));
            }
        },
    );
}

/// A text that needs the player's attention is bold. The dot is filled while the friend is there.
fn strip(
    ui: &mut Ui,
    id: Id,
    (friend, error): (&Friend, Option<&FileError>),
    (text, needs_attention): (String, bool),
    buttons: impl FnOnce(&mut Ui),
) {
    let palette = Palette::of(ui);
    let text = match (error, friend.connection()) {
        (Some(error), _) => {
            let text = t!("online-unsaved", cause = faults::of_disk(error));
            widgets::strong(text, 13.0).color(palette.error)
        }
        (_, Connection::Failed(_)) => widgets::strong(text, 13.0).color(palette.error),
        _ if needs_attention => widgets::strong(text, 14.0),
        _ => RichText::new(text).size(13.0),
    };
    let frame = Frame::new().fill(if needs_attention { palette.selected } else { palette.card });
    let panel = Panel::top(id).frame(frame.inner_margin(Margin::symmetric(GAP as i8, 3)));
    panel.resizable(false).min_size(CONTROL + 6.0).show(ui, |ui| {
        widgets::from_right(ui, |ui| {
            buttons(ui);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let dot = ui.allocate_response(Vec2::splat(1.5 * GAP), Sense::hover()).rect;
                let fill = if friend.is_connected() { palette.accent } else { palette.card };
                ui.painter().circle(dot.center(), 5.0, fill, Stroke::new(1.5, palette.accent));
                let id = ui.add(Label::new(text).wrap()).id;
                ui.ctx().accesskit_node_builder(id, |node| node.set_live(accesskit::Live::Polite));
            });
        });
    });
}
