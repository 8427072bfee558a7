//! The day of a match.

use std::fmt;

/// A day of the Gregorian calendar. It prints as `2026-05-02`.
///
/// ```
/// use sowmill::Date;
///
/// assert_eq!(Date::new(2026, 5, 2).unwrap().to_string(), "2026-05-02");
/// assert_eq!(Date::new(2026, 2, 30), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Date(pub(super) jiff::civil::Date);

impl Date {
    /// This day, if there is one and its year is from 0 to 9999, as PGN needs.
    pub fn new(year: i16, month: u8, day: u8) -> Option<Date> {
        if year < 0 {
            return None;
        }
        let date = jiff::civil::Date::new(year, month.try_into().ok()?, day.try_into().ok()?);
        date.ok().map(Date)
    }

    /// The year.
    pub fn year(self) -> i16 {
        self.0.year()
    }

    /// The month, from 1 to 12.
    pub fn month(self) -> u8 {
        self.0.month().unsigned_abs()
    }

    /// The day of the month, from 1.
    pub fn day(self) -> u8 {
        self.0.day().unsigned_abs()
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
