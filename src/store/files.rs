//! Opening and saving a file anywhere.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use super::lock::Lock;
use super::{FileCause, FileError, InFile, write_atomically};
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
    formats::read_first(&read_bytes(path)?).in_file(path)
}

/// Writes a game as PGN if the path ends in `.pgn`, and else in Sowmill's own format. The file is
/// replaced in one step: after a failure or a crash, the earlier one is whole. A link is followed.
///
/// # Errors
///
/// If the file cannot be written, a window is playing the game in it, or the game is past a limit
/// and could not be read again.
pub fn save(game: &Match, path: impl AsRef<Path>) -> Result<(), FileError> {
    write_game(game, path.as_ref()).map(drop)
}

/// Like [`save`], and returns the text that was written.
pub fn write_game(game: &Match, path: &Path) -> Result<String, FileError> {
    let text =
        if has_extension(path, "pgn") { formats::to_pgn(game) } else { formats::to_ron(game) };
    check_readable(text.as_bytes()).in_file(path)?;
    write_file(path, text.as_bytes())?;
    Ok(text)
}

/// The one writer of files that the user named. It refuses a saved game that a window is playing.
pub fn write_file(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let _lock = Lock::if_used(path)?;
    write_atomically(path, bytes).in_file(path)
}

/// Reads every game in a file, as [`formats::read`] does.
pub fn open(path: &Path) -> Result<Vec<Result<Imported, ReadError>>, FileError> {
    formats::read(&read_bytes(path)?).in_file(path)
}

/// A file's content, or one byte more than the limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let metadata = fs::metadata(path).in_file(path)?;
    if metadata.is_dir() {
        Err(FileError::new(path, io::Error::from(ErrorKind::IsADirectory)))
    } else if metadata.is_file() {
        read_bounded(path, metadata.len()).in_file(path)
    } else {
        read_stream(path)
    }
}

/// Even opening a pipe can block for ever, so a thread does it, and is left behind if it does.
fn read_stream(path: &Path) -> Result<Vec<u8>, FileError> {
    let (sender, receiver) = mpsc::channel();
    let stream = path.to_owned();
    let read = move || sender.send(read_bounded(&stream, 0));
    std::thread::Builder::new().spawn(read).in_file(path)?;
    match receiver.recv_timeout(STREAM_PATIENCE) {
        Ok(Ok(bytes)) if bytes.len() <= Limit::Bytes.most() => Ok(bytes),
        Ok(Err(error)) => Err(FileError::new(path, error)),
        Ok(Ok(_)) | Err(_) => Err(FileError::new(path, FileCause::Endless)),
    }
}

fn read_bounded(path: &Path, expected: u64) -> io::Result<Vec<u8>> {
    let most = Limit::Bytes.most() as u64;
    let mut bytes = Vec::with_capacity(expected.min(most) as usize + 1);
    File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Refuses a game that has outgrown a limit, before it replaces a file that can be opened.
pub(super) fn check_readable(bytes: &[u8]) -> Result<(), ReadError> {
    formats::read(bytes)?.into_iter().try_for_each(|game| game.map(drop))
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
