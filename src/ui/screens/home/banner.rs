//! The top of the start screen: "Continue" if a game is under way, or else the lessons for a newcomer.

use std::path::PathBuf;

use egui::{Align2, Ui, UiBuilder, vec2};

use crate::jobs::Job;
use crate::rules::{BySide, Game};
use crate::store::SavedGames;
use crate::store::library::{Entry, Summary};
use crate::ui::board::{self, Detail, Marks};
use crate::ui::look::fonts::{bold, regular};
use crate::ui::look::theme::{GAP, Palette, ROUNDING};
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

const HEIGHT: f32 = 7.0 * GAP;

/// What the start screen needs to know of the saved games.
#[derive(Default)]
struct PastGames {
    has_played: bool,
    to_continue: Option<(PathBuf, Summary)>,
}

impl PastGames {
    /// Offers the game last played if it is unfinished, or else the newest that is. It asks the disk,
    /// as another window may have played meanwhile.
    fn find(saved_games: &SavedGames) -> PastGames {
        let is_under_way = |entry: &Entry| entry.summary.as_ref().is_ok_and(Summary::is_under_way);
        let (has_played, last) = saved_games.last_played();
        // An online game keeps its keys until the friend has learnt of its end.
        let last = last.filter(|entry| is_under_way(entry) || entry.is_online);
        let entry = last.or_else(|| saved_games.scan().ok()?.into_iter().find(is_under_way));
        PastGames {
            has_played,
            to_continue: entry.and_then(|entry| Some((entry.path, entry.summary.ok()?))),
        }
    }
}

#[derive(Default)]
pub struct Banner {
    /// `None` until it has been looked up.
    past: Option<PastGames>,
    is_up_to_date: bool,
    search: Option<Job<PastGames>>,
}

impl Banner {
    pub fn look_again(&mut self) {
        self.is_up_to_date = false;
    }

    /// Looks for a game under way, but only once the window is up: a large library takes all cores.
    pub fn poll(&mut self, env: &mut Env) {
        if env.ctx.cumulative_frame_nr() == 0 {
            return env.ctx.request_repaint();
        }
        if !self.is_up_to_date && !env.is_loading {
            self.is_up_to_date = true;
            let saved_games = env.saved_games.clone();
            self.search = Some(env.job(move |_, _| PastGames::find(&saved_games)));
        }
        if let Some(result) = Job::finish(&mut self.search) {
            self.past = Some(env.answer(Some(result)).unwrap_or_default());
        }
    }

    pub fn show(&self, ui: &mut Ui, env: &mut Env) {
        match &self.past {
            Some(PastGames { to_continue: Some((path, summary)), .. }) => {
                if continue_button(ui, summary) {
                    env.actions.push(Action::open_file(path));
                }
            }
            Some(past) => {
                greeting(ui, env, !past.has_played && env.settings.lessons_done.is_empty())
            }
            None => greeting(ui, env, false),
        }
    }
}

fn greeting(ui: &mut Ui, env: &mut Env, is_newcomer: bool) {
    let rect = ui.allocate_space(vec2(ui.available_width(), HEIGHT)).1;
    let mut inner = ui.new_child(UiBuilder::new().max_rect(rect.shrink(1.5 * GAP)));
    if !is_newcomer {
        return widgets::centred_row(&mut inner, |ui| _ = ui.label(t!("home-motto")));
    }
    ui.painter().rect_filled(rect, ROUNDING + 4, Palette::of(ui).selected);
    widgets::centred_row(&mut inner, |ui| {
        ui.label(t!("home-newcomer"));
        for lesson in Game::ALL.map(|game| Command::Lesson(game.default_variant())) {
            if widgets::primary(ui, lesson.label()) {
                env.ask(lesson);
            }
        }
    });
}

/// True if it is clicked, or if Enter is pressed while no control has the focus.
fn continue_button(ui: &mut Ui, summary: &Summary) -> bool {
    let palette = Palette::of(ui);
    let detail = t!(
        "home-unfinished",
        game = phrases::name(summary.position.variant()),
        players = phrases::pairing(summary.position.game(), BySide(summary.players.0.each_ref())),
        turns = summary.turns
    );
    let response = widgets::hot_area(ui, vec2(ui.available_width(), HEIGHT), &t!("home-continue"));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail.as_str()));
    let fill = palette.accent.gamma_multiply(if response.hovered() { 0.92 } else { 1.0 });
    let painter = ui.painter_at(response.rect);
    painter.rect_filled(response.rect, ROUNDING + 4, fill);
    let (left, right) =
        response.rect.shrink(GAP / 2.0).split_left_right_at_x(response.rect.left() + 14.0 * GAP);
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
    let nothing_focused = ui.memory(|memory| memory.focused().is_none());
    response.clicked() || (nothing_focused && widgets::take_enter(ui.ctx()))
}
