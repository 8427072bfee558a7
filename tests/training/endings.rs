//! Dealing endings, and playing them against the best defence.

use sowmill::engine::{Stop, Wdl};
use sowmill::training::deal::{Availability, EndingTheme, deal};
use sowmill::training::ending::{EndingPlay, EndingStep, GoalDistance, MOVES_TO_HOLD};
use sowmill::training::judge::Judgement;
use sowmill::{Preset, Variant};

use crate::support::engine;

const THREE_EACH: EndingTheme = EndingTheme::Pieces { own: 3, other: 3, goal: Wdl::Win };
const HOLDING: EndingTheme = EndingTheme::Pieces { own: 3, other: 4, goal: Wdl::Draw };
const MOLLE: Variant = Preset::Molle.variant();

fn dealt(theme: EndingTheme, variant: Variant, seed: u64) -> EndingPlay {
    let (engine, stop) = (&mut engine(), &Stop::default());
    let start = deal(engine, (theme, variant), &mut fastrand::Rng::with_seed(seed), stop).unwrap();
    EndingPlay::new(engine, start, stop).unwrap()
}

#[test]
fn following_the_hints_reaches_the_goal_after_several_moves() {
    let (engine, stop) = (&mut engine(), &Stop::default());
    for (theme, variant) in [
        (THREE_EACH, MOLLE),
        (HOLDING, MOLLE),
        (EndingTheme::Seeds(12), Variant::Obridjie),
        (EndingTheme::Seeds(16), Variant::Whyo),
    ] {
        for seed in 0..3 {
            let (mut ending, mut moves) = (dealt(theme, variant, seed), 0);
            while let Some(mv) = ending.hint() {
                assert!(matches!(ending.play(engine, mv, stop), Some(EndingStep::Kept { .. })));
                moves += 1;
            }
            assert_eq!(ending.result(), Some(ending.goal()), "{}", ending.game().start());
            assert!(moves >= 3, "{}", ending.game().start());
        }
    }
}

#[test]
fn a_slip_is_told_at_once_and_leaves_the_position_to_be_tried_again() {
    let (engine, stop) = (&mut engine(), &Stop::default());
    let mut ending = dealt(THREE_EACH, MOLLE, 7);
    assert!(matches!(ending.outlook(), Some(GoalDistance::WinIn(4..))));
    let before = ending.game().position();
    let judgement = Judgement::new(engine, &ending.game().history(), stop).unwrap();
    let wrong: Vec<_> =
        before.legal_moves().into_iter().filter(|&mv| judgement.worsens(mv)).collect();
    assert!(4 * wrong.len() >= 3 * before.legal_moves().len());

    let Some(EndingStep::Slipped(refutation)) = ending.play(engine, wrong[0], stop) else {
        panic!("no slip")
    };
    assert!(refutation.result.is_some_and(|result| result < Wdl::Win));
    assert_eq!((ending.game().position(), ending.slips()), (before, 1));
    assert!(matches!(
        ending.play(engine, ending.hint().unwrap(), stop),
        Some(EndingStep::Kept { reply: Some(_) })
    ));
}

#[test]
fn a_draw_is_held_for_a_count_of_moves() {
    let mut ending = dealt(HOLDING, MOLLE, 1);
    assert_eq!(
        (ending.goal(), ending.outlook()),
        (Wdl::Draw, Some(GoalDistance::Hold(MOVES_TO_HOLD)))
    );
    ending.play(&mut engine(), ending.hint().unwrap(), &Stop::default());
    assert_eq!(ending.outlook(), Some(GoalDistance::Hold(MOVES_TO_HOLD - 1)));
}

#[test]
fn a_theme_says_why_it_cannot_be_dealt() {
    let engine = engine();
    let of = |own, other, variant| {
        EndingTheme::Pieces { own, other, goal: Wdl::Win }.availability(variant, engine.tables())
    };
    assert_eq!(of(6, 4, MOLLE), Availability::NeedsSolution);
    assert_eq!(of(5, 4, MOLLE), Availability::AlwaysDrawn);
    assert_eq!(of(5, 4, Preset::Tournament.variant()), Availability::NeedsTables);
    assert_eq!(
        EndingTheme::Seeds(16).availability(Variant::Jerin, engine.tables()),
        Availability::Unproved
    );
}
