//! Another level, after a run of wins or losses against one.

use crate::game::Level;
use crate::jobs::Job;
use crate::live::Live;
use crate::store::library::{self, Summary};
use crate::ui::shell::env::Env;

/// So many wins or losses in a row are a run.
pub const RUN: usize = 3;

/// How a person's game against the computer went.
#[derive(Clone, Copy, PartialEq)]
pub struct LevelResult {
    pub level: Level,
    /// `None` for a draw.
    pub won: Option<bool>,
}

impl LevelResult {
    /// `None` unless the game began from the usual start, and is over.
    fn of(game: &Summary) -> Option<LevelResult> {
        let (person, level) = game.against_computer()?;
        if game.set_up {
            return None;
        }
        let won = game.outcome?.winner.map(|winner| winner == person);
        Some(LevelResult { level, won })
    }

    /// The level to try after a run of such games.
    pub fn next_level(self) -> Option<Level> {
        Level::new(if self.won? { self.level.number() + 1 } else { self.level.number() - 1 })
    }
}

/// Whether the game that has just ended completes a run. The saved games tell, so nothing else has
/// to be kept.
#[derive(Default)]
pub struct Advice {
    asked: bool,
    search: Option<Job<Option<LevelResult>>>,
    run: Option<LevelResult>,
}

impl Advice {
    /// Looks once the game is among the saved games, and gives the run when it has been found.
    pub fn poll(&mut self, live: &Live, env: &mut Env) -> Option<LevelResult> {
        if !self.asked && !live.document().is_busy() {
            self.asked = true;
            let (saved_games, family) =
                (env.saved_games.clone(), library::family(live.game().variant()));
            let last = LevelResult::of(&Summary::of(live.game()));
            self.search = last.filter(|last| last.next_level().is_some()).map(|last| {
                env.job(move |_, _| {
                    let entries = saved_games.scan().ok()?;
                    let results = (entries.iter().filter_map(|entry| entry.summary.as_ref().ok()))
                        .filter(|game| library::family(game.position.variant()) == family)
                        .filter_map(LevelResult::of);
                    results.take(RUN).eq([last; RUN]).then_some(last)
                })
            });
        }
        if let Some(run) = env.answer(Job::finish(&mut self.search)) {
            self.run = run;
        }
        self.run
    }
}
