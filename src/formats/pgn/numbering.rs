//! The move numbers of a record. They show where a line or a move has gone missing, which the
//! rules often cannot: while pieces are placed, almost any order is legal.

use super::record::{Item, Kind};

/// Puts the moves in order where a page has several columns of numbered rows side by side.
pub fn unfold_columns(items: &mut Vec<Item<'_>>) {
    let number = |item: &Item<'_>| match item.kind {
        Kind::Number(number) => Some(number),
        _ => None,
    };
    if items.iter().filter_map(number).is_sorted() {
        return;
    }
    let mut rows: Vec<&[Item<'_>]> = items.chunk_by(|_, next| number(next).is_none()).collect();
    rows.sort_by_key(|row| number(&row[0]));
    let numbers = rows.iter().filter_map(|row| number(&row[0]));
    if numbers.zip(1..).all(|(number, place)| number == place) {
        *items = rows.concat();
    }
}

/// Follows the numbers of the main line.
#[derive(Default)]
pub struct Numbering {
    /// The last number, and the turns played before it first came.
    last: Option<(u32, usize)>,
    /// Whether a number has been seen to stand for two turns.
    pairs: bool,
    /// Whether programs differ in how they count from here on.
    loose: bool,
}

impl Numbering {
    pub fn loosen(&mut self) {
        self.loose = true;
    }

    /// Whether `number` can stand after `turns` turns. A game from a set-up may begin with any.
    pub fn fits(&mut self, number: u32, turns: usize, set_up: bool) -> bool {
        let Some((last, before)) = self.last.filter(|_| turns > 0) else {
            self.last = Some((number, turns));
            return set_up || number as usize <= turns + 1;
        };
        let between = turns - before;
        let fits = match number.checked_sub(last) {
            None => false,
            Some(0) => return true,
            Some(1) if self.loose || (set_up && before == 0) => true,
            Some(1) => between == 2 || !self.pairs,
            Some(step) => 2 * step as usize <= between + 1,
        };
        self.pairs |= between == 2;
        self.last = Some((number, turns));
        fits
    }
}
