//! Opening and saving a file anywhere.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::lock::Lock;
use super::{Fault, FileError, OpenError, write_atomically};
use crate::formats::{self, Imported, Limit, ReadError};
use crate::game::Match;

/// How long a pipe or a device may take to come to its end.
const STREAM_PATIENCE: Duration = Duration::from_millis(800);

/// Reads a saved game, PGN or a list of moves; the format is found from the content. Of a file
/// with several games it gives the first.
///
/// ```
/// use sowmill::{Match, Variant};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("sunday.ron");
/// let mut game = Match::new(Variant::Obridjie.start());
/// game.play(game.position().parse_move("A")?)?;
/// sowmill::save(&game, &path)?;
/// assert_eq!(sowmill::load(&path)?.position(), game.position());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn load(path: impl AsRef<Path>) -> Result<Match, FileError> {
    let path = path.as_ref();
    first_game(path).map_err(|cause| FileError(OpenError::new(path, cause)))
}

/// Writes a game as PGN if the path ends in `.pgn`, and else in Sowmill's own format. The file is
/// replaced in one step: after a failure or a crash, the earlier one is whole.
pub fn save(game: &Match, path: impl AsRef<Path>) -> Result<(), FileError> {
    let path = path.as_ref();
    let text =
        if has_extension(path, "pgn") { formats::to_pgn(game) } else { formats::to_ron(game) };
    check_readable(text.as_bytes())
        .and_then(|()| write_unless_busy(path, text.as_bytes()))
        .map_err(|cause| FileError(OpenError::new(path, cause)))
}

/// Reads every game in a file, as [`formats::read`] does.
pub fn open(path: &Path) -> Result<Vec<Result<Imported, ReadError>>, OpenError> {
    let bytes = read_bytes(path).map_err(|cause| OpenError::new(path, cause))?;
    formats::read(&bytes).map_err(|error| OpenError::new(path, error))
}

pub(super) fn first_game(path: &Path) -> Result<Match, Fault> {
    Ok(formats::read(&read_bytes(path)?)?.swap_remove(0)?.game)
}

/// A file's content, or one byte more than the limit.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(Fault::Directory);
    }
    if metadata.is_file() {
        return Ok(read_bounded(path, metadata.len())?);
    }
    // Even opening a pipe can block for ever, so a thread does it, and is left behind if it does.
    let (sender, receiver) = mpsc::channel::<io::Result<Vec<u8>>>();
    let stream = path.to_owned();
    std::thread::Builder::new().spawn(move || sender.send(read_bounded(&stream, 0)))?;
    let bytes = receiver.recv_timeout(STREAM_PATIENCE).map_err(|_| Fault::Endless)??;
    if bytes.len() > Limit::Bytes.most() { Err(Fault::Endless) } else { Ok(bytes) }
}

fn read_bounded(path: &Path, expected: u64) -> io::Result<Vec<u8>> {
    let most = Limit::Bytes.most() as u64;
    let mut bytes = Vec::with_capacity(expected.min(most) as usize + 1);
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Refuses a game that has outgrown a limit, before it replaces a file that can be opened.
pub(super) fn check_readable(bytes: &[u8]) -> Result<(), Fault> {
    formats::read(bytes)?.into_iter().try_for_each(|game| game.map(drop).map_err(Fault::from))
}

/// Writes a file, unless it is a saved game that a window is playing.
pub(super) fn write_unless_busy(path: &Path, bytes: &[u8]) -> Result<(), Fault> {
    let _lock = Lock::if_used(path)?;
    Ok(write_atomically(path, bytes)?)
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
