//! `solve`, the protocol's `verdicts`, and what becomes of a damaged solution.

use std::fs::{self, File};
use std::path::PathBuf;

use sowmill::MillRules;
use sowmill::engine::Stop;
use sowmill::engine::mill::solution::{Folder, Scope, SolveOptions};
use tempfile::{TempDir, tempdir};

use crate::support::{rows, script, sowmill};

fn cache(home: &TempDir) -> PathBuf {
    let cache = home.path().join("cache").join("tables");
    fs::create_dir_all(&cache).unwrap();
    cache
}

/// The exit status, the output and the errors of a command that is given `input`.
fn run(home: &TempDir, arguments: &[&str], input: &str) -> (Option<i32>, String, String) {
    let path = home.path().join("input");
    fs::write(&path, input).unwrap();
    let output = sowmill(home).args(arguments).stdin(File::open(path).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

/// The last word of each `verdict` line.
fn results(answers: &[String]) -> Vec<&str> {
    let (done, lines) = answers.split_last().unwrap();
    assert!(done == "done" && lines.iter().all(|line| line.starts_with("verdict ")));
    lines.iter().map(|line| line.rsplit(' ').next().unwrap()).collect()
}

#[test]
fn early_sliding_is_refused_at_once_with_the_reason() {
    let home = tempfile::tempdir().unwrap();
    let mut solve = std::process::Command::new(env!("CARGO_BIN_EXE_sowmill"));
    let output = solve.args(["solve", "lasker"]).env("SOWMILL_HOME", home.path()).output().unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("slide=early cannot be solved"));
}

#[test]
fn the_first_eight_turns_have_their_verdicts_with_nothing_solved() {
    for preset in ["molle", "tournament"] {
        let hands = |row: &Vec<String>| {
            row[0].split(' ').skip(2).take(2).map(|hand| hand.parse::<u8>().unwrap()).sum::<u8>()
        };
        let mut rows = rows(&format!("verdicts-{preset}.tsv"));
        rows.retain(|row| hands(row) > 10);
        assert!(rows.len() > 10);
        let ask = |row: &Vec<String>| format!("position fen {}\nverdicts\n", row[0]);
        let answers =
            script(&format!("game mill {preset}\n{}", String::from_iter(rows.iter().map(ask))));
        let found = answers.split_inclusive(|line| line == "done").map(|lines| {
            let short = |line: &String| {
                let (mv, result) = line.strip_prefix("verdict ")?.split_once(' ')?;
                Some(format!("{mv}={}", result[..1].to_uppercase()))
            };
            let mut verdicts = Vec::from_iter(lines.iter().filter_map(short));
            verdicts.sort();
            verdicts
        });
        let expected = rows.iter().map(|row| {
            let mut verdicts = Vec::from_iter(row[1].split(' ').map(String::from));
            verdicts.sort();
            verdicts
        });
        assert_eq!(Vec::from_iter(found), Vec::from_iter(expected));
    }
}

#[test]
fn a_verdict_is_unknown_unless_it_is_proved() {
    let answers =
        script("game mill\nposition fen WW./W.W/W.W/..W..W/B../.B./..B w 0 0 0\nverdicts\nstop");
    assert!(
        answers.iter().any(|line| line.starts_with("verdict g4-g7x") && line.ends_with(" win"))
    );
    assert_eq!(results(&script("game mill molle double=two\nverdicts\nstop")), ["unknown"; 24]);
}

#[test]
fn sowing_verdicts_are_the_signs_of_the_exact_values() {
    for row in rows("obridjie-values.tsv").iter().step_by(24) {
        let answers = script(&format!("position fen {}\nverdicts", row[0]));
        assert_eq!(results(&answers).len(), row[1].split(' ').count());
        for (mv, lead) in row[1].split(' ').map(|word| word.split_once('=').unwrap()) {
            let result =
                ["loss", "draw", "win"][(lead.parse::<i32>().unwrap().signum() + 1) as usize];
            assert!(answers.contains(&format!("verdict {mv} {result}")), "{answers:?}");
        }
    }
}

#[test]
fn a_damaged_file_is_named_once_and_estimates_stand_in() {
    let (home, rules) = (tempdir().unwrap(), "tournament flying=off".parse::<MillRules>().unwrap());
    let folder = Folder::new(&cache(&home), rules);
    let scope = Scope { each: 3, together: 6, hands: 6 };
    let options = SolveOptions { scope, low_priority: false, ..SolveOptions::default() };
    folder.solve(options, &Stop::default(), &mut |_| ()).unwrap();
    let start = ".../.../.../....../.../.../... w 3 3 0";
    let input = format!("game mill {rules}\nposition fen {start}\nvalues 0\nvalues 0\n");

    let (_, output, errors) = run(&home, &["engine"], &input);
    assert!(output.contains(" draw\n") && errors.is_empty(), "{output}{errors}");
    let path = folder.path().join("05-0v1.lost");
    fs::write(&path, "no table").unwrap();
    let (status, output, errors) = run(&home, &["engine"], &input);
    assert_eq!((status, output.matches(" cp ").count(), errors.lines().count()), (Some(0), 48, 1));
    assert!(errors.contains(&format!("{} is damaged", path.display())), "{errors}");
}

#[test]
fn solve_says_its_cost_first_and_gives_way_to_another_solve() {
    let home = tempdir().unwrap();
    let lock = File::create(cache(&home).join("solution.lock")).unwrap();
    lock.lock().unwrap();
    let (status, output, errors) = run(&home, &["solve", "molle", "flying=off"], "");
    assert!(output.starts_with("Solving molle flying=off takes about "), "{output}");
    assert!(output.contains("B of disk") && output.contains("B of memory"), "{output}");
    assert_eq!(
        (status, &errors[..]),
        (Some(1), "sowmill: another Sowmill is solving Mølle right now\n")
    );
}

#[test]
fn solve_names_what_is_wrong_with_its_rules_or_its_folder() {
    let home = tempdir().unwrap();
    let (status, _, errors) = run(&home, &["solve", "molle", "flying=maybe"], "");
    assert!(status == Some(2) && errors.contains("maybe"), "{errors}");
    fs::write(home.path().join("cache"), "a file in the folder's place").unwrap();
    let (status, _, errors) = run(&home, &["solve"], "");
    assert!(status == Some(1) && errors.contains("cache"), "{errors}");
}
