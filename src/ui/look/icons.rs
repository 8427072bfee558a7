//! Small pictures, drawn as lines so that they need no font.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Undo,
    Redo,
    Again,
    Turn,
    First,
    Back,
    Forward,
    Last,
    Play,
    Pause,
    Close,
    Check,
    Rename,
    Star,
    Mail,
}

impl Icon {
    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let half = rect.size().min_elem() / 2.0;
        let mirrored = matches!(self, Icon::Redo | Icon::First | Icon::Back);
        let scale = vec2(if mirrored { -half } else { half }, half);
        let place = |points: &[(f32, f32)]| -> Vec<Pos2> {
            points.iter().map(|&(x, y)| rect.center() + vec2(x, y) * scale).collect()
        };
        let line = |points: &[(f32, f32)]| {
            painter.line(place(points), Stroke::new((half / 4.5).max(1.5), colour));
        };
        let fill = |points: &[(f32, f32)]| {
            painter.add(Shape::convex_polygon(place(points), colour, Stroke::NONE));
        };
        match self {
            Icon::Undo | Icon::Redo => {
                let bend = (0..=10).map(|step| Vec2::angled(PI * (step as f32 / 10.0 - 0.5)));
                let bend = bend.map(|at| (0.25 + 0.55 * at.x, 0.2 + 0.55 * at.y));
                let path = [(-0.8, -0.35)].into_iter().chain(bend).chain([(-0.3, 0.75)]);
                line(&path.collect::<Vec<(f32, f32)>>());
                line(&[(-0.3, -0.85), (-0.8, -0.35), (-0.3, 0.15)]);
            }
            Icon::Again => {
                let round =
                    (0..=16).map(|step| Vec2::angled(-PI / 2.0 + step as f32 * 0.32) * 0.85);
                line(&round.map(|at| (at.x, at.y)).collect::<Vec<(f32, f32)>>());
                fill(&[(-0.4, -0.85), (0.05, -1.2), (0.05, -0.5)]);
                fill(&[(-0.25, -0.35), (0.42, 0.05), (-0.25, 0.45)]);
            }
            Icon::Turn => {
                for s in [1.0, -1.0] {
                    line(&[(0.45 * s, 0.85 * s), (0.45 * s, -0.8 * s)]);
                    line(&[(0.05 * s, -0.4 * s), (0.45 * s, -0.8 * s), (0.85 * s, -0.4 * s)]);
                }
            }
            Icon::Back | Icon::Forward => line(&[(-0.3, -0.7), (0.4, 0.0), (-0.3, 0.7)]),
            Icon::First | Icon::Last => {
                line(&[(-0.6, -0.7), (0.1, 0.0), (-0.6, 0.7)]);
                line(&[(0.6, -0.75), (0.6, 0.75)]);
            }
            Icon::Play => fill(&[(-0.55, -0.8), (0.8, 0.0), (-0.55, 0.8)]),
            Icon::Pause => {
                for x in [-0.6, 0.2] {
                    fill(&[(x, -0.75), (x + 0.4, -0.75), (x + 0.4, 0.75), (x, 0.75)]);
                }
            }
            Icon::Close => [0.6, -0.6].into_iter().for_each(|y| line(&[(-0.6, -y), (0.6, y)])),
            Icon::Mail => {
                line(&[(-0.9, -0.6), (0.9, -0.6), (0.9, 0.6), (-0.9, 0.6), (-0.9, -0.6)]);
                line(&[(-0.9, -0.6), (0.0, 0.15), (0.9, -0.6)]);
            }
            Icon::Check => line(&[(-0.75, 0.05), (-0.25, 0.55), (0.8, -0.55)]),
            Icon::Rename => {
                line(&[
                    (-0.8, 0.8),
                    (-0.65, 0.2),
                    (0.4, -0.85),
                    (0.85, -0.4),
                    (-0.2, 0.65),
                    (-0.8, 0.8),
                ]);
            }
            Icon::Star => {
                let tip = |n: f32, reach: f32| Vec2::angled(TAU * (n / 5.0 - 0.25)) * reach;
                for n in [0.0, 1.0, 2.0, 3.0, 4.0] {
                    let kite = [tip(n, -0.2), tip(n - 0.5, 0.42), tip(n, 1.0), tip(n + 0.5, 0.42)];
                    fill(&kite.map(|at| (at.x, at.y)));
                }
            }
        }
    }
}
