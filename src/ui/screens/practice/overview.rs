//! What there is to practise in one game: a card each for mistakes, puzzles and endings.

use std::collections::BTreeSet;

use egui::{ProgressBar, RichText, Ui, Vec2};

use super::drill::Activity;
use super::endings::Endings;
use super::exercises::Exercises;
use super::puzzles::Puzzles;
use crate::jobs::Job;
use crate::rules::{BySide, Game, Side, Variant};
use crate::training::choice::PuzzleFilter;
use crate::training::deal::{Availability, EndingTheme};
use crate::training::played::PlayedGame;
use crate::training::progress::ProgressChange;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, PracticeAction, WorksheetSource};
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases, practice};

const WIDTH: f32 = 720.0;

pub struct Overview {
    filter: PuzzleFilter,
    ending: EndingTheme,
    ending_rules: Variant,
    /// The ending and rules that were last asked about, and whether a solve was running then.
    asked: Option<(EndingTheme, Variant, bool)>,
    asking: Option<Job<Availability>>,
    availability: Availability,
}

/// A card with a title and a remark beside it.
fn card(ui: &mut Ui, title: String, remark: String, add: impl FnOnce(&mut Ui)) {
    widgets::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = Vec2::splat(0.75 * GAP);
        ui.spacing_mut().button_padding.x = 1.25 * GAP;
        ui.horizontal(|ui| {
            ui.label(widgets::strong(title, 16.0));
            ui.add_space(GAP / 2.0);
            widgets::one_line(ui, remark.into());
        });
        add(ui);
    });
}

fn small(ui: &mut Ui, text: String) {
    ui.weak(RichText::new(text).size(13.0));
}

fn primary_if(ui: &mut Ui, enabled: bool, text: String) -> bool {
    ui.add_enabled_ui(enabled, |ui| widgets::primary(ui, text)).inner
}

fn worksheet_button(ui: &mut Ui, env: &mut Env, enabled: bool, source: WorksheetSource) {
    let name = match source {
        WorksheetSource::Exercises(_) => t!("worksheet-of-exercises"),
        WorksheetSource::Puzzles(_) => t!("worksheet-of-puzzles"),
    };
    if ui
        .add_enabled(enabled, widgets::plain(t!("worksheet-button")))
        .accessible_name(name)
        .clicked()
    {
        env.practise(PracticeAction::ChooseWorksheet(source));
    }
}

/// Asks whose mistakes in a game between two people are to be practised.
fn question(ui: &mut Ui, env: &mut Env, game: &PlayedGame) {
    let variant = game.start.variant();
    let names = BySide::from_fn(|side| match phrases::short(&game.names[side], 16) {
        name if name.is_empty() => phrases::side(variant.game(), side),
        name => name,
    });
    let pairing = t!("pairing", first = &names[Side::First], second = &names[Side::Second]);
    ui.separator();
    ui.label(t!(
        "whose",
        game = phrases::name(variant),
        players = pairing,
        turns = game.moves.len()
    ));
    let BySide([first, second]) = names;
    ui.horizontal_wrapped(|ui| {
        for (text, sides) in [
            (first, [true, false]),
            (second, [false, true]),
            (t!("whose-both"), [true, true]),
            (t!("whose-neither"), [false, false]),
        ] {
            if widgets::button(ui, text) {
                let change = ProgressChange::Claimed { game: game.id(), sides: BySide(sides) };
                env.practise(PracticeAction::Change(change));
            }
        }
    });
}

impl Overview {
    pub fn new(game: Game, env: &Env) -> Overview {
        Overview {
            filter: PuzzleFilter::all(game),
            ending: EndingTheme::all(game)[0],
            ending_rules: env.settings.variant(game),
            asked: None,
            asking: None,
            availability: Availability::Ready,
        }
    }

