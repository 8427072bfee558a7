//! The solver against a plain MTD(f) search.

use fastrand::Rng;
use sowmill::engine::Value;
use sowmill::engine::obridjie::{EndgameTable, ObridjieEngine};
use sowmill::rules::Rules;
use sowmill::rules::obridjie::{Pit, Position, SowingRules};

use crate::obridjie::games::exact_values;
use crate::obridjie::processor::processor_timed;
use crate::target::check;

const INDEX_BITS: u32 = 20;
/// A line without captures can be very long, and the plain search recurses.
const STACK_BYTES: usize = 1 << 30;

#[derive(Clone, Copy)]
struct Entry {
    rows: [u64; 2],
    lower: i8,
    upper: i8,
    best: u8,
}

/// MTD(f) as textbooks have it: fail-soft alpha-beta with a null window, a hash table of bounds,
/// the remembered move first and captures next. To be fair it has our sowing and our endgame table.
/// A position that comes back is worth nothing, and what follows from that is stored like anything
/// else, which is quick but now and then wrong.
struct Plain {
    endgame: EndgameTable,
    table: Vec<Option<Entry>>,
    line: Vec<Position>,
}

impl Plain {
    fn gain(&mut self, position: &Position) -> i32 {
        let (mut lower, mut upper, mut guess) = (-12, 12, 0);
        while lower < upper {
            let beta = guess.max(lower + 1);
            guess = self.search(position, beta, 0);
            *if guess < beta { &mut upper } else { &mut lower } = guess;
        }
        guess
    }

    /// The line since the latest capture begins at `quiet_from`.
    fn search(&mut self, position: &Position, beta: i32, quiet_from: usize) -> i32 {
        let rows = position.mover_rows();
        if let Some(gain) = self.endgame.gain(position) {
            return gain;
        } else if position.outcome().is_some() || self.line[quiet_from..].contains(position) {
            return 0;
        }
        let most = (position.seeds_left() / 4) as i8;
        let hash = (rows[0].wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ rows[1])
            .wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let index = (hash >> (64 - INDEX_BITS)) as usize;
        let unknown = Entry { rows, lower: -most, upper: most, best: u8::MAX };
        let mut entry = self.table[index].filter(|entry| entry.rows == rows).unwrap_or(unknown);
        if i32::from(entry.lower) >= beta {
            return entry.lower.into();
        } else if i32::from(entry.upper) < beta {
            return entry.upper.into();
        }
        let (mut moves, mut count) = ([(0, 0, *position, false); 6], 0);
        position.each_move(|pit| {
            let (gain, next, endless) = play(position, pit);
            moves[count] = (pit.index() as u8 % 6, gain, next, endless);
            count += 1;
        });
        moves[..count].sort_unstable_by_key(|&(pit, gain, ..)| (pit != entry.best, -gain));
        self.line.push(*position);
        let mut best = i32::MIN;
        for &(pit, gain, next, endless) in &moves[..count] {
            let is_quiet = next.seeds_left() == position.seeds_left();
            let quiet_from = if is_quiet { quiet_from } else { self.line.len() };
            let reply = if endless { 0 } else { self.search(&next, gain - beta + 1, quiet_from) };
            best = best.max(gain - reply);
            if best >= beta {
                entry.best = pit;
                break;
            }
        }
        self.line.pop();
        *if best < beta { &mut entry.upper } else { &mut entry.lower } = best as i8;
        self.table[index] = Some(entry);
        best
    }

    /// The final lead after each move, the best first.
    fn leads(&mut self, position: &Position) -> Vec<Value> {
        let mut leads = Vec::new();
        position.each_move(|pit| {
            let (gain, next, endless) = play(position, pit);
            let reply = if endless { 0 } else { self.gain(&next) };
            leads.push(Value::Final(position.lead(position.turn()) + 4 * (gain - reply)));
        });
        leads.sort_by_key(|lead| -lead.rank());
        leads
    }
}

/// The fours that a move gains, the position after it, and whether its relay is endless.
fn play(position: &Position, pit: Pit) -> (i32, Position, bool) {
    let mut next = *position;
    let endless = next.sow(pit, &mut ());
    ((next.lead(position.turn()) - position.lead(position.turn())) / 4, next, endless)
}

/// A position after 4 to 20 random turns, if twelve seeds or more are left.
fn middle_game(rules: SowingRules, seed: u64) -> Option<Position> {
    let (mut random, mut position) = (Rng::with_seed(seed), Position::start(rules));
    for _ in 0..random.u32(4..=20) {
        let mut moves = Vec::new();
        position.each_move(|pit| moves.push(pit));
        position.sow(random.choice(moves)?, &mut ());
    }
    (position.seeds_left() >= 12).then_some(position)
}

/// Each search starts with nothing, builds its endgame table, and values every move.
pub fn run(rules: SowingRules, count: usize) -> bool {
    let positions: Vec<_> = (0..).filter_map(|seed| middle_game(rules, seed)).take(count).collect();
    let (ours, our_ms) = processor_timed(|| {
        let mut engine = ObridjieEngine::isolated();
        let mut leads =
            |board: &Position| exact_values(&mut engine, *board).into_iter().map(|v| v.1);
        positions.iter().map(|board| leads(board).collect()).collect::<Vec<Vec<_>>>()
    });
    let solve_plainly = move || {
        processor_timed(|| {
            let endgame = EndgameTable::build(rules, 8);
            let mut plain = Plain { endgame, table: vec![None; 1 << INDEX_BITS], line: Vec::new() };
            positions.iter().map(|board| plain.leads(board)).collect::<Vec<_>>()
        })
    };
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(solve_plainly);
    let (plain, plain_ms) = thread.expect("a thread").join().expect("the plain search ends");
    let differing = ours.iter().zip(&plain).filter(|(ours, plain)| ours != plain).count();
    println!("{count} positions: the solver {our_ms:.0} ms, plain MTD(f) {plain_ms:.0} ms");
    println!("the plain search differs on {differing}");
    check("the solver is faster by", plain_ms / our_ms, "times", 2.5..=f64::INFINITY)
}
