//! Which move a variation replaces. In PGN it is the one before it, but inside a variation Sanmill
//! means the one after it, and only the move number shows that.

#[derive(Clone, Copy, PartialEq, Eq)]
enum Half {
    First,
    Second,
    /// Numbered like a first move, directly after one: the record may number every turn.
    Unsure,
}

/// Where a move stands among the numbered rows.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Place {
    row: u32,
    half: Half,
}

impl Place {
    fn next(self) -> Place {
        match self.half {
            Half::Second => Place { row: self.row.saturating_add(1), half: Half::First },
            _ => Place { half: Half::Second, ..self },
        }
    }
}

/// Follows the numbers of the main line or of one variation.
#[derive(Clone, Copy, Default)]
pub struct Halves {
    /// That of the last move, once a number has shown it.
    last: Option<Place>,
    /// What stands before the next move: a number, and dots.
    number: Option<u32>,
    dots: bool,
}

impl Halves {
    pub fn number(&mut self, number: u32) {
        (self.number, self.dots) = (Some(number), false);
    }

    pub fn dots(&mut self) {
        self.dots = true;
    }

    pub fn turn(&mut self) {
        let next = self.last.map(Place::next);
        self.last = match (self.number.take(), std::mem::take(&mut self.dots), next) {
            (None, false, _) => next,
            (number, true, _) => {
                let row = number.or(next.map(|next| next.row)).unwrap_or(1);
                Some(Place { row, half: Half::Second })
            }
            (Some(row), _, Some(next)) if next.row == row => Some(next),
            (Some(row), _, Some(Place { half: Half::Second, .. })) => {
                Some(Place { row, half: Half::Unsure })
            }
            (Some(row), ..) => Some(Place { row, half: Half::First }),
        };
    }

    /// Whether a variation whose first move comes now replaces the next move of the `outer` line.
    pub fn is_onward(self, outer: Halves) -> bool {
        outer.last.is_some_and(|Place { row, half }| match half {
            Half::First => self.dots && self.number.is_none_or(|number| number == row),
            // After a capture by Black, Sanmill counts one row too far.
            Half::Second => !self.dots && self.number.is_some_and(|n| n > row && n - row <= 2),
            Half::Unsure => false,
        })
    }

    /// The first move of a variation stands in the same half as the move that it replaces.
    pub fn first_turn(&mut self, outer: Halves, is_onward: bool) {
        let Some(last) = outer.last else { return self.turn() };
        let Place { row, half } = if is_onward { last.next() } else { last };
        *self = Halves {
            last: Some(Place { row: self.number.unwrap_or(row), half }),
            ..Halves::default()
        };
    }
}
