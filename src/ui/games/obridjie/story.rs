//! A move of Obridjie, event by event.

use crate::rules::obridjie::{Event, Pit, Position, Setup, SweepCause};
use crate::rules::{BySide, Rules, Side};
use crate::ui::games::view::{Beat, Grain};
use crate::ui::system::sound::Cue;
use crate::ui::text::phrases::Names;
use crate::ui::text::words::t;

/// The board between two events.
#[derive(Clone, Copy)]
pub struct Still {
    pub setup: Setup,
    pub hand: u8,
    /// The laps begun so far.
    pub laps: usize,
}

pub struct Story {
    pub first: Pit,
    pub mover: Side,
    pub events: Vec<Event>,
    /// The board before each event, and after the last.
    pub stills: Vec<Still>,
}

impl Story {
    pub fn new(mut position: Position, first: Pit) -> Story {
        let mover = position.turn();
        let mut still = Still { setup: position.setup(), hand: 0, laps: 0 };
        let mut events = Vec::new();
        position.sow(first, &mut events);
        let mut stills = vec![still];
        for &event in &events {
            match event {
                Event::Lift { pit, seeds } => {
                    still.setup.pits[pit.index()] = 0;
                    (still.hand, still.laps) = (seeds, still.laps + 1);
                }
                Event::Drop { pit } => {
                    still.setup.pits[pit.index()] += 1;
                    still.hand -= 1;
                }
                Event::Capture { pit, by } => {
                    still.setup.stores[by] += std::mem::take(&mut still.setup.pits[pit.index()]);
                }
                Event::Sweep { by, seeds, .. } => {
                    (still.setup.pits, still.hand) = ([0; 12], 0);
                    still.setup.stores[by] += seeds;
                }
                Event::Endless { .. } => {}
            }
            stills.push(still);
        }
        stills[events.len()].setup = position.setup();
        Story { first, mover, events, stills }
    }

    pub fn end(&self) -> &Still {
        &self.stills[self.events.len()]
    }

    /// Where an event happens.
    pub fn pit(&self, beat: usize) -> Pit {
        let (Event::Lift { pit, .. }
        | Event::Drop { pit }
        | Event::Capture { pit, .. }
        | Event::Sweep { pit, .. }
        | Event::Endless { pit }) = self.events[beat];
        pit
    }

    pub fn last_pit(&self) -> Pit {
        self.pit(self.events.len() - 1)
    }

    pub fn gains(&self) -> BySide<u8> {
        BySide::from_fn(|side| self.end().setup.stores[side] - self.stills[0].setup.stores[side])
    }

    fn is_endless(&self) -> bool {
        matches!(self.events.last(), Some(Event::Endless { .. }))
    }

    pub fn beats(&self) -> Vec<Beat> {
        let beat = |(index, event): (usize, &Event)| {
            let (seconds, cue) = match event {
                Event::Lift { .. } => (0.4, None),
                Event::Drop { .. } => (0.19, Some(Cue::Seed)),
                Event::Capture { .. } => (0.7, Some(Cue::Capture)),
                // Long enough to read why.
                Event::Sweep { .. } => (2.4, Some(Cue::Capture)),
                Event::Endless { .. } => (2.0, None),
            };
            let ends = match self.events.get(index + 1) {
                // A four is captured at once, so no step stops before it.
                Some(Event::Capture { .. } | Event::Sweep { .. } | Event::Endless { .. }) => None,
                Some(Event::Drop { .. }) => Some(Grain::Seed),
                Some(Event::Lift { .. }) => Some(Grain::Lap),
                None => Some(Grain::Move),
            };
            Beat { seconds, cue, ends }
        };
        self.events.iter().enumerate().map(beat).collect()
    }

    pub fn caption(&self, beat: usize, names: &Names) -> String {
        let lift = |event: &Event| match *event {
            Event::Lift { pit, seeds } => Some((pit.to_string(), seeds)),
            _ => None,
        };
        let (pit, seeds) = self.events[..=beat].iter().rev().find_map(lift).unwrap_or_default();
        match self.events[beat] {
            Event::Capture { by, .. } => t!("caption-takes", name = &names[by]),
            Event::Sweep { by, seeds, cause: SweepCause::EmptyRow, .. } => {
                t!("caption-empty-row", name = &names[by], other = &names[!by], seeds = seeds)
            }
            Event::Sweep { by, seeds, cause: SweepCause::LastEight, .. } => {
                t!("caption-last-eight", name = &names[by], seeds = seeds)
            }
            Event::Endless { .. } => t!("caption-endless"),
            _ if self.stills[beat + 1].laps > 1 => t!("caption-relay", seeds = seeds, pit = pit),
            _ => t!("caption-sows", name = &names[self.mover], seeds = seeds, pit = pit),
        }
    }

    pub fn summary(&self, names: &Names) -> String {
        let (pit, laps) = (self.first.to_string(), self.end().laps);
        let played = t!("played-pit", name = &names[self.mover], pit = pit, laps = laps);
        self.with_gains(played, names)
    }

    pub fn forecast(&self, names: &Names) -> String {
        let (pit, last) = (self.first.to_string(), self.last_pit().to_string());
        let course = if self.is_endless() {
            t!("preview-endless", pit = pit)
        } else {
            t!("preview-ends", pit = pit, last = last, laps = self.end().laps)
        };
        self.with_gains(course, names)
    }

    fn with_gains(&self, lead: String, names: &Names) -> String {
        let gains = self.gains();
        let takers = [self.mover, !self.mover].into_iter().filter(|&side| gains[side] > 0);
        let takes = takers.map(|side| t!("gain", name = &names[side], seeds = gains[side]));
        std::iter::once(lead).chain(takes).collect::<Vec<String>>().join(" ")
    }
}
