//! Marks, accuracy and the turning point.

use sowmill::engine::Value::{Draw, Estimate, Final, Loss, Proved, Win};
use sowmill::engine::review::{Mark, Verdict, accuracy, review, turning_point};
use sowmill::engine::thresholds::is_in_doubt;
use sowmill::engine::{Budget, Engine, Stop, Value, Wdl};
use sowmill::{Match, Preset, Side, Variant};

use crate::support::{after, engine, lead, leads, obridjie};

const GAME: &str = "A d D a B c C a B e D b C c E f A d C a D b E c";

fn verdicts(engine: &mut Engine, game: &Match) -> Vec<Verdict> {
    let mut found = vec![None; game.moves().count()];
    review(engine, game, &Stop::default(), &mut |index, verdict| {
        assert_eq!(found[index].replace(verdict), None);
    });
    found.into_iter().map(Option::unwrap).collect()
}

/// A move worth `value`, beside another worth `other`.
fn verdict(side: Side, value: Value, other: Value) -> Verdict {
    let moves = Variant::Obridjie.start().legal_moves();
    Verdict::new(side, moves[0], vec![(moves[1], other), (moves[0], value)]).unwrap()
}

fn assert_marks(cases: &[(Value, Value, Mark)]) {
    for &(value, best, mark) in cases {
        assert_eq!(Mark::of(value, best), mark, "{value} instead of {best}");
    }
}

#[test]
fn an_exact_blunder_is_a_move_that_worsens_the_result() {
    assert_marks(&[
        (Final(0), Final(4), Mark::Blunder),
        (Final(-4), Final(0), Mark::Blunder),
        (Draw, Win(31), Mark::Blunder),
        (Loss(26), Draw, Mark::Blunder),
        (Final(4), Final(44), Mark::Mistake),
        (Proved(Wdl::Draw, 900), Proved(Wdl::Win, -900), Mark::Blunder),
        (Proved(Wdl::Loss, 900), Draw, Mark::Blunder),
    ]);
}

#[test]
fn a_mill_move_that_keeps_the_result_is_at_worst_an_inaccuracy() {
    assert_marks(&[
        (Win(61), Win(1), Mark::Inaccuracy),
        (Proved(Wdl::Win, -900), Win(1), Mark::Inaccuracy),
        (Loss(2), Proved(Wdl::Loss, 900), Mark::Inaccuracy),
        (Proved(Wdl::Draw, -900), Proved(Wdl::Draw, 900), Mark::Inaccuracy),
        (Proved(Wdl::Draw, 19), Proved(Wdl::Draw, 20), Mark::Good),
    ]);
}

#[test]
fn a_proved_result_of_unknown_length_prints_as_a_draw_or_a_large_estimate() {
    let texts = [Wdl::Win, Wdl::Draw, Wdl::Loss].map(|result| Proved(result, 35).to_string());
    assert_eq!(texts, ["cp 20035", "draw", "cp -19965"]);
}

#[test]
fn lesser_exact_losses_are_graded_by_size() {
    assert_marks(&[
        (Final(-4), Final(-4), Mark::Best),
        (Final(4), Final(8), Mark::Good),
        (Final(-12), Final(-4), Mark::Inaccuracy),
        (Final(4), Final(20), Mark::Mistake),
        (Win(5), Win(3), Mark::Good),
        (Loss(2), Loss(12), Mark::Inaccuracy),
    ]);
}

#[test]
fn estimates_are_graded_by_the_drop_in_winning_chances() {
    assert_marks(&[
        (Estimate(0), Estimate(0), Mark::Best),
        (Estimate(-10), Estimate(0), Mark::Good),
        (Estimate(-30), Estimate(0), Mark::Inaccuracy),
        (Estimate(-50), Estimate(50), Mark::Mistake),
        (Estimate(-200), Estimate(0), Mark::Blunder),
        (Estimate(100), Estimate(160), Mark::Mistake),
        (Estimate(280), Estimate(600), Mark::Inaccuracy),
        (Estimate(600), Estimate(700), Mark::Good),
        (Loss(4), Estimate(0), Mark::Blunder),
    ]);
}

