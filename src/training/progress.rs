//! All that practice remembers, and the changes to it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;

use super::exercise::Exercise;
use super::mirror;
use super::played::PlayedGame;
use super::rating::Rating;
use super::schedule::Recurrence;
use crate::engine::puzzles::{self, Puzzle};
use crate::rules::{BySide, Game, Position, Side};

/// The player is asked about no more games than this at a time.
const MOST_QUESTIONS: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PracticeProgress {
    /// No two are mirror images of each other.
    pub exercises: Vec<Exercise>,
    pub ratings: BTreeMap<Game, Rating>,
    /// The ids of the puzzles that were played out without a miss or a hint.
    pub solved: BTreeSet<String>,
    /// The ids of the other puzzles that were tried.
    pub failed: BTreeSet<String>,
    /// The games that wait for their review, the newest first.
    pub waiting: Vec<PlayedGame>,
    /// The ids of the games that need no review any more.
    pub reviewed: BTreeSet<String>,
    /// The names that the player has called their own.
    pub own_names: BTreeSet<String>,
}

/// Something that has happened. It is applied to whatever the file then holds, so two windows lose
/// nothing of each other's, and applying it twice does no harm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProgressChange {
    /// A game has just ended.
    Finished(PlayedGame),
    /// An older game between two people is to be asked about.
    FoundInLibrary(PlayedGame),
    /// The player has said whose mistakes in a waiting game are to be practised.
    Claimed { game: String, sides: BySide<bool> },
    Reviewed {
        /// False for an old game from the library, whose mistakes are not being made again.
        is_new: bool,
        game: String,
        exercises: Vec<Exercise>,
    },
    /// The exercise in this position was solved or missed.
    Answered { position: Position, solved: bool, today: Date },
    /// The exercise in this position is not wanted.
    Removed(Position),
    /// A puzzle was solved or failed.
    Tried { puzzle: &'static Puzzle, solved: bool, today: Date },
    /// These puzzles count as solved, without a change of rating.
    Credited(BTreeSet<String>),
}

impl PracticeProgress {
    pub fn rating(&self, game: Game) -> Rating {
        self.ratings.get(&game).copied().unwrap_or_default()
    }

    /// The exercises of a game that are due: those that wait longest first, then in their order.
    pub fn due(&self, game: Game, today: Date) -> Vec<&Exercise> {
        let mut due: Vec<&Exercise> =
            self.of_game(game).filter(|own| own.schedule.is_due(today)).collect();
        due.sort_by_key(|exercise| exercise.schedule.due);
        due
    }

    pub fn of_game(&self, game: Game) -> impl Iterator<Item = &Exercise> {
        self.exercises.iter().filter(move |exercise| exercise.position.game() == game)
    }

    /// The newest game of which the player has yet to say whose it is.
    pub fn question(&self) -> Option<&PlayedGame> {
        self.waiting.iter().find(|game| game.sides.is_none())
    }

    /// How many puzzles of a game are solved that only an earlier version of the program had.
    pub fn solved_earlier(&self, game: Game) -> usize {
        let is_of_game =
            |id: &&String| id.split_once('-').is_some_and(|(name, _)| name == game.name());
        let listed = puzzles::all(game).iter().filter(|puzzle| self.solved.contains(&puzzle.id));
        self.solved.iter().filter(is_of_game).count() - listed.count()
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change {
            ProgressChange::Finished(game) => self.queue(game, 0),
            ProgressChange::FoundInLibrary(game) => self.queue(game, self.waiting.len()),
            ProgressChange::Claimed { game, sides } => self.claim(game, *sides),
            ProgressChange::Reviewed { game, exercises, is_new } => {
                self.waiting.retain(|waiting| waiting.id() != *game);
                if self.reviewed.insert(game.clone()) {
                    self.add(exercises, *is_new);
                }
            }
            &ProgressChange::Answered { position, solved, today } => {
                self.answer(position, solved, today);
            }
            ProgressChange::Removed(position) => {
                self.exercises.retain(|exercise| exercise.position != *position);
            }
            &ProgressChange::Tried { puzzle, solved, today } => {
                self.try_puzzle(puzzle, solved, today)
            }
            ProgressChange::Credited(ids) => {
                self.solved.extend(ids.iter().cloned());
                self.failed.retain(|id| !ids.contains(id));
            }
        }
    }

    fn queue(&mut self, game: &PlayedGame, place: usize) {
        let id = game.id();
        if self.reviewed.contains(&id) || self.waiting.iter().any(|waiting| waiting.id() == id) {
            return;
        }
        self.waiting.insert(place, game.clone());
        self.waiting[place].recognise(&self.own_names);
        let mut questions = 0;
        self.waiting.retain(|game| {
            questions += usize::from(game.sides.is_none());
            game.sides.is_some() || questions <= MOST_QUESTIONS
        });
    }

    /// A name that is claimed alone settles the other games that have it.
    fn claim(&mut self, id: &str, sides: BySide<bool>) {
        let Some(game) = self.waiting.iter_mut().find(|game| game.id() == id) else { return };
        game.sides = Some(sides);
        for side in Side::BOTH {
            if sides[side] && !sides[!side] && !game.names[side].is_empty() {
                self.own_names.insert(game.names[side].clone());
            }
        }
        for game in &mut self.waiting {
            game.recognise(&self.own_names);
        }
    }

    /// A mistake that is made again starts its intervals anew.
    fn add(&mut self, exercises: &[Exercise], are_new: bool) {
        let keys = self.exercises.iter().map(|exercise| mirror::key(&exercise.position));
        let mut places: HashMap<u64, usize> = keys.zip(0..).collect();
        for exercise in exercises {
            let place =
                *places.entry(mirror::key(&exercise.position)).or_insert(self.exercises.len());
            match self.exercises.get_mut(place) {
                Some(known) if are_new => known.schedule = exercise.schedule,
                Some(_) => {}
                None => self.exercises.push(exercise.clone()),
            }
        }
    }

    /// Only the first answer on a day when the exercise is due counts.
    fn answer(&mut self, position: Position, solved: bool, today: Date) {
        let is_asked = |own: &&mut Exercise| own.position == position && own.schedule.is_due(today);
        let Some(exercise) = self.exercises.iter_mut().find(is_asked) else { return };
        exercise.schedule =
            if solved { exercise.schedule.solved(today) } else { Recurrence::missed(today) };
        let id = Puzzle::id_of(&position);
        if solved && self.failed.remove(&id) {
            self.solved.insert(id);
        }
    }

    /// Only the first try changes the rating, and what is solved stays solved.
    fn try_puzzle(&mut self, puzzle: &Puzzle, solved: bool, today: Date) {
        if self.solved.contains(&puzzle.id) {
            return;
        }
        let is_first = !self.failed.remove(&puzzle.id);
        if is_first {
            let game = puzzle.position.game();
            self.ratings.insert(game, self.rating(game).after(puzzle.rating, solved));
        }
        if solved {
            self.solved.insert(puzzle.id.clone());
        } else {
            self.failed.insert(puzzle.id.clone());
            self.add(&[Exercise::of_puzzle(puzzle, today)], true);
        }
    }
}
