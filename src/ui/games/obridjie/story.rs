//! A move of Obridjie, event by event.

use std::ops::Range;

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

pub struct CapturedFour {
    pub pit: Pit,
    by: Side,
    /// Otherwise it was made in passing, and goes to the owner of its row.
    by_last_seed: bool,
}

/// One four gets a whole sentence on why it goes where it does, and several get a short one each.
fn explain_captures(captures: &[CapturedFour], names: &Names) -> String {
    if let [CapturedFour { pit, by, by_last_seed }] = *captures {
        let id = if by_last_seed { "capture-last-seed" } else { "capture-in-row" };
        return t!(id, pit = pit.to_string(), name = &names[by]);
    }
    let mut sentences = Vec::new();
    for (side, by_last_seed) in
        [false, true].into_iter().flat_map(|last| Side::BOTH.map(|side| (side, last)))
    {
        let alike =
            captures.iter().filter(|four| (four.by, four.by_last_seed) == (side, by_last_seed));
        let pits: Vec<String> = alike.map(|four| four.pit.to_string()).collect();
        if !pits.is_empty() {
            let id = if by_last_seed { "captures-last-seed" } else { "captures-in-row" };
            sentences.push(t!(
                id,
                name = &names[side],
                seeds = 4 * pits.len(),
                pits = pits.join(", ")
            ));
        }
    }
    sentences.join(" ")
}

pub struct Sowing {
    pub first: Pit,
    pub mover: Side,
    pub events: Vec<Event>,
    /// The board before each event, and after the last.
    pub stills: Vec<Still>,
}

impl Sowing {
    pub fn new(mut position: Position, first: Pit) -> Sowing {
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
        Sowing { first, mover, events, stills }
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
                Some(Event::Endless { .. }) => None,
                Some(Event::Drop { .. } | Event::Capture { .. } | Event::Sweep { .. }) => {
                    Some(Grain::Seed)
                }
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
            Event::Capture { pit, by } => {
                self.in_lap(beat, t!("caption-takes", name = &names[by], pit = pit.to_string()))
            }
            Event::Sweep { by, seeds, cause: SweepCause::EmptyRow, .. } => {
                t!("caption-empty-row", name = &names[by], other = &names[!by], seeds = seeds)
            }
            Event::Sweep { by, seeds, cause: SweepCause::LastEight, .. } => {
                t!("caption-last-eight", name = &names[by], seeds = seeds)
            }
            Event::Endless { .. } => t!("caption-endless"),
            _ if self.end().laps > 1 => {
                self.in_lap(beat, t!("caption-relay", seeds = seeds, pit = pit))
            }
            _ => t!("caption-sows", name = &names[self.mover], seeds = seeds, pit = pit),
        }
    }

    pub fn summary(&self, names: &Names) -> String {
        let (pit, laps) = (self.first.to_string(), self.end().laps);
        let played = t!("played-pit", name = &names[self.mover], pit = pit, laps = laps);
        let captures = self.captures(0..self.events.len());
        let has_sweep = matches!(self.events.last(), Some(Event::Sweep { .. }));
        if captures.is_empty() || has_sweep {
            self.with_gains(played, names)
        } else {
            format!("{played} {}", explain_captures(&captures, names))
        }
    }

    /// The fours that are taken in these beats.
    pub fn captures(&self, beats: Range<usize>) -> Vec<CapturedFour> {
        let capture = |beat: usize| match self.events[beat] {
            Event::Capture { pit, by } => {
                Some(CapturedFour { pit, by, by_last_seed: self.stills[beat].hand == 0 })
            }
            _ => None,
        };
        beats.filter_map(capture).collect()
    }

    /// Puts "Lap 2 of 4" before a text, if the move has several laps.
    fn in_lap(&self, beat: usize, text: String) -> String {
        match self.end().laps {
            1 => text,
            laps => t!("caption-lap", lap = self.stills[beat + 1].laps, laps = laps, text = text),
        }
    }

    /// What the lap has taken up to this beat, and why. At its end it also says so if that is nothing.
    pub fn lap_so_far(&self, beat: usize, names: &Names) -> Option<String> {
        let is_lift = |event: &Event| matches!(event, Event::Lift { .. });
        let start = self.events[..=beat].iter().rposition(is_lift)?;
        let captures = self.captures(start..beat + 1);
        if captures.is_empty() {
            self.events.get(beat + 1).is_some_and(is_lift).then(|| t!("lap-takes-nothing"))
        } else {
            Some(explain_captures(&captures, names))
        }
    }

    pub fn last_lap(&self, names: &Names) -> Option<String> {
        let beat = self.events.len() - 1;
        let taken = match self.events[beat] {
            Event::Sweep { .. } | Event::Endless { .. } => self.caption(beat, names),
            _ => self.lap_so_far(beat, names).unwrap_or_else(|| t!("lap-takes-nothing")),
        };
        (self.end().laps > 1).then(|| self.in_lap(beat, taken))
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
