//! The score of a match that is played in pairs of games, one with each colour.

use std::fmt;

use sowmill::{Match, Side};

/// Half-points: 2 for a win, 1 for a draw or a game that was broken off, 0 for a loss.
pub fn points(game: &Match, side: Side) -> u8 {
    game.outcome().and_then(|outcome| outcome.winner).map_or(1, |won| 2 * u8::from(won == side))
}

#[derive(Default)]
pub struct Tally(pub Vec<[u8; 2]>);

impl Tally {
    fn count(&self, points: u8) -> usize {
        self.0.as_flattened().iter().filter(|&&game| game == points).count()
    }

    fn percentages(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|[one, other]| f64::from(one + other) * 25.0)
    }

    /// In percent.
    pub fn score(&self) -> f64 {
        self.percentages().sum::<f64>() / self.0.len() as f64
    }

    /// The games lost, in percent.
    pub fn losses(&self) -> f64 {
        50.0 * self.count(0) as f64 / self.0.len() as f64
    }

    /// Half the width of the 95% interval. It is taken over pairs, whose games share an opening.
    fn margin(&self) -> f64 {
        let (pairs, mean) = (self.0.len() as f64, self.score());
        let squares: f64 = self.percentages().map(|pair| (pair - mean).powi(2)).sum();
        if pairs < 2.0 { 100.0 } else { 1.96 * (squares / (pairs - 1.0) / pairs).sqrt() }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = [0, 1, 2].map(|points| self.count(points));
        write!(f, "+{wins} ={draws} -{losses}, {:.1}% ± {:.1}", self.score(), self.margin())
    }
}
