//! Won endings in which every capture throws the win away: 6 v 4 into a drawn 6 v 3.

use fastrand::Rng;
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{Budget, GameEngine, Stop, Value};
use sowmill::{Match, MillRules, Move, Position, Side};

use crate::mill::selfplay::strewn;
use crate::mill::{Finding, all_tables};
use crate::target::check;

const TRAPS: usize = 30;
/// The search that proves the win, and the defender's.
const NODES: u64 = 100_000;
/// About a tenth of a second.
const ATTACK_NODES: u64 = 400_000;

/// Whether the mover has a proved win, and captures that all draw.
fn is_trap(judge: &mut MillEngine, position: &Position) -> bool {
    let takes = |mv: &Move| mv.to_string().contains('x');
    if !position.legal_moves().iter().any(takes) {
        return false;
    }
    let values = judge.values(position, Budget::Nodes(NODES), &Stop::default());
    matches!(values.first(), Some((_, Value::Win(_))))
        && values.iter().all(|(mv, value)| !takes(mv) || *value == Value::Draw)
}

/// The game that White plays with `own` tables against a defender who has them all.
fn play(start: Position, own: &Tables, all: &Tables) -> Match {
    let mut engines = [own, all].map(|tables| MillEngine::new(tables.clone()));
    engines.iter_mut().for_each(|engine| engine.reset(1));
    let mut game = Match::new(start);
    while game.outcome().is_none() {
        let seat = game.moves().count() % 2;
        let style = Style::nodes([ATTACK_NODES, NODES][seat]);
        let mv = engines[seat].play(&game.history(), style, &Stop::default(), &mut |_| ());
        game.play(mv.expect("an unfinished game has a move")).expect("the move is legal");
    }
    game
}

pub fn run(rules: MillRules) -> Finding {
    let (all, small) = (all_tables(rules)?, Tables::new(None));
    let (mut judge, mut random) = (MillEngine::new(all.clone()), Rng::with_seed(1));
    let positions = std::iter::repeat_with(|| strewn(rules, [6, 4], &mut random));
    let traps: Vec<Position> = positions.filter(|at| is_trap(&mut judge, at)).take(TRAPS).collect();
    let wins = |own: &Tables| {
        let winner = |&start: &Position| play(start, own, &all).outcome()?.winner;
        traps.iter().filter(|start| winner(start) == Some(Side::First)).count()
    };
    traps.iter().for_each(|trap| println!("{trap}"));
    println!("won before the large tables are built: {} of {TRAPS}", wins(&small));
    Ok(check("won with all tables", wins(&all) as f64, "games", TRAPS as f64..=TRAPS as f64))
}
