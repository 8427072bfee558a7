//! Asking for a file's name with the system's dialog.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use eframe::CreationContext;
use rfd::FileDialog;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

use crate::store::has_extension;
use crate::ui::text::words::t;

/// What a file is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Open,
    SaveAs,
    ExportPgn,
    SavePicture,
    SaveWorksheet,
}

pub enum FileAnswer {
    Chosen(PathBuf),
    /// With its ending the name is that of a file, about which the dialog has not asked.
    Taken(PathBuf),
    Cancelled,
    NoDialog,
}

impl Purpose {
    pub fn title(self) -> String {
        match self {
            Purpose::Open => t!("pick-open"),

            Purpose::SaveAs => t!("pick-save"),
            Purpose::ExportPgn => t!("pick-export"),
            Purpose::SavePicture => t!("pick-picture"),
            Purpose::SaveWorksheet => t!("pick-worksheet"),
        }
    }

    /// The ending of the file to write, or `None` if one is to be read.
    pub fn extension(self) -> Option<&'static str> {
        match self {
            Purpose::Open => None,
            Purpose::SaveAs => Some("ron"),
            Purpose::ExportPgn => Some("pgn"),
            Purpose::SavePicture => Some("png"),
            Purpose::SaveWorksheet => Some("pdf"),
        }
    }

    /// Adds the ending, unless the name has one that suits. What follows any other dot is part of
    /// the name, as in `Game no. 2`.
    pub fn completed(self, path: PathBuf) -> PathBuf {
        let Some(usual) = self.extension() else { return path };
        let suitable: &[&str] = if matches!(self, Purpose::SavePicture | Purpose::SaveWorksheet) {
            &[usual]
        } else {
            &["ron", "pgn"]
        };
        match suitable.iter().any(|ending| has_extension(&path, ending)) {
            true => path,
            false => path.with_added_extension(usual),
        }
    }

    fn answer(self, typed: PathBuf) -> FileAnswer {
        match self.completed(typed.clone()) {
            path if path != typed && path.exists() => FileAnswer::Taken(path),
            path => FileAnswer::Chosen(path),
        }
    }
}

/// The window that a dialog stays in front of.
#[derive(Clone, Default)]
pub struct Parent {
    dialog: FileDialog,
    /// Its number under X11.
    number: Option<u32>,
}

impl Parent {
    pub fn of(window: &CreationContext<'_>) -> Parent {
        let number = match window.window_handle().map(|handle| handle.as_raw()) {
            Ok(RawWindowHandle::Xlib(handle)) => handle.window.to_string().parse().ok(),
            _ => None,
        };
        Parent { dialog: FileDialog::new().set_parent(window), number }
    }
}

/// What a file dialog asks, and where it starts.
#[derive(Clone)]
pub struct FileQuestion {
    pub purpose: Purpose,
    pub folder: Option<PathBuf>,
    /// The name that is proposed for a file to write.
    pub name: String,
}

impl FileQuestion {
    /// `file` is the game's own, and `last` the folder in which a file was last named. A game with no
    /// file gets `stem` as its name.
    pub fn new(
        purpose: Purpose,
        file: Option<&Path>,
        stem: String,
        last: Option<&Path>,
    ) -> FileQuestion {
        let own = file.and_then(Path::parent).filter(|folder| folder.is_dir());
        let folder = match purpose {
            Purpose::SaveAs => own,
            Purpose::ExportPgn | Purpose::SavePicture | Purpose::SaveWorksheet => own.or(last),
            Purpose::Open => last.or(own),
        };
        let stem =
            file.and_then(Path::file_stem).map_or(stem, |own| own.to_string_lossy().into_owned());
        let name = purpose.extension().map(|ending| format!("{stem}.{ending}")).unwrap_or_default();
        FileQuestion { purpose, folder: folder.map(Path::to_owned).or_else(documents), name }
    }

    /// The call that puts the question in the system's dialog. It blocks.
    pub fn to_system(&self, parent: &Parent) -> impl FnOnce() -> FileAnswer + Send + use<> {
        let (question, parent) = (self.clone(), parent.clone());
        let title = self.purpose.title();
        move || {
            // rfd answers as for Cancel where it finds no dialog, so it is not left to look for one.
            let has_dialog = cfg_select! {
                all(unix, not(target_os = "macos")) => { super::bus::has_file_portal() }
                _ => true,
            };
            match has_dialog {
                true => question.to_rfd(parent.dialog.set_title(title)),
                false => question.to_zenity(&title, parent.number),
            }
        }
    }

