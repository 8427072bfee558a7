//! An invitation reads back as it was written. No message panics, or acts in this player's name.
#![no_main]

use sowmill::game::TimeControl;
use sowmill::net::{Duel, DuelReport, Hello, Invitation, Ledger, Offer, Role, Terms};
use sowmill::rules::Game;
use sowmill::{Reason, Side};

fn invitation(text: &str) {
    if let Ok(read) = Invitation::find(text) {
        assert_eq!(Invitation::find(&read.to_string()), Ok(read));
    }
}

/// The guest makes the first legal move in each turn, and consents to nothing but taking back.
fn converse(terms: Terms, messages: &[u8]) {
    let mut duel = Duel::resume(terms, Role::Guest, Ledger::default()).unwrap();
    for report in messages.split(|&byte| byte == b'\n').filter_map(DuelReport::decode) {
        assert_eq!(DuelReport::decode(&report.encode()).as_ref(), Some(&report));
        let _ = duel.receive(&report);
        duel.offer()
            .filter(|&wish| wish != Offer::End)
            .into_iter()
            .for_each(|wish| duel.want(wish));
        duel.game().position().legal_moves().into_iter().take(1).for_each(|mv| duel.play(mv));
        if let Some(outcome) = duel.game().outcome() {
            let conceded = matches!(outcome.reason, Reason::Resigned | Reason::Time);
            assert!(outcome.reason != Reason::Agreed);
            assert!(!conceded || outcome.winner == Some(duel.side(Role::Guest)));
        }
        assert!(DuelReport::decode(&duel.report().encode()).is_some());
    }
    let resumed = Duel::resume(terms, Role::Guest, duel.ledger().clone()).unwrap();
    assert_eq!(resumed.game().to_ron(), duel.game().to_ron());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invitation(&String::from_utf8_lossy(bytes));
    // With a checksum that holds, so that the content is reached.
    let (length, checksum) = (bytes.len() as u16, crc32fast::hash(bytes));
    let frame = [&length.to_le_bytes()[..], bytes, &checksum.to_le_bytes()].concat();
    invitation(&format!("sowmill-invite-{}", data_encoding::BASE32_NOPAD.encode(&frame)));
    if let Some(hello) = Hello::decode(bytes) {
        assert_eq!(Hello::decode(&hello.encode()), Some(hello));
    }
    for game in Game::ALL {
        let clock = TimeControl::from_seconds(1, 1);
        converse(Terms { variant: game.default_variant(), host: Side::First, clock }, bytes);
    }
});
