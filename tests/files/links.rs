//! Saving onto a symbolic link.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;

use sowmill::{FileErrorKind, load, save};

use crate::support::{MOLLE, moves_of, names_in, played};

/// A folder with an empty `sub`, a link `short` to `sub/deep`, and these links.
fn linked(links: &[(&str, &str)]) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir_all(home.path().join("sub/deep")).unwrap();
    for (link, target) in [("short", "sub/deep")].iter().chain(links) {
        let target = target.replace("HOME", home.path().to_str().unwrap());
        symlink(target, home.path().join(link)).unwrap();
    }
    home
}

fn mode(path: &Path) -> u32 {
    fs::symlink_metadata(path).unwrap().permissions().mode()
}

#[test]
fn a_dangling_link_is_written_through_and_stays_a_link() {
    let chains: [&[(&str, &str)]; 5] = [
        &[("a.ron", "sub/game.ron")],
        &[("a.ron", "HOME/sub/game.ron")],
        &[("a.ron", "sub/b"), ("sub/b", "deep/c"), ("sub/deep/c", "../game.ron")],
        &[("short/a.ron", "../game.ron")],
        &[("a.ron", "short/../game.ron")],
    ];
    for links in chains {
        let home = linked(links);
        let at = |name: &str| home.path().join(name);
        save(&played(MOLLE, ""), at("plain.ron")).unwrap();
        for moves in ["d6", "d6 f4"] {
            save(&played(MOLLE, moves), at(links[0].0)).unwrap();
            assert_eq!(moves_of(&load(at("sub/game.ron")).unwrap()), moves);
            assert_eq!(mode(&at("sub/game.ron")), mode(&at("plain.ron")));
            assert!(links.iter().all(|(link, _)| at(link).is_symlink()), "{links:?}");
        }
    }
}

#[test]
fn a_link_that_can_lead_to_no_file_is_refused_and_left_alone() {
    let cases: [(&[(&str, &str)], FileErrorKind); 6] = [
        (&[("a.ron", "a.ron")], FileErrorKind::Other),
        (&[("a.ron", "b"), ("b", "a.ron")], FileErrorKind::Other),
        (&[("a.ron", "gone/game.ron")], FileErrorKind::NotFound),
        (&[("a.ron", "gone/")], FileErrorKind::NotAFile),
        (&[("a.ron", "gone/.")], FileErrorKind::NotAFile),
        (&[("a.ron", "sub")], FileErrorKind::NotAFile),
    ];
    for (links, kind) in cases {
        let home = linked(links);
        let (path, before) = (home.path().join("a.ron"), names_in(home.path()));
        assert_eq!(save(&played(MOLLE, "d6"), &path).unwrap_err().kind(), kind, "{links:?}");
        assert_eq!(fs::read_link(&path).unwrap(), Path::new(links[0].1));
        assert_eq!(names_in(home.path()), before);
    }
}
