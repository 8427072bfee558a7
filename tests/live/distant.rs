//! Two instances with a real line between them, which cannot leave this computer.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sowmill::document::opening::{self, Loaded, Refusal, Source};
use sowmill::live::{
    Ability, Connection, Friend, LineOptions, Live, MatchEvent, Pace, Request, Signal,
};
use sowmill::net::{Contact, Invitation, KeyBytes, LineError, Offer, Reach, Terms};
use sowmill::store::Relay;
use sowmill::{Reason, Side};

use crate::support::{Desk, host, moves_in, terms, written};

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Instance {
    pub live: Live,
    desk: Desk,
    pace: Pace,
    events: Vec<MatchEvent>,
}

fn network() -> LineOptions {
    LineOptions { relay: Relay::Off, reach: Reach::Loopback, wake: Arc::new(|| ()) }
}

impl Instance {
    fn begin(contact: Contact) -> Instance {
        let desk = Desk::new();
        let mut live = Live::begin_with(Friend::new(contact, &desk.folders).unwrap());
        live.friend_mut().unwrap().connect(network());
        Instance { live, desk, pace: Pace::default(), events: Vec::new() }
    }

    pub fn invite(terms: Terms) -> (Instance, Invitation) {
        let mut all = [Instance::begin(host(terms))];
        let ready =
            |host: &Instance| host.friend().invitation().filter(|own| !own.host.sockets.is_empty());
        until(&mut all, |[host]| ready(host).is_some());
        let text = ready(&all[0]).unwrap().to_string();
        let [host] = all;
        (host, Invitation::find(&text).unwrap())
    }

    fn join(invitation: &Invitation, key: u8) -> Instance {
        Instance::begin(Contact::guest(
            "Jo".to_owned().into(),
            invitation.clone(),
            KeyBytes([key; 32]),
        ))
    }

    pub fn friend(&self) -> &Friend {
        self.live.friend().unwrap()
    }

    fn tick(&mut self) {
        self.live.tick(self.desk.now, self.pace, &self.desk.workers);
        self.events.extend(self.live.take_events());
    }

    fn request(&mut self, request: Request) {
        self.live.request(request, &self.desk.workers);
    }

    fn play(&mut self, text: &str) {
        self.request(Request::Move(self.live.game().position().parse_move(text).unwrap()));
    }

    fn path(&self) -> PathBuf {
        self.live.document().path().unwrap().to_owned()
    }

    /// Lets time pass on this computer alone.
    fn wait(&mut self, seconds: u64) {
        self.tick();
        let goal = self.desk.now + Duration::from_secs(seconds);
        while self.desk.step_towards(goal).is_some() {
            self.tick();
        }
        self.tick();
    }

    fn seconds(&self, side: Side) -> u64 {
        self.live.time_left(side).unwrap().as_secs()
    }

    /// Quits, does something to the folders, and continues the game.
    fn restart(mut self, meanwhile: impl FnOnce(&Desk)) -> Instance {
        self.live.flush(self.desk.now, &self.desk.workers);
        self.live.friend_mut().unwrap().hang_up();
        let source = Source::file(self.path());
        drop(self.live);
        meanwhile(&self.desk);
        let Loaded::Game(opened) = self.desk.load(&source) else { panic!("no game") };
        let (contact, saved) = (opened.contact.unwrap().unwrap(), opened.document.path().unwrap());
        let friend = Friend::stored(contact, saved, &self.desk.folders).unwrap();
        self.live = Live::with_friend(opened.document, friend);
        assert_eq!(self.friend().connection(), &Connection::Off);
        self.live.friend_mut().unwrap().connect(network());
        self
    }
}

#[track_caller]
pub fn until<const N: usize>(all: &mut [Instance; N], done: impl Fn(&[Instance; N]) -> bool) {
    let began = Instant::now();
    all.iter_mut().for_each(Instance::tick);
    while !done(all) {
        let state =
            || all.each_ref().map(|it| (it.friend().connection(), it.friend().duel().ledger()));
        assert!(began.elapsed() < PATIENCE, "{:?}", state());
        std::thread::sleep(Duration::from_millis(1));
        all.iter_mut().for_each(Instance::tick);
    }
}

fn connected(terms: Terms) -> [Instance; 2] {
    let (host, invitation) = Instance::invite(terms);
    let mut both = [host, Instance::join(&invitation, 7)];
    until(&mut both, |both| both.iter().all(|it| it.friend().is_connected()));
    both
}

#[track_caller]
fn until_both_have(both: &mut [Instance; 2], moves: &str) {
    until(both, |both| {
        both.iter().all(|it| written(it.live.game()) == moves && !it.live.document().is_busy())
    });
    assert_eq!(both.each_ref().map(|it| moves_in(&it.path())), [moves; 2]);
}

fn play_in_turn(both: &mut [Instance; 2], moves: &str) {
    for text in moves.split(' ') {
        let mover = usize::from(!both[0].friend().duel().has_turn());
        both[mover].play(text);
        until_both_have(both, &written(both[mover].live.game()));
    }
}

