//! The Mølle board as a control.

use egui::{Rect, Slider, Ui, Vec2, vec2};

use super::entry::{Entry, Story, point};
use super::{diagram, paint};
use crate::game::Anchor;
use crate::rules::mill::{self, Event, Phase, Point, Points, Setup};
use crate::rules::{Game, Move, MoveError, Position, PositionError, Rules, Side, Variant};
use crate::ui::games::canvas::Canvas;
use crate::ui::games::diagram::Diagram;
use crate::ui::games::view::{Beat, Detail, Grain, Scene, Spot, Touched, View};
use crate::ui::look::widgets;
use crate::ui::system::sound::Cue;
use crate::ui::text::faults;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::words::t;

pub struct MillView {
    setup: Setup,
    story: Option<Story>,
    entry: Entry,
}

impl MillView {
    pub fn new(position: mill::Position) -> MillView {
        MillView { setup: position.setup(), story: None, entry: Entry::Idle }
    }

    fn board(&self) -> Option<mill::Position> {
        mill::Position::new(self.setup).ok()
    }

    fn describe(&self, event: Event, names: &Names) -> String {
        let name = &names[!self.setup.turn];
        match event {
            Event::Place { to } => t!("played-place", name = name, to = to.to_string()),
            Event::Slide { from, to } => {
                t!("played-slide", name = name, from = from.to_string(), to = to.to_string())
            }
            Event::Mill { .. } => t!("played-mill"),
            Event::Take { point } => t!("played-take", name = name, point = point.to_string()),
            Event::Pass => t!("played-pass", name = name),
        }
    }

    /// Whether the last move has left the player to move with three pieces that fly.
    fn has_begun_to_fly(&self) -> bool {
        let flies = |setup: Setup| {
            mill::Position::new(setup)
                .is_ok_and(|board| board.phase(self.setup.turn) == Phase::Flying)
        };
        let is_lost = paint::pieces(&self.setup, self.setup.turn).size() < 3;
        !is_lost
            && flies(self.setup)
            && self.story.as_ref().is_some_and(|story| !flies(story.before))
    }

    fn choose(&mut self, board: &mill::Position, point: Point) -> Touched {
        if board.targets(Some(point)).is_empty() {
            return Touched::Refused(t!("refused-hemmed-in"));
        }
        self.entry = Entry::Chosen(point);
        Touched::Nothing
    }

    /// What a point offers just now, for those who cannot see its mark.
    fn offer(&self, board: &mill::Position, point: Point) -> &'static str {
        match self.entry {
            Entry::Chosen(from) if from == point => "chosen",
            Entry::Chosen(from) if board.targets(Some(from)).has(point) => "target",
            Entry::Taking { first, .. } if first == Some(point) => "chosen",
            _ if self.entry.takeable(board).has(point) => "takeable",
            _ => "none",
        }
    }
}

impl View for MillView {
    fn size(&self, detail: Detail) -> Vec2 {
        vec2(if detail == Detail::Full { 12.7 } else { 7.9 }, 7.95)
    }

    fn compact_size(&self) -> Option<Vec2> {
        Some(vec2(9.55, 7.95))
    }

    fn takes_early_input(&self) -> bool {
        true
    }

    fn tell(&mut self, mv: Move) -> Vec<Beat> {
        let (Move::Mill(mv), Some(mut board)) = (mv, self.board()) else { return Vec::new() };
        let mut events = Vec::new();
        board.make(mv, &mut events);
        let beat = |event: &Event| {
            let (seconds, cue) = match event {
                Event::Place { .. } | Event::Slide { .. } => (0.3, Some(Cue::Piece)),
                Event::Mill { .. } => (0.3, Some(Cue::Mill)),
                Event::Take { .. } => (0.6, Some(Cue::Capture)),
                Event::Pass => (0.3, None),
            };
            Beat { seconds, cue, ends: Some(Grain::Seed) }
        };
        let beats: Vec<Beat> = events.iter().map(beat).collect();
        self.story = Some(Story { before: self.setup, events });
        self.setup = board.setup();
        beats
    }

    fn caption(&self, beat: usize, names: &Names) -> String {
        self.story
            .as_ref()
            .map(|story| self.describe(story.events[beat], names))
            .unwrap_or_default()
    }

