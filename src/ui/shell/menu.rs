//! The menu bar.

use egui::{Button, Id, Key, MenuBar, Popup, Response, Stroke, Ui, vec2};

use super::action::Action;
use crate::rules::{Game, Variant};
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets::{keys_are_free, take_key};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// Each menu's title, and its groups of commands.
const MENUS: [(&str, &[&[Command]]); 5] = [
    (
        "menu-file",
        &[
            &[Command::NewGame, Command::Online, Command::Home, Command::Library],
            &[Command::Open, Command::Import],
            &[Command::Save, Command::SaveAs, Command::ExportPgn, Command::SavePicture],
            &[Command::Settings, Command::Quit],
        ],
    ),
    (
        "menu-edit",
        &[
            &[Command::Undo, Command::Redo],
            &[Command::CopyPosition, Command::CopyPgn, Command::Paste],
            &[Command::SetUp],
        ],
    ),
    (
        "menu-game",
        &[
            &[Command::Hint, Command::Players, Command::Offer(Game::Obridjie), Command::Resign],
            &[Command::Again, Command::Replay, Command::Review, Command::Analyse],
            &[Command::Resume, Command::PlayOn, Command::Keep],
            &[Command::Solve],
        ],
    ),
    (
        "menu-view",
        &[
            &[Command::Flip, Command::FullScreen],
            &[Command::ZoomIn, Command::ZoomOut, Command::ZoomReset],
            &[Command::SayMove, Command::SayBoard, Command::Mute],
        ],
    ),
    (
        "menu-help",
        &[
            &[
                Command::Rules(Game::Obridjie),
                Command::Lesson(Game::Obridjie),
                Command::Puzzles(Game::Obridjie),
            ],
            &[
                Command::Rules(Game::Mill),
                Command::Lesson(Game::Mill),
                Command::Puzzles(Game::Mill),
            ],
            &[Command::Shortcuts, Command::About],
        ],
    ),
];

/// What the menu bar shows of the app.
pub struct Bar<'a> {
    /// Whether a command makes sense just now.
    pub enabled: &'a dyn Fn(Command) -> bool,
    pub is_home: bool,
    /// The rules of the game on the board.
    pub variant: Option<Variant>,
    /// How far the endgame tables have come, while they are being built.
    pub progress: Option<f32>,
}

/// The offer is that of the game on the board.
fn suited(command: Command, variant: Option<Variant>) -> Command {
    match (command, variant) {
        (Command::Offer(_), Some(variant)) => Command::Offer(variant.game()),
        _ => command,
    }
}

pub fn bar(ui: &mut Ui, env: &mut Env, &Bar { enabled, is_home, variant, progress }: &Bar<'_>) {
    MenuBar::new().ui(ui, |ui| {
        ui.spacing_mut().button_padding = vec2(GAP, GAP / 2.0);
        ui.spacing_mut().item_spacing.x = 0.0;
        let first = Id::unique("entering a menu");
        let mut popups = Vec::new();
        let mut wanted = (keys_are_free(ui.ctx()) && take_key(ui.ctx(), Key::F10)).then_some(0);
        for (place, (title, groups)) in MENUS.into_iter().enumerate() {
            let content = |ui: &mut Ui| {
                let groups: Vec<Vec<Command>> = (groups.iter())
                    .map(|group| group.iter().map(|&command| suited(command, variant)).collect())
                    .collect();
                let groups: Vec<&[Command]> = groups.iter().map(Vec::as_slice).collect();
                let top = entries(ui, env, enabled, &groups);
                if !ui.is_sizing_pass()
                    && ui.data_mut(|data| data.remove_temp::<bool>(first)).is_some()
                {
                    top.inspect(|entry| entry.request_focus());
                }
            };
            let button = ui.menu_button(t!(title), content).response;
            popups.push(Popup::default_response_id(&button));
            let pressed = |key: Key| take_key(ui.ctx(), key);
            if Popup::is_id_open(ui.ctx(), popups[place]) {
                let step = usize::from(pressed(Key::ArrowRight))
                    + (MENUS.len() - 1) * usize::from(pressed(Key::ArrowLeft));
                wanted = wanted.or((step > 0).then_some((place + step) % MENUS.len()));
            }
            if button.has_focus() && (pressed(Key::ArrowDown) || button.clicked()) {
                wanted = Some(place);
            }
        }
        if let Some(place) = wanted {
            Popup::open_id(ui.ctx(), popups[place]);
            ui.data_mut(|data| data.insert_temp(first, true));
            ui.ctx().request_repaint();
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if !is_home && ui.add(Button::new(t!("go-home")).stroke(Stroke::NONE)).clicked() {
                env.ask(Command::Home);
            }
            if let Some(variant) = variant {
                let name = t!("rules-in-use", rules = phrases::variant(variant));
                let button = ui.add(Button::new(phrases::rules(variant)).stroke(Stroke::NONE));
                if button
                    .accessible_name(name)
                    .on_hover_text(phrases::rules_help(variant))
                    .clicked()
                {
                    env.ask(Command::Rules(variant.game()));
                }
            }
            if let Some((solving, progress)) = env.solving.running() {
                let percent = progress.map_or(0, |progress| (100.0 * progress.done) as u32);
                let text = egui::RichText::new(t!("solve-progress", percent = percent)).small();
                if ui.add(Button::new(text).stroke(Stroke::NONE).truncate()).clicked() {
                    env.actions.push(Action::OfferSolve(solving));
                }
            } else if let Some(share) = progress {
                ui.add_space(GAP);
                let text = t!("tables-progress", percent = (100.0 * share) as u32);
                ui.add(egui::Label::new(egui::RichText::new(text).small().weak()).truncate())
                    .on_hover_text(t!("tables-help"));
            }
        });
    });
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
