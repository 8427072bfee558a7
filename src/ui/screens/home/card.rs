//! One board on the start screen. A click on its picture starts a game.

use egui::{Align2, Ui, vec2};

use crate::rules::{Game, Variant};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::dialogs::begin_as_remembered;
use crate::ui::games;
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Destination, MatchView};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub fn show(ui: &mut Ui, env: &mut Env, game: Game, picture_height: f32) {
    // Whyo and J'erin are games of their own, whereas Mølle is one game under any rules.
    let variant = match game {
        Game::Obridjie => Variant::Obridjie,
        Game::Mill => env.settings.variant(game),
    };
    widgets::card(ui).inner_margin(GAP).show(ui, |ui| {
        if picture(ui, variant, picture_height) {
            begin_as_remembered(variant, env);
        }
        widgets::centred_row(ui, |ui| buttons(ui, env, variant));
    });
}

/// True if it is clicked.
fn picture(ui: &mut Ui, variant: Variant, height: f32) -> bool {
    let description = games::describe(variant.game());
    let name = t!("home-play", game = phrases::name(variant));
    let area = widgets::hot_area(ui, vec2(ui.available_width(), height), &name);
    let (picture, words) = area.rect.split_top_bottom_at_y(area.rect.bottom() - 6.5 * GAP);
    let position = variant.parse_position(description.showcase).unwrap_or(variant.start());
    board::picture(ui, picture.shrink(GAP / 2.0), position, Detail::Picture, &Marks::default());
    let (palette, at) = (Palette::of(ui), words.center() + vec2(0.0, 2.0));
    ui.painter().text(at, Align2::CENTER_BOTTOM, name, bold(20.0), palette.accent);
    ui.painter().text(
        at,
        Align2::CENTER_TOP,
        (description.subtitle)(variant),
        regular(13.0),
        palette.weak,
    );
    area.clicked()
}

fn buttons(ui: &mut Ui, env: &mut Env, variant: Variant) {
    ui.spacing_mut().item_spacing.x = GAP / 2.0;
    ui.spacing_mut().button_padding.x = GAP;
    let mut button = |text: String, name: String| {
        ui.add(widgets::plain(text)).accessible_name(&name).on_hover_text(name).clicked()
    };
    for (text, command) in
        [(t!("home-lesson"), Command::Lesson(variant)), (t!("home-rules"), Command::Rules(variant))]
    {
        if button(text, command.label()) {
            env.ask(command);
        }
    }
    if button(t!("home-sample"), t!("home-sample-of", game = phrases::game(variant.game()))) {
        let sample = games::describe(variant.game()).sample_game();
        env.go(Destination::NewRecord(Box::new(sample), MatchView::Replay));
    }
    if button(t!("home-study"), Command::Study(variant).label()) {
        env.ask(Command::Study(variant));
    }
}
