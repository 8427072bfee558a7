//! Values, verdicts and lines in words.

use super::phrases::Names;
use super::words::t;
use crate::engine::review::{Mark, Verdict};
use crate::engine::{Value, Wdl};
use crate::rules::{Move, Side};

/// Within this many hundredths of a piece, an estimate is called even.
const EVEN: i32 = 30;

/// A move within a sentence. A pit's letter alone would read as a player's name.
pub fn name(mv: Move) -> String {
    match mv {
        Move::Obridjie(pit) => t!("move-pit", pit = pit.to_string()),
        Move::Mill(mv) => mv.to_string(),
    }
}

/// A value in a few characters, for a pit or a point.
pub fn brief(value: Value) -> String {
    let signed = |number: i32| format!("{number:+}").replace('-', "−");
    match value {
        Value::Final(0) => "±0".to_owned(),
        Value::Final(lead) => signed(lead),
        Value::Lead(-99..=99) => "≈0".to_owned(),
        Value::Lead(score) => format!("≈{}", signed(score / 100)),
        Value::Win(turns) => format!("#{}", turns.div_ceil(2)),
        Value::Loss(turns) => format!("#−{}", turns.div_ceil(2)),
        Value::Proved(Wdl::Win, _) => "#".to_owned(),
        Value::Proved(Wdl::Loss, _) => "#−".to_owned(),
        Value::Draw | Value::Proved(Wdl::Draw, _) => "=".to_owned(),
        Value::Estimate(score) => match score / 10 {
            0 => pieces(0),
            tenths => format!("{}{}", if tenths < 0 { "−" } else { "+" }, pieces(score)),
        },
    }
}

fn pieces(score: i32) -> String {
    t!("decimal", whole = score.abs() / 100, tenths = score.abs() / 10 % 10)
}

/// An estimate weighs threats and freedom as well as pieces, so it is not told as a number of them.
fn degree(score: i32) -> &'static str {
    match score.abs() {
        ..100 => "slightly",
        100..300 => "clearly",
        _ => "much",
    }
}

/// What is to come after a move of this value, as a clause: "North can force a win by 8".
fn prospect(value: Value, mover: Side, names: &Names) -> String {
    let name = &names[if value.standing() > 0.0 { mover } else { !mover }];
    match value {
        Value::Final(0) | Value::Draw | Value::Proved(Wdl::Draw, _) => t!("prospect-draw"),
        Value::Final(lead) => t!("prospect-lead", name = name, seeds = lead.abs()),
        Value::Win(turns) | Value::Loss(turns) => match turns / 2 {
            0 => t!("prospect-won", name = name),
            1 => t!("prospect-win-next", name = name),
            moves => t!("prospect-win", name = name, moves = moves),
        },
        Value::Proved(..) => t!("prospect-forced", name = name),
        Value::Estimate(score) | Value::Lead(score) if score.abs() < EVEN => t!("prospect-even"),
        Value::Estimate(score) => t!("prospect-better", name = name, degree = degree(score)),
        Value::Lead(score) => t!("prospect-ahead", name = name, seeds = score.abs() / 100),
    }
}

/// What the best move would have done: "pit B would have held the draw".
fn alternative(verdict: &Verdict) -> String {
    let mv = name(verdict.best);
    let same_result = verdict.value.wdl() == verdict.best_value.wdl();
    match verdict.best_value {
        Value::Draw | Value::Proved(..) if same_result => t!("better-estimate", move = mv),
        Value::Final(0) | Value::Draw | Value::Proved(Wdl::Draw, _) => t!("better-draw", move = mv),
        Value::Final(lead @ 1..) => t!("better-lead", move = mv, seeds = lead),
        Value::Final(lead) => t!("better-deficit", move = mv, seeds = -lead),
        Value::Win(turns) => t!("better-win", move = mv, moves = turns.div_ceil(2)),
        Value::Proved(Wdl::Win, _) => t!("better-forced", move = mv),
        Value::Loss(_) | Value::Proved(Wdl::Loss, _) => t!("better-loss", move = mv),
        Value::Estimate(_) | Value::Lead(_) => t!("better-estimate", move = mv),
    }
}

/// "After pit D, North can force a win by 8."
pub fn after(mv: Move, value: Value, mover: Side, names: &Names) -> String {
    t!("after-move", move = name(mv), prospect = prospect(value, mover, names))
}

/// "After pit D, North can force a win by 8; pit B would have held the draw." `value` is the best
/// that is known of the move that was played.
pub fn consequence(verdict: &Verdict, value: Value, names: &Names) -> String {
    if verdict.mark == Mark::Best {
        return after(verdict.played, value, verdict.side, names);
    }
    t!(
        "after-error",
        move = name(verdict.played),
        prospect = prospect(value, verdict.side, names),
        better = alternative(verdict)
    )
}

pub fn mark(mark: Mark) -> String {
    t!(format!("mark-{}", mark.name()))
}
