//! Boards with the result that they should lead to, and a file of them.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use sowmill::MillRules;
use sowmill::rules::mill::MoverView;
use sowmill::store::write_atomically;

/// A board's key, then its worth.
const BYTES: usize = 12;

#[derive(Clone, Copy)]
pub struct Sample {
    pub board: MoverView,
    /// The mover's chance to win less the chance to lose.
    pub worth: f32,
}

/// The samples in a file, the oldest first; none if there is no file yet.
pub fn read(path: &Path) -> io::Result<Vec<Sample>> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        found => found?,
    };
    let sample = |record: &[u8]| {
        let (key, worth) = record.split_first_chunk()?;
        let board = MoverView::from_key(u64::from_le_bytes(*key));
        let worth: f32 = f32::from_le_bytes(worth.try_into().ok()?);
        let is_possible = (board.own.points & board.other.points).is_empty()
            && board.own.material.max(board.other.material) <= *MillRules::PIECES.end();
        (is_possible && worth.abs() <= 1.0).then_some(Sample { board, worth })
    };
    let samples: Option<Vec<Sample>> = bytes.chunks(BYTES).map(sample).collect();
    samples.ok_or_else(|| io::Error::new(ErrorKind::InvalidData, "not a file of samples"))
}

pub fn write(path: &Path, samples: &[Sample]) -> io::Result<()> {
    let mut bytes = Vec::with_capacity(samples.len() * BYTES);
    for sample in samples {
        bytes.extend(sample.board.key().to_le_bytes());
        bytes.extend(sample.worth.to_le_bytes());
    }
    write_atomically(path, &bytes)
}
