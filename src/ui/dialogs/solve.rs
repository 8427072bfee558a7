//! The offer to solve Mølle, with its cost, and the solve while it runs.

use std::time::Duration;

use egui::{ProgressBar, Ui};

use super::dialog::{Dialog, default_button};
use crate::engine::mill::solution::{Estimate, FolderStatus, Progress, SolutionError, check_rules};
use crate::jobs::Job;
use crate::rules::Variant;
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::size;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

/// What is on disk and what is left to do, and why there is no room for that.
type Cost<E> = (FolderStatus, Estimate, Option<E>);

pub struct Solve {
    variant: Variant,
    /// The state of the solutions for which the cost was asked.
    asked: Option<u32>,
    job: Option<Job<Option<Cost<SolutionError>>>>,
    cost: Option<Cost<String>>,
}

fn minutes(time: Duration) -> u64 {
    time.as_secs().div_ceil(60).max(1)
}

impl Solve {
    pub fn new(variant: Variant) -> Solve {
        Solve { variant, asked: None, job: None, cost: None }
    }

    fn find_cost(&mut self, env: &mut Env) {
        if self.asked != Some(env.solving.changes) {
            self.asked = Some(env.solving.changes);
            let folder =
                self.variant.mill_rules().and_then(|rules| env.solving.solutions.folder(rules));
            let options = env.solving.options;
            self.cost = None;
            self.job = Some(env.job(move |_, _| {
                let folder = folder?;
                let estimate = folder.estimate(options);
                Some((folder.status(), estimate, folder.check_room(&estimate).err()))
            }));
        }
        if let Some((status, estimate, lack)) = env.answer(Job::finish(&mut self.job)).flatten() {
            self.cost = Some((status, estimate, lack.map(faults::of_solution)));
        }
    }
}

fn show_progress(ui: &mut Ui, progress: Option<Progress>) {
    let (share, text) = match progress {
        Some(Progress { checking: None, done, time_left }) => (
            done,
            t!("solve-time-left", percent = (100.0 * done) as u32, minutes = minutes(time_left)),
        ),
        _ => (progress.and_then(|own| own.checking).unwrap_or(0.0), t!("solve-checking")),
    };
    let bar = ProgressBar::new(share).fill(Palette::of(ui).accent).desired_height(GAP);
    ui.add(bar).accessible_name(t!("solve-bar"));
    ui.label(text);
    ui.weak(t!("solve-meanwhile"));
}

impl Dialog for Solve {
    fn title(&self) -> String {
        t!("solve-title")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let running = env.solving.running();
        self.variant = running.map_or(self.variant, |(variant, _)| variant);
        ui.label(widgets::strong(phrases::variant(self.variant), 14.0));
        if let Some((_, progress)) = running {
            show_progress(ui, progress);
            return false;
        }
        if let Some(Err(refusal)) = self.variant.mill_rules().map(check_rules) {
            let text = faults::of_solution(refusal);
            env.spoken = format!("{}\n{text}", self.title());
            ui.label(text);
            return false;
        }
        self.find_cost(env);
        let Some((status, estimate, lack)) = &self.cost else { return false };
        let text = match status.solved {
            true => t!("solve-solved", disk = size(status.bytes)),
            false => t!(
                "solve-offer",
                minutes = minutes(estimate.time),
                disk = size(estimate.disk),
                working = size(estimate.working_disk),
                memory = size(estimate.memory)
            ),
        };
        ui.label(&text);
        ui.weak(if status.solved { t!("solve-repair-help") } else { t!("solve-meanwhile") });
        env.spoken = format!("{}\n{text}", self.title());
        for warning in env.solving.damaged.iter().chain(lack) {
            ui.colored_label(Palette::of(ui).warning, warning);
            env.spoken += &format!("\n{warning}");
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        if env.solving.running().is_some() {
            let close = default_button(ui, t!("close"));
            if widgets::button(ui, t!("play-pause")) {
                env.solving.pause();
            }
            return close;
        }
        if let Some((status, _, None)) = self.cost {
            let text = match status {
                FolderStatus { solved: true, .. } => t!("solve-repair"),
                FolderStatus { bytes: 0, .. } => t!("solve-start"),
                FolderStatus { .. } => t!("play-go-on"),
            };
            // Not by Enter alone: it takes minutes, and must be asked for.
            if widgets::primary(ui, text) {
                env.solve(self.variant);
            }
        }
        widgets::button(ui, t!("close"))
    }
}
