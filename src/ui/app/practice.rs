//! Passing finished games and the player's answers on to the trainer, and its news back.

use super::state::App;
use crate::live::Live;
use crate::rules::BySide;
use crate::training::TrainerEvent;
use crate::ui::dialogs::WorksheetDialog;
use crate::ui::shell::action::PracticeAction;
use crate::ui::shell::env::Env;
use crate::ui::text::faults;
use crate::ui::text::words::t;

/// Against a distant friend it is known whose mistakes are the player's.
pub(super) fn review_if_over(live: &Live, env: &mut Env) {
    let own_side = live.friend().map(|friend| friend.own_side());
    env.trainer.add_game(live.game(), own_side.map(|own| BySide::from_fn(|side| side == own)));
}

impl App {
    pub(super) fn apply_practice(&mut self, action: PracticeAction) {
        let (today, trainer) = (self.env.today(), &mut self.env.trainer);
        match action {
            PracticeAction::Change(change) => trainer.apply(change),
            PracticeAction::AddLibrary => trainer.add_library(today),
            PracticeAction::StopLibrary => trainer.stop_library(),
            PracticeAction::IndexGames => trainer.index_games(),
            PracticeAction::ChooseWorksheet(source) => {
                self.open_dialog(WorksheetDialog::new(source, &self.env));
            }
        }
    }

    pub(super) fn poll_trainer(&mut self) {
        let (today, env) = (self.env.today(), &mut self.env);
        for event in env.trainer.tick(today) {
            match event {
                TrainerEvent::SetAside(path) => {
                    let text = t!("practice-set-aside", file = path.to_string_lossy());
                    env.tell(t!("command-practice"), text);
                }
                TrainerEvent::LibraryReviewed { exercises } => {
                    env.notify(t!("practice-added", exercises = exercises));
                }
                TrainerEvent::Failed(error) => {
                    env.tell(t!("library-failed"), faults::of_file(&error))
                }
            }
        }
        if env.trainer.is_loaded() {
            env.trainer.credit(&env.settings.puzzles_solved);
        }
    }

    /// The practice screen has shown any error, and nobody is left to be told again.
    pub(super) fn flush_practice(&mut self) {
        let _ = self.env.trainer.flush();
    }
}
