//! Why a move is good or bad, in a player's words.

use super::words::{t, text};
use super::{phrases, values};
use crate::engine::causes::MoveCause;
use crate::rules::mill::Points;
use crate::rules::{Move, Position};

/// One or two whole sentences about `mv`, which is made in `position`. They name the sides by
/// colour or row, so they read the same to either player.
pub fn cause(cause: &MoveCause, position: &Position, mv: Move) -> String {
    let (game, mover) = (position.game(), position.turn());
    let mut arguments = vec![
        ("move", subject(mv).into()),
        ("name", phrases::side(game, mover).into()),
        ("other", phrases::side(game, !mover).into()),
        ("points", listed(cause.points()).into()),
    ];
    arguments.extend(cause.pit().map(|pit| ("pit", pit.to_string().into())));
    match cause {
        MoveCause::Misses { better, merit } => {
            arguments.push(("merit", self::cause(merit, position, *better).into()));
        }
        MoveCause::ForcesFour { moves } | MoveCause::ForcesMill { moves } => {
            arguments.push(("moves", (*moves).into()));
        }
        MoveCause::LeavesThree { reply, .. } | MoveCause::AllowsFour { reply, .. } => {
            arguments.push(("reply", reply.to_string().into()));
        }
        MoveCause::AllowsForcedFour { reply, moves } => {
            arguments.extend([("reply", reply.to_string().into()), ("moves", (*moves).into())]);
        }
        MoveCause::LosesFour { line, .. } => arguments.push(("line", spelled(line).into())),
        MoveCause::ShutsIn { line, .. } => arguments.push(("line", spelled(line).into())),
        MoveCause::LessRoom { better, steps, better_steps } => {
            let score = |[own, other]: [u32; 2]| format!("{own}–{other}").into();
            arguments.push(("better", better.to_string().into()));
            arguments.extend([("steps", score(*steps)), ("instead", score(*better_steps))]);
        }
        MoveCause::EmptiesRow { side, line } => {
            arguments.push(("line", spelled(line).into()));
            arguments.push(("row", if *side == mover { "own" } else { "other" }.into()));
        }
        MoveCause::AllowsDoubleThreat { reply, .. } => {
            arguments.push(("reply", reply.to_string().into()));
        }
        MoveCause::AllowsMill { reply, moves } => {
            arguments.extend([("reply", reply.to_string().into()), ("moves", (*moves).into())]);
        }
        _ => {}
    }
    text(&format!("cause-{}", cause.name()), arguments)
}

/// A move at the start of a sentence. The points of Mølle keep their small letters.
fn subject(mv: Move) -> String {
    match mv {
        Move::Obridjie(pit) => t!("cause-subject-pit", pit = pit.to_string()),
        Move::Mill(_) => values::name(mv),
    }
}

fn spelled(line: &[impl ToString]) -> String {
    line.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// "a1, a4 and d6".
fn listed(points: Points) -> String {
    let mut names: Vec<&str> = points.map(|point| point.name()).collect();
    names.sort_unstable();
    match names.split_last() {
        Some((last, first @ [_, ..])) => t!("cause-list", first = first.join(", "), last = *last),
        _ => names.concat(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::cause;
    use crate::engine::causes::{why_bad, why_good};
    use crate::rules::{Game, Position};
    use crate::ui::text::words::Language;

    #[test]
    fn a_cause_names_the_move_the_place_and_the_side() {
        let position: Position = "BB./.../.../W...../.../.../..W w 7 7 0".parse().unwrap();
        let [played, better] = ["d2", "g7"].map(|text| position.parse_move(text).unwrap());
        let found = why_bad(&position, played, better, &[]).unwrap();
        assert_eq!(
            cause(&found, &position, played),
            "d2 does not stop the mill that Black can close on g7."
        );
    }

    #[test]
    fn the_causes_of_random_games_are_whole_sentences_in_every_language() {
        let (mut random, mut found) = (fastrand::Rng::with_seed(3), Vec::new());
        for game in [Game::ALL; 2].concat() {
            let mut position = game.default_variant().start();
            for _ in 0..50 {
                let moves = position.legal_moves();
                let Some(&mv) = random.choice(&moves) else { break };
                let causes = [why_good(&position, mv), why_bad(&position, mv, moves[0], &[])];
                found.extend(causes.into_iter().flatten().map(|own| (own, position, mv)));
                position = position.play(mv).unwrap().0;
            }
        }
        assert!(found.iter().map(|(own, ..)| own.name()).collect::<BTreeSet<_>>().len() >= 10);
        for language in Language::ALL {
            language.apply();
            for (own, position, mv) in &found {
                let sentence = cause(own, position, *mv);
                assert!(sentence.ends_with('.') && !sentence.contains('{'), "{sentence}");
            }
        }
    }
}
