//! The review of a match: a graph, accuracies and the turning point.

use egui::{ProgressBar, RichText, Ui};

use super::graph;
use crate::engine::causes::{MoveCause, why_bad};
use crate::engine::lines::LONGEST;
use crate::engine::review::{self, Mark, Reviewer, Verdict};
use crate::engine::{Engine, GameEngine, Stop, Wdl};
use crate::game::{Match, NodeId};
use crate::jobs::Job;
use crate::rules::{BySide, Position, Side};
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::words::t;
use crate::ui::text::{causes, values};

pub enum ReviewRequest {
    /// Go to the position after this many turns.
    Seek(usize),
    Cancel,
}

/// A turn's index, the verdict on it, and the cause if it is an error.
type JudgedTurn = (usize, Verdict, Option<MoveCause>);

pub struct Review {
    /// One for each turn, as they come.
    verdicts: Vec<Option<Verdict>>,
    /// What is wrong with each error, where that can be said.
    causes: Vec<Option<MoveCause>>,
    job: Option<Job<(), JudgedTurn>>,
    pub accuracy: BySide<Option<f32>>,
    turning_point: Option<usize>,
    pub estimated: bool,
}

/// It is quick after the verdict, as the engine still knows the line.
fn cause_of(
    engine: &mut Engine,
    position: &Position,
    verdict: &Verdict,
    stop: &Stop,
) -> Option<MoveCause> {
    if !verdict.mark.is_error() {
        return None;
    }
    let line = engine.best_line(position, verdict.played, LONGEST, stop);
    why_bad(position, verdict.played, verdict.best, line.get(1..)?)
}

impl Review {
    pub fn start(game: &Match, env: &Env) -> Review {
        let verdicts = vec![None; game.moves().count()];
        let (mut reviewer, positions) = (Reviewer::new(game), game.history().earlier);
        let job = env.engine.run_in_steps(move |engine, stop, report| {
            let Some((index, verdict)) = reviewer.next(engine, stop) else { return Some(()) };
            let cause = cause_of(engine, &positions[index], &verdict, stop);
            report((index, verdict, cause));
            None
        });
        Review {
            causes: vec![None; verdicts.len()],
            verdicts,
            job: Some(job),
            accuracy: BySide::default(),
            turning_point: None,
            estimated: false,
        }
    }

    /// False if the review has failed, and so has nothing to say.
    pub fn advance(&mut self, env: &mut Env) -> bool {
        let end = Job::follow(&mut self.job, |(index, verdict, cause)| {
            self.causes[index] = cause;
            self.estimated |= !verdict.is_exact();
            self.verdicts[index] = Some(verdict);
        });
        if let Some(Ok(())) = end {
            let all: Vec<Verdict> = self.verdicts.iter().map_while(Clone::clone).collect();
            self.accuracy = BySide::from_fn(|side| review::accuracy(all.iter(), side));
            self.turning_point = review::turning_point(&all);
        }
        end.is_none() || env.answer(end).is_some()
    }

    /// The verdict on a move of the match as played.
    pub fn verdict(&self, game: &Match, id: NodeId) -> Option<&Verdict> {
        if !game.is_on_line(id) {
            return None;
        }
        let index = game.tree()[id].ply.checked_sub(1)?;
        self.verdicts.get(index)?.as_ref()
    }

    /// Why a move of the match is an error, as a sentence.
    pub fn cause(&self, game: &Match, id: NodeId) -> Option<String> {
        let (verdict, node) = (self.verdict(game, id)?, &game.tree()[id]);
        let cause = self.causes.get(node.ply - 1)?.as_ref()?;
        Some(causes::cause(cause, &game.tree()[node.parent?].position, verdict.played))
    }

    pub fn is_done(&self) -> bool {
        self.job.is_none()
    }

    /// Whether a move was the best where the choice mattered.
    pub fn earns_tick(&self, game: &Match, id: NodeId) -> bool {
        self.verdict(game, id).is_some_and(|own| own.mark == Mark::Best && own.mattered())
    }

    /// If a side lost without an error, it says why.
    fn without_errors(&self, game: &Match, names: &Names) -> String {
        let lost_from_start = self.verdicts.first().and_then(Option::as_ref).and_then(|first| {
            match first.best_value.wdl()? {
                Wdl::Win => Some(!first.side),
                Wdl::Loss => Some(first.side),
                Wdl::Draw => None,
            }
        });
        match (lost_from_start, game.outcome().and_then(|outcome| outcome.winner)) {
            (Some(loser), Some(winner)) if loser != winner => {
                let side = phrases::side(game.variant().game(), loser);
                t!("review-lost-from-start", name = &names[loser], side = side)
            }
            _ => t!("review-flawless"),
        }
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        game: &Match,
        names: &Names,
        ply: Option<usize>,
    ) -> Option<ReviewRequest> {
        let mut request = graph::show(&self.verdicts, ui, names, ply).map(ReviewRequest::Seek);
        if self.job.is_some() {
            let share = self.verdicts.iter().flatten().count() as f32 / self.verdicts.len() as f32;
            widgets::from_right(ui, |ui| {
                if widgets::button(ui, t!("cancel")) {
                    request = Some(ReviewRequest::Cancel);
                }
                let bar = ProgressBar::new(share).fill(Palette::of(ui).accent).desired_height(GAP);
                ui.add(bar).accessible_name(t!("review-progress"));
            });
            return request;
        }
        let small = |text: String| RichText::new(text).size(13.0);
        ui.weak(small(t!("review-accuracy-title"))).on_hover_text(t!("review-accuracy-help"));
        ui.columns(2, |columns| {
            for (side, ui) in Side::BOTH.into_iter().zip(columns) {
                let Some(percent) = self.accuracy[side].map(|share| share.round() as u32) else {
                    continue;
                };
                let whole = t!("review-accuracy", name = &names[side], percent = percent);
                let brief = t!("review-accuracy-brief", name = &names[side], percent = percent);
                let label = ui.add(egui::Label::new(widgets::strong(brief, 13.0)).truncate());
                label
                    .accessible_name(&whole)
                    .on_hover_text(format!("{whole}\n{}", t!("review-accuracy-help")));
            }
        });
        match self.turning_point.and_then(|index| Some((index, self.verdicts[index].as_ref()?))) {
            Some((index, verdict)) => {
                let number = game.played().get(index + 1).map_or(0, |&id| game.move_number(id));
                let link = ui.link(small(t!("review-turning-point", number = number)));
                if link.on_hover_text(values::consequence(verdict, verdict.value, names)).clicked()
                {
                    request = Some(ReviewRequest::Seek(index + 1));
                }
            }
            None => _ = ui.label(small(self.without_errors(game, names))),
        }
        let exactness = if self.estimated { t!("review-estimated") } else { t!("review-exact") };
        ui.weak(RichText::new(exactness).small());
        request
    }
}