    /// Returns what the player wants to begin.
    pub fn show(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Box<dyn Activity>> {
        let mut chosen: Option<Box<dyn Activity>> = None;
        stage::centre(ui, |ui| {
            widgets::scrolling(ui, ui.available_height(), |ui| {
                widgets::column(ui, WIDTH, |ui| {
                    self.heading(ui, env);
                    let game = self.filter.game;
                    if self.mistakes(ui, env) {
                        chosen = Some(Box::new(Exercises::new(game, env)));
                    }
                    if self.puzzles(ui, env) {
                        chosen = Some(Box::new(Puzzles::new(self.filter, env)));
                    }
                    if self.endings(ui, env) {
                        chosen = Some(Box::new(Endings::new(self.ending, self.ending_rules, env)));
                    }
                    ui.checkbox(&mut env.settings.coach, t!("settings-coach"));
                });
            });
        });
        chosen
    }

    fn heading(&mut self, ui: &mut Ui, env: &mut Env) {
        let mut game = self.filter.game;
        ui.horizontal(|ui| {
            ui.label(widgets::strong(t!("command-practice"), 22.0));
            ui.add_space(GAP);
            let name = |game: Game| match env.trainer.progress().due(game, env.today()).len() {
                0 => (game, phrases::game(game)),
                due => (game, t!("practice-game-due", game = phrases::game(game), due = due)),
            };
            widgets::choice(ui, t!("practice-game"), &mut game, Game::ALL.map(name));
        });
        if game != self.filter.game {
            *self = Overview::new(game, env);
            env.settings.board = game;
        }
        if let Some(error) = env.trainer.error() {
            let text = t!("practice-unsaved", cause = faults::of_file(error));
            ui.label(RichText::new(text).color(Palette::of(ui).error));
        }
    }

    /// How many exercises are due, or else when the next is.
    fn due_remark(&self, env: &Env) -> String {
        let (progress, game, today) = (env.trainer.progress(), self.filter.game, env.today());
        let next = progress.of_game(game).map(|exercise| exercise.schedule.due).min();
        match (progress.due(game, today).len(), next) {
            (0, _) if env.trainer.is_reviewing() => t!("exercises-reviewing"),
            (0, None) => t!("exercises-none"),
            (0, Some(next)) => t!("exercises-next", days = (next - today).get_days()),
            (due, _) => t!("exercises-due", due = due),
        }
    }

    fn mistakes(&self, ui: &mut Ui, env: &mut Env) -> bool {
        let (game, remark, mut begin) = (self.filter.game, self.due_remark(env), false);
        let has_due = !env.trainer.progress().due(game, env.today()).is_empty();
        let has_any = env.trainer.progress().of_game(game).next().is_some();
        env.spoken = format!("{}\n{remark}", t!("command-practice"));
        card(ui, t!("exercises-title"), remark, |ui| {
            if !has_any {
                small(ui, t!("exercises-help"));
            }
            ui.horizontal_wrapped(|ui| {
                begin = primary_if(ui, has_due, t!("exercises-begin"));
                worksheet_button(ui, env, has_any, WorksheetSource::Exercises(game));
                match env.trainer.library_progress() {
                    Some(progress) => {
                        if widgets::button(ui, t!("exercises-stop")) {
                            env.practise(PracticeAction::StopLibrary);
                        }
                        let share = progress.done as f32 / progress.all.max(1) as f32;
                        let bar = ProgressBar::new(share).fill(Palette::of(ui).accent);
                        ui.add(bar.desired_width(12.0 * GAP).desired_height(GAP))
                            .accessible_name(t!("review-progress"));
                        small(ui, t!("exercises-games", done = progress.done, all = progress.all));
                    }
                    None if widgets::button_if(
                        ui,
                        env.trainer.is_loaded(),
                        t!("exercises-add"),
                    ) =>
                    {
                        env.practise(PracticeAction::AddLibrary);
                    }
                    None => {}
                }
            });
            if let Some(game) = env.trainer.progress().question().cloned() {
                question(ui, env, &game);
            }
        });
        begin
    }

    /// Each list offers only what has puzzles under the other's choice.
    fn puzzles(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let (filter, progress, mut begin) = (self.filter, env.trainer.progress(), false);
        let remark = t!(
            "puzzles-progress",
            rating = progress.rating(filter.game).points.to_string(),
            solved = filter.puzzles().filter(|puzzle| progress.solved.contains(&puzzle.id)).count(),
            all = filter.puzzles().count(),
            earlier = if filter == PuzzleFilter::all(filter.game) {
                progress.solved_earlier(filter.game)
            } else {
                0
            }
        );
        let themes: BTreeSet<_> =
            PuzzleFilter { theme: None, ..filter }.puzzles().map(|own| own.theme).collect();
        let mut theme_options = vec![(None, t!("puzzles-any-theme"))];
        theme_options.extend(themes.into_iter().map(|theme| (Some(theme), practice::theme(theme))));
        let mut rule_options = vec![(None, t!("puzzles-any-rules"))];
        for rules in filter.game.named_variants() {
            if (PuzzleFilter { rules: Some(rules), ..filter }).puzzles().next().is_some() {
                rule_options.push((Some(rules), phrases::rules(rules)));
            }
        }
        card(ui, t!("puzzles-title"), remark, |ui| {
            ui.horizontal_wrapped(|ui| {
                begin = primary_if(ui, env.trainer.is_loaded(), t!("puzzles-begin"));
                worksheet_button(ui, env, true, WorksheetSource::Puzzles(filter));
                widgets::list(ui, t!("puzzles-theme"), &mut self.filter.theme, theme_options);
                widgets::list(ui, t!("puzzles-rules"), &mut self.filter.rules, rule_options);
            });
        });
        begin
    }

    /// Looking at the solution's folder is left to the engine's thread.
    fn follow_availability(&mut self, env: &mut Env) {
        let (theme, rules) = (self.ending, self.ending_rules);
        let question = Some((theme, rules, env.solving.running().is_some()));
        if question != self.asked {
            self.asked = question;
            self.asking =
                Some(env.engine.run(move |engine, _| theme.availability(rules, engine.tables())));
        }
        if let Some(availability) = env.answer(Job::finish(&mut self.asking)) {
            self.availability = availability;
        }
    }

    fn endings(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.follow_availability(env);
        let (game, mut begin) = (self.filter.game, false);
        let themes =
            EndingTheme::all(game).into_iter().map(|theme| (theme, practice::ending(theme)));
        let mut rules = game.named_variants();
        if !rules.contains(&env.settings.variant(game)) {
            rules.push(env.settings.variant(game));
        }
        let rules = rules.into_iter().map(|rules| (rules, phrases::rules(rules)));
        let (can_deal, remark) = match self.availability {
            Availability::Ready | Availability::NeedsTables => (true, t!("endings-help")),
            Availability::NeedsSolution => (false, t!("endings-need-solution")),
            Availability::AlwaysDrawn => (false, t!("endings-drawn")),
            Availability::Unproved => (false, t!("endings-unproved")),
        };
        card(ui, t!("endings-title"), remark, |ui| {
            ui.horizontal_wrapped(|ui| {
                if self.availability != Availability::NeedsSolution {
                    begin = primary_if(ui, can_deal, t!("endings-begin"));
                } else if widgets::button(ui, t!("endings-solve")) {
                    env.actions.push(Action::OfferSolve(self.ending_rules));
                }
                widgets::list(ui, t!("endings-theme"), &mut self.ending, themes.collect());
                widgets::list(ui, t!("endings-rules"), &mut self.ending_rules, rules.collect());
            });
        });
        begin
    }
}