    fn summary(&self, names: &Names) -> String {
        let events = self.story.iter().flat_map(|story| &story.events);
        let mut sentences: Vec<String> = events.map(|&event| self.describe(event, names)).collect();
        sentences.dedup();
        if self.has_begun_to_fly() {
            sentences.push(t!("played-may-fly", name = &names[self.setup.turn]));
        }
        sentences.join(" ")
    }

    fn prompt(&self, name: &str) -> String {
        let Some(board) = self.board() else { return String::new() };
        match (self.entry, board.phase(board.turn())) {
            _ if board.is_blocked() => t!("prompt-blocked", name = name),
            (Entry::Taking { first: Some(_), .. }, _) => t!("prompt-take-second", name = name),
            (Entry::Taking { from, to, .. }, _) if board.captures_due(from, to) == 2 => {
                t!("prompt-take-first", name = name)
            }
            (Entry::Taking { .. }, _) => t!("prompt-take", name = name),
            (Entry::Chosen(from), _) => t!("prompt-target", name = name, from = from.to_string()),
            (_, Phase::Placing) if board.may_move() && !board.pieces(board.turn()).is_empty() => {
                t!("prompt-place-or-slide", name = name)
            }
            (_, Phase::Placing) => t!("prompt-placing", name = name),
            (_, Phase::Moving) => t!("prompt-moving", name = name),
            (_, Phase::Flying) => t!("prompt-flying", name = name),
        }
    }

    fn spots(&self, canvas: &Canvas, _: Option<usize>) -> Vec<Spot> {
        let board = self.board();
        let shown = paint::entered(self.setup, self.entry);
        let spot = |point: Point| Spot {
            rect: Rect::from_center_size(
                canvas.at(paint::place(point)),
                Vec2::splat(0.96 * canvas.unit),
            ),
            centre: canvas.at(paint::place(point)),
            label: t!(
                "spot-point",
                point = point.to_string(),
                piece = shown.points[point.index()]
                    .map_or("none", |side| ["white", "black"][side as usize]),
                offer = board.map_or("none", |board| self.offer(&board, point))
            ),
            playable: true,
        };
        Point::READING_ORDER.map(spot).into()
    }

    fn reading(&self, side: Side, _: Option<usize>) -> String {
        let mut points: Vec<String> =
            paint::pieces(&self.setup, side).map(|point| point.to_string()).collect();
        points.sort();
        t!(
            "say-pieces",
            side = phrases::side(Game::Mill, side),
            pieces = points.len(),
            points = points.join(", "),
            hand = self.setup.hands[side]
        )
    }

    fn typed(&self, letters: &str) -> Option<usize> {
        let named = Point::from_name(letters)?;
        Point::READING_ORDER.iter().position(|&point| point == named)
    }

    fn anchor_of(&self, spot: usize) -> Option<Anchor> {
        Some(Anchor::Point(point(spot)))
    }

    fn spot_of(&self, anchor: Anchor) -> usize {
        Point::READING_ORDER.iter().position(|&point| Anchor::Point(point) == anchor).unwrap_or(0)
    }

    fn touch(&mut self, spot: usize) -> Touched {
        let Some(board) = self.board() else { return Touched::Nothing };
        if board.is_blocked() {
            return Touched::Move { mv: Move::Mill(mill::Move::Pass), shown: 0 };
        }
        let at = point(spot);
        let own = board.piece_at(at) == Some(board.turn());
        let placing = board.phase(board.turn()) == Phase::Placing;
        let (from, to, take) = match self.entry {
            Entry::Chosen(to) | Entry::Taking { to, .. } if to == at => {
                self.cancel();
                return Touched::Nothing;
            }
            Entry::Taking { from, to, first } if first == Some(at) => (from, to, Points::NONE),
            Entry::Taking { from, to, first } => {
                (from, to, first.into_iter().chain([at]).collect())
            }
            _ if own && board.may_move() => return self.choose(&board, at),
            Entry::Chosen(from) => (Some(from), at, Points::NONE),
            Entry::Idle if placing => (None, at, Points::NONE),
            Entry::Idle => return Touched::Refused(t!("refused-choose-piece")),
        };
        let mv = mill::Move::Piece { from, to, take };
        match board.check(mv) {
            Ok(()) => {
                self.entry = Entry::Idle;
                Touched::Move { mv: Move::Mill(mv), shown: usize::from(!take.is_empty()) }
            }
            Err(MoveError::MustTake | MoveError::MustTakeTwo) => {
                self.entry = Entry::Taking { from, to, first: take.min() };
                Touched::Nothing
            }
            Err(error) => Touched::Refused(faults::of_move(error)),
        }
    }

