//! Inviting a distant friend, and accepting an invitation. Nothing here opens a socket.

use egui::{RichText, Ui};

use super::clock_choice::ClockChoice;
use super::dialog::{Dialog, default_button};
use crate::document::opening::Source;
use crate::net::{Invitation, Terms};
use crate::rules::{Game, Side, Variant};
use crate::store::{Relay, Settings};
use crate::ui::games::{self, RulesChoice, RulesDetail};
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::{editor, widgets};
use crate::ui::shell::action::{Action, OnlineAction};
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;
use crate::ui::text::{online, phrases, times};

pub struct Invite {
    /// Whether the player has an invitation to paste instead.
    joining: bool,
    pasted: String,
    name: String,
    game: Game,
    /// The rules chosen for each board.
    rules: [Variant; 2],
    choice: RulesChoice,
    side: Side,
    clock: ClockChoice,
}

impl Invite {
    pub fn new(game: Game, settings: &Settings) -> Invite {
        Invite {
            joining: false,
            pasted: String::new(),
            name: settings.names[0].clone(),
            game,
            rules: Game::ALL.map(|game| settings.variant(game)),
            choice: RulesChoice::default(),
            side: Side::First,
            clock: ClockChoice::new(settings.clock),
        }
    }

    fn form(&mut self, ui: &mut Ui, settings: &Settings) {
        privacy(ui, &settings.relay);
        editor::line(ui, &mut self.name, t!("online-name"), f32::INFINITY);
        ui.columns_const(|[left, right]| {
            widgets::choice(
                left,
                t!("group-game"),
                &mut self.game,
                Game::ALL.map(|game| (game, phrases::game(game))),
            );
            let sides = Side::BOTH
                .map(|side| (side, t!("online-as", side = phrases::side(self.game, side))));
            widgets::choice(right, t!("group-side"), &mut self.side, sides);
        });
        self.choice.show(
            ui,
            games::describe(self.game),
            &mut self.rules[self.game as usize],
            RulesDetail::NamesOnly,
        );
        self.clock.show(ui);
    }

    /// True once the text holds an invitation.
    fn paste_field(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let id = ui.scope_id().with("invitation");
        let (field, edited) = editor::paragraphs(ui, id, &self.pasted, t!("online-paste"), 4);
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        self.pasted = edited.unwrap_or(std::mem::take(&mut self.pasted));
        match Invitation::find(&self.pasted) {
            Ok(_) => env.actions.push(Action::Open(Source::text(&self.pasted))),
            Err(_) if self.pasted.trim().is_empty() => return false,
            Err(error) => {
                env.spoken = online::of_invitation(error);
                ui.colored_label(Palette::of(ui).error, &env.spoken);
                return false;
            }
        }
        true
    }
}

fn privacy(ui: &mut Ui, relay: &Relay) {
    ui.label(RichText::new(online::privacy(relay)).size(13.0));
}

impl Dialog for Invite {
    fn title(&self) -> String {
        t!("online-title")
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let ways = [(false, t!("online-way-invite")), (true, t!("online-way-join"))];
        if widgets::choice(ui, t!("online-title"), &mut self.joining, ways) && self.joining {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if self.joining {
            return self.paste_field(ui, env);
        }
        self.form(ui, &env.settings);
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let go = !self.joining && default_button(ui, t!("online-invite"));
        if go {
            let (variant, clock) = (self.rules[self.game as usize], self.clock.control());
            env.settings.set_variant(variant);
            env.settings.names[0].clone_from(&self.name);
            let terms = Terms { variant, host: self.side, clock };
            env.actions.push(Action::Online(OnlineAction::Invite(self.name.clone().into(), terms)));
        }
        widgets::button(ui, t!("cancel")) || go
    }
}

pub struct Join {
    invitation: Invitation,
    name: String,
}

impl Join {
    pub fn new(invitation: Invitation, settings: &Settings) -> Join {
        Join { invitation, name: settings.names[0].clone() }
    }
}

impl Dialog for Join {
    fn title(&self) -> String {
        t!("online-invited", name = online::name(&self.invitation.name))
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let Terms { variant, host, clock } = self.invitation.terms;
        let offer = t!(
            "online-terms",
            game = phrases::variant(variant),
            side = phrases::side(variant.game(), !host),
            clock = clock.map_or_else(|| t!("clock-none"), times::control_in_words)
        );
        env.spoken = format!("{}\n{offer}", self.title());
        ui.label(widgets::strong(offer, 14.0));
        ui.label(phrases::rules_help(variant));
        ui.add_space(GAP / 2.0);
        editor::line(ui, &mut self.name, t!("online-name"), f32::INFINITY);
        let alone = env.settings.relay == Relay::Off;
        privacy(ui, if alone { &Relay::Off } else { &self.invitation.relay });
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let go = default_button(ui, t!("online-accept"));
        if go {
            env.settings.names[0].clone_from(&self.name);
            let join =
                OnlineAction::Join(self.name.clone().into(), Box::new(self.invitation.clone()));
            env.actions.push(Action::Online(join));
        }
        widgets::button(ui, t!("cancel")) || go
    }
}

/// The setting: iroh's relays, another, or none.
pub fn relay_choice(ui: &mut Ui, relay: &mut Relay) {
    ui.vertical(|ui| {
        let own = if let Relay::Own(_) = relay { relay.clone() } else { Relay::Own(String::new()) };
        let relays = [
            (Relay::Public, t!("online-relay-public")),
            (own, t!("online-relay-own")),
            (Relay::Off, t!("online-relay-none")),
        ];
        widgets::choice(ui, t!("online-relay"), relay, relays);
        if let Relay::Own(url) = relay {
            editor::line(ui, url, t!("online-relay-address"), f32::INFINITY);
        }
        if !relay.is_valid() {
            ui.weak(t!("online-relay-help"));
        }
    });
}
