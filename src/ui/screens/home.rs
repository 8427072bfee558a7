//! The start screen.

use std::path::PathBuf;

use egui::{Align2, Ui, vec2};

use super::{Play, Screen};
use crate::engine::Job;
use crate::game::Level;
use crate::rules::{BySide, Game, Preset};
use crate::store::Folders;
use crate::store::library::{self, Summary};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::command::Command;
use crate::ui::dialogs::remembered_game;
use crate::ui::env::{Action, Env};
use crate::ui::fonts::{bold, regular};
use crate::ui::opening::{Intent, Source};
use crate::ui::theme::{CONTROL, GAP, Palette, ROUNDING};
use crate::ui::words::t;
use crate::ui::{phrases, stage, widgets};

/// A game under way.
type Unfinished = (PathBuf, Summary);

#[derive(Default)]
pub struct Home {
    unfinished: Option<Unfinished>,
    search: Option<Job<Unfinished>>,
}

/// Each game's sample match, and a position that shows it off.
fn exhibits(game: Game) -> (&'static str, &'static str) {
    match game {
        Game::Obridjie => {
            (include_str!("../../../assets/samples/obridjie.ron"), "1-7-1-3-5-0-1-6-2-6-1-3-4-8-S")
        }
        Game::Mill => (
            include_str!("../../../assets/samples/mill.ron"),
            "..B/WWW/.B./.BW.B./W.B/.W./... w 3 3 0",
        ),
    }
}

/// The game last played if it is unfinished, else the newest that is.
fn find_unfinished(folders: &Folders, last: Option<String>) -> Option<Unfinished> {
    let open = |(_, summary): &Unfinished| summary.outcome.is_none();
    let path = last.map(|name| folders.games.join(name));
    let known = path.and_then(|path| Some((path.clone(), Summary::of(&crate::load(path).ok()?))));
    known.filter(open).or_else(|| {
        let entries = library::scan(folders).ok()?.into_iter();
        entries.filter_map(|entry| Some((entry.path, entry.summary.ok()?))).find(open)
    })
}

impl Home {
    /// Looks for a game under way, but only once the window is up: a large library takes all cores.
    fn search(&mut self, env: &Env) {
        if env.ctx.cumulative_frame_nr() == 0 {
            return env.ctx.request_repaint();
        }
        let job = self.search.get_or_insert_with(|| {
            let (folders, last) = (env.folders.clone(), env.settings.last_game.clone());
            let saved = env.saver.barrier();
            env.job(move |_, send| {
                saved.wait();
                find_unfinished(&folders, last).into_iter().for_each(send);
            })
        });
        if let Some(found) = job.poll() {
            self.unfinished = Some(found);
        }
    }

    /// "Continue" if a game is under way, else the lessons for a newcomer, else a motto.
    fn banner(&self, ui: &mut Ui, env: &mut Env) {
        let size = vec2(ui.available_width(), 7.0 * GAP);
        let palette = Palette::of(ui);
        let Some((path, summary)) = &self.unfinished else {
            let new = env.settings.last_game.is_none() && env.settings.lessons_done.is_empty();
            let rect = ui.allocate_space(size).1;
            let mut inner = ui.new_child(egui::UiBuilder::new().max_rect(rect.shrink(1.5 * GAP)));
            if new {
                ui.painter().rect_filled(rect, ROUNDING + 4, palette.selected);
            }
            return widgets::centred_row(&mut inner, |ui| {
                ui.label(if new { t!("home-newcomer") } else { t!("home-motto") });
                for game in Game::ALL.into_iter().filter(|_| new) {
                    if widgets::primary(ui, Command::Lesson(game).label()) {
                        env.ask(Command::Lesson(game));
                    }
                }
            });
        };
        let game = summary.position.game();
        let detail = t!(
            "home-unfinished",
            game = phrases::game(game),
            players = phrases::pairing(game, BySide(summary.players.0.each_ref())),
            turns = summary.turns
        );
        let response = widgets::hot_area(ui, size, &t!("home-continue"));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
        let fill = palette.accent.gamma_multiply(if response.hovered() { 0.92 } else { 1.0 });
        let painter = ui.painter_at(response.rect);
        painter.rect_filled(response.rect, ROUNDING + 4, fill);
        let (left, right) = response
            .rect
            .shrink(GAP / 2.0)
            .split_left_right_at_x(response.rect.left() + 14.0 * GAP);
        board::picture(
            ui,
            left.shrink2(vec2(GAP / 2.0, 0.0)),
            summary.position,
            Detail::Picture,
            &Marks::default(),
        );
        let (at, ink) = (right.left_center() + vec2(GAP, 3.0), palette.on_accent);
        painter.text(at, Align2::LEFT_BOTTOM, t!("home-continue"), bold(17.0), ink);
        painter.text(at, Align2::LEFT_TOP, detail, regular(13.0), ink);
        if response.clicked() {
            env.actions.push(Action::Open(Source::File(path.clone()), Intent::Resume));
        }
    }
}

