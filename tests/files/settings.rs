//! The settings file.

use std::fs;

use sowmill::Variant;
use sowmill::rules::Game;
use sowmill::store::{Folders, Geometry, Settings, SettingsWarning, Speed, Theme};

use crate::support::{FEDERATION, HOSTILE, TOURNAMENT, home, names_in, random_variant, saver};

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
        (s.opponent, s.second) = (None, true);
        s.set_variant(TOURNAMENT);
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
        assert_eq!(Settings::load(&folders), (expected.clone(), vec![]));
    }
    let (_home, folders) = home();
    saver(&folders).save_settings(Settings::default(), expected.clone());
    assert_eq!(Settings::load(&folders), (expected, vec![]));
    assert_eq!(names_in(&folders.config), ["settings.ron"]);
}

#[test]
fn a_first_run_has_the_defaults_and_writes_nothing() {
    let (home, folders) = home();
    assert_eq!(Settings::load(&folders), (Settings::default(), vec![]));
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
        assert_eq!(Settings::load(&folders), (after, vec![]));
    }
}

fn text_in(folders: &Folders) -> String {
    fs::read_to_string(folders.config.join("settings.ron")).unwrap()
}

/// Loads the settings, changes them and stores the change.
fn change(folders: &Folders, change: impl FnOnce(&mut Settings)) {
    let (before, _) = Settings::load(folders);
    saver(folders).save_settings(before.clone(), changed(&before, change));
}

#[test]
fn a_bad_value_in_any_field_is_named_and_resets_no_other() {
    let (_home, folders) = home();
    for line in
        FROZEN.lines().skip(2).filter(|line| line.contains(':') && !line.contains("tournament"))
    {
        let name = line.trim().split(':').next().unwrap();
        put(&folders, FROZEN.replace(line, ""));
        let (without, _) = Settings::load(&folders);
        assert_ne!(without, Settings::default());
        for value in ["dark", "Warp(9)", "[1, \"a\"]", "{}", "'x'"] {
            put(&folders, FROZEN.replace(line, &format!("{name}: {value}, // mine")));
            let complaint = SettingsWarning::BadField(name.to_owned());
            assert_eq!(Settings::load(&folders), (without.clone(), vec![complaint]), "{value}");
        }
    }
    assert_eq!(names_in(&folders.config), ["settings.ron"]);
}

#[test]
fn a_bad_value_stays_in_the_file_until_that_setting_is_changed() {
    let (_home, folders) = home();
    put(&folders, FROZEN.replace("Dark", "dark"));
    change(&folders, |s| s.speed = Speed::Slow);
    let text = text_in(&folders);
    assert!(text.contains("theme: dark,") && text.contains("speed: Slow,"));
    change(&folders, |s| s.theme = Theme::Light);
    assert_eq!(text_in(&folders), text.replace("dark", "Light"));
}

