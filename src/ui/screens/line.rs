//! The line of play that shows why a move is good or bad.

use crate::engine::lines::{Gain, LONGEST, Line};
use crate::engine::{Budget, GameEngine, Value};
use crate::game::History;
use crate::jobs::Job;
use crate::rules::{Move, Position, Side};
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::values;
use crate::ui::text::words::t;

const BUDGET: Budget = Budget::Nodes(300_000);

/// A move whose point is to be shown.
#[derive(Clone, Copy)]
pub struct Idea {
    pub mv: Move,
    /// Its value, if that is known.
    pub value: Option<Value>,
    pub is_error: bool,
}

impl Idea {
    pub fn good(mv: Move, value: Option<Value>) -> Idea {
        Idea { mv, value, is_error: false }
    }

    pub fn error(mv: Move, value: Option<Value>) -> Idea {
        Idea { mv, value, is_error: true }
    }

    /// "The point of d6", or "What is wrong with d6".
    pub fn title(self) -> String {
        t!("show-title", kind = if self.is_error { "bad" } else { "good" }, move = values::name(self.mv))
    }
}

/// An idea, and the play after it up to the gain that it leads to.
pub struct IdeaLine {
    pub idea: Idea,
    start: Position,
    search: Option<Job<(Option<Value>, Vec<Move>)>>,
    line: Option<Line>,
}

impl IdeaLine {
    /// Asks the engine for the play after the idea's move.
    pub fn search(idea: Idea, history: History, env: &Env) -> IdeaLine {
        let start = history.position;
        let search = env.engine.run(move |engine, stop| {
            let values = engine.values_in(&history, BUDGET, stop);
            let value = values.iter().find(|(mv, _)| *mv == idea.mv).map(|&(_, value)| value);
            (value, engine.best_line(&start, idea.mv, LONGEST, stop))
        });
        IdeaLine { idea, start, search: Some(search), line: None }
    }

    /// The mover, or the opponent if the move is an error.
    fn gainer(&self) -> Side {
        if self.idea.is_error { !self.start.turn() } else { self.start.turn() }
    }

    fn set_moves(&mut self, moves: &[Move]) {
        self.line = Some(Line::to_gain(self.start, moves, self.gainer()));
    }

    /// True if the search has just ended.
    pub fn poll(&mut self, env: &mut Env) -> bool {
        let Some(result) = Job::finish(&mut self.search) else { return false };
        let (value, moves) = env.answer(Some(result)).unwrap_or((None, vec![self.idea.mv]));
        self.idea.value = self.idea.value.or(value);
        self.set_moves(&moves);
        true
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// None until the search has ended.
    pub fn moves(&self) -> Vec<Move> {
        self.line.iter().flat_map(|line| &line.steps).map(|&(_, mv)| mv).collect()
    }

    /// Where the first move leads with best play, once that is known.
    pub fn prospect(&self, names: &Names) -> Option<String> {
        Some(values::after(self.idea.mv, self.idea.value?, self.start.turn(), names))
    }

    /// What the whole line has shown, and where that leads.
    pub fn conclusion(&self, names: &Names) -> String {
        let has_ended = self.line.as_ref().is_some_and(|line| matches!(line.gain, Gain::End(_)));
        let prospect = if has_ended { None } else { self.prospect(names) };
        self.gain(names).into_iter().chain(prospect).collect::<Vec<String>>().join(" ")
    }

    fn gain(&self, names: &Names) -> Option<String> {
        let (line, side) = (self.line.as_ref()?, self.gainer());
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