fn keys(instance: &Instance) -> usize {
    let files = fs::read_dir(&instance.desk.folders.friends).unwrap().flatten();
    files.filter(|file| file.path().extension().is_some_and(|ending| ending == "key")).count()
}

#[test]
fn whole_games_of_every_kind_end_as_two_equal_saved_games_and_leave_no_keys() {
    let mut rng = fastrand::Rng::with_seed(13);
    for rules in ["obridjie", "whyo", "jerin", "mill molle quiet=10", "mill tournament quiet=10"] {
        let mut both = connected(Terms { host: Side::BOTH[rng.usize(..2)], ..terms(rules, "") });
        while !both[0].live.is_over() {
            let (position, turns) = (both[0].live.game().position(), both[0].live.game().turns());
            let mover = &mut both[usize::from(!both[0].friend().duel().has_turn())];
            mover.request(Request::Move(rng.choice(position.legal_moves()).unwrap()));
            // A pass makes itself.
            mover.wait(2);
            until(&mut both, |both| both.iter().all(|it| it.live.game().turns() == turns + 1));
        }
        until(&mut both, |both| {
            both.iter().all(|it| keys(it) == 0 && !it.live.document().is_busy())
        });
        let [host, guest] = both.each_ref().map(|it| sowmill::load(it.path()).unwrap());
        assert!(host.outcome().is_some() && host.includes(&guest) && guest.includes(&host));
        assert_eq!(host.players(), guest.players());
        assert_eq!(host.player(both[1].friend().own_side()).name, "Jo");
    }
}

#[test]
fn after_a_restart_of_either_or_both_they_find_each_other_with_the_moves_made_meanwhile() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6 f4");
    let [mut host, guest] = both;
    let guest = guest.restart(|_| host.play("d2"));
    let mut both = [host, guest];
    until_both_have(&mut both, "d6 f4 d2");
    both.iter_mut().for_each(|it| it.live.friend_mut().unwrap().hang_up());
    both[1].play("b4");
    let mut both = both.map(|it| it.restart(|_| ()));
    until_both_have(&mut both, "d6 f4 d2 b4");
}

#[test]
fn a_saved_game_that_a_kill_left_behind_catches_up() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6");
    let (path, old) = (both[0].path(), fs::read(both[0].path()).unwrap());
    play_in_turn(&mut both, "f4 d2");
    let [host, guest] = both;
    let mut both = [host.restart(|_| fs::write(path, old).unwrap()), guest];
    play_in_turn(&mut both, "b4");
    until_both_have(&mut both, "d6 f4 d2 b4");
}

#[test]
fn a_move_that_cannot_be_stored_is_not_sent_until_it_can() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6 f4");
    let folder = both[0].desk.folders.friends.clone();
    both[0].desk.workers.saver.flush();
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    both[0].play("d2");
    until(&mut both, |[host, _]| host.friend().error().is_some());
    assert_eq!(written(both[1].live.game()), "d6 f4");
    fs::remove_file(&folder).unwrap();
    both[0].wait(3);
    until_both_have(&mut both, "d6 f4 d2");
}

#[test]
fn an_invitation_lets_in_one_person_and_only_with_its_password_and_terms() {
    let (host, invitation) = Instance::invite(terms("mill", ""));
    let guessed =
        Instance::join(&Invitation { password: KeyBytes([9; 32]), ..invitation.clone() }, 5);
    let changed = Instance::join(&Invitation { terms: terms("whyo", ""), ..invitation.clone() }, 6);
    let fails = |it: &Instance, why| it.friend().connection() == &Connection::Failed(why);
    let mut all = [host, guessed, changed];
    until(&mut all, |[_, a, b]| fails(a, LineError::Wrong) && fails(b, LineError::Wrong));
    let [host, ..] = all;

    let mut both = [host, Instance::join(&invitation, 7)];
    until(&mut both, |[host, _]| host.friend().is_connected());
    let [host, guest] = both;
    let mut all = [host.restart(|_| ()), guest, Instance::join(&invitation, 8)];
    until(&mut all, |[host, _, late]| {
        fails(late, LineError::Taken) && host.friend().is_connected()
    });
    assert!(all[0].friend().invitation().is_none());
}

#[test]
fn a_rematch_takes_both_and_is_a_saved_game_of_its_own_with_the_sides_swapped() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6");
    both[0].request(Request::Hint);
    both[1].request(Request::Hint);
    assert!(both.iter().all(|it| !it.live.is_hinting()));
    both[1].request(Request::Resign(Side::First));
    until(&mut both, |[host, _]| host.live.is_over());
    assert_eq!(both[0].live.game().outcome().unwrap().winner, Some(Side::First));
    both[1].request(Request::Want(Offer::Rematch));
    until(&mut both, |[host, _]| {
        host.events.contains(&MatchEvent::Friend(Signal::Offered(Offer::Rematch)))
    });
    both[0].request(Request::Want(Offer::Rematch));
    until(&mut both, |both| both.iter().all(|it| !it.live.is_over()));
    assert_eq!(both[1].friend().own_side(), Side::First);
    play_in_turn(&mut both, "a1 a4");
    until(&mut both, |both| both.iter().all(|it| keys(it) == 1));
    assert_eq!(both.each_ref().map(|it| it.desk.saved()), [["a1 a4", "d6"]; 2]);
}