    fn grab(&mut self, spot: usize) -> bool {
        let movable = !matches!(self.entry, Entry::Taking { .. })
            && self.board().is_some_and(|board| {
                board.piece_at(point(spot)) == Some(board.turn())
                    && !board.targets(Some(point(spot))).is_empty()
            });
        if movable {
            self.entry = Entry::Chosen(point(spot));
        }
        movable
    }

    fn reserve(&self, canvas: &Canvas) -> Option<Rect> {
        let side = self.setup.turn;
        (self.setup.hands[side] > 0 && self.entry == Entry::Idle).then(|| {
            Rect::from_center_size(
                paint::middle_of_hand(canvas, side),
                Vec2::splat(2.2 * canvas.unit),
            )
        })
    }

    fn is_entering(&self) -> bool {
        self.entry != Entry::Idle
    }

    fn cancel(&mut self) {
        self.entry = Entry::Idle;
    }

    fn paint(&self, canvas: &Canvas, scene: &Scene<'_>) {
        paint::paint(canvas, scene, self.setup, self.story.as_ref(), self.entry);
    }

    fn diagram(&self, flipped: bool) -> Diagram {
        diagram::draw(&self.setup, flipped).captioned(
            self.variant(),
            self.setup.turn,
            self.position().ok(),
        )
    }

    fn edit(&mut self, spot: usize, forwards: bool) {
        if let Some(side) = self.setup.points[point(spot).index()] {
            // While pieces are being placed, one that leaves the board goes back to the hand.
            self.setup.hands[side] +=
                u8::from((1..self.setup.rules.pieces).contains(&self.setup.hands[side]));
        }
        let piece = &mut self.setup.points[point(spot).index()];
        let first = if forwards { Side::First } else { Side::Second };
        *piece = match *piece {
            None => Some(first),
            Some(side) => (side == first).then_some(!first),
        };
        // One piece more than the side has cannot be meant, so it comes out of the hand.
        if let Some(side) = *piece {
            let placed = paint::pieces(&self.setup, side).size() as u8;
            self.setup.hands[side] =
                self.setup.hands[side].min(self.setup.rules.pieces.saturating_sub(placed));
        }
    }

    fn editor(&mut self, ui: &mut Ui) {
        let sides = phrases::sides(Game::Mill);
        ui.weak(t!("setup-turn"));
        widgets::choice(
            ui,
            t!("setup-turn"),
            &mut self.setup.turn,
            Side::BOTH.map(|side| (side, sides[side].clone())),
        );
        for side in Side::BOTH {
            let name = ui.weak(t!("setup-hand", side = &sides[side])).id;
            ui.add(Slider::new(&mut self.setup.hands[side], 0..=self.setup.rules.pieces))
                .labelled_by(name);
        }
        if widgets::button(ui, t!("setup-clear")) {
            (self.setup.points, self.setup.hands.0) = ([None; 24], [0; 2]);
        }
    }

    fn variant(&self) -> Variant {
        Variant::mill(self.setup.rules).unwrap_or(Game::Mill.default_variant())
    }

    fn set_variant(&mut self, variant: Variant) {
        let Some(rules) = variant.mill_rules() else { return };
        // While pieces are being placed, the hands grow and shrink with the number of pieces.
        if self.setup.hands.0 != [0; 2] {
            for hand in &mut self.setup.hands.0 {
                *hand = hand.saturating_add(rules.pieces).saturating_sub(self.setup.rules.pieces);
            }
        }
        self.setup.rules = rules;
    }

    fn position(&self) -> Result<Position, PositionError> {
        mill::Position::new(self.setup).map(Position::Mill)
    }
}
