//! Another level, after a run of wins or losses against one.

use crate::game::Level;
use crate::jobs::Job;
use crate::live::Live;
use crate::rules::Side;
use crate::store::library::{self, Summary};
use crate::ui::shell::env::Env;

/// So many wins or losses in a row are a run.
pub const RUN: usize = 3;

/// How a person's game against the computer went.
#[derive(Clone, Copy, PartialEq)]
pub struct Bout {
    pub level: Level,
    /// `None` for a draw.
    pub won: Option<bool>,
}

impl Bout {
    /// `None` unless the game began from the usual start, and is over.
    fn of(game: &Summary) -> Option<Bout> {
        let (person, level) = match game.players.0.each_ref().map(|player| player.level) {
            [None, Some(level)] => (Side::First, level),
            [Some(level), None] => (Side::Second, level),
            _ => return None,
        };
        let won = game.outcome.filter(|_| !game.set_up)?.winner.map(|winner| winner == person);
        Some(Bout { level, won })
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
    search: Option<Job<Option<Bout>>>,
    run: Option<Bout>,
}

impl Advice {
    /// Looks once the game is among the saved games, and gives the run when it has been found.
    pub fn poll(&mut self, live: &Live, env: &mut Env) -> Option<Bout> {
        if !self.asked && !live.document.is_busy() {
            self.asked = true;
            let (folders, family) = (env.folders.clone(), library::family(live.game().variant()));
            let last = Bout::of(&Summary::of(live.game()));
            self.search = last.filter(|last| last.next_level().is_some()).map(|last| {
                env.job(move |_, _| {
                    let entries = library::scan(&folders).ok()?;
                    let bouts = (entries.iter().filter_map(|entry| entry.summary.as_ref().ok()))
                        .filter(|game| library::family(game.position.variant()) == family)
                        .filter_map(Bout::of);
                    bouts.take(RUN).eq([last; RUN]).then_some(last)
                })
            });
        }
        if let Some(run) = env.answer(Job::finish(&mut self.search)) {
            self.run = run;
        }
        self.run
    }
}
