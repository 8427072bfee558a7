//! Which settings of the rules share a solution, tables or weights.

use sowmill::engine::mill::keys::{RuleKey, RuleKeys};

use sowmill_test_support::random_rules::random_mill;

fn keys(rules: &str) -> RuleKeys {
    RuleKeys::of(rules.parse().unwrap())
}

#[test]
fn each_switch_changes_the_keys_of_what_depends_on_it() {
    let molle = keys("molle");
    for (switch, expected) in [
        ("take=loose", [true, true, false]),
        ("blocked=lose", [true, true, true]),
        ("double=two", [true, false, false]),
        ("flying=off", [true, true, true]),
        ("pieces=12", [true, false, false]),
        ("diagonals=on", [true, true, true]),
        ("slide=early", [true, false, true]),
        ("quiet=40", [false, false, false]),
    ] {
        let other = keys(&format!("molle {switch}"));
        let changed = [
            other.solution != molle.solution,
            other.endgames != molle.endgames,
            other.weights != molle.weights,
        ];
        assert_eq!(changed, expected, "{switch}");
    }
}

#[test]
fn solutions_keep_the_names_under_which_users_have_stored_them() {
    assert_eq!(keys("molle").solution.to_string(), "any-pass-one-flying");
    assert_eq!(keys("federation flying=off").solution.to_string(), "loose-lose-two-walking");
    assert_eq!(keys("twelve").solution.to_string(), "loose-lose-one-flying-12-diagonals");
}

#[test]
fn with_diagonals_the_endgames_depend_on_double() {
    assert_ne!(keys("twelve").endgames, keys("twelve double=two").endgames);
}

#[test]
fn a_key_is_read_back_from_its_name_and_from_no_other_text() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let key = RuleKeys::of(random_mill(&mut random).mill_rules().unwrap()).solution;
        assert_eq!(RuleKey::parse(&key.to_string()), Some(key));
        assert_eq!(RuleKeys::of(key.rules()).solution, key);
    }
    for name in ["", "molle", "any-pass-one", "pass-any-one-flying", "any-pass-one-flying-copy"] {
        assert_eq!(RuleKey::parse(name), None);
    }
}
