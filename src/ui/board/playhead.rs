//! How far the picture has followed a move. The match itself has moved on at once.

use crate::store::Speed;
use crate::ui::games::view::{Beat, Grain};
use crate::ui::system::sound::Cue;

/// A relay speeds up as it goes on: after this many beats it runs twice as fast.
const PATIENCE: f32 = 110.0;

/// How one move departs from the speed that the player has set.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tempo {
    #[default]
    Usual,
    /// There is little to see.
    Brisk,
    /// The player has asked to see it, so it is never instant.
    Again,
}

impl Tempo {
    /// How many times faster than normal the move runs.
    pub(super) fn pace(self, speed: Speed) -> f32 {
        let set = match speed {
            Speed::Slow => 0.5,
            Speed::Normal => 1.0,
            Speed::Fast => 2.5,
            Speed::Instant if self == Tempo::Again => 1.0,
            Speed::Instant => return f32::MAX,
        };
        if self == Tempo::Brisk { 2.0 * set } else { set }
    }
}

/// A place among the beats of a move, and the place for which it is heading.
#[derive(Default)]
pub struct Playhead {
    beats: Vec<Beat>,
    at: f32,
    goal: usize,
    pub tempo: Tempo,
}

impl Playhead {
    /// About to run through `beats`, from the one numbered `from`.
    pub fn new(beats: Vec<Beat>, from: usize) -> Playhead {
        Playhead { at: from.min(beats.len()) as f32, goal: beats.len(), beats, tempo: Tempo::Usual }
    }

    pub fn is_running(&self) -> bool {
        self.at < self.goal as f32
    }

    /// Whether the whole move has been shown.
    pub fn is_at_rest(&self) -> bool {
        self.at >= self.beats.len() as f32
    }

    /// The beat to draw, and its progress. A pause shows the end of the beat before it.
    pub fn beat(&self) -> Option<(usize, f32)> {
        match self.at as usize {
            _ if self.is_at_rest() => None,
            beat if beat > 0 && !self.is_running() => Some((beat - 1, 1.0)),
            beat => Some((beat, self.at.fract())),
        }
    }

    /// After how many beats it stops, unless that is the end of the move.
    pub fn stop(&self) -> Option<usize> {
        (self.goal < self.beats.len()).then_some(self.goal)
    }

    /// Runs on, and returns the last cue on the way.
    pub fn advance(&mut self, mut seconds: f32) -> Option<Cue> {
        let mut cue = None;
        while self.is_running() {
            let beat = &self.beats[self.at as usize];
            let alone = self.goal == self.at as usize + 1;
            let hurry = if alone { 1.0 } else { 1.0 + (self.at / PATIENCE).powi(2) };
            let left = (1.0 - self.at.fract()) * beat.seconds / hurry;
            if seconds < left {
                self.at += seconds * hurry / beat.seconds;
                break;
            }
            (seconds, self.at, cue) = (seconds - left, self.at.floor() + 1.0, beat.cue.or(cue));
        }
        cue
    }

    /// Jumps to the end of the move.
    pub fn finish(&mut self) {
        self.jump(self.beats.len());
    }

    pub fn jump(&mut self, place: usize) {
        (self.at, self.goal) = (place as f32, place);
    }

    /// Stops at the end of the seed that is falling.
    pub fn pause(&mut self) {
        self.goal = self.goal.min(self.stop_after(self.at as usize, Grain::Seed));
    }

    /// Completes the step under way, and heads for the end of the next. False at the end.
    pub fn step_on(&mut self, grain: Grain) -> bool {
        self.jump(self.goal);
        self.goal = self.stop_after(self.goal, grain);
        self.is_running()
    }

    /// Jumps back a step. False if that is the start of the move.
    pub fn step_back(&mut self, grain: Grain) -> bool {
        let before = (1..self.goal).rev().find(|&place| self.beats[place - 1].ends >= Some(grain));
        before.map(|place| self.jump(place)).is_some()
    }

    fn stop_after(&self, place: usize, grain: Grain) -> usize {
        let end = self.beats.len();
        (place + 1..end).find(|&stop| self.beats[stop - 1].ends >= Some(grain)).unwrap_or(end)
    }
}
