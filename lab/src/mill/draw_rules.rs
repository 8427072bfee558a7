//! Won endings, played out against a defender who plays for repetition and the no-capture count.

use std::error::Error;

use fastrand::Rng;
use sowmill::engine::{Budget, Engine, GameEngine, SearchLimit, Stop, Wdl};
use sowmill::{Match, MillRules, Move, Position, Preset, Side};

use crate::mill::selfplay::{board, strewn};
use crate::mill::{Finding, all_tables};
use crate::oracle::Oracle;
use crate::target::check;

#[derive(clap::Args)]
pub struct Plan {
    /// How many random endings
    #[arg(long, default_value_t = 2_000)]
    endings: usize,
    /// The search that ranks the moves which the chooser leaves
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    /// Begins each ending late in the count, and after both sides have moved to and fro
    #[arg(long)]
    late: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, Debug)]
enum Attacker {
    TopLevel,
    Hints,
}

struct Trial {
    rules: MillRules,
    nodes: u64,
    engine: Engine,
    oracle: Oracle,
}

fn after(position: Position, mv: Move) -> Position {
    position.play(mv).expect("the move is legal").0
}

impl Trial {
    /// A random ending that White, to move, wins if the draw rules are left aside.
    fn won_ending(&mut self, random: &mut Rng) -> Position {
        let most = usize::from(self.rules.pieces);
        loop {
            // A lopsided ending is over at once.
            let counts = [random.usize(3..=most), random.usize(3..=most)];
            let position = strewn(self.rules, counts, random);
            if counts[0].abs_diff(counts[1]) <= 2
                && position.outcome().is_none()
                && self.oracle.verdict(&board(&position)) == Wdl::Win
            {
                return position;
            }
        }
    }

    /// The same ending with up to 20 turns to spare, and then up to twelve turns in which both
    /// sides repeat what they can and White keeps the win.
    fn late_game(&mut self, start: Position, random: &mut Rng) -> Result<Match, Box<dyn Error>> {
        let needed = self.oracle.distance(&board(&start)) + random.u32(..=20);
        let count = u32::from(self.rules.quiet).saturating_sub(needed);
        let text = start.to_string();
        let text = format!("{} {count}", text.strip_suffix(" 0").unwrap_or(&text));
        let mut game = Match::new(start.variant().parse_position(&text)?);
        for _ in 0..2 * random.u32(..=6) {
            let position = game.position();
            let mut moves = position.legal_moves();
            random.shuffle(&mut moves);
            moves.retain(|&mv| {
                let next = after(position, mv);
                next.quiet_turns() > Some(0)
                    && self.oracle.verdict(&board(&next)) != Wdl::Draw
                    && (self.oracle.verdict(&board(&next)) == Wdl::Win)
                        == (next.turn() == Side::First)
            });
            let Some(mv) = moves.into_iter().max_by_key(|&mv| familiarity(&game, mv)) else {
                break;
            };
            game.play(mv)?;
            if game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        Ok(game)
    }

    /// A draw at once, or else a position that has stood before, or else the longest defence.
    fn defence(&mut self, game: &Match) -> Option<Move> {
        let position = game.position();
        position.legal_moves().into_iter().max_by_key(|&mv| {
            let next = after(position, mv);
            let turns = self.oracle.distance(&board(&next)) + next.quiet_turns().unwrap_or(0);
            (turns > self.rules.quiet.into(), occurrences(game, next), turns)
        })
    }

    fn play_out(&mut self, mut game: Match, attacker: Attacker) -> Result<Match, Box<dyn Error>> {
        let stop = Stop::default();
        while game.outcome().is_none() {
            let history = game.history();
            let mv = match (history.position.turn(), attacker) {
                (Side::Second, _) => self.defence(&game),
                (Side::First, Attacker::TopLevel) => {
                    self.engine.choose(&history, SearchLimit::Nodes(self.nodes), &stop, &mut |_| ())
                }
                (Side::First, Attacker::Hints) => {
                    let values = self.engine.values_in(&history, Budget::Nodes(self.nodes), &stop);
                    values.first().map(|&(mv, _)| mv)
                }
            };
            game.play(mv.ok_or("there is no move")?)?;
        }
        Ok(game)
    }

    /// White's result in this game, as the window would show it.
    fn promise(&mut self, game: &Match) -> Option<Wdl> {
        let budget = Budget::Nodes(self.nodes);
        let values = self.engine.values_in(&game.history(), budget, &Stop::default());
        let result = values.first()?.1.wdl()?;
        Some(if game.position().turn() == Side::First { result } else { result.opposite() })
    }
}

fn occurrences(game: &Match, position: Position) -> usize {
    let earlier = game.history().earlier.into_iter();
    earlier.filter(|earlier| earlier.identity() == position.identity()).count()
}

/// How often the mover's pieces have stood where a move puts them.
fn familiarity(game: &Match, mv: Move) -> usize {
    let pieces = board(&after(game.position(), mv)).other;
    let earlier = game.history().earlier.into_iter();
    earlier.filter(|earlier| board(earlier).own == pieces).count()
}

/// The positions of `draw-rules.tsv`, which are for `molle`.
fn known_cases() -> Result<Vec<Match>, Box<dyn Error>> {
    let rows = include_str!("../../../tests/data/draw-rules.tsv").lines().skip(1);
    let texts = rows.filter_map(|row| row.split('\t').next());
    texts.map(|text| Ok(Match::new(Preset::Molle.variant().parse_position(text)?))).collect()
}

pub fn run(rules: MillRules, plan: &Plan) -> Finding {
    let (engine, oracle) = (Engine::new(all_tables(rules)?), Oracle::open(rules)?);
    let mut trial = Trial { rules, nodes: plan.nodes, engine, oracle };
    let mut random = Rng::with_seed(plan.seed);
    trial.engine.reset(plan.seed);
    let mut games = if rules == Preset::Molle.rules() { known_cases()? } else { Vec::new() };
    for _ in 0..plan.endings {
        let start = trial.won_ending(&mut random);
        games.push(if plan.late {
            trial.late_game(start, &mut random)?
        } else {
            Match::new(start)
        });
    }
    let (mut won, mut missed) = ([0; 2], [0; 2]);
    for game in &games {
        let promise = trial.promise(game);
        for attacker in [Attacker::TopLevel, Attacker::Hints] {
            let end = trial.play_out(game.clone(), attacker)?;
            let outcome = end.outcome().ok_or("the game goes on")?;
            if outcome.winner == Some(Side::First) {
                won[attacker as usize] += 1;
                continue;
            }
            missed[attacker as usize] += u32::from(promise == Some(Wdl::Win));
            let promise = promise.map_or("an estimate".to_owned(), |result| result.to_string());
            let moves: String = end.moves().map(|mv| format!(" {mv}")).collect();
            println!("{attacker:?}: {outcome}, shown as {promise}: {}{moves}", end.start());
        }
    }
    println!("of {} endings, level 8 won {} and the hints {}", games.len(), won[0], won[1]);
    Ok(check("proved wins that level 8 missed", missed[0].into(), "games", 0.0..=0.0)
        & check("proved wins that the hints missed", missed[1].into(), "games", 0.0..=0.0))
}
