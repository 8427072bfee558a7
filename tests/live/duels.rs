//! Two copies of a game, over a line that does its worst and against a program that cheats.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use fastrand::Rng;
use sowmill::net::{
    Duel, DuelReport, Ledger, LedgerEntry, MAX_ENTRIES, Offer, Role, Terms, Violation,
};
use sowmill::{Reason, Side};

use crate::support::{terms, written};

const ROLES: [Role; 2] = [Role::Host, Role::Guest];
const WISHES: [Offer; 4] =
    [Offer::End, Offer::TakeBack(Role::Host), Offer::TakeBack(Role::Guest), Offer::Rematch];

fn pair(terms: Terms) -> [Duel; 2] {
    ROLES.map(|role| Duel::resume(terms, role, Ledger::default()).unwrap())
}

fn play(duel: &mut Duel, text: &str) {
    duel.play(duel.game().position().parse_move(text).unwrap());
}

/// A sound line, until both have nothing more to say.
fn talk([host, guest]: &mut [Duel; 2]) {
    while guest.receive(&host.report()).unwrap() | host.receive(&guest.report()).unwrap() {}
}

fn after(terms: Terms, moves: &str) -> [Duel; 2] {
    let mut duels = pair(terms);
    for (turn, text) in moves.split_whitespace().enumerate() {
        play(&mut duels[turn % 2], text);
        talk(&mut duels);
    }
    duels
}

/// Two programs, their disks, and the messages between them.
struct World {
    rng: Rng,
    terms: Terms,
    duels: [Duel; 2],
    disks: [Ledger; 2],
    /// The games that each has put away for a rematch.
    finished: [Vec<String>; 2],
    /// With their receiver.
    under_way: Vec<(usize, Vec<u8>)>,
    /// Every entry that was ever sent, by round and place.
    sent: BTreeMap<(u32, usize), LedgerEntry>,
}

impl World {
    fn store_and_send(&mut self, who: usize) {
        if let Some(next) = self.duels[who].rematch() {
            self.finished[who].push(std::mem::replace(&mut self.duels[who], next).game().to_ron());
        }
        self.disks[who] = self.duels[who].ledger().clone();
        let report = self.duels[who].report();
        for (place, entry) in (report.from..).zip(&report.entries) {
            assert_eq!(self.sent.entry((report.round, place)).or_insert(entry.clone()), entry);
        }
        self.under_way.push((1 - who, report.encode()));
    }

    fn deliver(&mut self, (who, bytes): (usize, Vec<u8>)) {
        let duel = &mut self.duels[who];
        let answer = duel.receive(&DuelReport::decode(&bytes).unwrap()).unwrap();
        if answer || duel.rematch().is_some() || *duel.ledger() != self.disks[who] {
            self.store_and_send(who);
        }
    }

    fn make_move(&mut self, who: usize) {
        let duel = &mut self.duels[who];
        duel.think(duel.thinking() + Duration::from_millis(self.rng.u64(..9000)));
        if let Some(mv) = self.rng.choice(duel.game().position().legal_moves()) {
            duel.play(mv);
        }
    }

    fn step(&mut self) {
        let (who, wish) = (self.rng.usize(..2), WISHES[self.rng.usize(..4)]);
        let message = self.rng.choice(0..self.under_way.len());
        match (self.rng.u32(..1000), message) {
            (..400, Some(any)) => {
                let message = self.under_way.swap_remove(any);
                return self.deliver(message);
            }
            (400..450, Some(any)) => return self.deliver(self.under_way[any].clone()),
            (450..520, Some(any)) => return drop(self.under_way.swap_remove(any)),
            (..520, _) => return,
            (520..550, _) => {
                let stored = self.disks[who].clone();
                self.duels[who] = Duel::resume(self.terms, ROLES[who], stored).unwrap();
            }
            (550..620, _) => self.duels[who].want(wish),
            (620..650, _) => self.duels[who].refuse(wish),
            (650..690, _) => {
                self.duels[who].offer().into_iter().for_each(|it| self.duels[who].want(it))
            }
            (690..696, _) => self.duels[who].resign(),
            _ => self.make_move(who),
        }
        // Else the write is still under way, and a restart may lose the change.
        if self.rng.u32(..10) > 0 {
            self.store_and_send(who);
        }
    }

    /// The line is back: each says how it stands, and all arrives.
    fn heal(&mut self) {
        (0..2).for_each(|who| self.store_and_send(who));
        for _ in 0..10_000 {
            if self.under_way.is_empty() {
                return;
            }
            let oldest = self.under_way.remove(0);
            self.deliver(oldest);
        }
        panic!("the two never fall silent");
    }
}

#[test]
fn a_thousand_runs_with_lost_doubled_and_late_messages_and_restarts_end_in_equal_games() {
    let rules = ["obridjie", "whyo", "jerin", "mill", "mill tournament", "mill molle flying=off"];
    let (mut reasons, mut rematches, mut taken_back) = (BTreeSet::new(), 0, 0);
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let terms = terms(rules[rng.usize(..6)], ["", "20+1"][rng.usize(..2)]);
        let terms = Terms { host: Side::BOTH[rng.usize(..2)], ..terms };
        let (disks, finished, under_way, sent) = Default::default();
        let mut world = World { rng, terms, duels: pair(terms), disks, finished, under_way, sent };
        for _ in 0..world.rng.usize(20..400) {
            world.step();
        }
        world.heal();
        let [host, guest] = world.duels.each_ref().map(|duel| duel.game());
        assert_eq!(host.to_ron(), guest.to_ron(), "seed {seed}");
        assert_eq!(world.finished[0], world.finished[1], "seed {seed}");
        let round = world.finished[0].len() as u32;
        let sent = world.sent.keys().filter(|(own, _)| *own == round).count();
        assert_eq!(world.duels.each_ref().map(Duel::length), [sent; 2], "seed {seed}");
        let movers = world.duels.iter().filter(|duel| duel.has_turn()).count();
        assert_eq!(movers, usize::from(host.outcome().is_none()), "seed {seed}");

        reasons.extend(host.outcome().map(|outcome| outcome.reason.name()));
        rematches += round;
        let is_back =
            |entry: &&LedgerEntry| matches!(entry, LedgerEntry::Granted(Offer::TakeBack(_)));
        taken_back += world.sent.values().filter(is_back).count();
    }
    for reason in ["agreed", "resigned", "time", "no-move"] {
        assert!(reasons.contains(reason), "only {reasons:?}");
    }
    assert!(rematches > 50 && taken_back > 50, "{rematches} and {taken_back}");
}

