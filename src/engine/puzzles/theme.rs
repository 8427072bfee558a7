//! The idea behind a puzzle.

/// The idea behind a solution. The lab reads it off the puzzle's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum PuzzleTheme {
    /// Threaten two mills at once.
    DoubleThreat,
    /// Open one mill by closing another.
    RunningMill,
    /// Leave the opponent no move.
    Blockade,
    /// Close a mill, and take the one piece that matters.
    RightPiece,
    /// Give a piece for two.
    Exchange,
    /// Open a mill, to close it again.
    Reopening,
    /// Leave the opponent only moves that give way.
    Zugzwang,
    /// Make a threat that cannot be met.
    Threat,
    /// Hold the draw by stopping a mill.
    Block,
    /// Hold the draw by a capture or a threat of one's own.
    Counterattack,
    /// Sowing: make a four in the own row.
    Harvest,
    /// Sowing: make a four in the other row with the last seed.
    Steal,
    /// Sowing: a harvest in a relay.
    Relay,
    /// Sowing: a steal at the end of a relay.
    StealingRelay,
    /// Sowing: let the opponent have a four.
    Sacrifice,
    /// Sowing: take nothing yet.
    Waiting,
    /// Sowing: end the game by an empty row.
    EmptyRow,
    /// Hold the draw by a quiet move, before the danger shows.
    Precaution,
}

impl PuzzleTheme {
    /// Every theme, with its name in the puzzle files and the message catalogues.
    const NAMES: [(PuzzleTheme, &str); 18] = [
        (PuzzleTheme::DoubleThreat, "double-threat"),
        (PuzzleTheme::RunningMill, "running-mill"),
        (PuzzleTheme::Blockade, "blockade"),
        (PuzzleTheme::RightPiece, "right-piece"),
        (PuzzleTheme::Exchange, "exchange"),
        (PuzzleTheme::Reopening, "reopening"),
        (PuzzleTheme::Zugzwang, "zugzwang"),
        (PuzzleTheme::Threat, "threat"),
        (PuzzleTheme::Block, "block"),
        (PuzzleTheme::Counterattack, "counterattack"),
        (PuzzleTheme::Harvest, "harvest"),
        (PuzzleTheme::Steal, "steal"),
        (PuzzleTheme::Relay, "relay"),
        (PuzzleTheme::StealingRelay, "stealing-relay"),
        (PuzzleTheme::Sacrifice, "sacrifice"),
        (PuzzleTheme::Waiting, "waiting"),
        (PuzzleTheme::EmptyRow, "empty-row"),
        (PuzzleTheme::Precaution, "precaution"),
    ];

    pub fn name(self) -> &'static str {
        PuzzleTheme::NAMES[self as usize].1
    }

    pub fn from_name(name: &str) -> Option<PuzzleTheme> {
        PuzzleTheme::NAMES.into_iter().find(|&(_, known)| known == name).map(|(theme, _)| theme)
    }
}