#[test]
fn solving_a_puzzle_does_not_destroy_a_list_that_could_not_be_read() {
    let (_home, folders) = home();
    put(&folders, r#"(puzzles_solved: ["mill-7", 8])"#);
    change(&folders, |s| s.puzzles_solved.extend(["mill-9".to_owned()]));
    let (settings, warnings) = Settings::load(&folders);
    assert_eq!((settings.puzzles_solved, warnings), (["mill-9".into()].into(), vec![]));
    assert!(text_in(&folders).contains(r#"puzzles_solved_unread: ["mill-7", 8]"#));
}

#[test]
fn a_newer_versions_settings_are_used_and_kept() {
    let (_home, folders) = home();
    put(&folders, "(version: 3, r#a.b: Fischer(3, 2), theme: Sepia, muted: true)");
    let muted = changed(&Settings::default(), |s| s.muted = true);
    assert_eq!(Settings::load(&folders), (muted.clone(), vec![SettingsWarning::Newer(3)]));
    change(&folders, |s| s.muted = false);
    let fields = "version: 3,\n    r#a.b: Fischer(3, 2),\n    muted: false,\n    theme: Sepia,";
    assert_eq!(text_in(&folders), format!("(\n    {fields}\n)\n"));

    let strange = "<<\nversion: 3,\nmuted: true,\n>>";
    put(&folders, strange);
    assert_eq!(Settings::load(&folders), (muted, vec![SettingsWarning::Newer(3)]));
    change(&folders, |s| s.muted = false);
    assert_eq!(text_in(&folders), strange);
    assert_eq!(names_in(&folders.config), ["settings.ron"]);
}

#[test]
fn damaged_settings_are_set_aside_and_their_whole_lines_still_used() {
    let (_home, folders) = home();
    put(&folders, FROZEN);
    let (whole, _) = Settings::load(&folders);
    let deep = format!("(a: {}", "(".repeat(100_000));
    let cases = [
        (String::new(), Settings::default()),
        ("\0\u{ff}\0\0".to_owned(), Settings::default()),
        (deep, Settings::default()),
        (
            FROZEN[..50].to_owned(),
            changed(&Settings::default(), |s| s.language = Some("nb".into())),
        ),
        (FROZEN.replace("Dark,", "Dark"), whole.clone()),
        (FROZEN.replace("\"nb\"", "\"nb"), changed(&whole, |s| s.language = None)),
        (format!("{FROZEN})"), whole),
    ];
    for (text, expected) in cases {
        put(&folders, &text);
        let (settings, warnings) = Settings::load(&folders);
        let [SettingsWarning::SetAside(aside)] = &warnings[..] else { panic!("{warnings:?}") };
        assert_eq!((&settings, fs::read_to_string(aside).unwrap()), (&expected, text));
        assert_eq!(Settings::load(&folders), (expected, vec![]));
    }
    assert_eq!(names_in(&folders.config).len(), 8);
}

#[cfg(unix)]
#[test]
fn settings_that_cannot_be_opened_are_reported() {
    let (_home, folders) = home();
    fs::write(&folders.config, "a file in the folder's place").unwrap();
    let (_, warnings) = Settings::load(&folders);
    assert!(matches!(warnings[..], [SettingsWarning::Unreadable(_)]));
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
    assert!(saver.save_settings(Settings::default(), muted.clone()).wait().unwrap().is_err());

    fs::remove_file(&folders.config).unwrap();
    let dark = changed(&muted, |s| s.theme = Theme::Dark);
    saver.save_settings(muted, dark.clone());
    saver.flush();
    assert_eq!(Settings::load(&folders).0, dark);
}

#[test]
fn each_board_remembers_its_rules_and_the_old_tournament_field_goes() {
    let (_home, folders) = home();
    put(&folders, FROZEN);
    let remembered = || Game::ALL.map(|game| Settings::load(&folders).0.variant(game));
    let mut expected = [Variant::Obridjie, TOURNAMENT];
    let rng = &mut fastrand::Rng::with_seed(1);
    for variant in (0..40).map(|_| random_variant(rng)).chain([TOURNAMENT]) {
        assert_eq!(remembered(), expected);
        change(&folders, |s| s.set_variant(variant));
        expected[variant.game() as usize] = variant;
        let text = text_in(&folders);
        assert!(!text.contains("tournament:") && text.contains("version: 2,"));
    }
}

#[test]
fn the_rules_chosen_last_in_either_of_two_windows_stand() {
    let (_home, folders) = home();
    let before = Settings::default();
    for variant in [TOURNAMENT, FEDERATION] {
        saver(&folders).save_settings(before.clone(), changed(&before, |s| s.set_variant(variant)));
    }
    assert_eq!(Settings::load(&folders).0.variant(Game::Mill), FEDERATION);
}

#[test]
fn version_2_is_read_for_ever() {
    let (_home, folders) = home();
    put(&folders, include_str!("frozen/settings-v2.ron"));
    let expected = changed(&Settings::default(), |s| {
        s.set_variant(Variant::Whyo);
        s.set_variant(FEDERATION);
        (s.board, s.theme, s.clock) = (Game::Mill, Theme::Dark, "180+2".parse().ok());
        s.names = ["Åse".into(), "Ola".into()];
    });
    assert_eq!(Settings::load(&folders), (expected, vec![]));
}

#[test]
fn the_rules_are_stored_in_the_protocols_words() {
    let (_home, folders) = home();
    put(&folders, r#"(mill_rules: "federation quiet=40", sowing_game: "jerin")"#);
    let variants = Game::ALL.map(|game| Settings::load(&folders).0.variant(game).to_string());
    assert_eq!(variants, ["jerin", "mill federation quiet=40"]);
    put(&folders, r#"(mill_rules: "molle quiet=4", sowing_game: "mill")"#);
    let warnings = ["mill_rules", "sowing_game"].map(|name| SettingsWarning::BadField(name.into()));
    assert_eq!(Settings::load(&folders), (Settings::default(), warnings.into()));
}
