//! The menu bar.

use egui::{Align, Button, Id, Key, Layout, MenuBar, Popup, Response, RichText, Stroke, Ui, vec2};

use super::action::Action;
use crate::rules::{Game, Variant};
use crate::store::{Settings, library};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets::{keys_are_free, take_key};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// Each menu's title, and its groups of commands. `shown` are the rules on the board, if any.
fn menus(shown: Option<Variant>, settings: &Settings) -> [(&'static str, Vec<Vec<Command>>); 5] {
    use Command as C;
    let rules_of = |game: Game| match shown {
        Some(variant) if variant.game() == game => variant,
        _ if game == Game::Mill => settings.variant(game),
        _ => game.default_variant(),
    };
    let offer = C::Offer(shown.map_or(Game::Obridjie, Variant::game));
    let file = vec![
        vec![C::NewGame, C::Online, C::Home, C::Library, C::Open],
        vec![C::Save, C::SaveAs, C::ExportPgn, C::SavePicture],
        vec![C::Settings, C::Quit],
    ];
    let edit =
        vec![vec![C::Undo, C::Redo], vec![C::CopyPosition, C::CopyPgn, C::Paste], vec![C::SetUp]];
    let game = vec![
        vec![C::Hint, C::SendMove, offer, C::Resign],
        vec![C::ShowMoveAgain, C::Replay, C::Review, C::Analyse],
        vec![C::Players, C::Details],
    ];
    let view = vec![
        vec![C::Flip, C::FullScreen],
        vec![C::ZoomIn, C::ZoomOut, C::ZoomReset],
        vec![C::SayMove, C::SayBoard, C::Mute],
    ];
    let help = vec![
        library::families().into_iter().map(C::Lesson).collect(),
        Game::ALL.map(|game| C::Rules(rules_of(game))).to_vec(),
        vec![C::Shortcuts, C::About],
    ];
    [
        ("menu-file", file),
        ("menu-edit", edit),
        ("menu-game", game),
        ("menu-view", view),
        ("menu-help", help),
    ]
}

/// What the menu bar shows of the app.
pub struct MenuState<'a> {
    /// Whether a command makes sense just now.
    pub enabled: &'a dyn Fn(Command) -> bool,
    pub is_home: bool,
    /// The rules of the game on the board.
    pub variant: Option<Variant>,
}

pub fn bar(ui: &mut Ui, env: &mut Env, state: &MenuState<'_>) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(GAP, GAP / 2.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        menu_buttons(ui, env, state);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| right_corner(ui, env, state));
    });
}

/// F10 opens the first menu, and the arrows go from one to the next.
fn menu_buttons(ui: &mut Ui, env: &mut Env, state: &MenuState<'_>) {
    let opened_by_key = Id::unique("entering a menu");
    let menus = menus(state.variant, &env.settings);
    let mut popups = Vec::new();
    let mut to_open = (keys_are_free(ui.ctx()) && take_key(ui.ctx(), Key::F10)).then_some(0);
    for (place, (title, groups)) in menus.iter().enumerate() {
        let content = |ui: &mut Ui| {
            let groups: Vec<&[Command]> = groups.iter().map(Vec::as_slice).collect();
            let first_entry = entries(ui, env, state.enabled, &groups);
            if !ui.is_sizing_pass()
                && ui.data_mut(|data| data.remove_temp::<bool>(opened_by_key)).is_some()
                && let Some(entry) = first_entry
            {
                entry.request_focus();
            }
        };
        let button = ui.menu_button(t!(title), content).response;
        popups.push(Popup::default_response_id(&button));
        let pressed = |key: Key| take_key(ui.ctx(), key);
        if Popup::is_id_open(ui.ctx(), popups[place]) {
            if pressed(Key::ArrowRight) {
                to_open = Some((place + 1) % menus.len());
            } else if pressed(Key::ArrowLeft) {
                to_open = Some((place + menus.len() - 1) % menus.len());
            }
        }
        if button.has_focus() && (pressed(Key::ArrowDown) || button.clicked()) {
            to_open = Some(place);
        }
    }
    if let Some(place) = to_open {
        Popup::open_id(ui.ctx(), popups[place]);
        ui.data_mut(|data| data.insert_temp(opened_by_key, true));
        ui.ctx().request_repaint();
    }
}

/// The way home, the rules in use, and the progress of a solve that the player has started.
fn right_corner(ui: &mut Ui, env: &mut Env, state: &MenuState<'_>) {
    if !state.is_home && ui.add(Button::new(t!("go-home")).stroke(Stroke::NONE)).clicked() {
        env.ask(Command::Home);
    }
    if let Some(variant) = state.variant {
        let name = t!("rules-in-use", rules = phrases::variant(variant));
        let button = ui.add(Button::new(phrases::rules(variant)).stroke(Stroke::NONE));
        if button.accessible_name(name).on_hover_text(phrases::rules_help(variant)).clicked() {
            env.ask(Command::Rules(variant));
        }
    }
    if let Some((solving, progress)) = env.solving.running() {
        let percent = progress.map_or(0, |progress| (100.0 * progress.done) as u32);
        let text = RichText::new(t!("solve-progress", percent = percent)).small();
        if ui.add(Button::new(text).stroke(Stroke::NONE).truncate()).clicked() {
            env.actions.push(Action::OfferSolve(solving));
        }
    }
}

/// Returns the first entry that can be chosen.
pub fn entries(
    ui: &mut Ui,
    env: &mut Env,
    enabled: &dyn Fn(Command) -> bool,
    groups: &[&[Command]],
) -> Option<Response> {
    let mut top = None;
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().button_padding.x = GAP;
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    for (place, group) in groups.iter().enumerate() {
        if place > 0 {
            ui.separator();
        }
        for &command in *group {
            let label = match command {
                Command::Mute if env.settings.muted => t!("command-unmute"),
                Command::FullScreen if stage::is_full_screen(ui.ctx()) => t!("command-windowed"),
                _ => command.label(),
            };
            let entry = Button::new(&label).shortcut_text(command.keys(ui.ctx()));
            let enabled = enabled(command);
            let response = ui.add_enabled(enabled, entry).accessible_name(label);
            if response.clicked() {
                env.ask(command);
                ui.close();
            }
            top = top.or(enabled.then_some(response));
        }
    }
    top
}