    fn to_rfd(&self, mut dialog: FileDialog) -> FileAnswer {
        if let Some(folder) = &self.folder {
            dialog = dialog.set_directory(folder);
        }
        let path = match self.purpose.extension() {
            Some(_) => dialog.set_file_name(&self.name).save_file(),
            None => dialog.pick_file(),
        };
        path.map_or(FileAnswer::Cancelled, |path| self.purpose.answer(path))
    }

    fn to_zenity(&self, title: &str, parent: Option<u32>) -> FileAnswer {
        let mut zenity = Command::new("zenity");
        zenity.args(["--file-selection", "--modal", "--title", title]).stdin(Stdio::null());
        zenity.arg("--filename").arg(self.folder.clone().unwrap_or_default().join(&self.name));
        if self.purpose.extension().is_some() {
            zenity.args(["--save", "--confirm-overwrite"]);
        }
        let shown = zenity.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let Ok(output) = shown.and_then(|child| tied(child, parent).wait_with_output()) else {
            return FileAnswer::NoDialog;
        };
        match (output.status.code(), printed_path(&output.stdout)) {
            (Some(0), Some(path)) => self.purpose.answer(path),
            (Some(1), _) => FileAnswer::Cancelled,
            _ => FileAnswer::NoDialog,
        }
    }
}

/// A name for a new file: the players and the time. Of their names only letters and digits are
/// kept, since a record may hold slashes, dots or anything else.
pub fn stem_for_players(names: &[String; 2]) -> String {
    let words = names.iter().flat_map(|name| name.split(|c: char| !c.is_alphanumeric()).take(3));
    let words: Vec<String> =
        words.filter(|word| !word.is_empty()).map(|word| word.chars().take(12).collect()).collect();
    let players = if words.is_empty() { "sowmill".to_owned() } else { words.join("-") };
    format!("{players}-{}", jiff::ZonedDateTime::now().strftime("%Y-%m-%d-%H%M"))
}

/// zenity's own `--attach` does nothing for a file dialog.
fn tied(mut zenity: Child, parent: Option<u32>) -> Child {
    if let Some(parent) = parent {
        cfg_select! {
            all(unix, not(target_os = "macos")) => { _ = super::transient::tie(&mut zenity, parent); }
            _ => { _ = (&mut zenity, parent); }
        }
    }
    zenity
}

fn printed_path(line: &[u8]) -> Option<PathBuf> {
    let bytes = line.strip_suffix(b"\n").filter(|bytes| !bytes.is_empty())?;
    cfg_select! {
        unix => { Some(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()) }
        _ => str::from_utf8(bytes).ok().map(PathBuf::from),
    }
}

/// The user's folder for documents, or else the home folder.
fn documents() -> Option<PathBuf> {
    let user = directories::UserDirs::new()?;
    let usual = user.home_dir().join("Documents");
    let folders = [user.document_dir(), Some(&usual), Some(user.home_dir())];
    folders.into_iter().flatten().find(|folder| folder.is_dir()).map(Path::to_owned)
}

#[cfg(test)]
mod tests {
    use super::{FileAnswer, Path, Purpose};

    #[test]
    fn a_file_is_named_after_the_players_and_never_leaves_its_folder() {
        let stem =
            |first: &str, second: &str| super::stem_for_players(&[first.into(), second.into()]);
        assert!(stem("Åse", "Bo Lund").starts_with("Åse-Bo-Lund-2"));
        assert!(stem("a/b", "C:\\d").starts_with("a-b-C-d-2"));
        assert!(stem("", "../..").starts_with("sowmill-2"));
    }

    #[test]
    fn a_name_gets_its_ending_whatever_dots_it_has() {
        for (purpose, typed, expected) in [
            (Purpose::SaveAs, "Game no. 2", "Game no. 2.ron"),
            (Purpose::SaveAs, "x.RON", "x.RON"),
            (Purpose::SaveAs, "x.pgn", "x.pgn"),
            (Purpose::ExportPgn, "24.12.2026", "24.12.2026.pgn"),
            (Purpose::SavePicture, "x.ron", "x.ron.png"),
            (Purpose::Open, "x", "x"),
        ] {
            assert_eq!(purpose.completed(typed.into()), Path::new(expected));
        }
    }

    #[test]
    fn a_file_that_only_the_ending_hits_is_not_replaced_unasked() {
        let folder = tempfile::tempdir().unwrap();
        let (bare, whole) = (folder.path().join("x"), folder.path().join("x.ron"));
        let answer = |typed: &Path| Purpose::SaveAs.answer(typed.to_owned());
        assert!(matches!(answer(&bare), FileAnswer::Chosen(path) if path == whole));
        std::fs::write(&whole, "").unwrap();
        assert!(matches!(answer(&bare), FileAnswer::Taken(path) if path == whole));
        assert!(matches!(answer(&whole), FileAnswer::Chosen(path) if path == whole));
    }
}
