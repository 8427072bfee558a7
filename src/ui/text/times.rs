//! Times and time controls in words.

use std::time::Duration;

use super::words::t;
use crate::game::TimeControl;

/// Below this, tenths of a second are shown.
const FINE: Duration = Duration::from_secs(10);

/// A time as a clock shows it: "1:02:58", "2:58", "0:09.4".
pub fn clock(time: Duration) -> String {
    let (hours, minutes, seconds) =
        (time.as_secs() / 3600, time.as_secs() / 60, time.as_secs() % 60);
    match hours {
        0 if time < FINE => format!("0:0{}", tenths(time)),
        0 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// How long until a running clock that has `time` left shows something else.
pub fn until_change(time: Duration) -> Duration {
    let step = if time < FINE { 100 } else { 1000 };
    Duration::from_millis((time.subsec_millis() % step + 1).into())
}

/// What a move took: "4.2 s", "1:05".
pub fn spent(time: Duration) -> String {
    if time.as_secs() < 60 { t!("clock-seconds", seconds = tenths(time)) } else { clock(time) }
}

/// Minutes and the seconds for each move, as players say it: "3+2", "0:30+0".
pub fn control(control: TimeControl) -> String {
    let (base, increment) = (control.base().as_secs(), control.increment().as_secs());
    match base % 60 {
        0 => format!("{}+{increment}", base / 60),
        seconds => format!("{}:{seconds:02}+{increment}", base / 60),
    }
}

/// "3 minutes each, plus 2 seconds a move".
pub fn control_in_words(control: TimeControl) -> String {
    let time = match control.base().as_secs() {
        seconds if seconds % 60 == 0 => t!("time-minutes", minutes = seconds / 60),
        seconds => t!("time-seconds", seconds = seconds),
    };
    match control.increment().as_secs() {
        0 => t!("clock-fixed", time = time),
        seconds => t!(
            "clock-with-increment",
            time = time,
            increment = t!("time-seconds", seconds = seconds)
        ),
    }
}

fn tenths(time: Duration) -> String {
    t!("decimal", whole = time.as_secs(), tenths = time.subsec_millis() / 100)
}
