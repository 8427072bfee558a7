//! How much of J'erin can be proved.

use sowmill::engine::obridjie::{EndgameTable, ObridjieEngine, boards};
use sowmill::engine::{Budget, GameEngine, SearchLimit, Stop, Value};
use sowmill::rules::BySide;
use sowmill::rules::obridjie::SowingRules::Jerin;
use sowmill::{Move, Position, Side};

use crate::obridjie::games::{play, start};
use crate::obridjie::processor::processor_timed;
use crate::target::{check, peak_memory};

/// Enough to prove the best moves of the start, and to refute the others.
const PROOF: Budget = Budget::Nodes(50_000_000);
/// What a hint gets.
const HINT: Budget = Budget::Nodes(2_000_000);

fn values(position: &Position, budget: Budget) -> Vec<(Move, Value)> {
    ObridjieEngine::default().values(position, budget, &Stop::default())
}

fn best_proved(values: &[(Move, Value)]) -> Option<i32> {
    let lead = |&(_, value)| if let Value::Final(lead) = value { Some(lead) } else { None };
    values.iter().filter_map(lead).max()
}

/// The value of the start is that of its best proved move, if a proved reply holds each of the
/// others to as little.
pub fn solve(games: u64) -> bool {
    let (_, ms) = processor_timed(|| values(&start(Jerin), Budget::Nodes(1)));
    let mut met = check("the endgame table", ms, "ms", 0.0..=1000.0);
    let first_moves = values(&start(Jerin), PROOF);
    let lead = best_proved(&first_moves);
    for (mv, value) in first_moves {
        println!("{mv} {value}");
        if !value.is_exact() {
            let (next, _) = start(Jerin).play(mv).expect("the move is legal");
            let most = best_proved(&values(&next, PROOF)).map(|reply| -reply);
            println!("  proved to be at most {most:?}");
            met &= most.is_some() && most <= lead;
        }
    }
    met &= check("South's lead", lead.map_or(f64::NAN, f64::from), "seeds", -4.0..=-4.0);
    let mut tally = [(0, 0); 13];
    for seed in 0..games {
        let players = BySide([Some(SearchLimit::Depth(2)); 2]);
        let game = play(&mut ObridjieEngine::default(), Jerin, players, seed);
        let mut earlier = game.history().earlier;
        let fours = |position: &Position| match position {
            Position::Obridjie(board) => usize::from(board.seeds_left() / 4),
            _ => 0,
        };
        earlier.dedup_by_key(|position| fours(position));
        for position in earlier.iter().skip(1) {
            let (proved, all) = &mut tally[fours(position)];
            *proved += u32::from(values(position, HINT)[0].1.is_exact());
            *all += 1;
        }
    }
    for (fours, (proved, all)) in tally.into_iter().enumerate().filter(|(_, (_, all))| *all > 0) {
        println!("{} seeds: a hint's value is proved in {proved} of {all} positions", 4 * fours);
    }
    met & peak_memory().is_none_or(|peak| check("peak memory", peak, "MB", 0.0..=150.0))
}

/// Every value that the search calls proved, against a table with one four more than its own.
pub fn verify() -> bool {
    let table = EndgameTable::build(Jerin, 16);
    let (mut all, mut proved, mut wrong) = (0, 0, 0);
    for board in boards(Jerin, 16).step_by(2003) {
        let position = Position::Obridjie(board);
        for (mv, value) in values(&position, Budget::Nodes(20_000)) {
            let Ok((Position::Obridjie(next), outcome)) = position.play(mv) else { continue };
            let reply = if outcome.is_some() { Some(0) } else { table.gain(&next) };
            let expected = reply.map(|reply| Value::Final(next.lead(Side::First) - 4 * reply));
            all += 1;
            proved += u32::from(value.is_exact());
            wrong += u32::from(value.is_exact() && Some(value) != expected);
        }
    }
    let name = format!("disagreements on the {proved} proved moves of {all}");
    check(&name, wrong.into(), "moves", 0.0..=0.0) && proved > 0
}
