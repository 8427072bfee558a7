//! Playing a line on a board, move by move, up to its point.

use crate::engine::lines::{Gain, LONGEST, Line};
use crate::engine::{Budget, GameEngine, Value};
use crate::game::Match;
use crate::jobs::Job;
use crate::rules::Move;
use crate::ui::board::Board;
use crate::ui::shell::action::Idea;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::values;
use crate::ui::text::words::t;

const BUDGET: Budget = Budget::Nodes(300_000);

pub struct LinePlayer {
    pub idea: Idea,
    job: Option<Job<(Option<Value>, Vec<Move>)>>,
    line: Option<Line>,
    /// The moves that are on the board.
    pub played: usize,
    due: Option<f64>,
}

impl LinePlayer {
    /// Asks the engine for the play after the first move, unless the idea has it.
    pub fn new(idea: Idea, env: &Env) -> LinePlayer {
        let Idea { position, side, ref moves, .. } = idea;
        let (job, line) = match moves[..] {
            [first] => {
                let job = env.workers.engine.run(move |engine, stop| {
                    let values = engine.values(&position, BUDGET, stop);
                    let value = values.iter().find(|own| own.0 == first).map(|own| own.1);
                    (value, engine.best_line(&position, first, LONGEST, stop))
                });
                (Some(job), None)
            }
            _ => (None, Some(Line::to_gain(position, moves, side))),
        };
        LinePlayer { idea, job, line, played: 0, due: None }
    }

    pub fn hear(&mut self, env: &mut Env) {
        if let end @ Some(_) = Job::finish(&mut self.job) {
            let (value, moves) = env.answer(end).unwrap_or((None, self.idea.moves.clone()));
            self.idea.value = self.idea.value.or(value);
            self.line = Some(Line::to_gain(self.idea.position, &moves, self.idea.side));
        }
    }

    /// The move that comes next, if that is known.
    pub fn next(&self) -> Option<Move> {
        Some(self.line.as_ref()?.steps.get(self.played)?.1)
    }

    pub fn is_done(&self) -> bool {
        self.line.is_some() && self.next().is_none()
    }

    pub fn rewind(&mut self, board: &mut Board) {
        board.set(self.idea.position);
        (self.played, self.due) = (0, None);
    }

    /// Makes the next move at once.
    pub fn step(&mut self, board: &mut Board) {
        if let Some(&(before, mv)) = self.line.as_ref().and_then(|line| line.steps.get(self.played))
        {
            board.tell(before, mv);
            (self.played, self.due) = (self.played + 1, None);
        }
    }

    /// Makes the next move once the last has been seen.
    pub fn play_on(&mut self, board: &mut Board, env: &Env) {
        if self.next().is_some()
            && board.is_at_rest()
            && env.reached(*self.due.get_or_insert(env.now() + 0.4 + env.pause()))
        {
            self.step(board);
            env.ctx.request_repaint();
        }
    }

    /// The moves that are on the board, as a game.
    pub fn game(&self) -> Match {
        let mut game = Match::new(self.idea.position);
        let steps = self.line.iter().flat_map(|line| &line.steps).map(|step| step.1);
        let moves = self.idea.moves[..1].iter().copied().chain(steps.skip(1));
        moves.take(self.played).for_each(|mv| _ = game.play(mv));
        game
    }

    /// Where the first move leads with best play, once that is known.
    pub fn prospect(&self, names: &Names) -> Option<String> {
        let Idea { position, ref moves, value, .. } = self.idea;
        Some(values::after(moves[0], value?, position.turn(), names))
    }

    /// What the whole line has shown.
    pub fn point(&self, names: &Names) -> Option<String> {
        let (line, side) = (self.line.as_ref()?, self.idea.side);
        let (name, other) = (&names[side], &names[!side]);
        Some(match line.gain {
            Gain::End(end) => format!(
                "{}. {}",
                phrases::result(end, &line.end, names),
                phrases::reason(end, &line.end, names)
            ),
            Gain::Seeds(taken) => t!(
                "point-seeds",
                name = name,
                seeds = taken[side],
                other = other,
                lost = taken[!side]
            ),
            Gain::Mill(points) => {
                let points: Vec<String> = points.map(|point| point.to_string()).collect();
                t!("point-mill", name = name, points = points.join(", "))
            }
            Gain::Block(point) => {
                t!("point-block", name = name, other = other, point = point.to_string())
            }
            Gain::Later => t!("point-later"),
        })
    }
}
