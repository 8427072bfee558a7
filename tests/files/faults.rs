//! Kills, full disks, read-only folders and second windows. The process that suffers them is this
//! test program, started again to run one of the ignored tests below.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use sowmill::store::library::scan;
use sowmill::store::{FileErrorKind, Folders, Settings, Slot};
use sowmill::{Match, load, save};

use crate::support::{MOLLE, dump, home, moves_of, names_in, played, read, saver, stored};

const HOME: &str = "SOWMILL_TEST_HOME";
const SHUFFLE: [&str; 4] = ["g4-g1", "d7-d6", "g1-g4", "d6-d7"];

fn child(mut command: Command, role: &str, home: &Path) -> Child {
    command.args(["--ignored", "--exact", "--nocapture", "--quiet", &format!("faults::{role}")]);
    command.env(HOME, home).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

fn myself() -> Command {
    Command::new(std::env::current_exe().unwrap())
}

/// Waits for a child's checks, and makes sure that it came to their end.
fn passes(child: Child) {
    let output = child.wait_with_output().unwrap();
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && text.contains("checked"), "{text}");
}

/// A child's folders, and its one saved game. `None` if no test started it.
fn scene() -> Option<(PathBuf, Folders, PathBuf)> {
    let home = PathBuf::from(std::env::var_os(HOME)?);
    let folders = Folders::under(&home);
    let path = scan(&folders).unwrap().remove(0).path;
    Some((home, folders, path))
}

fn endless_game() -> Match {
    read("[FEN \"BBW/.../.../B....W/.../.../BW. w 0 0 0\"] [DrawRules \"off\"]").unwrap()
}

#[test]
#[ignore = "a part of another test"]
fn plays_and_saves_for_ever() {
    let Some((_, folders, path)) = scene() else { return };
    let (_tidy, slot) = (saver(&folders), Slot::claim(&path).unwrap());
    let mut game = load(&path).unwrap();
    for turn in game.moves().count().. {
        game.play(game.position().parse_move(SHUFFLE[turn % 4]).unwrap()).unwrap();
        println!("move {}", turn + 1);
        slot.write(&game).unwrap();
    }
}

#[test]
fn after_each_of_200_kills_the_game_opens_at_the_last_move_or_the_one_before() {
    let (home, folders) = home();
    let path = stored(&folders, &endless_game());
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..200 {
        let mut player = child(myself(), "plays_and_saves_for_ever", home.path());
        let lines = BufReader::new(player.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut moves = lines.filter_map(|line| line.rsplit_once("move ")?.1.parse::<usize>().ok());
        let seen = moves.nth(rng.usize(..3)).expect("the child plays");
        std::thread::sleep(Duration::from_micros(rng.u64(..3000)));
        player.kill().unwrap();
        player.wait().unwrap();
        let last = moves.last().unwrap_or(seen);
        let saved = load(&path).unwrap().moves().count();
        assert!(saved == last || saved + 1 == last, "{saved} of {last}");
    }
    drop(saver(&folders));
    assert_eq!(names_in(&folders.games).len(), 1, "the next start tidies up");
}

#[test]
#[ignore = "a part of another test"]
fn is_a_second_window() {
    let Some((_, folders, path)) = scene() else { return };
    let _slot = Slot::claim(&path).unwrap();
    println!("claimed");
    solve_puzzles(&folders, "second");
    stored(&folders, &played(MOLLE, "g7"));
    std::io::stdin().read_to_end(&mut Vec::new()).unwrap();
    println!("checked");
}

fn solve_puzzles(folders: &Folders, name: &str) {
    let (saver, mut settings) = (saver(folders), Settings::default());
    for number in 0..25 {
        let before = settings.clone();
        settings.puzzles_solved.insert(format!("{name}-{number}"));
        saver.save_settings(before, settings.clone());
        saver.flush();
    }
}

#[test]
fn two_processes_never_overwrite_each_others_games_or_settings() {
    let (home, folders) = home();
    let path = stored(&folders, &played(MOLLE, "d6"));
    let mut other = child(myself(), "is_a_second_window", home.path());
    let mut lines = BufReader::new(other.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("claimed")));
    solve_puzzles(&folders, "first");
    stored(&folders, &played(MOLLE, "a1"));
    assert_eq!(Slot::claim(&path).unwrap_err().kind(), FileErrorKind::Busy);
    assert!(save(&played(MOLLE, "a4"), &path).is_err());
    passes(other);

    Slot::claim(&path).unwrap();
    assert_eq!(Settings::load(&folders).0.puzzles_solved.len(), 50);
    let mut games: Vec<String> =
        scan(&folders).unwrap().iter().map(|entry| moves_of(&load(&entry.path).unwrap())).collect();
    games.sort();
    assert_eq!(games, ["a1", "d6", "g7"]);
}

#[test]
fn a_path_may_have_spaces_accents_and_bytes_that_are_no_text() {
    let (home, _) = home();
    let mut names: Vec<std::ffi::OsString> = vec!["my games".into(), "Blåbær é 棋".into()];
    // The file systems of macOS and Windows hold only Unicode.
    #[cfg(target_os = "linux")]
    names.push(std::os::unix::ffi::OsStringExt::from_vec(b"caf\xE9\xFF".to_vec()));
    let game = played(MOLLE, "d6 f4");
    for name in names {
        let folders = Folders::under(&home.path().join(&name));
        stored(&folders, &game);
        for extension in ["ron", "pgn"] {
            let path = folders.games.join(&name).with_extension(extension);
            save(&game, &path).unwrap();
            assert_eq!(dump(&load(&path).unwrap()), dump(&game));
        }
        let entries = scan(&folders).unwrap();
        assert_eq!(entries.iter().filter(|entry| entry.summary.is_ok()).count(), 2);
    }
}

