//! Times and days as text: `0:02:58`, `0:02:58.25`, `2026.05.02`.

use std::time::Duration;

use jiff::civil::Date;

pub(super) fn write(time: Duration) -> String {
    let (hours, minutes, seconds) = (time.as_secs() / 3600, time.as_secs() / 60, time.as_secs());
    let millis = format!(".{:03}", time.subsec_millis());
    let fraction = millis.trim_end_matches('0').trim_end_matches('.');
    format!("{hours}:{:02}:{:02}{fraction}", minutes % 60, seconds % 60)
}

/// Digits past the thousandth are dropped. The hours must be there, since without them `1:30`
/// could be either of two times.
pub(super) fn read(text: &str) -> Option<Duration> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let is_number = |part: &&str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    let mut parts = whole.splitn(3, ':');
    let mut number = || parts.next().filter(is_number)?.parse::<u64>().ok();
    let (hours, minutes, seconds) = (number()?, number()?, number()?);
    if minutes > 59 || seconds > 59 || !is_number(&fraction) {
        return None;
    }
    let millis: u32 = format!("{fraction:0<3.3}").parse().ok()?;
    let seconds = hours.checked_mul(3600)?.checked_add(60 * minutes + seconds)?;
    Some(Duration::new(seconds, millis * 1_000_000))
}

/// Only with the year first, as day and month could otherwise be either way round.
pub(super) fn read_date(text: &str) -> Option<Date> {
    let [year, month, day] = text.splitn(4, ['.', '-', '/']).collect::<Vec<&str>>()[..] else {
        return None;
    };
    if year.len() != 4 {
        return None;
    }
    Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()
}
