//! The levels in self-play, from the start position.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use fastrand::Rng;
use sowmill::engine::mill::network::Network;
use sowmill::engine::mill::{MillEngine, Style, Tables};
use sowmill::engine::{GameEngine, SearchLimit, Stop};
use sowmill::{Level, Match, MillRules, Move, Position, Side};

use crate::mill::selfplay::start_position;
use crate::mill::tally::{self, Tally};
use crate::mill::{Finding, all_tables, weights};
use crate::target::check;

#[derive(clap::Args)]
pub struct Plan {
    /// Pairs of games for each step, one with each colour
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// The lowest level to measure
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=8))]
    from: u8,
    /// The highest. A game at level 8 takes most of a minute
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u8).range(1..=8))]
    to: u8,
    /// Other shares of the network's correction to try, in percent, for level 1 and up
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(i32).range(0..=100))]
    judgement: Vec<i32>,
    /// Other margins to try, in hundredths of a piece, for level 1 and up
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(i32).range(0..=1000))]
    margin: Vec<i32>,
    /// Other shares of hasty turns to try, in percent, for level 1 and up
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(0..=100))]
    haste: Vec<u32>,
    /// Other nodes to try for the level that counts them
    #[arg(long)]
    nodes: Option<u64>,
    /// The weights to try; the built-in ones unless given
    #[arg(long)]
    weights: Option<PathBuf>,
}

#[derive(Clone, Copy)]
pub enum Contender<'a> {
    /// Looks this many turns ahead and counts only pieces; with none, it moves at random.
    Counter(u32),
    Engine(SearchLimit),
    /// The search alone, which asks neither the solution nor the shipped opening.
    Styled(Style, &'a Arc<Network>),
}

/// The mover's lead in pieces after `turns` turns of best play.
fn lead(position: &Position, turns: u32) -> i32 {
    let Position::Mill(mill) = position else { unreachable!("only Mølle is played here") };
    if position.outcome().is_some() {
        return -100;
    }
    if turns == 0 {
        return mill.material(position.turn()) as i32 - mill.material(!position.turn()) as i32;
    }
    position.legal_moves().into_iter().map(|mv| gain(position, mv, turns)).fold(-100, i32::max)
}

fn gain(position: &Position, mv: Move, turns: u32) -> i32 {
    -lead(&position.play(mv).expect("the move is legal").0, turns - 1)
}

/// Plays a game to its end. Each side has an engine of its own, so neither learns from the other.
pub fn play(tables: &Tables, rules: MillRules, players: [Contender; 2], random: &mut Rng) -> Match {
    let mut game = Match::new(start_position(rules));
    let mut engines = players.map(|player| match player {
        Contender::Styled(_, network) => MillEngine::with_network(tables.clone(), network.clone()),
        _ => MillEngine::new(tables.clone()),
    });
    engines.iter_mut().for_each(|engine| engine.reset(random.u64(..)));
    while game.outcome().is_none() {
        let position = game.position();
        let seat = usize::from(position.turn() == Side::Second);
        let mut moves = position.legal_moves();
        random.shuffle(&mut moves);
        let choice = match players[seat] {
            Contender::Counter(0) => moves.pop(),
            Contender::Counter(turns) => {
                moves.into_iter().max_by_key(|&mv| gain(&position, mv, turns))
            }
            Contender::Engine(limit) => {
                engines[seat].choose(&game.history(), limit, &Stop::default(), &mut |_| ())
            }
            Contender::Styled(style, _) => {
                engines[seat].play(&game.history(), style, &Stop::default(), &mut |_| ())
            }
        };
        game.play(choice.expect("an unfinished game has a move")).expect("the move is legal");
    }
    game
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let tables = all_tables(rules)?;
    let network = &weights::network(rules, plan.weights.as_deref())?;
    let contender = |level: Level| {
        let (style, nth) = (Style::of(SearchLimit::Level(level)), usize::from(level.number()) - 1);
        let judgement = plan.judgement.get(nth).copied().unwrap_or(style.judgement);
        let margin = plan.margin.get(nth).copied().unwrap_or(style.margin);
        let haste = plan.haste.get(nth).copied().unwrap_or(style.haste);
        let nodes = plan.nodes.filter(|_| style.nodes != u64::MAX).unwrap_or(style.nodes);
        Contender::Styled(Style { judgement, margin, haste, nodes, ..style }, network)
    };
    let pairing = |level: Level, rival: Contender| {
        let own = contender(level);
        let mut random: Rng = Rng::with_seed(level.number().into());
        let mut game = |players: [Contender; 2], side: Side| {
            tally::points(&play(&tables, rules, players, &mut random), side)
        };
        let pair = |_| [game([own, rival], Side::First), game([rival, own], Side::Second)];
        Tally((0..plan.pairs).map(pair).collect())
    };
    let scores = |level: Level, name: &str, rival: Contender, target: RangeInclusive<f64>| {
        let tally = pairing(level, rival);
        check(&format!("level {level} against {name} ({tally})"), tally.score(), "%", target)
    };
    let mut met = true;
    for level in Level::all().filter(|level| (plan.from..=plan.to).contains(&level.number())) {
        if let Some(below) = Level::new(level.number() - 1) {
            let rival = contender(below);
            met &= scores(level, &format!("level {below}"), rival, 60.0..=90.0);
            continue;
        }
        met &= scores(level, "a random mover", Contender::Counter(0), 60.0..=100.0);
        for (name, rival) in [
            ("counting pieces", Contender::Counter(2)),
            ("`go depth 2`", Contender::Styled(Style::of(SearchLimit::Depth(2)), network)),
        ] {
            let tally = pairing(level, rival);
            let name = format!("level 1's losses to two turns of {name} ({tally})");
            met &= check(&name, tally.losses(), "%", 50.0..=100.0);
        }
    }
    Ok(met)
}