/// Saves `game` in vain, then elsewhere, then in its own place once `mend` has run.
fn saves_in_vain(mut game: Match, fault: FileErrorKind, mend: impl FnOnce(&Folders, &mut Match)) {
    let Some((home, folders, path)) = scene() else { return };
    let slot = Slot::claim(&path).unwrap();
    let elsewhere = home.join("elsewhere.ron");
    assert_eq!(slot.write(&game).unwrap_err().kind(), fault);
    assert_eq!(Slot::fresh(&folders).write(&game).unwrap_err().kind(), fault);
    save(&played(MOLLE, "d6 f4"), &elsewhere).unwrap();
    assert_eq!(moves_of(&load(&path).unwrap()), "d6");
    assert_eq!(moves_of(&load(&elsewhere).unwrap()), "d6 f4");

    mend(&folders, &mut game);
    slot.write(&game).unwrap();
    drop(slot);
    assert_eq!(moves_of(&load(&path).unwrap()), "d6 f4");
    assert_eq!(names_in(&folders.games).len(), 1);
    println!("checked");
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
    use std::os::unix::process::CommandExt;

    use super::{
        Command, FileErrorKind, MOLLE, Path, child, fs, home, myself, passes, played,
        saves_in_vain, stored,
    };

    const NOBODY: u32 = 65534;

    fn set_mode(path: &Path, mode: u32) {
        fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
    }

    #[test]
    #[ignore = "a part of another test"]
    fn fills_the_disk() {
        let mut game = played(MOLLE, "d6 f4");
        game.details_mut().title = "z".repeat(100_000);
        saves_in_vain(game, FileErrorKind::StorageFull, |_, game| game.details_mut().title.clear());
    }

    /// A limit on the size of files needs no privilege, and like a full disk fails in mid-write.
    #[test]
    fn a_full_disk_is_reported_and_leaves_the_earlier_file_whole() {
        let (home, folders) = home();
        stored(&folders, &played(MOLLE, "d6"));
        let mut shell = Command::new("sh");
        shell
            .args(["-c", "trap '' XFSZ; ulimit -f 8; exec \"$@\"", "sh"])
            .arg(myself().get_program());
        passes(child(shell, "unix::fills_the_disk", home.path()));
    }

    #[test]
    #[ignore = "a part of another test"]
    fn saves_on_a_network_share() {
        let Some((_, folders, path)) = super::scene() else { return };
        assert!(fs::File::open(&path).unwrap().sync_all().is_err(), "the library is not in use");
        sowmill::save(&played(MOLLE, "d6 f4"), &path).unwrap();
        assert_eq!(sowmill::load(&path).unwrap().moves().count(), 2);
        assert_eq!(super::names_in(&folders.games).len(), 1);
        println!("checked");
    }

    /// The child gets a library in front of the system's, in which these calls are unsupported.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_system_that_cannot_sync_or_set_permissions_still_saves() {
        let (home, folders) = home();
        stored(&folders, &played(MOLLE, "d6"));
        let (source, library) = (home.path().join("share.c"), home.path().join("share.so"));
        let refusals = ["fsync", "fdatasync", "fchmod", "fchown"]
            .map(|call| format!("int {call}() {{ errno = EOPNOTSUPP; return -1; }}\n"));
        fs::write(&source, format!("#include <errno.h>\n{}", refusals.concat())).unwrap();
        let mut compiler = Command::new("cc");
        assert!(
            compiler
                .args(["-shared", "-fPIC", "-o"])
                .args([&library, &source])
                .status()
                .unwrap()
                .success()
        );
        let mut command = myself();
        command.env("LD_PRELOAD", library);
        passes(child(command, "unix::saves_on_a_network_share", home.path()));
    }

    #[test]
    #[ignore = "a part of another test"]
    fn meets_a_read_only_folder() {
        let game = played(MOLLE, "d6 f4");
        saves_in_vain(game, FileErrorKind::PermissionDenied, |folders, _| {
            set_mode(&folders.games, 0o755)
        });
    }

    #[test]
    fn a_read_only_folder_is_reported_and_save_as_works() {
        let (home, folders) = home();
        let path = stored(&folders, &played(MOLLE, "d6"));
        let mut command = myself();
        // No folder is read-only for root, so the child runs as another user, from a copy.
        if fs::metadata(&path).unwrap().uid() == 0 {
            let copy = home.path().join("tests");
            assert!(
                Command::new("cp")
                    .arg(command.get_program())
                    .arg(&copy)
                    .status()
                    .unwrap()
                    .success()
            );
            for owned in [home.path(), &folders.games, &path, &copy] {
                chown(owned, Some(NOBODY), Some(NOBODY)).unwrap();
            }
            command = Command::new(copy);
            command.uid(NOBODY).gid(NOBODY).current_dir(home.path());
        }
        set_mode(&folders.games, 0o555);
        passes(child(command, "unix::meets_a_read_only_folder", home.path()));
    }
}
