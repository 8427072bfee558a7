//! The tables on disk.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::SystemTime;

use sowmill::Preset;
use sowmill::engine::Stop;
use sowmill::engine::mill::keys::RuleKeys;
use sowmill::engine::mill::{Damage, Endgame, TableError, Tables, decode_table};

const FILE: &str = "mill-any-pass-one-flying-3v3.table";

fn build(folder: &Path, preset: Preset) -> (Tables, Result<(), TableError>) {
    let tables = Tables::new(Some(folder.to_owned()));
    let built = tables.build_first(1, preset.rules(), &Stop::default(), &|_| ());
    (tables, built)
}

fn with_checksum(body: &str) -> Vec<u8> {
    [body.as_bytes(), &crc32fast::hash(body.as_bytes()).to_le_bytes()].concat()
}

fn file_names(folder: &Path) -> Vec<OsString> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    names
}

fn wins(tables: &Tables) -> u64 {
    tables.totals(Preset::Molle.rules(), 3, 3).unwrap().wins
}

#[test]
fn a_whole_table_is_read_and_not_written_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE);
    build(folder.path(), Preset::Molle).1.unwrap();
    let file = fs::File::options().write(true).open(&path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();

    assert_eq!(wins(&build(folder.path(), Preset::Molle).0), 2_232_160);
    assert_eq!(path.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}

#[test]
fn a_damaged_half_written_or_misnamed_table_is_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE);
    for preset in [Preset::Molle, Preset::Tournament] {
        build(folder.path(), preset).1.unwrap();
    }
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[1000] ^= 2;
    let other = fs::read(folder.path().join("mill-loose-lose-one-flying-3v3.table")).unwrap();

    for damaged in [flipped, whole[..whole.len() / 2].to_vec(), Vec::new(), other] {
        fs::write(&path, damaged).unwrap();
        let (tables, built) = build(folder.path(), Preset::Molle);
        built.unwrap();
        assert_eq!(wins(&tables), 2_232_160);
        assert!(fs::read(&path).unwrap() == whole);
    }
}

#[test]
fn a_right_checksum_does_not_excuse_a_wrong_label_or_size() {
    let key = RuleKeys::of(Preset::Molle.rules()).endgames;
    let damage = |label| decode_table(with_checksum(label), key, Endgame::ALL[0]).err();
    assert_eq!(damage("\nsowmill table 1 any-pass-one-flying 3v3\n"), Some(Damage::Label));
    assert_eq!(damage("\nsowmill table 2 any-pass-one-flying 3v3\n"), Some(Damage::Size));
}

#[test]
fn the_tables_of_an_earlier_version_are_removed_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let distances = "\0".repeat(1000);
    for (name, label) in [
        ("mill-molle-3v3.table", "\nsowmill table 1 molle 3v3\n"),
        ("mill-loose-pass-no-flying-6v3.table", "\nsowmill table 1 loose-pass-no-flying 6v3\n"),
        ("mill-newer-3v3.table", "\nsowmill table 3 newer 3v3\n"),
        ("mill-of-my-own.table", "no label"),
    ] {
        fs::write(folder.path().join(name), with_checksum(&format!("{distances}{label}"))).unwrap();
    }
    build(folder.path(), Preset::Molle).1.unwrap();
    assert_eq!(file_names(folder.path()), [FILE, "mill-newer-3v3.table", "mill-of-my-own.table"]);
}

#[test]
fn a_cache_that_cannot_be_written_is_named_and_the_table_still_serves() {
    let folder = tempfile::tempdir().unwrap();
    let in_the_way = folder.path().join("a file");
    fs::write(&in_the_way, "").unwrap();
    let (tables, built) = build(&in_the_way, Preset::Molle);
    assert!(built.unwrap_err().to_string().contains(FILE));
    assert_eq!(wins(&tables), 2_232_160);
}

#[test]
fn the_temporary_file_of_a_killed_write_is_removed_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (backup, killed) = (".mill-own.table.backup", format!(".{FILE}.x7Kq2P.sowmill-tmp"));
    for name in [backup, &killed] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    build(folder.path(), Preset::Molle).1.unwrap();
    assert_eq!(file_names(folder.path()), [backup, FILE]);
}
