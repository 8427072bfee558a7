//! Dealing out endings that are worth playing.

use std::ops::RangeInclusive;

use fastrand::Rng;

use crate::engine::forcing::{closings, threats};
use crate::engine::mill::solution::check_rules;
use crate::engine::mill::{Lookup, Tables};
use crate::engine::{Budget, Engine, GameEngine, Stop, Value, Wdl};
use crate::rules::mill::{self, Force, MoverView, Point, Points};
use crate::rules::obridjie::{self, SEEDS, SowingRules};
use crate::rules::{BySide, Game, MillRules, Move, Position, Side, Variant};

/// With this share of moves that keep the result, or less, the search for a better deal ends.
const FEW: f32 = 0.25;
/// The boards that one deal may look up in the endgame tables, and in the solution.
const TABLE_LOOKUPS: usize = 400_000;
const SOLUTION_LOOKUPS: usize = 3_000;
/// The most pieces in an ending that has a table.
const TABLE_PIECES: u8 = 9;
/// The tables up to this many pieces are built in a moment.
const SMALL_TABLE_PIECES: u8 = 7;
const SOWING_TRIES: usize = 300;
const SOWING_BUDGET: Budget = Budget::Nodes(50_000);
/// In a sowing deal the player can go wrong on this many turns at least.
const SOWING_DECISIONS: usize = 3;

/// A kind of ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EndingTheme {
    /// Mølle: reach `goal` with `own` pieces against `other`.
    Pieces { own: u8, other: u8, goal: Wdl },
    /// Sowing: the last seeds.
    Seeds(u8),
}

/// Whether a theme can be dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Availability {
    Ready,
    /// The first deal builds the endgame tables.
    NeedsTables,
    NeedsSolution,
    /// Under these rules nobody can force a win in it.
    AlwaysDrawn,
    /// Under these rules its results cannot be proved.
    Unproved,
}

impl EndingTheme {
    /// The themes of a game, the smallest first.
    pub fn all(game: Game) -> Vec<EndingTheme> {
        let pieces = |(own, other, goal)| EndingTheme::Pieces { own, other, goal };
        match game {
            Game::Obridjie => vec![EndingTheme::Seeds(12), EndingTheme::Seeds(16)],
            Game::Mill => [
                (3, 3, Wdl::Win),
                (3, 4, Wdl::Draw),
                (5, 4, Wdl::Win),
                (6, 4, Wdl::Win),
                (4, 6, Wdl::Draw),
            ]
            .map(pieces)
            .into(),
        }
    }

    /// It may look at the solution's folder.
    pub fn availability(self, variant: Variant, tables: &Tables) -> Availability {
        match (self, variant.mill_rules(), variant.sowing_rules()) {
            (EndingTheme::Seeds(13..), _, Some(SowingRules::Jerin)) => Availability::Unproved,
            (EndingTheme::Seeds(_), _, Some(_)) => Availability::Ready,
            (EndingTheme::Pieces { own, other, .. }, Some(rules), _) => match own + other {
                pieces if pieces <= SMALL_TABLE_PIECES => Availability::Ready,
                TABLE_PIECES if has_default_endings(rules) => Availability::AlwaysDrawn,
                ..=TABLE_PIECES => match tables.is_complete(rules) {
                    true => Availability::Ready,
                    false => Availability::NeedsTables,
                },
                _ if tables.solutions().is_solved(rules) => Availability::Ready,
                _ if check_rules(rules).is_ok() => Availability::NeedsSolution,
                _ => Availability::Unproved,
            },
            _ => Availability::Unproved,
        }
    }
}

/// Whether the endings are those of the default rules, whose table of 5 v 4 holds no win.
fn has_default_endings(rules: MillRules) -> bool {
    let switches = |rules: MillRules| (rules.take, rules.blocked, rules.flying, rules.diagonals);
    switches(rules) == switches(MillRules::default())
}

/// A position of this theme that takes several turns, and in which few moves keep the result.
/// `None` if none is found, or once `stop` is set.
pub fn deal(
    engine: &mut Engine,
    (theme, variant): (EndingTheme, Variant),
    random: &mut Rng,
    stop: &Stop,
) -> Option<Position> {
    match theme {
        EndingTheme::Seeds(seeds) => {
            let rules = variant.sowing_rules()?;
            let tries = (0..SOWING_TRIES).take_while(|_| !stop.is_set());
            hardest(tries.filter_map(|_| {
                let position = random_seeds(seeds, rules, random)?;
                Some((sowing_share(engine, &position, stop)?, position))
            }))
        }
        EndingTheme::Pieces { own, other, goal } => {
            let (rules, tables) = (variant.mill_rules()?, engine.tables());
            if theme.availability(variant, tables) == Availability::NeedsTables {
                // Tables that cannot be cached are usable all the same.
                let _ = tables.build(rules, stop, &|_| ());
            }
            let mut dealer =
                Dealer { lookup: Lookup::new(tables, rules, true, stop), rules, goal, lookups: 0 };
            let most = if own + other <= TABLE_PIECES { TABLE_LOOKUPS } else { SOLUTION_LOOKUPS };
            let mut has_found = false;
            let board = hardest(std::iter::from_fn(|| {
                // An unlucky deal takes longer rather than fail.
                while !stop.is_set() && dealer.lookups < if has_found { most } else { 20 * most } {
                    let board = random_pieces(own, other, random);
                    if let Some(share) = dealer.share(&board) {
                        has_found = true;
                        return Some((share, board));
                    }
                }
                None
            }))?;
            position_of(&board, rules, random.choice(Side::BOTH)?)
        }
    }
}

