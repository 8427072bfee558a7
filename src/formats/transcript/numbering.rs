//! The move numbers of a record. They show where a line or a move has gone missing, which the
//! rules often cannot: while pieces are placed, almost any order is legal.

use super::turns::TurnEntry;

/// Puts the moves in order where a page has several columns of numbered rows side by side.
pub fn unfold_columns(entries: &mut Vec<(TurnEntry<'_>, usize)>) {
    let number = |(entry, _): &(TurnEntry<'_>, usize)| match *entry {
        TurnEntry::Number(number) => Some(number),
        _ => None,
    };
    if entries.iter().filter_map(number).is_sorted() {
        return;
    }
    let mut rows: Vec<_> = entries.chunk_by(|_, next| number(next).is_none()).collect();
    rows.sort_by_key(|row| number(&row[0]));
    let numbers = rows.iter().filter_map(|row| number(&row[0]));
    if numbers.zip(1..).all(|(number, place)| number == place) {
        *entries = rows.concat();
    }
}

/// Follows the numbers of the main line.
#[derive(Default)]
pub struct Numbering {
    /// The last number, and the turns played before it first came.
    last: Option<(u32, usize)>,
    /// Whether each number stands for one turn or for two, once that has shown.
    turns_per_row: Option<usize>,
    /// Whether programs differ in how they count from here on.
    is_loose: bool,
}

impl Numbering {
    pub fn loosen(&mut self) {
        self.is_loose = true;
    }

    /// Whether `number` can stand after `turns` turns. A game from a set-up may begin with any.
    pub fn fits(&mut self, number: u32, turns: usize, is_set_up: bool) -> bool {
        let Some((last, turns_before)) = self.last else {
            self.last = Some((number, turns));
            return is_set_up || number as usize <= turns + 1;
        };
        if number == last {
            return true;
        }
        self.last = Some((number, turns));
        let between = turns - turns_before;
        match number.checked_sub(last) {
            None => false,
            Some(1) if self.is_loose || (is_set_up && turns_before == 0 && between == 1) => true,
            Some(1) => between <= 2 && *self.turns_per_row.get_or_insert(between) == between,
            // Not every row need have its number.
            Some(rows) => between == 2 * rows as usize,
        }
    }

    /// Whether the last row holds more turns than the rows before it.
    pub fn is_last_row_too_long(&self, turns: usize) -> bool {
        match (self.last, self.turns_per_row) {
            (Some((_, turns_before)), Some(most)) => !self.is_loose && turns - turns_before > most,
            _ => false,
        }
    }
}
