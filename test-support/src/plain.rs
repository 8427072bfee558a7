//! The rules written out plainly, apart from the solver's, and the expected results.

use sowmill::engine::mill::solution::{Claim, Material, SolvedTable};
use sowmill::rules::mill::{self, Force, Grid, MoverView, Point, Points, Setup};
use sowmill::rules::{Blocked, BySide, Double, MillRules, Position, Side, Take};

/// A position seen from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub mover: Points,
    pub waiting: Points,
    pub mover_hand: u8,
    pub waiting_hand: u8,
}

impl State {
    pub fn board(self) -> MoverView {
        let own = Force::new(self.mover, self.mover_hand);
        MoverView { own, other: Force::new(self.waiting, self.waiting_hand) }
    }

    /// The position, with White to move if the hands allow it.
    pub fn position(self, rules: MillRules, quiet_turns: u32) -> Option<Position> {
        let turn = Side::BOTH[usize::from(self.mover_hand != self.waiting_hand)];
        let points = std::array::from_fn(|index| {
            let stands = |pieces: Points, side| pieces.has(Point::new(index)).then_some(side);
            stands(self.mover, turn).or(stands(self.waiting, !turn))
        });
        let hand = |side| if side == turn { self.mover_hand } else { self.waiting_hand };
        let setup = Setup { points, hands: BySide::from_fn(hand), turn, quiet_turns, rules };
        mill::Position::new(setup).ok().map(Position::Mill)
    }
}

fn mills_through(pieces: Points, point: Point, grid: Grid) -> usize {
    if !pieces.in_mills(grid).has(point) {
        return 0;
    }
    grid.lines().filter(|&line| line.has(point) && line & pieces == line).count()
}

pub fn has_two_pieces(state: State) -> bool {
    state.mover.size() + u32::from(state.mover_hand) < 3
}

/// Each legal turn as its start, its end and what it takes, with the position after it.
pub fn turns(rules: MillRules, state: State) -> Vec<([Points; 3], State)> {
    let State { mover, waiting, mover_hand, waiting_hand } = state;
    let (free, mut turns) = (!(mover | waiting), Vec::new());
    let grid = rules.grid();
    if has_two_pieces(state) || free.is_empty() {
        return turns;
    }
    let starts = if mover_hand > 0 { vec![Points::NONE] } else { mover.map(Points::of).collect() };
    for from in starts {
        let anywhere = mover_hand > 0 || rules.flying && mover.size() == 3;
        for to in if anywhere { free } else { from.neighbours(grid) & free } {
            let moved = mover ^ from | Points::of(to);
            let most = if rules.double == Double::Two { 2 } else { 1 };
            let mut left = vec![waiting];
            for _ in 0..mills_through(moved, to, grid).min(most) {
                let take = |pieces: Points| {
                    if pieces.is_empty() || pieces.size() + u32::from(waiting_hand) < 3 {
                        return vec![pieces];
                    }
                    let any = rules.take == Take::Any || pieces.in_mills(grid) == pieces;
                    let takeable =
                        pieces.filter(|&point| any || mills_through(pieces, point, grid) == 0);
                    takeable.map(|point| pieces ^ Points::of(point)).collect()
                };
                left = left.into_iter().flat_map(take).collect();
            }
            for left in left {
                let (mover_hand, waiting_hand) = (waiting_hand, mover_hand.saturating_sub(1));
                let next = State { mover: left, waiting: moved, mover_hand, waiting_hand };
                turns.push(([from, Points::of(to), waiting ^ left], next));
            }
        }
    }
    if turns.is_empty() && rules.blocked == Blocked::Pass {
        turns.push(([Points::NONE; 3], State { mover: waiting, waiting: mover, ..state }));
    }
    turns
}

pub fn random_state(random: &mut fastrand::Rng, material: Material) -> State {
    let mut points: Vec<Point> = Points::ALL.collect();
    random.shuffle(&mut points);
    let mut points = points.into_iter();
    State {
        mover: points.by_ref().take(material.mover.into()).collect(),
        waiting: points.take(material.waiting.into()).collect(),
        mover_hand: material.hands.div_ceil(2),
        waiting_hand: material.hands / 2,
    }
}

/// A row of `mill-totals.tsv`.
#[derive(Debug)]
pub struct Expected {
    pub material: Material,
    pub wins: u64,
    pub losses: u64,
    pub longest: Option<u16>,
}

impl Expected {
    pub fn all(preset: &str) -> Vec<Expected> {
        let row = |line: &str| {
            let fields = line.strip_prefix(preset)?.split_whitespace();
            let numbers: Vec<u64> = fields.map_while(|field| field.parse().ok()).collect();
            let [mover, waiting, hand, other_hand] =
                numbers.first_chunk()?.map(|count| count as u8);
            Some(Expected {
                material: Material { hands: hand + other_hand, mover, waiting },
                wins: *numbers.get(5)?,
                losses: *numbers.get(6)?,
                longest: numbers.get(7).map(|&turns| turns as u16),
            })
        };
        include_str!("../../tests/data/mill-totals.tsv").lines().filter_map(row).collect()
    }

    /// Whether a solve found the same, if it worked out both the wins and the losses.
    pub fn holds(&self, totals: &[SolvedTable]) -> Option<bool> {
        let find = |claim| {
            totals
                .iter()
                .find(|total| (total.table.material, total.table.claim) == (self.material, claim))
        };
        let (won, lost) = (find(Claim::Won)?, find(Claim::Lost)?);
        let found = (won.boards, lost.boards, won.longest.max(lost.longest));
        Some(found == (self.wins, self.losses, self.longest))
    }
}

/// The positions after the moves in `verdicts-*.tsv`, each with its move's `W`, `D` or `L`.
pub fn expected_verdicts(preset: &str, rules: MillRules) -> Option<Vec<(State, char)>> {
    let text = match preset {
        "molle" => include_str!("../../tests/data/verdicts-molle.tsv"),
        _ => include_str!("../../tests/data/verdicts-tournament.tsv"),
    };
    let mut expected = Vec::new();
    for line in text.lines().skip(1) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let pieces = |letter| -> Points {
            let board = words[0].chars().filter(|&found| found != '/').zip(Point::READING_ORDER);
            board.filter(|&(found, _)| found == letter).map(|(_, point)| point).collect()
        };
        let mut sides =
            [(pieces('W'), words[2].parse().ok()?), (pieces('B'), words[3].parse().ok()?)];
        sides.rotate_left(usize::from(words[1] == "b"));
        let [(mover, mover_hand), (waiting, waiting_hand)] = sides;
        let turns = turns(rules, State { mover, waiting, mover_hand, waiting_hand });
        for word in &words[5..] {
            let (name, verdict) = word.split_once('=')?;
            let named: Points = name.split(['-', 'x']).filter_map(Point::from_name).collect();
            let (_, next) =
                turns.iter().find(|&&([from, to, taken], _)| from | to | taken == named)?;
            expected.push((*next, verdict.parse().ok()?));
        }
    }
    Some(expected)
}