/// The first candidate in which few moves keep the result, or else the one with the least share.
fn hardest<T>(candidates: impl Iterator<Item = (f32, T)>) -> Option<T> {
    let mut best: Option<(f32, T)> = None;
    for (share, candidate) in candidates {
        if share <= FEW {
            return Some(candidate);
        } else if best.as_ref().is_none_or(|(least, _)| share < *least) {
            best = Some((share, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}

/// The seeds in random pits, and stores that are about level.
pub fn random_seeds(seeds: u8, rules: SowingRules, random: &mut Rng) -> Option<Position> {
    let mut pits = [0; 12];
    for _ in 0..seeds {
        pits[random.usize(..pits.len())] += 1;
    }
    let fours = SEEDS.checked_sub(seeds)? / 4;
    let first = random.u8(fours.saturating_sub(1) / 2..=fours / 2 + 1).min(fours);
    let stores = BySide([4 * first, 4 * (fours - first)]);
    let setup = obridjie::Setup { pits, stores, turn: random.choice(Side::BOTH)?, rules };
    // A four that no seed has made would look like an error.
    if pits.contains(&4) {
        None
    } else {
        obridjie::Position::new(setup).ok().map(Position::Obridjie)
    }
}

/// The share of the moves that keep the result, if that is a proved win or draw and not all do.
fn keeping_share(values: &[(Move, Value)]) -> Option<f32> {
    let results: Vec<Wdl> = values.iter().map(|(_, value)| value.wdl()).collect::<Option<_>>()?;
    let keeping = results.iter().filter(|&result| Some(result) == results.first()).count();
    (keeping < results.len()).then(|| keeping as f32 / results.len() as f32)
}

/// The share of the first moves that keep the result, if the position is worth playing.
fn sowing_share(engine: &mut Engine, position: &Position, stop: &Stop) -> Option<f32> {
    let values = engine.values(position, SOWING_BUDGET, stop);
    let share = keeping_share(&values).filter(|&share| share <= 0.5)?;
    let (mut reached, mut decisions) = (*position, 0);
    for mv in engine.best_line(position, values[0].0, 4 * SOWING_DECISIONS, stop) {
        if reached.turn() == position.turn() {
            let values = engine.values(&reached, SOWING_BUDGET, stop);
            decisions += usize::from(keeping_share(&values).is_some());
        }
        reached = reached.play(mv).ok()?.0;
    }
    (decisions >= SOWING_DECISIONS).then_some(share)
}

fn random_pieces(own: u8, other: u8, random: &mut Rng) -> MoverView {
    let mut taken = Points::NONE;
    let [own, other] = [own, other].map(|count| {
        let mut points = Points::NONE;
        while points.size() < u32::from(count) {
            points = points | Points::of(Point::new(random.usize(..24))) & !taken;
        }
        taken = points;
        Force::placed(points, count)
    });
    MoverView { own, other }
}

fn position_of(board: &MoverView, rules: MillRules, turn: Side) -> Option<Position> {
    let mut setup = mill::Position::start(rules).setup();
    for (force, side) in [(board.own, turn), (board.other, !turn)] {
        for point in force.points {
            setup.points[point.index()] = Some(side);
        }
    }
    (setup.hands, setup.turn) = (BySide::default(), turn);
    mill::Position::new(setup).ok().map(Position::Mill)
}

/// Judges random boards of Mølle, and counts what that costs.
struct Dealer {
    lookup: Lookup,
    rules: MillRules,
    goal: Wdl,
    lookups: usize,
}

impl Dealer {
    /// The turns that a win may take, to the end or else to the next capture.
    const WIN_TURNS: RangeInclusive<u32> = 7..=31;
    /// In a draw, some wrong move must take this many turns to lose.
    const LOSS_TURNS: u32 = 5;

    fn turns(&self, board: &MoverView) -> Option<u32> {
        self.lookup.turns_to_end(board).or_else(|| self.lookup.turns_to_capture(board))
    }

    /// The share of the moves that keep the result, if the board is worth playing.
    fn share(&mut self, board: &MoverView) -> Option<f32> {
        let rules = self.rules;
        self.lookups += 1;
        if self.lookup.result(board)? != self.goal || !closings(board, rules).is_empty() {
            return None;
        }
        // Three flying pieces are never caught by more than a mill that they fail to block.
        let flies = board.own.flies(rules);
        let is_worth_it = match self.goal {
            Wdl::Win => Dealer::WIN_TURNS.contains(&self.turns(board)?),
            _ => flies || threats(board, rules).is_empty(),
        };
        if !is_worth_it {
            return None;
        }
        let after: Vec<MoverView> =
            board.turns(rules).into_iter().map(|turn| board.after(turn)).collect();
        self.lookups += after.len();
        let keeps = |next: &&MoverView| self.lookup.result(next) == Some(self.goal.opposite());
        let (keeping, wrong): (Vec<&MoverView>, Vec<&MoverView>) = after.iter().partition(keeps);
        let is_subtle = |next: &&MoverView| self.turns(next) >= Some(Dealer::LOSS_TURNS);
        let has_point = if self.goal == Wdl::Win || flies {
            !wrong.is_empty()
        } else {
            wrong.iter().any(is_subtle)
        };
        has_point.then(|| keeping.len() as f32 / after.len() as f32)
    }
}
