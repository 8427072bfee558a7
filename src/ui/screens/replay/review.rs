//! The review of a match: a graph, accuracies and the turning point.

use egui::{ProgressBar, RichText, Role, Sense, Ui, WidgetInfo};
use egui_plot::{HLine, Line, Plot, Points, VLine};

use crate::engine::review::{self, Mark, Reviewer, Verdict};
use crate::game::{Match, NodeId};
use crate::jobs::Job;
use crate::rules::{BySide, Side};
use crate::ui::look::theme::{GAP, Palette};
use crate::ui::look::widgets;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::words::t;

pub enum Request {
    /// Go to the position after this many turns.
    Seek(usize),
    Practise,
    Cancel,
}

pub struct Review {
    /// One for each turn, as they come.
    verdicts: Vec<Option<Verdict>>,
    job: Option<Job<(), (usize, Verdict)>>,
    accuracy: BySide<Option<f32>>,
    turning_point: Option<usize>,
    pub estimated: bool,
}

impl Review {
    pub fn start(game: &Match, env: &Env) -> Review {
        let (start, moves) = (game.start(), game.moves().collect::<Vec<_>>());
        let verdicts = vec![None; moves.len()];
        let mut reviewer = None;
        let job = env.workers.engine.run_in_steps(move |engine, stop, report| {
            let reviewer = reviewer.get_or_insert_with(|| Reviewer::new(start, &moves));
            reviewer.next(engine, stop).map(report).is_none().then_some(())
        });
        Review {
            verdicts,
            job: Some(job),
            accuracy: BySide::default(),
            turning_point: None,
            estimated: false,
        }
    }

    /// False if the review has failed, and so has nothing to say.
    pub fn advance(&mut self, env: &mut Env) -> bool {
        let end = Job::follow(&mut self.job, |(index, verdict)| {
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
        let index = game.tree()[id].ply.checked_sub(1).filter(|_| game.is_on_line(id))?;
        self.verdicts.get(index)?.as_ref()
    }

    /// The errors to try again: those of the people, if any played.
    pub fn errors(&self, game: &Match) -> impl Iterator<Item = (usize, &Verdict)> {
        let people = BySide::from_fn(|side| game.player(side).level.is_none());
        let counts = move |side: Side| people[side] || !people[!side];
        let judged = self
            .verdicts
            .iter()
            .enumerate()
            .filter_map(|(index, own)| Some((index, own.as_ref()?)));
        judged.filter(move |(_, own)| own.mark.is_error() && counts(own.side))
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        game: &Match,
        names: &Names,
        ply: Option<usize>,
    ) -> Option<Request> {
        let mut request = self.graph(ui, names, ply).map(Request::Seek);
        if self.job.is_some() {
            let share = self.verdicts.iter().flatten().count() as f32 / self.verdicts.len() as f32;
            widgets::from_right(ui, |ui| {
                if widgets::button(ui, t!("cancel")) {
                    request = Some(Request::Cancel);
                }
                let bar = ProgressBar::new(share).fill(Palette::of(ui).accent).desired_height(GAP);
                ui.add(bar).accessible_name(t!("review-progress"));
            });
            return request;
        }
        for (side, accuracy) in
            Side::BOTH.into_iter().filter_map(|side| Some((side, self.accuracy[side]?)))
        {
            let text =
                t!("review-accuracy", name = &names[side], percent = accuracy.round() as u32);
            ui.add(egui::Label::new(widgets::strong(text, 13.0)).truncate())
                .on_hover_text(t!("review-accuracy-help"));
        }
        match self.turning_point.and_then(|index| Some((index, self.verdicts[index].as_ref()?))) {
            Some((index, verdict)) => {
                let text = t!(
                    "review-turning-point",
                    number = index + 1,
                    sentence = phrases::consequence(verdict, names)
                );
                if ui.link(RichText::new(text).size(13.0)).clicked() {
                    request = Some(Request::Seek(index + 1));
                }
            }
            None => drop(ui.label(RichText::new(t!("review-flawless")).size(13.0))),
        }
        if self.errors(game).next().is_some() && widgets::button(ui, t!("review-practise")) {
            request = Some(Request::Practise);
        }
        ui.weak(
            RichText::new(if self.estimated { t!("review-estimated") } else { t!("review-exact") })
                .small(),
        );
        request
    }

    /// Returns the turn that was clicked.
    fn graph(&self, ui: &mut Ui, names: &Names, ply: Option<usize>) -> Option<usize> {
        let palette = Palette::of(ui);
        let height = |value: crate::engine::Value, side: Side| {
            f64::from(value.standing()) * BySide([1.0, -1.0])[side]
        };
        let points = || {
            let judged =
                self.verdicts.iter().zip(1..).filter_map(|(own, turn)| Some((own.as_ref()?, turn)));
            judged.map(|(own, turn)| (own.mark, [f64::from(turn), height(own.value, own.side)]))
        };
        let start = self
            .verdicts
            .iter()
            .take(1)
            .flatten()
            .map(|own| [0.0, height(own.best_value, own.side)]);
        let curve: Vec<[f64; 2]> = start.chain(points().map(|(_, point)| point)).collect();
        let plot = Plot::new("standing")
            .reset()
            .height((0.16 * ui.ctx().content_rect().height()).clamp(64.0, 170.0))
            .min_size(egui::Vec2::splat(GAP))
            .default_x_bounds(0.0, self.verdicts.len() as f64)
            .default_y_bounds(-1.15, 1.15)
            .show_axes(false)
            .show_grid(false)
            .show_x(false)
            .show_y(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_drag(false)
            .allow_boxed_zoom(false)
            .allow_double_click_reset(false)
            .sense(Sense::CLICK | Sense::DRAG);
        let shown = plot.show(ui, |plot| {
            plot.hline(HLine::new("", 0.0).color(palette.line));
            plot.line(
                Line::new("", curve).color(palette.accent).width(1.5).fill(0.0).fill_alpha(0.2),
            );
            for (mark, radius) in
                [(Mark::Inaccuracy, 2.0), (Mark::Mistake, 2.8), (Mark::Blunder, 3.6)]
            {
                let errors: Vec<[f64; 2]> =
                    points().filter(|own| own.0 == mark).map(|own| own.1).collect();
                plot.points(Points::new("", errors).color(palette.mark(mark)).radius(radius));
            }
            if let Some(ply) = ply {
                plot.vline(VLine::new("", ply as f64).color(palette.text));
            }
        });
        let response = shown.response.on_hover_cursor(egui::CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("review-graph")));
        let inner = response.rect.shrink2(egui::vec2(4.0, 1.0));
        for (side, corner) in
            Side::BOTH.into_iter().zip([egui::Align2::LEFT_TOP, egui::Align2::LEFT_BOTTOM])
        {
            let font = crate::ui::look::fonts::regular(11.0);
            ui.painter().text(corner.pos_in_rect(&inner), corner, &names[side], font, palette.weak);
        }
        let at =
            response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged())?;
        Some(shown.transform.value_from_position(at).x.round().max(0.0) as usize)
    }
}
