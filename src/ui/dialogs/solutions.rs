//! What is solved, among the settings.

use egui::Ui;

use crate::engine::mill::solution::{Folder, FolderStatus, SolutionError};
use crate::jobs::Job;
use crate::rules::Variant;
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::words::t;
use crate::ui::text::{faults, phrases};

/// How a deletion went, and the solutions after it.
type Listing = (Result<(), SolutionError>, Vec<(Folder, FolderStatus)>);

#[derive(Default)]
pub struct SolutionList {
    /// The state of the solutions that was listed.
    listed: Option<u32>,
    job: Option<Job<Listing>>,
    rows: Vec<(Folder, FolderStatus)>,
}

impl SolutionList {
    fn list(&mut self, env: &Env, doomed: Option<Folder>) {
        let solutions = env.solving.solutions.clone();
        self.listed = Some(env.solving.changes);
        self.job = Some(env.job(move |_, _| {
            let deleted = doomed.map_or(Ok(()), |folder| folder.delete());
            (deleted, solutions.all().into_iter().map(|own| (own.clone(), own.status())).collect())
        }));
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        if self.listed != Some(env.solving.changes) {
            self.list(env, None);
        }
        if let Some((deleted, rows)) = env.answer(Job::finish(&mut self.job)) {
            self.rows = rows;
            if let Err(error) = deleted {
                env.tell(t!("library-failed"), faults::of_solution(error));
            }
        }
        let mut doomed = None;
        for (folder, status) in &self.rows {
            let Ok(variant) = Variant::mill(folder.rules()) else { continue };
            let state = if status.solved { "solved" } else { "partly" };
            let name = phrases::variant(variant);
            widgets::from_right(ui, |ui| {
                let delete = ui.add_enabled(
                    env.solving.running().is_none(),
                    widgets::plain(t!("solution-delete")),
                );
                if delete.accessible_name(t!("solution-delete-of", variant = &name)).clicked() {
                    doomed = Some(folder.clone());
                }
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    let text = t!(
                        "solution-row",
                        variant = &name,
                        state = state,
                        disk = phrases::size(status.bytes)
                    );
                    if ui.link(text).on_hover_text(phrases::rules_help(variant)).clicked() {
                        env.actions.push(Action::OfferSolve(variant));
                    }
                });
            });
        }
        if doomed.is_some() {
            (env.solving.changes, env.solving.damaged) = (env.solving.changes + 1, None);
            self.list(env, doomed);
        }
        if widgets::button(ui, Command::Solve.label()) {
            env.ask(Command::Solve);
        }
    }
}