#[test]
fn a_mark_that_rests_on_an_estimate_says_so() {
    assert!(verdict(Side::First, Draw, Win(9)).is_exact());
    assert!(verdict(Side::First, Win(9), Estimate(50)).is_exact());
    assert!(!verdict(Side::First, Estimate(50), Win(9)).is_exact());
    assert!(!verdict(Side::First, Draw, Estimate(-50)).is_exact());
}

#[test]
fn a_move_as_good_as_the_best_is_its_own_best() {
    let equal = verdict(Side::First, Final(4), Final(4));
    assert_eq!((equal.mark, equal.best), (Mark::Best, equal.played));
    let worse = verdict(Side::First, Final(-4), Final(4));
    assert_eq!(worse.mark_of(worse.best), Some(Mark::Best));
}

#[test]
fn accuracy_is_the_share_of_good_moves_among_the_turns_that_allowed_an_error() {
    let (right, wrong) =
        (verdict(Side::First, Final(4), Final(-4)), verdict(Side::First, Final(-4), Final(4)));
    let of = |all: &[&Verdict]| accuracy(all.iter().copied(), Side::First).map(f32::round);
    assert_eq!(of(&[&right, &right]), Some(100.0));
    assert_eq!(of(&[&right, &right, &right, &wrong]), Some(75.0));
    assert_eq!(of(&[&right, &wrong]), Some(50.0));
    let hopeless = verdict(Side::First, Loss(8), Loss(2));
    assert!(hopeless.mark == Mark::Best && !hopeless.mattered() && right.mattered());
    assert_eq!(of(&[&right, &wrong, &hopeless, &hopeless, &hopeless]), Some(50.0));
    // South is lost from the start of Obridjie, and can still play well or badly.
    let careless = verdict(Side::First, Final(-12), Final(-4));
    assert_eq!(of(&[&careless]), Some(50.0));
    assert_eq!(accuracy([right].iter(), Side::Second), None);
}

#[test]
fn the_turning_point_is_the_last_change_of_result_or_else_the_costliest_mistake() {
    let all = [(-12, 12), (-4, 4), (4, 24), (24, 44), (4, 8)]
        .map(|(value, best)| verdict(Side::First, Final(value), Final(best)));
    assert_eq!(turning_point(&all), Some(1));
    assert_eq!(turning_point(&all[2..]), Some(0));
    assert_eq!(turning_point(&all[4..]), None);
}

#[test]
fn an_obridjie_review_is_exact_and_each_value_hands_over_to_the_next() {
    let game = after(Variant::Obridjie.start(), GAME);
    let all = verdicts(&mut engine(), &game);
    assert!(all.iter().all(Verdict::is_exact));
    assert!(all.iter().map(|verdict| verdict.played).eq(game.moves()));
    assert_eq!(all[0].best_value, Final(-4));
    assert!(all.windows(2).all(|pair| pair[0].value == pair[1].best_value.flipped()));
    // North wins with perfect play, and lost.
    let turn = &all[turning_point(&all).unwrap()];
    assert_eq!((turn.side, turn.mark), (Side::Second, Mark::Blunder));
}

#[test]
fn a_review_minds_the_repetitions_of_its_game() {
    let game = after(obridjie("0-1-0-1-0-2-0-1-0-1-1-1-24-16-S"), "F e F e");
    let mut before = game.clone();
    before.undo();
    let last = verdicts(&mut engine(), &game).remove(3);
    assert_eq!((last.value, last.best_value), (Final(-8), Final(leads(&before)[0].1)));
}

