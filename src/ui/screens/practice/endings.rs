//! Endings of one theme, played against the best defence.

use egui::Ui;

use super::drill::{self, Activity, Drill, NOTE_LINES};
use crate::engine::Wdl;
use crate::game::Match;
use crate::jobs::Job;
use crate::rules::{Move, Variant};
use crate::training::deal::{EndingTheme, deal};
use crate::training::ending::{EndingPlay, EndingStep, GoalDistance};
use crate::ui::board::Marks;
use crate::ui::look::widgets;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::shell::merit::MeritWatch;
use crate::ui::shell::stage::{self, Status};
use crate::ui::text::words::t;
use crate::ui::text::{phrases, practice};

/// The seconds after which a deal is taken to be building the endgame tables.
const QUICK_DEAL: f64 = 0.5;

struct Dealt {
    play: EndingPlay,
    drill: Drill,
    judging: Option<Job<(EndingPlay, Option<EndingStep>)>>,
    merit: MeritWatch,
}

pub struct Endings {
    theme: EndingTheme,
    variant: Variant,
    dealing: Option<Job<Option<EndingPlay>>>,
    dealing_since: f64,
    dealt: Option<Dealt>,
}

impl Endings {
    pub fn new(theme: EndingTheme, variant: Variant, env: &Env) -> Endings {
        let mut endings =
            Endings { theme, variant, dealing: None, dealing_since: 0.0, dealt: None };
        endings.deal(env);
        endings
    }

    /// The last ending stays on the board meanwhile, so that the screen does not flash.
    fn deal(&mut self, env: &Env) {
        let wanted = (self.theme, self.variant);
        self.dealing_since = env.now();
        self.dealing = Some(env.engine.run(move |engine, stop| {
            let start = deal(engine, wanted, &mut fastrand::Rng::new(), stop)?;
            EndingPlay::new(engine, start, stop)
        }));
    }

    fn poll_deal(&mut self, env: &mut Env) {
        if let Some(end) = Job::finish(&mut self.dealing) {
            self.dealt = env.answer(Some(end)).flatten().map(|play| Dealt {
                drill: Drill::new(play.game().start()),
                play,
                judging: None,
                merit: MeritWatch::default(),
            });
        }
    }
}

impl Dealt {
    fn judge(&mut self, mv: Move, env: &Env) {
        let mut play = self.play.clone();
        self.drill.propose(mv);
        self.judging = Some(env.engine.run(move |engine, stop| {
            let step = play.play(engine, mv, stop);
            (play, step)
        }));
    }

    fn tick(&mut self, env: &mut Env) {
        if let Some(end) = Job::finish(&mut self.judging) {
            let (play, step) = env.answer(Some(end)).unwrap_or_else(|| (self.play.clone(), None));
            self.play = play;
            match step {
                Some(EndingStep::Kept { reply }) => self.drill.accept(reply),
                Some(EndingStep::Slipped(refutation)) => self.drill.refute(refutation),
                None => self.drill.reset(self.play.game().position()),
            }
        }
        self.drill.tick(env);
        let position = self.play.game().position();
        self.merit.follow(self.drill.hinted().map(|hint| (position, hint)), env);
    }

    /// The player's result, once the last move has been shown.
    fn result(&self) -> Option<Wdl> {
        if self.drill.is_open() { self.play.result() } else { None }
    }

    fn status(&self) -> Status {
        let (play, game) = (&self.play, self.play.game());
        if let Some(result) = self.result() {
            let headline = t!("ending-result", result = result.to_string());
            return Status::new(headline, t!("ending-slips", slips = play.slips()));
        }
        let outlook = play.outlook().map(|outlook| match outlook {
            GoalDistance::WinIn(moves) => t!("outlook-win", moves = moves),
            GoalDistance::CaptureIn(turns) => t!("outlook-capture", turns = turns),
            GoalDistance::Lead(seeds) => t!("outlook-lead", seeds = seeds),
            GoalDistance::Hold(moves) => t!("outlook-hold", moves = moves),
        });
        let event = match self.drill.hinted() {
            Some(_) => self.merit.hint(),
            None if game.turns() == 0 => Some(practice::rules(&game.start())),
            None => self.drill.board.summary(),
        };
        let note: Vec<String> = outlook.into_iter().chain(event).collect();
        Status::new(practice::goal(&game.start(), play.goal()), note.join("\n"))
    }

    /// True if the player wants another ending.
    fn show(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.tick(env);
        let status = self.drill.status().unwrap_or_else(|| self.status());
        let (is_done, mut another) = (self.result().is_some(), false);
        stage::controls(ui, |ui| {
            if is_done {
                if widgets::button(ui, t!("setup-analyse")) {
                    env.ask(Command::Analyse);
                }
                another = stage::onward(ui, &self.drill.board, t!("ending-another"));
                return;
            }
            another = widgets::button(ui, t!("ending-another"));
            if self.drill.is_refuting() {
                self.drill.refutation_buttons(ui);
            } else if widgets::button_if(ui, self.drill.is_open(), Command::Hint.label()) {
                env.ask(Command::Hint);
            }
        });
        stage::caption(ui, env, &self.drill.board, (status, NOTE_LINES));
        if let Some(mv) = self.drill.show(ui, env, is_done, Marks::default()) {
            self.judge(mv, env);
        }
        another
    }
}

impl Activity for Endings {
    fn show(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        self.poll_deal(env);
        let rules = phrases::rules(self.variant);
        let leave = drill::header(ui, practice::ending(self.theme), |ui| _ = ui.weak(rules));
        let (headline, text) = match &mut self.dealt {
            Some(dealt) => {
                if dealt.show(ui, env) {
                    self.deal(env);
                }
                return !leave;
            }
            None if self.dealing.is_none() => (t!("ending-none"), t!("ending-none-text")),
            None if env.reached(self.dealing_since + QUICK_DEAL) => {
                (t!("ending-wait"), t!("ending-wait-text"))
            }
            None => return !leave,
        };
        !drill::message(ui, env, headline, text) && !leave
    }

    fn drill(&self) -> Option<&Drill> {
        Some(&self.dealt.as_ref()?.drill)
    }

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        Some(&mut self.dealt.as_mut()?.drill)
    }

    fn finished_game(&self) -> Option<&Match> {
        let dealt = self.dealt.as_ref()?;
        dealt.result().map(|_| dealt.play.game())
    }

    fn hint(&mut self) {
        if let Some(dealt) = &mut self.dealt {
            dealt.drill.show_hint(dealt.play.hint());
        }
    }
}
