//! Won endings in which every capture throws the win away: 6 v 4 into a drawn 6 v 3.

use fastrand::Rng;
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{Budget, GameEngine, Stop, Value};
use sowmill::{Match, Move, Position, Preset, Side};

use crate::selfplay::strewn;
use crate::target::check;
use crate::{Finding, all_tables};

const TRAPS: usize = 30;
const NODES: u64 = 100_000;

/// The length of the mover's proved win, if there are captures and each of them draws.
fn trap(judge: &mut MillEngine, position: &Position) -> Option<u32> {
    let takes = |mv: &Move| mv.to_string().contains('x');
    position.legal_moves().iter().any(takes).then_some(())?;
    let values: Vec<(Move, Value)> = judge.values(position, Budget::Nodes(NODES), &Stop::default());
    let &(_, Value::Win(turns)) = values.first()? else { return None };
    values.iter().all(|(mv, value)| !takes(mv) || *value == Value::Draw).then_some(turns)
}

/// Whether White wins with `own` tables against a defender who has them all.
fn converts(start: Position, own: &Tables, all: &Tables) -> bool {
    let mut engines: [MillEngine; 2] = [own, all].map(|tables| MillEngine::new(tables.clone()));
    engines.iter_mut().for_each(|engine| engine.reset(1));
    let mut game: Match = Match::new(start);
    while game.outcome().is_none() {
        let engine: &mut MillEngine = &mut engines[game.moves().count() % 2];
        let mv: Option<Move> =
            engine.play(&game.history(), Style::nodes(NODES), &Stop::default(), &mut |_| ());
        game.play(mv.expect("an unfinished game has a move")).expect("the move is legal");
    }
    game.outcome().is_some_and(|outcome| outcome.winner == Some(Side::First))
}

pub fn run(preset: Preset) -> Finding {
    let (all, small): (Tables, Tables) = (all_tables(preset)?, Tables::new(None));
    let (mut judge, mut random): (MillEngine, Rng) =
        (MillEngine::new(all.clone()), Rng::with_seed(1));
    let positions = std::iter::repeat_with(|| strewn(preset, [6, 4], &mut random));
    let (mut won, mut won_unaided): (u32, u32) = (0, 0);
    for (start, turns) in positions.filter_map(|at| Some((at, trap(&mut judge, &at)?))).take(TRAPS)
    {
        let (aided, unaided): (bool, bool) =
            (converts(start, &all, &all), converts(start, &small, &all));
        println!(
            "{start}: win {turns}; won with all tables: {aided}, with the small ones: {unaided}"
        );
        (won, won_unaided) = (won + u32::from(aided), won_unaided + u32::from(unaided));
    }
    println!("won with only the small tables: {won_unaided} of {TRAPS}");
    Ok(check("won with all tables", won.into(), "games", TRAPS as f64..=TRAPS as f64))
}
