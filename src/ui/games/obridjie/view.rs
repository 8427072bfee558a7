//! The sowing board as a control.

use egui::{Rect, Ui, Vec2, vec2};

use super::story::Sowing;
use super::{diagram, paint};
use crate::game::Anchor;
use crate::rules::obridjie::{self, Pit, SEEDS, Setup};
use crate::rules::{Game, Move, Position, PositionError, Rules, Side, Variant};
use crate::ui::games::canvas::Canvas;
use crate::ui::games::diagram::Diagram;
use crate::ui::games::view::{Beat, Detail, Scene, Spot, Touched, View};
use crate::ui::look::widgets;
use crate::ui::text::faults;
use crate::ui::text::phrases::{self, Names};
use crate::ui::text::words::t;

/// The spots are the twelve pits, then the two stores.
const PITS: usize = 12;

pub struct ObridjieView {
    setup: Setup,
    story: Option<Sowing>,
}

impl ObridjieView {
    pub fn new(position: obridjie::Position) -> ObridjieView {
        ObridjieView { setup: position.setup(), story: None }
    }

    fn after(&self, beats: Option<usize>) -> &Setup {
        self.story
            .as_ref()
            .zip(beats)
            .map_or(&self.setup, |(story, beat)| &story.stills[beat].setup)
    }

    /// The move that a spot would make.
    fn foresee(&self, spot: usize) -> Option<Sowing> {
        let position = obridjie::Position::new(self.setup).ok()?;
        let pit = Pit::new(spot);
        (spot < PITS && position.check(pit).is_ok()).then(|| Sowing::new(position, pit))
    }
}

impl View for ObridjieView {
    fn size(&self, detail: Detail) -> Vec2 {
        match detail {
            Detail::Picture => vec2(9.1, 4.2),
            Detail::Diagram => vec2(9.1, 4.9),
            Detail::Full => vec2(9.1, 5.75),
        }
    }

    fn has_near_side(&self) -> bool {
        true
    }

    fn has_laps(&self) -> bool {
        true
    }

    fn tell(&mut self, mv: Move) -> Vec<Beat> {
        let Move::Obridjie(pit) = mv else { return Vec::new() };
        self.story = self.foresee(pit.index());
        let Some(story) = &self.story else { return Vec::new() };
        self.setup = story.end().setup;
        story.beats()
    }

    fn caption(&self, beat: usize, names: &Names) -> String {
        self.story.as_ref().map(|story| story.caption(beat, names)).unwrap_or_default()
    }

    fn caption_note(&self, beat: usize, names: &Names) -> Option<String> {
        self.story.as_ref()?.lap_so_far(beat, names)
    }

    fn last_lap(&self, names: &Names) -> Option<String> {
        self.story.as_ref()?.last_lap(names)
    }

    fn summary(&self, names: &Names) -> String {
        self.story.as_ref().map(|story| story.summary(names)).unwrap_or_default()
    }

    fn prompt(&self, name: &str) -> String {
        t!("prompt-pit", name = name)
    }

    fn preview(&self, spot: usize, names: &Names) -> Option<String> {
        self.foresee(spot).map(|story| story.forecast(names))
    }

    fn spots(&self, canvas: &Canvas, beat: Option<usize>) -> Vec<Spot> {
        let setup = self.after(beat);
        let rect = |centre: Vec2, height: f32| {
            Rect::from_center_size(canvas.at(centre), vec2(1.04, height) * canvas.unit)
        };
        let pits = Pit::all().map(|pit| Spot {
            rect: rect(paint::pit_centre(pit) * vec2(1.0, 1.25), 1.5),
            centre: canvas.at(paint::pit_centre(pit)),
            label: t!("spot-pit", pit = pit.to_string(), seeds = setup.pits[pit.index()]),
            playable: pit.owner() == setup.turn,
        });
        let stores = Side::BOTH.map(|side| Spot {
            rect: rect(paint::store_centre(side), 2.8),
            centre: canvas.at(paint::store_centre(side)),
            label: t!(
                "spot-store",
                side = phrases::side(Game::Obridjie, side),
                seeds = setup.stores[side]
            ),
            playable: false,
        });
        pits.chain(stores).collect()
    }

    fn reading(&self, side: Side, beat: Option<usize>) -> String {
        let setup = self.after(beat);
        let own = Pit::all().filter(|pit| pit.owner() == side);
        let pits: Vec<String> =
            own.map(|pit| format!("{pit} {}", setup.pits[pit.index()])).collect();
        let name = phrases::side(Game::Obridjie, side);
        t!("say-row", side = name, pits = pits.join(", "), store = setup.stores[side])
    }

    fn typed(&self, letters: &str) -> Option<usize> {
        Pit::from_letter(letters.chars().last()?, self.setup.turn).map(Pit::index)
    }

    fn anchor_of(&self, spot: usize) -> Option<Anchor> {
        Anchor::new(Game::Obridjie, spot)
    }

    fn spot_of(&self, anchor: Anchor) -> usize {
        anchor.index()
    }

    fn touch(&mut self, spot: usize) -> Touched {
        let pit = Pit::new(spot);
        match obridjie::Position::new(self.setup).map(|position| position.check(pit)) {
            _ if spot >= PITS => Touched::Refused(t!("refused-store")),
            Ok(Ok(())) => Touched::Move { mv: Move::Obridjie(pit), shown: 0 },
            Ok(Err(error)) => Touched::Refused(faults::of_move(error)),
            Err(error) => Touched::Refused(faults::of_position(error)),
        }
    }

    fn paint(&self, canvas: &Canvas, scene: &Scene<'_>) {
        let foreseen = match scene.pointed {
            Some(spot) if scene.open && scene.preview => self.foresee(spot),
            _ => None,
        };
        paint::paint(canvas, scene, &self.setup, self.story.as_ref(), foreseen.as_ref());
    }

    fn diagram(&self, flipped: bool) -> Diagram {
        diagram::draw(&self.setup, flipped).captioned(
            self.variant(),
            self.setup.turn,
            self.position().ok(),
        )
    }

    fn edit(&mut self, spot: usize, forwards: bool) {
        let (count, step) = match spot.checked_sub(PITS) {
            Some(store) => (&mut self.setup.stores.0[store], 4),
            None => (&mut self.setup.pits[spot], 1),
        };
        *count = if forwards { (*count + step).min(SEEDS) } else { count.saturating_sub(step) };
    }

    fn editor(&mut self, ui: &mut Ui) {
        let turns = Side::BOTH.map(|side| (side, phrases::side(Game::Obridjie, side)));
        ui.weak(t!("setup-turn"));
        widgets::choice(ui, t!("setup-turn"), &mut self.setup.turn, turns);
        if widgets::button(ui, t!("setup-clear")) {
            (self.setup.pits, self.setup.stores.0) = ([0; PITS], [0; 2]);
        }
    }

    fn variant(&self) -> Variant {
        Variant::sowing(self.setup.rules)
    }

    fn set_variant(&mut self, variant: Variant) {
        self.setup.rules = variant.sowing_rules().unwrap_or(self.setup.rules);
    }

    fn position(&self) -> Result<Position, PositionError> {
        obridjie::Position::new(self.setup).map(Position::Obridjie)
    }
}