#[test]
fn taking_back_needs_consent_and_gives_the_time_back() {
    let mut duels = after(terms("mill", "60"), "d6 f4");
    duels[0].think(Duration::from_secs(7));
    play(&mut duels[0], "d2");
    let wish = Offer::TakeBack(Role::Host);
    duels[0].want(wish);
    talk(&mut duels);
    assert_eq!(duels[1].time_left(Side::First), Some(Duration::from_secs(53)));
    assert_eq!((written(&duels[0].game()).as_str(), duels[1].offer()), ("d6 f4 d2", Some(wish)));
    duels[1].want(wish);
    talk(&mut duels);
    for duel in &duels {
        assert_eq!(written(&duel.game()), "d6 f4");
        assert_eq!(duel.time_left(Side::First), Some(Duration::from_secs(60)));
    }
}

#[test]
fn a_refused_offer_cannot_be_made_again_until_the_next_move() {
    let mut duels = after(terms("mill", ""), "d6");
    duels[0].want(Offer::End);
    talk(&mut duels);
    duels[1].refuse(Offer::End);
    talk(&mut duels);
    assert_eq!((duels[0].refused(), duels[0].may_want(Offer::End)), (vec![Offer::End], false));
    play(&mut duels[1], "f4");
    talk(&mut duels);
    assert!(duels[0].may_want(Offer::End) && !duels[0].is_over());
}

#[test]
fn a_move_that_crosses_a_resignation_is_kept() {
    let mut duels = after(terms("mill", ""), "d6");
    duels[0].resign();
    play(&mut duels[1], "f4");
    talk(&mut duels);
    for game in duels.map(|duel| duel.game()) {
        assert_eq!(written(&game), "d6 f4");
        assert_eq!(game.outcome().unwrap().to_string(), "0-1 resigned");
    }
}

#[test]
fn running_out_loses_but_not_before_the_first_move() {
    let mut duels = pair(terms("mill", "10"));
    duels[0].think(Duration::from_secs(11));
    assert!(!duels[0].is_over());
    let mut duels = after(terms("mill", "10"), "d6 f4");
    duels[0].think(Duration::from_secs(10));
    talk(&mut duels);
    let outcome = duels[1].game().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.reason), (Some(Side::Second), Reason::Time));
}

#[test]
fn a_program_that_cheats_changes_nothing() {
    let mv = |text: &str, spent| LedgerEntry::Move(text.to_owned(), spent);
    let [_, guest] = after(terms("mill", "60"), "d6 f4");
    let report = |from: usize, entries: Vec<LedgerEntry>| DuelReport {
        length: from.saturating_add(entries.len()),
        from,
        entries,
        ..DuelReport::default()
    };
    for (report, breach) in [
        (report(2, vec![mv("d6", 0)]), Violation::Illegal),
        (report(2, vec![mv("A", 0)]), Violation::Illegal),
        (report(2, vec![mv("d2", 60_001)]), Violation::Illegal),
        (report(2, vec![LedgerEntry::Granted(Offer::End)]), Violation::Forged),
        (report(2, vec![LedgerEntry::Granted(Offer::TakeBack(Role::Host))]), Violation::Forged),
        (report(0, vec![mv("a1", 0)]), Violation::Differs),
        (report(usize::MAX, vec![mv("d2", 0)]), Violation::Garbled),
        (DuelReport { resigned: [Role::Guest].into(), ..report(2, vec![]) }, Violation::Forged),
    ] {
        let mut heard = guest.clone();
        assert_eq!(heard.receive(&report), Err(breach), "{report:?}");
        assert_eq!(heard.ledger(), guest.ledger());
    }
    for own in [mv("b4", 0), LedgerEntry::OutOfTime] {
        let mut heard = guest.clone();
        assert_eq!(heard.receive(&report(2, vec![mv("d2", 0), own])), Err(Violation::Forged));
        assert_eq!((written(&heard.game()).as_str(), heard.is_over()), ("d6 f4 d2", false));
    }
    let mut heard = guest.clone();
    heard.receive(&DuelReport { round: 1, ..DuelReport::default() }).unwrap();
    assert!(heard.rematch().is_none());
    heard.receive(&DuelReport { resigned: [Role::Host].into(), ..report(2, vec![]) }).unwrap();
    assert_eq!(heard.receive(&report(2, vec![mv("d2", 0)])), Err(Violation::Forged));
}

#[test]
fn a_report_past_a_limit_is_not_read() {
    let with =
        |entries| DuelReport::decode(&DuelReport { entries, ..DuelReport::default() }.encode());
    assert!(with(vec![LedgerEntry::OutOfTime; MAX_ENTRIES]).is_some());
    assert!(with(vec![LedgerEntry::OutOfTime; MAX_ENTRIES + 1]).is_none());
    assert!(with(vec![LedgerEntry::Move("a".repeat(5000), 0)]).is_none());
}
