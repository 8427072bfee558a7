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
///
/// # Errors
///
/// If the file cannot be read, is past a limit, or does not begin with a legal game.
pub fn load(path: impl AsRef<Path>) -> Result<Match, FileError> {
    let path = path.as_ref();
    let bytes = read_file(path).map_err(|error| FileError::io(path, error))?;
    formats::read_first(&bytes).map_err(|error| FileError::new(path, error))
}

/// Writes a game as PGN if the path ends in `.pgn`, and else in Sowmill's own format. The file is
/// replaced in one step: after a failure or a crash, the earlier one is whole. A link is followed.
///
/// # Errors
///
/// If the file cannot be written, a window is playing the game in it, or the game is past a limit
/// and could not be read again.
pub fn save(game: &Match, path: impl AsRef<Path>) -> Result<(), FileError> {
    let path = path.as_ref();
    let text =
        if has_extension(path, "pgn") { formats::to_pgn(game) } else { formats::to_ron(game) };
    check_readable(text.as_bytes()).map_err(|fault| FileError::new(path, fault))?;
    let _lock = Lock::if_used(path).map_err(|fault| FileError::new(path, fault))?;
    write_atomically(path, text.as_bytes()).map_err(|error| FileError::io(path, error))
}

/// Reads every game in a file, as [`formats::read`] does.
pub fn open(path: &Path) -> Result<Vec<Result<Imported, ReadError>>, OpenError> {
    let bytes = read_bytes(path).map_err(|cause| OpenError::new(path, cause))?;
    formats::read(&bytes).map_err(|error| OpenError::new(path, error))
}

pub(super) fn first_game(path: &Path) -> Result<Match, Fault> {
    Ok(formats::read_first(&read_bytes(path)?)?)
}

/// A file's content, or one byte more than the limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Fault> {
    Ok(read_file(path)?)
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if metadata.is_file() {
        return read_bounded(path, metadata.len());
    }
    // Even opening a pipe can block for ever, so a thread does it, and is left behind if it does.
    let (sender, receiver) = mpsc::channel::<io::Result<Vec<u8>>>();
    let stream = path.to_owned();
    std::thread::Builder::new().spawn(move || sender.send(read_bounded(&stream, 0)))?;
    let endless = || io::Error::other(Fault::Endless);
    let bytes = receiver.recv_timeout(STREAM_PATIENCE).map_err(|_| endless())??;
    if bytes.len() > Limit::Bytes.most() { Err(endless()) } else { Ok(bytes) }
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
