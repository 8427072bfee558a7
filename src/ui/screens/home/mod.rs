//! The start screen.

mod banner;
mod card;

use egui::{Align2, RichText, Ui, vec2};

use self::banner::Banner;
use super::screen::Screen;
use crate::game::Level;
use crate::live::Live;
use crate::net;
use crate::rules::{BySide, Game, Side, Variant};
use crate::store::Settings;
use crate::store::library::Deleted;
use crate::ui::dialogs::remembered_players;
use crate::ui::games;
use crate::ui::look::fonts::bold;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::words::t;
use crate::ui::text::{phrases, times};

/// The height of all that is on the screen besides the pictures of the boards.
const CONTROLS_HEIGHT: f32 = 33.0 * GAP;

#[derive(Default)]
pub struct Home {
    banner: Banner,
}

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&Live>) {
        self.banner.poll(env);
        stage::centre(ui, |ui| {
            let room = ui.available_size();
            let width = (room.x - 2.0 * GAP).min((1.5 * room.y).max(960.0));
            let picture_height = (room.y - CONTROLS_HEIGHT).clamp(120.0, (0.42 * width).max(120.0));
            widgets::scrolling(ui, room.y, |ui| {
                ui.add_space(((room.y - CONTROLS_HEIGHT - picture_height) * 0.4).max(0.0).round());
                widgets::column(ui, width, |ui| {
                    widgets::from_right(ui, |ui| heading(ui, env));
                    self.banner.show(ui, env);
                    ui.columns(2, |columns| {
                        for (game, ui) in Game::ALL.into_iter().zip(columns) {
                            card::show(ui, env, game, picture_height);
                        }
                    });
                    ui.spacing_mut().item_spacing.y = GAP / 2.0;
                    widgets::centred_row(ui, |ui| opponent(ui, env));
                    ui.vertical_centered(|ui| {
                        ui.weak(RichText::new(next_game(&env.settings)).size(13.0))
                    });
                    widgets::centred_row(ui, |ui| related_games(ui, env));
                });
            });
        });
    }

    fn on_library_change(&mut self, _: Vec<Deleted>, _: &Env) {
        self.banner.look_again();
    }

    fn is_home(&self) -> bool {
        true
    }
}

/// Laid out from the right.
fn heading(ui: &mut Ui, env: &mut Env) {
    for command in [Command::Settings, Command::Library, Command::Practice] {
        if widgets::button(ui, command.label()) {
            env.ask(command);
        }
    }
    if net::AVAILABLE && widgets::button(ui, t!("home-online")) {
        env.ask(Command::Online);
    }
    let corner = ui.max_rect().left_center() + vec2(GAP / 2.0, 0.0);
    ui.painter().text(
        corner,
        Align2::LEFT_CENTER,
        t!("app-name"),
        bold(28.0),
        Palette::of(ui).text,
    );
}

fn opponent(ui: &mut Ui, env: &mut Env) {
    let mut level = env.settings.opponent.and_then(Level::new);
    ui.label(t!("home-opponent"));
    widgets::list(ui, t!("home-opponent"), &mut level, phrases::seats(t!("home-friend")));
    env.settings.opponent = level.map(Level::number);
    if widgets::button(ui, t!("home-options")) {
        env.ask(Command::NewGame);
    }
}

/// The names and the clock that a click on a board will use.
fn next_game(settings: &Settings) -> String {
    let players = remembered_players(settings);
    let has_computer = settings.opponent.is_some();
    let name = |side: Side| match (phrases::given_name(&players[side]), players[side].level) {
        (Some(name), _) => name,
        (None, Some(level)) => t!("computer-at", level = level.number()),
        (None, None) if has_computer => t!("you"),
        (None, None) => t!("home-player", number = BySide([1, 2])[side]),
    };
    let pairing = t!("pairing", first = name(Side::First), second = name(Side::Second));
    let clock = settings.clock.map_or_else(|| t!("clock-none"), times::control_in_words);
    let mut text = format!("{pairing}  ·  {clock}");
    if settings.opponent == Some(Level::MAX.number())
        && let Some(note) = (games::describe(Game::Obridjie).top_level_note)(Variant::Obridjie)
    {
        text += &format!("\n{note}");
    }
    text
}

/// Each link opens the game's rules, from which it can be learnt or played.
fn related_games(ui: &mut Ui, env: &mut Env) {
    ui.weak(t!("home-related"));
    for variant in [Variant::Whyo, Variant::Jerin] {
        let link = ui.link(phrases::name(variant));
        if link.on_hover_text(phrases::rules_help(variant)).clicked() {
            env.ask(Command::Rules(variant));
        }
    }
}
