//! The start screen.

use std::path::PathBuf;

use egui::{Align2, Ui, vec2};

use super::screen::Screen;
use crate::game::Level;
use crate::jobs::Job;
use crate::live::opening::Source;
use crate::live::{Event, Live};
use crate::net::{self, Contact};
use crate::rules::{BySide, Game};
use crate::store::library::{self, Summary};
use crate::store::{self, Folders};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::dialogs::begin_as_remembered;
use crate::ui::games;
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::theme::{CONTROL, GAP, Palette, ROUNDING};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, Intent};
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

/// A game under way.
type Unfinished = (PathBuf, Summary);

/// What the start screen needs to know of the saved games.
#[derive(Default)]
struct Past {
    /// Whether anything was ever played.
    played: bool,
    unfinished: Option<Unfinished>,
}

impl Past {
    /// Offers the game last played if it is unfinished, else the newest that is. It asks the disk,
    /// as another window may have played since this one read the settings.
    fn find(folders: &Folders) -> Past {
        let open = |(_, summary): &Unfinished| summary.outcome.is_none();
        let last = store::last_played(folders);
        let known = last
            .clone()
            .and_then(|path| Some((path.clone(), Summary::of(&crate::load(path).ok()?))));
        // A distant friend may not have heard of the end yet.
        let owed = |game: &Unfinished| open(game) || Contact::exists(&game.0, folders);
        let unfinished = known.filter(owed).or_else(|| {
            let entries = library::scan(folders).ok()?.into_iter();
            entries.filter_map(|entry| Some((entry.path, entry.summary.ok()?))).find(open)
        });
        Past { played: last.is_some(), unfinished }
    }
}

#[derive(Default)]
pub struct Home {
    /// `None` until it has been looked up.
    past: Option<Past>,
    /// Whether that is as the saved games stand.
    is_current: bool,
    search: Option<Job<Past>>,
}

impl Home {
    /// Looks for a game under way, but only once the window is up: a large library takes all cores.
    fn search(&mut self, env: &mut Env) {
        if env.ctx.cumulative_frame_nr() == 0 {
            return env.ctx.request_repaint();
        }
        if !self.is_current && !env.loading {
            self.is_current = true;
            let (folders, written) = (env.folders.clone(), env.workers.saver.barrier());
            self.search = Some(env.job(move |_, _| {
                written.wait();
                Past::find(&folders)
            }));
        }
        if let end @ Some(_) = Job::finish(&mut self.search) {
            self.past = Some(env.answer(end).unwrap_or_default());
        }
    }

    /// "Continue" if a game is under way, else the lessons for a newcomer, else a motto.
    fn banner(&self, ui: &mut Ui, env: &mut Env) {
        let size = vec2(ui.available_width(), 7.0 * GAP);
        let palette = Palette::of(ui);
        let Some((path, summary)) = self.past.as_ref().and_then(|past| past.unfinished.as_ref())
        else {
            let played =
                self.past.as_ref().map_or(env.settings.last_game.is_some(), |past| past.played);
            let new = !played && env.settings.lessons_done.is_empty();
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
            game = phrases::name(summary.position.variant()),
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
        let unclaimed = ui.memory(|memory| memory.focused().is_none());
        if response.clicked() || unclaimed && widgets::take_enter(ui.ctx()) {
            env.actions.push(Action::Open(Source::file(path), Intent::Resume));
        }
    }
}

fn card(ui: &mut Ui, env: &mut Env, game: Game, height: f32) {
    let description = games::describe(game);
    let variant = env.settings.variant(game);
    let name = t!("home-play", game = phrases::name(variant));
    let play = widgets::hot_area(ui, vec2(ui.available_width(), height), &name);
    let (picture, words) = play.rect.split_top_bottom_at_y(play.rect.bottom() - 6.5 * GAP);

    let position = variant.parse_position(description.exhibit).unwrap_or(variant.start());
    board::picture(ui, picture.shrink(GAP / 2.0), position, Detail::Picture, &Marks::default());
    let palette = Palette::of(ui);
    let (at, motto) = (words.center() + vec2(0.0, 2.0), (description.motto)(variant));
    ui.painter().text(at, Align2::CENTER_BOTTOM, name, bold(20.0), palette.accent);
    ui.painter().text(at, Align2::CENTER_TOP, motto, regular(13.0), palette.weak);
    if play.clicked() {
        begin_as_remembered(game, env);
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
            env.actions.push(Action::Open(Source::text(description.sample), Intent::Replay));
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
    fn show(&mut self, ui: &mut Ui, env: &mut Env, _: Option<&mut Live>) {
        self.search(env);
        stage::centre(ui, |ui| {
            let room = ui.available_size();
            let width = (room.x - 2.0 * GAP).min((1.5 * room.y).max(960.0));
            let note = |game| (games::describe(game).top_level)(env.settings.variant(game));
            let solved = Game::ALL
                .into_iter()
                .find_map(note)
                .filter(|_| env.settings.opponent == Some(Level::MAX.number()));
            let rest = (if solved.is_some() { 30.0 } else { 26.5 }) * GAP;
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
                        if net::AVAILABLE && widgets::button(ui, t!("home-online")) {
                            env.ask(Command::Online);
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
                    if let Some(note) = solved {
                        ui.vertical_centered(|ui| ui.weak(note));
                    }
                });
            });
        });
    }

    /// Of an online game that goes on behind this screen.
    fn hear(&mut self, _: &Event, _: &Live) {
        self.is_current = false;
    }

    fn is_home(&self) -> bool {
        true
    }
}
