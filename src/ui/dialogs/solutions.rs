//! What is solved, among the settings.

use egui::Ui;

use crate::engine::mill::solution::{Folder, FolderStatus};
use crate::jobs::Job;
use crate::rules::Variant;
use crate::ui::look::widgets;
use crate::ui::shell::action::Action;
use crate::ui::shell::command::Command;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

#[derive(Default)]
pub struct SolutionList {
    /// The state of the solutions that was listed.
    listed: Option<u32>,
    job: Option<Job<Vec<(Folder, FolderStatus)>>>,
    rows: Vec<(Folder, FolderStatus)>,
}

impl SolutionList {
    fn list(&mut self, env: &Env) {
        let solutions = env.solving.solutions.clone();
        self.listed = Some(env.solving.changes);
        self.job = Some(env.job(move |_, _| {
            solutions.all().into_iter().map(|folder| (folder.clone(), folder.status())).collect()
        }));
    }

    pub fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        if self.listed != Some(env.solving.changes) {
            self.list(env);
        }
        if let Some(rows) = env.answer(Job::finish(&mut self.job)) {
            self.rows = rows;
        }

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
                    env.actions.push(Action::DeleteSolution(variant));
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
        if widgets::button(ui, Command::Solve.label()) {
            env.ask(Command::Solve);
        }
    }
}
