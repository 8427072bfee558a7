//! `show`, `convert`, `review`, `tables`, `--help` and `--version`.

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::support::{data, rows, sowmill};

/// What a command prints, which must succeed.
fn output(home: &TempDir, arguments: &[&str]) -> String {
    let output = sowmill(home).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The one line with which a command fails.
fn failure(home: &TempDir, arguments: &[&str]) -> String {
    let output = sowmill(home).args(arguments).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), output.stdout, message.lines().count()),
        (Some(1), vec![], 1)
    );
    message.trim_end().to_owned()
}

fn home_with(name: &str, text: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join(name), text).unwrap();
    home
}

#[test]
fn help_names_every_command_and_version_the_release() {
    let home = tempdir().unwrap();
    let help = output(&home, &["--help"]);
    for command in ["engine", "show", "convert", "review", "tables", "solve"] {
        assert!(help.contains(&format!("\n  {command} ")), "{help}");
    }
    assert_eq!(output(&home, &["--version"]), format!("sowmill {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn every_sample_shows_the_same_after_each_conversion() {
    let home = tempdir().unwrap();
    for row in rows("games/expected.tsv") {
        let mut name = data("games").join(&row[0]).to_str().unwrap().to_owned();
        for next in ["a.ron", "b.PGN", "c.ron"] {
            assert_eq!(output(&home, &["show", &name]), format!("{}\n", row[1]), "{}", row[0]);
            assert_eq!(output(&home, &["convert", &name, next]), "");
            name = next.into();
        }
        let text = |name: &str| fs::read_to_string(home.path().join(name)).unwrap();
        assert!(text("a.ron").contains("version: ") && text("b.PGN").starts_with("[Event "));
        assert_eq!(text("c.ron").lines().count(), text("a.ron").lines().count());
    }
}

#[test]
fn show_stops_after_any_turn_and_a_resignation_comes_last() {
    let home = home_with("a", "1. A a 0-1");
    let show = |ply: &str| output(&home, &["show", "a", "--ply", ply]);
    assert_eq!(
        show("0"),
        "position 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S | legal A B C D E F | result *\n"
    );
    assert_eq!(show("1"), "position 2-7-1-6-1-6-6-6-0-1-6-6-0-0-N | legal a b d e f | result *\n");
    assert!(show("2").ends_with("| legal  | result 0-1 resigned\n"));
    let message = failure(&home, &["show", "a", "--ply", "3"]);
    assert_eq!(message, "sowmill: a: there is no turn 3; the game has 2");
}

#[test]
fn each_of_several_games_can_be_picked_and_none_is_overwritten() {
    let text = "1. A *\n\n1. d6 d6 *\n\n1. a7 *";
    let home = home_with("all.pgn", text);
    let first = sowmill(&home).args(["show", "all.pgn"]).output().unwrap();
    assert!(first.stdout.starts_with(b"position 2-7-1"));
    assert!(String::from_utf8(first.stderr).unwrap().contains("the first of 3 games"));
    assert!(failure(&home, &["show", "all.pgn", "--game", "2"]).contains("line 3: turn 2"));
    assert!(output(&home, &["show", "all.pgn", "--game", "3"]).starts_with("position W../"));
    for number in ["0", "4"] {
        assert!(failure(&home, &["show", "all.pgn", "--game", number]).ends_with("it holds 3"));
    }
    assert!(failure(&home, &["convert", "all.pgn", "./all.pgn"]).contains("would replace its 3"));
    assert_eq!(fs::read_to_string(home.path().join("all.pgn")).unwrap(), text);
}

#[test]
fn what_a_conversion_leaves_out_or_sanmill_will_is_said_on_standard_error() {
    let home = home_with("a", "BBW/.W./.../BW..../.../.../BW. b 0 0 0\ng7-g4\n\nWell played");
    let said = |out: &str| {
        let output = sowmill(&home).args(["convert", "a", out]).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let notice = "sowmill: a: line 4: kept as a comment, not read as moves\n";
    assert_eq!(said("b.ron"), notice);
    let warning = "sowmill: b.pgn: Sanmill's standard rules do not allow turn 1, \"pass\"";
    assert!(said("b.pgn").starts_with(&format!("{notice}{warning}")));
}

#[test]
fn a_file_that_cannot_be_read_gets_one_line_and_nothing_is_written() {
    let home = home_with("bad.txt", "1. d6 f4\n2. d6");
    for (file, cause) in [
        ("bad.txt", "bad.txt: line 2: turn 3, \"d6\": that point is taken"),
        ("gone.ron", "gone.ron: there is no such file or folder"),
        (".", ".: this is a directory, not a file"),
    ] {
        for arguments in [&["show", file][..], &["review", file], &["convert", file, "out.ron"]] {
            assert_eq!(failure(&home, arguments), format!("sowmill: {cause}"));
        }
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn convert_names_what_is_wrong_with_its_target() {
    let home = home_with("a", "d6");
    assert!(failure(&home, &["convert", "a", "b.txt"]).ends_with("must end in .ron or .pgn"));
    assert!(failure(&home, &["convert", "a", "no/b.ron"]).contains("no/b.ron: there is no such"));
}

#[test]
fn review_prints_each_turn_with_its_mark_and_the_best_move() {
    // From this position D wins by 12 and F loses by 12.
    let home = home_with("a", "7-1-1-6-6-2-0-2-7-2-7-7-0-0-S\nF");
    assert_eq!(output(&home, &["review", "a"]), "1 F blunder D\n");
    fs::write(home.path().join("b"), "a1 b2 a4 b4 a7xb2").unwrap();
    let review = output(&home, &["review", "b"]);
    let lines: Vec<&str> = review.lines().collect();
    assert!(lines.len() == 5 && lines[0].starts_with("1 a1 ") && lines[4].starts_with("5 a7xb2 "));
    assert_eq!(output(&home, &["review", "b"]), review);
}

#[test]
fn tables_says_at_once_if_its_folder_cannot_be_made() {
    let home = home_with("cache", "a file in the folder's place");
    assert!(failure(&home, &["tables"]).contains("cache"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_need_not_be_text() {
    use std::os::unix::ffi::OsStrExt;

    let home = home_with("a", "d6");
    let name = std::ffi::OsStr::from_bytes(b"caf\xE9 \n.pgn");
    assert!(sowmill(&home).args(["convert", "a"]).arg(name).status().unwrap().success());
    let shown = sowmill(&home).arg("show").arg(name).output().unwrap();
    assert!(shown.stdout.starts_with(b"position .../.W./"));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_a_failure() {
    let home = home_with("a", "d6");
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let output = sowmill(&home).args(["show", "a"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"sowmill: cannot write the output"));
}
