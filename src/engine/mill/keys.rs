//! Which switches the solution, the endgame tables and the weights depend on.
//!
//! Everything that is stored for a setting of the rules is found by [`RuleKeys::of`]. That function
//! names every switch, so a new one does not compile until it is decided what depends on it.

use std::fmt;

use crate::rules::{Blocked, Double, MillRules, Slide, Take};

/// The number of pieces that a key's name does not mention.
const USUAL_PIECES: u8 = 9;

/// What is stored for one setting of the rules. Settings with an equal key share that part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleKeys {
    /// The solution, and the opening file that is made from it.
    pub solution: RuleKey,
    pub endgames: RuleKey,
    pub weights: WeightSet,
}

impl RuleKeys {
    pub fn of(rules: MillRules) -> RuleKeys {
        // Nothing that is stored knows the draw rules, so nothing depends on `quiet`.
        let MillRules { take, blocked, double, flying, quiet: _, pieces, diagonals, slide } = rules;
        let solution = RuleKey { take, blocked, double, flying, pieces, diagonals, slide };
        RuleKeys {
            solution,
            // In an endgame the hands are empty, and only diagonals let a slide close two mills.
            endgames: RuleKey {
                double: if diagonals { double } else { Double::One },
                pieces: USUAL_PIECES,
                slide: Slide::Late,
                ..solution
            },
            // The search allows for the other switches well enough without weights of their own.
            weights: match (diagonals, slide, blocked, flying) {
                (true, ..) => WeightSet::Twelve,
                (_, Slide::Early, ..) => WeightSet::Lasker,
                (.., Blocked::Pass, true) => WeightSet::Molle,
                (.., Blocked::Lose, true) => WeightSet::Tournament,
                (.., Blocked::Pass, false) => WeightSet::MolleNoFlying,
                (.., Blocked::Lose, false) => WeightSet::TournamentNoFlying,
            },
        }
    }
}

/// One of the weights files that are built into the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeightSet {
    Molle,
    Tournament,
    MolleNoFlying,
    TournamentNoFlying,
    Lasker,
    Twelve,
}

impl WeightSet {
    pub const ALL: [WeightSet; 6] = [
        WeightSet::Molle,
        WeightSet::Tournament,
        WeightSet::MolleNoFlying,
        WeightSet::TournamentNoFlying,
        WeightSet::Lasker,
        WeightSet::Twelve,
    ];

    /// The name of its file in `assets/weights`.
    pub fn name(self) -> &'static str {
        match self {
            WeightSet::Molle => "molle",
            WeightSet::Tournament => "tournament",
            WeightSet::MolleNoFlying => "molle-no-flying",
            WeightSet::TournamentNoFlying => "tournament-no-flying",
            WeightSet::Lasker => "lasker",
            WeightSet::Twelve => "twelve",
        }
    }
}

/// The switches that decide exact results. It prints as in file names: `any-pass-one-flying`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RuleKey {
    take: Take,
    blocked: Blocked,
    double: Double,
    flying: bool,
    pieces: u8,
    diagonals: bool,
    slide: Slide,
}

impl RuleKey {
    /// The rules that a solver plays by: these switches, and the default for the others.
    pub fn rules(self) -> MillRules {
        let RuleKey { take, blocked, double, flying, pieces, diagonals, slide } = self;
        MillRules {
            take,
            blocked,
            double,
            flying,
            pieces,
            diagonals,
            slide,
            ..MillRules::default()
        }
    }

    /// The key that prints as `name`.
    pub fn parse(name: &str) -> Option<RuleKey> {
        let has = |word| name.split('-').any(|part| part == word);
        let mut counts = name.split('-').filter_map(|part| part.parse().ok());
        let key = RuleKey {
            take: if has("any") { Take::Any } else { Take::Loose },
            blocked: if has("pass") { Blocked::Pass } else { Blocked::Lose },
            double: if has("one") { Double::One } else { Double::Two },
            flying: has("flying"),
            pieces: counts.find(|count| MillRules::PIECES.contains(count)).unwrap_or(USUAL_PIECES),
            diagonals: has("diagonals"),
            slide: if has("early") { Slide::Early } else { Slide::Late },
        };
        (key.to_string() == name).then_some(key)
    }
}

/// Users' solutions are stored under these names, so they must not change. A new switch may add a
/// word only where it differs from its default.
impl fmt::Display for RuleKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RuleKey { take, blocked, double, flying, pieces, diagonals, slide } = *self;
        let take = match take {
            Take::Any => "any",
            Take::Loose => "loose",
        };
        let blocked = match blocked {
            Blocked::Pass => "pass",
            Blocked::Lose => "lose",
        };
        let double = match double {
            Double::One => "one",
            Double::Two => "two",
        };
        let flying = if flying { "flying" } else { "walking" };
        write!(f, "{take}-{blocked}-{double}-{flying}")?;
        if pieces != USUAL_PIECES {
            write!(f, "-{pieces}")?;
        }
        if diagonals {
            f.write_str("-diagonals")?;
        }
        match slide {
            Slide::Late => Ok(()),
            Slide::Early => f.write_str("-early"),
        }
    }
}