#[test]
fn each_counts_only_their_own_thinking_and_a_dropped_line_stops_both_clocks() {
    let mut both = connected(terms("mill", "60+2"));
    play_in_turn(&mut both, "d6 f4");
    both[0].wait(5);
    both[1].pace.animating = true;
    both[0].play("d2");
    // The move is a long time on its way, and is then shown for long.
    both[1].desk.now += Duration::from_secs(30);
    until_both_have(&mut both, "d6 f4 d2");
    both[1].wait(30);
    both[1].pace.animating = false;
    both[1].wait(3);
    until(&mut both, |[host, _]| host.live.running_clock() == Some(Side::Second));
    assert_eq!(Side::BOTH.map(|side| both[1].seconds(side)), [59, 59]);

    both[0].live.friend_mut().unwrap().hang_up();
    until(&mut both, |[_, guest]| !guest.friend().is_connected());
    both.iter_mut().for_each(|it| it.wait(500));
    assert_eq!(both.each_ref().map(|it| it.live.running_clock()), [None; 2]);
    let mut both = both.map(|it| it.restart(|_| ()));
    until(&mut both, |both| both.iter().all(|it| it.live.running_clock() == Some(Side::Second)));
    assert_eq!(both.each_ref().map(|it| it.seconds(Side::Second)), [59; 2]);

    both[0].wait(100);
    assert!(!both[0].live.is_over());
    both[1].pace.held = true;
    both[1].wait(60);
    until(&mut both, |[host, _]| host.live.is_over());
    assert_eq!(both[0].live.game().outcome().unwrap().reason, Reason::Time);
}

#[test]
fn the_keys_stay_until_the_end_is_in_the_saved_game() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6");
    let (games, aside) = (both[1].desk.folders.games.clone(), both[1].desk.path("aside"));
    fs::rename(&games, &aside).unwrap();
    fs::write(&games, "in the way").unwrap();
    both[0].request(Request::Resign(Side::First));
    until(&mut both, |[host, guest]| keys(host) == 0 && guest.live.document().error().is_some());
    let [_, guest] = both;
    let mut alone = [guest.restart(|_| {
        fs::remove_file(&games).unwrap();
        fs::rename(&aside, &games).unwrap();
    })];
    until(&mut alone, |[it]| sowmill::load(it.path()).unwrap().outcome().is_some());

    assert!(keys(&alone[0]) == 1 && !alone[0].live.allows(Ability::Rematch));
    alone[0].live.friend_mut().unwrap().release();
    until(&mut alone, |[it]| keys(it) == 0 && !it.friend().is_awaited());
}

#[test]
fn a_move_that_could_not_be_stored_for_the_friend_is_sent_after_continue() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6 f4");
    let (folder, aside) = (both[0].desk.folders.friends.clone(), both[0].desk.path("aside"));
    both[0].desk.workers.saver.flush();
    fs::rename(&folder, &aside).unwrap();
    fs::write(&folder, "in the way").unwrap();
    both[0].play("d2");
    until(&mut both, |[host, _]| host.friend().error().is_some());
    let [host, guest] = both;
    let host = host.restart(|desk| {
        desk.workers.saver.flush();
        fs::remove_file(&folder).unwrap();
        fs::rename(&aside, &folder).unwrap();
    });
    until_both_have(&mut [host, guest], "d6 f4 d2");
}

#[test]
fn a_rematch_that_is_accepted_while_the_line_is_down_connects_when_it_is_back() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6");
    both[1].request(Request::Resign(Side::Second));
    until(&mut both, |[host, _]| host.live.is_over());
    both[0].request(Request::Want(Offer::Rematch));
    until(&mut both, |[_, guest]| guest.friend().duel().offer() == Some(Offer::Rematch));
    both[0].live.friend_mut().unwrap().hang_up();
    both[1].request(Request::Want(Offer::Rematch));
    both[0].live.friend_mut().unwrap().connect(network());
    until(&mut both, |both| both.iter().all(|it| !it.live.is_over() && it.friend().is_connected()));
    play_in_turn(&mut both, "a1");
}

#[test]
fn a_second_window_is_told_that_the_game_is_open_elsewhere() {
    let mut both = connected(terms("mill", ""));
    play_in_turn(&mut both, "d6");
    let second = opening::load(&Source::file(both[0].path()), &both[0].desk.folders, &[]);
    assert!(matches!(second, Err(Refusal::OnlineElsewhere)));
}
