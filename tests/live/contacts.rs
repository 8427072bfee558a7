//! The private file of a game with a distant friend.

use std::fs;

use sowmill::live::Friend;
use sowmill::net::{Contact, Offer};
use sowmill::{FileError, FileErrorKind};

use crate::support::{Desk, host, terms, written};

const FROZEN: &str = include_str!("../files/frozen/contact-v1.key");

fn read(desk: &Desk, text: &str) -> Result<Option<Friend>, FileError> {
    fs::create_dir_all(&desk.folders.friends).unwrap();
    fs::write(desk.folders.friends.join("a.ron.key"), text).unwrap();
    let saved = desk.folders.games.join("a.ron");
    Contact::of(&saved, &desk.folders)?
        .map(|contact| Friend::stored(contact, &saved, &desk.folders))
        .transpose()
}

#[test]
fn the_first_version_is_read_as_ever() {
    let friend = read(&Desk::new(), FROZEN).unwrap().unwrap();
    let game = friend.duel().game();
    assert_eq!(written(&game), "d6 d2 b4");
    assert_eq!(game.time_left(sowmill::Side::First).unwrap().as_millis(), 182_500);
    assert_eq!(friend.duel().asked(), Some(Offer::End));
    assert_eq!((friend.contact().friend_name.as_str(), friend.contact().port), ("Jo", Some(21000)));
}

#[test]
fn a_newer_a_cut_or_an_illegal_one_is_an_error() {
    let desk = Desk::new();
    let newer = read(&desk, &FROZEN.replace("version:1", "version:2"));
    assert!(newer.is_err_and(|error| error.kind() == FileErrorKind::Content));
    assert!(read(&desk, &FROZEN[..200]).is_err());
    assert!(read(&desk, &FROZEN.replace("\"b4\"", "\"d6\"")).is_err());
}

#[cfg(unix)]
#[test]
fn only_the_user_may_read_it() {
    use std::os::unix::fs::PermissionsExt;
    let desk = Desk::new();
    let (saved, file) = (desk.folders.games.join("a.ron"), desk.folders.friends.join("a.ron.key"));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let contact = host(terms("obridjie", ""));
    contact.keep(&saved, &desk.folders).unwrap();
    assert_eq!((mode(&desk.folders.friends), mode(&file)), (0o700, 0o600));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o644)).unwrap();
    contact.keep(&saved, &desk.folders).unwrap();
    assert_eq!(mode(&file), 0o600);
    assert_eq!(Contact::of(&saved, &desk.folders), Ok(Some(contact)));
}
