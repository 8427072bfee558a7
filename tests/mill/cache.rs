//! The tables on disk.

use std::fs;
use std::path::Path;
use std::time::SystemTime;

use sowmill::Preset;
use sowmill::engine::Stop;
use sowmill::engine::mill::{Damage, TableError, Tables, decode_table};

const FILE: &str = "mill-molle-3v3.table";

fn build(folder: &Path, preset: Preset) -> (Tables, Result<(), TableError>) {
    let tables = Tables::new(Some(folder.to_owned()));
    let built = tables.build_first(1, preset.rules(), &Stop::default(), &|_| ());
    (tables, built)
}

fn wins(tables: &Tables) -> u64 {
    tables.census(Preset::Molle.rules(), 3, 3).unwrap().wins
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
    [Preset::Molle, Preset::Tournament]
        .into_iter()
        .for_each(|preset| build(folder.path(), preset).1.unwrap());
    let whole = fs::read(&path).unwrap();
    let mut flipped = whole.clone();
    flipped[1000] ^= 2;
    let other = fs::read(folder.path().join("mill-tournament-3v3.table")).unwrap();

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
    let sealed =
        |body: &str| [body.as_bytes(), &crc32fast::hash(body.as_bytes()).to_le_bytes()].concat();
    assert_eq!(decode_table(sealed("\nsowmill table 0 molle 3v3\n")).err(), Some(Damage::Label));
    assert_eq!(decode_table(sealed("\nsowmill table 1 molle 3v3\n")).err(), Some(Damage::Size));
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
#[cfg_attr(
    windows,
    ignore = "it deletes the lock file of an open game, which Windows does not allow"
)]
fn what_a_write_that_was_cut_off_left_behind_is_swept_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".mill-tournament-6v3.table.x7Kq2P.sowmill-tmp"), "half").unwrap();
    fs::write(folder.path().join("notes.txt"), "").unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);

    build(folder.path(), Preset::Molle).1.unwrap();
    let mut names: Vec<_> =
        fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [FILE, "notes.txt"]);
}
