//! The settings file.

use std::fs;

use sowmill::store::{Folders, Geometry, ReportKind, Settings, Speed, Theme};

use crate::support::{HOSTILE, home, names_in, saver};

/// Written by version 1. Never edit it: every later version must read it.
const FROZEN: &str = include_str!("frozen/settings-v1.ron");

fn put(folders: &Folders, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(&folders.config).unwrap();
    fs::write(folders.config.join("settings.ron"), bytes).unwrap();
}

fn changed(before: &Settings, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut after = before.clone();
    change(&mut after);
    after
}

#[test]
fn version_1_is_read_for_ever() {
    let expected = changed(&Settings::default(), |s| {
        (s.speed, s.theme, s.zoom) = (Speed::Fast, Theme::Dark, 1.25);
        (s.preview, s.muted, s.reduced_motion) = (false, true, true);
        (s.opponent, s.second, s.tournament) = (None, true, true);
        s.system_dialogs = false;
        s.language = Some("nb".into());
        s.window =
            Some(Geometry { position: Some([10.0, -20.0]), size: [800.0, 600.0], maximized: true });
        s.names = ["Åse".into(), "Ola".into()];
        s.last_game = Some("2026-05-02-180144-00c0ffee00.ron".into());
        s.lessons_done = ["mill".into(), "obridjie".into()].into();
        s.puzzles_solved = ["mill-7".into()].into();
    });
    let (_home, folders) = home();
    for text in [FROZEN.to_owned(), format!("\u{feff}{}", FROZEN.replace('\n', "\r\n"))] {
        put(&folders, text);
        assert_eq!(Settings::load(&folders), (expected.clone(), None));
    }
    let (_home, folders) = home();
    saver(&folders).save_settings(Settings::default(), expected.clone());
    assert_eq!(Settings::load(&folders), (expected, None));
    assert_eq!(names_in(&folders.config), ["settings.ron"]);
}

#[test]
fn a_first_run_has_the_defaults_and_writes_nothing() {
    let (home, folders) = home();
    assert_eq!(Settings::load(&folders), (Settings::default(), None));
    drop(saver(&folders));
    assert!(names_in(home.path()).is_empty());
}

#[test]
fn two_windows_keep_each_others_changes() {
    let (_home, folders) = home();
    put(&folders, FROZEN);
    let (before, _) = Settings::load(&folders);
    let one = |s: &mut Settings| {
        s.theme = Theme::Light;
        s.puzzles_solved.insert("one".into());
        s.lessons_done.remove("mill");
    };
    let other = |s: &mut Settings| {
        s.speed = Speed::Slow;
        s.puzzles_solved.insert("other".into());
        s.lessons_done.insert("new".into());
    };
    saver(&folders).save_settings(before.clone(), changed(&before, one));
    saver(&folders).save_settings(before.clone(), changed(&before, other));
    assert_eq!(Settings::load(&folders).0, changed(&changed(&before, one), other));
}

#[test]
fn any_name_survives() {
    let (_home, folders) = home();
    for name in HOSTILE {
        let before = Settings::load(&folders).0;
        let after = changed(&before, |s| s.names[1] = name.into());
        saver(&folders).save_settings(before, after.clone());
        assert_eq!(Settings::load(&folders), (after, None));
    }
}

#[test]
fn a_newer_versions_fields_are_kept() {
    let (_home, folders) = home();
    put(&folders, "(version: 2, clock: Fischer(3, 2), muted: true)");
    let (before, aside) = Settings::load(&folders);
    assert!(before.muted && aside.is_none());
    saver(&folders).save_settings(before.clone(), changed(&before, |s| s.muted = false));
    let text = fs::read_to_string(folders.config.join("settings.ron")).unwrap();
    assert_eq!(text, "(\n    version: 2,\n    clock: Fischer(3, 2),\n    muted: false,\n)\n");
}

#[test]
fn damaged_settings_are_set_aside_and_defaults_used() {
    let (_home, folders) = home();
    let deep = format!("(a: {}", "(".repeat(100_000));
    let damaged: [&[u8]; 5] =
        [b"", &FROZEN.as_bytes()[..99], b"(speed: Warp)", b"\0\xff\0\0", deep.as_bytes()];
    let mut kept = Vec::new();
    for bytes in damaged {
        put(&folders, bytes);
        let (settings, aside) = Settings::load(&folders);
        assert_eq!(settings, Settings::default());
        assert_eq!(Settings::load(&folders), (settings, None));
        kept.push(aside.unwrap());
    }
    assert_eq!(kept.iter().map(|path| fs::read(path).unwrap()).collect::<Vec<_>>(), damaged);
}

#[test]
fn values_that_would_break_the_window_are_not_used() {
    let (_home, folders) = home();
    put(
        &folders,
        r#"(zoom: NaN, opponent: Some(99), last_game: Some("../../secret.ron"),
            window: Some((position: None, size: (0.0, inf), maximized: false)))"#,
    );
    assert_eq!(Settings::load(&folders).0, changed(&Settings::default(), |s| s.opponent = Some(8)));
    put(
        &folders,
        "(zoom: 1e9, window: Some((position: Some((1e9, 0)), size: (700, 500), maximized: false)))",
    );
    let settings = Settings::load(&folders).0;
    assert_eq!(settings.zoom, 3.0);
    let placeless = Geometry { position: None, size: [700.0, 500.0], maximized: false };
    assert_eq!(settings.window, Some(placeless));
}

#[test]
fn a_change_that_could_not_be_stored_goes_with_the_next() {
    let (_home, folders) = home();
    fs::write(&folders.config, "a file in the folder's place").unwrap();
    let saver = saver(&folders);
    let muted = changed(&Settings::default(), |s| s.muted = true);
    saver.save_settings(Settings::default(), muted.clone());
    saver.flush();
    let report = saver.reports().remove(0);
    assert!(report.kind == ReportKind::Settings && report.result.is_err());

    fs::remove_file(&folders.config).unwrap();
    let dark = changed(&muted, |s| s.theme = Theme::Dark);
    saver.save_settings(muted, dark.clone());
    saver.flush();
    assert_eq!(Settings::load(&folders).0, dark);
}