fn card(ui: &mut Ui, env: &mut Env, game: Game, height: f32) {
    let (sample, position) = exhibits(game);
    let name = t!("home-play", game = phrases::game(game));
    let play = widgets::hot_area(ui, vec2(ui.available_width(), height), &name);
    let (picture, words) = play.rect.split_top_bottom_at_y(play.rect.bottom() - 6.5 * GAP);
    let variant = game.variant(Preset::default());
    let position = variant.parse_position(position).unwrap_or(variant.start());
    board::picture(ui, picture.shrink(GAP / 2.0), position, Detail::Picture, &Marks::default());
    let palette = Palette::of(ui);
    let (at, motto) = (words.center() + vec2(0.0, 2.0), t!(format!("home-{}", game.name())));
    ui.painter().text(at, Align2::CENTER_BOTTOM, name, bold(20.0), palette.accent);
    ui.painter().text(at, Align2::CENTER_TOP, motto, regular(13.0), palette.weak);
    if play.clicked() {
        env.show(Play::new(remembered_game(game, env)));
    }
    widgets::centred_row(ui, |ui| {
        ui.spacing_mut().item_spacing.x = GAP / 2.0;
        ui.spacing_mut().button_padding.x = GAP;
        let mut button = |text: String, name: String| {
            ui.add(egui::Button::new(text).min_size(vec2(0.0, CONTROL)))
                .accessible_name(name)
                .clicked()
        };
        for (text, command) in [
            (t!("home-lesson"), Command::Lesson(game)),
            (t!("home-rules"), Command::Rules(game)),
            (t!("home-puzzles"), Command::Puzzles(game)),
        ] {
            if button(text, command.label()) {
                env.ask(command);
            }
        }
        if button(t!("home-sample"), t!("home-sample-of", game = phrases::game(game))) {
            env.actions.push(Action::Open(Source::Sample(sample), Intent::Replay));
        }
    });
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

impl Screen for Home {
    fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        self.search(env);
        stage::centre(ui, |ui| {
            let room = ui.available_size();
            let width = (room.x - 2.0 * GAP).min((1.5 * room.y).max(960.0));
            let solved = env.settings.opponent == Some(Level::MAX.number());
            let rest = (if solved { 30.0 } else { 26.5 }) * GAP;
            let picture = (room.y - rest).clamp(120.0, (0.42 * width).max(120.0));
            widgets::scrolling(ui, room.y, |ui| {
                ui.add_space(((room.y - rest - picture) * 0.4).max(0.0).round());
                widgets::column(ui, width, |ui| {
                    widgets::from_right(ui, |ui| {
                        for command in [Command::Settings, Command::Library] {
                            if widgets::button(ui, command.label()) {
                                env.ask(command);
                            }
                        }
                        let corner = ui.max_rect().left_center() + vec2(GAP / 2.0, 0.0);
                        let ink = Palette::of(ui).text;
                        ui.painter().text(
                            corner,
                            Align2::LEFT_CENTER,
                            t!("app-name"),
                            bold(28.0),
                            ink,
                        );
                    });
                    self.banner(ui, env);
                    ui.columns(2, |columns| {
                        for (game, ui) in Game::ALL.into_iter().zip(columns) {
                            widgets::card(ui)
                                .inner_margin(GAP)
                                .show(ui, |ui| card(ui, env, game, picture));
                        }
                    });
                    widgets::centred_row(ui, |ui| opponent(ui, env));
                    if solved {
                        ui.vertical_centered(|ui| ui.weak(t!("seating-solved")));
                    }
                });
            });
        });
    }

    fn is_home(&self) -> bool {
        true
    }
}
