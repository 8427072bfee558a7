//! How often the search at full strength, without the solution, worsens its result.

use std::collections::HashSet;
use std::path::PathBuf;

use fastrand::Rng;
use sowmill::engine::mill::symmetry::shape;
use sowmill::engine::mill::{MillEngine, Style};
use sowmill::engine::{GameEngine, Stop, Wdl};
use sowmill::game::History;
use sowmill::rules::mill::{MoverView, PackedMove};
use sowmill::{MillRules, Move, Position};

use crate::mill::selfplay::board;
use crate::mill::trials::{Games, unsolved_tables};
use crate::mill::{Finding, weights};
use crate::oracle::Oracle;
use crate::target::check;

/// While fewer pieces than this have been placed, the shipped opening answers instead of the search.
const OPENING_TURNS: u8 = 8;
/// With this many pieces or fewer, the endgame tables do.
const TABLE_PIECES: u8 = 9;
/// A position is easy if this many of the screening search's last depths all chose well.
const STEADY_DEPTHS: usize = 4;

#[derive(clap::Args)]
pub struct Plan {
    #[command(flatten)]
    games: Games,
    /// The most positions to try
    #[arg(long, default_value_t = 2_000)]
    positions: usize,
    /// The search for each; level 8 gets through about this many on one core
    #[arg(long, default_value_t = 3_500_000)]
    nodes: u64,
    /// Counts a position as solved if a search of this many nodes solves it steadily
    #[arg(long)]
    screen: Option<u64>,
    /// The weights to try; the built-in ones unless given
    #[arg(long)]
    weights: Option<PathBuf>,
}

fn allows_an_error(oracle: &mut Oracle, board: &MoverView) -> bool {
    let result = oracle.verdict(board);
    result != Wdl::Loss
        && board.turns(oracle.rules).into_iter().any(|turn| oracle.verdict_of(board, turn) < result)
}

/// Whether each depth's choice is an error, and lastly whether the move played is.
fn errs(engine: &mut MillEngine, oracle: &mut Oracle, position: Position, nodes: u64) -> Vec<bool> {
    let (board, mut choices) = (board(&position), Vec::new());
    engine.reset(0);
    let history = History::new(position);
    let played = engine.play(&history, Style::nodes(nodes), &Stop::default(), &mut |info| {
        choices.extend(info.line.first().copied());
    });
    let result = oracle.verdict(&board);
    let is_error =
        |mv| matches!(mv, Move::Mill(mv) if oracle.verdict_of(&board, PackedMove::of(mv)) < result);
    choices.into_iter().chain(played).map(is_error).collect()
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let mut oracle = Oracle::open(rules)?;
    let network = weights::network(rules, plan.weights.as_deref())?;
    let mut engine = MillEngine::with_network(unsolved_tables(rules)?, network);
    let games = plan.games.get(rules)?;
    let mut positions: Vec<Position> =
        games.iter().flat_map(|game| game.history().earlier).collect();
    Rng::with_seed(1).shuffle(&mut positions);

    let mut seen = HashSet::new();
    let (mut tried, mut searched, mut errors) = (0, 0, 0);
    for position in positions.into_iter().map(|position| position.identity()) {
        let board = board(&position);
        let hands = board.own.hand + board.other.hand;
        let is_known = hands + OPENING_TURNS > 2 * rules.pieces
            || hands == 0 && board.material() <= TABLE_PIECES;
        if tried == plan.positions {
            break;
        } else if is_known
            || !seen.insert((shape(&board), hands))
            || !allows_an_error(&mut oracle, &board)
        {
            continue;
        }
        tried += 1;
        let is_easy = plan.screen.is_some_and(|nodes| {
            let errs = errs(&mut engine, &mut oracle, position, nodes);
            !errs.iter().rev().take(STEADY_DEPTHS + 1).any(|&is_error| is_error)
        });
        searched += usize::from(!is_easy);
        if !is_easy && errs(&mut engine, &mut oracle, position, plan.nodes).ends_with(&[true]) {
            errors += 1;
            println!("errs in {position}");
        }
    }
    println!(
        "{errors} errors in {tried} positions that allow one; {searched} got all {} nodes",
        plan.nodes
    );
    Ok(check("errors", 1000.0 * errors as f64 / tried as f64, "of 1,000", 0.0..=2.0))
}