#[test]
fn a_mill_review_is_the_same_each_time_and_sees_a_move_that_draws_at_once() {
    let start = "WWW/W.W/B../B....B/B.B/.B./WW. w 0 0 98";
    let game = after(Preset::Molle.variant().parse_position(start).unwrap(), "d1-g1 d2-d1");
    let mut engine = engine();
    let first = verdicts(&mut engine, &game);
    assert_eq!(first, verdicts(&mut engine, &game));
    assert!(first[0].best.to_string().contains('x'), "{}", first[0].best);
    assert_eq!(first[1].value, Draw);
}

#[test]
fn a_move_gets_a_closer_look_only_while_its_mark_is_in_doubt() {
    let doubts = |value, best, later| [0, 1].map(|look| is_in_doubt(look, value, best, later));
    assert_eq!(doubts(Estimate(900), Estimate(950), None), [false, false]);
    assert_eq!(doubts(Estimate(0), Estimate(5), Some(Estimate(0))), [true, false]);
    assert_eq!(doubts(Estimate(-100), Estimate(0), None), [true, true]);
    assert_eq!(doubts(Estimate(-400), Estimate(0), None), [true, false]);
    // The move looks as good as any, but the opponent turned out to be winning after it.
    assert_eq!(doubts(Estimate(0), Estimate(0), Some(Estimate(300))), [true, true]);
    assert_eq!(doubts(Draw, Draw, None), [true, false]);
    assert_eq!(doubts(Draw, Win(9), Some(Estimate(300))), [false, false]);
}

#[test]
fn a_search_around_one_move_values_every_move_and_misses_no_short_win() {
    let (mut engine, mut random, mut wins) = (engine(), fastrand::Rng::with_seed(1), 0);
    let (budget, stop) = (Budget::Nodes(5_000), Stop::default());
    for _ in 0..4 {
        let mut game = Match::new(Preset::Tournament.variant().start());
        while game.outcome().is_none() && game.turns() < 150 {
            let (history, moves) = (game.history(), game.position().legal_moves());
            let played = moves[random.usize(..moves.len())];
            let around = engine.values_around(&history, played, budget, &stop);
            assert_eq!(around.len(), moves.len());
            if let (_, win @ Win(..=5)) = engine.values_in(&history, budget, &stop)[0] {
                wins += 1;
                assert_eq!(around[0].1, win, "{}", history.position);
            }
            game.play(played).unwrap();
        }
    }
    assert!(wins > 5, "{wins}");
}

#[test]
fn a_cancelled_review_reports_no_more() {
    let game = after(Variant::Obridjie.start(), GAME);
    let (stop, mut reports) = (Stop::default(), 0);
    review(&mut engine(), &game, &stop, &mut |_, _| {
        reports += 1;
        stop.set();
    });
    assert_eq!(reports, 1);
}

#[test]
fn following_the_hints_in_a_sowing_ending_gains_all_that_they_promise_without_a_repetition() {
    let (mut random, mut engine, mut played) = (fastrand::Rng::with_seed(1), engine(), 0);
    while played < 30 {
        let mut pits = [0; 12];
        (0..8).for_each(|_| pits[random.usize(..12)] += 1);
        let start = obridjie(&format!("{}-20-20-S", pits.map(|seeds| seeds.to_string()).join("-")));
        let mut game = Match::new(start);
        let Some(&(_, promised @ 1..)) = leads(&game).first() else { continue };
        played += 1;
        while game.outcome().is_none() && stores_differ_by(&game) != promised {
            let history = game.history();
            let is_new = history.earlier.iter().all(|&earlier| earlier != history.position);
            assert!(is_new, "{start}");
            let hints = engine.values_in(&history, Budget::Nodes(1_000), &Stop::default());
            game.play(hints[0].0).unwrap();
        }
        assert_eq!(stores_differ_by(&game), promised, "{start}");
    }
}

/// South's store less North's.
fn stores_differ_by(game: &Match) -> i32 {
    lead(game.position()) * if game.position().turn() == Side::First { 1 } else { -1 }
}
