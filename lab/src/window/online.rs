//! A game between two instances over loopback, each on a thread that sleeps until it is woken.

use std::error::Error;
use std::net::UdpSocket;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use sowmill::live::{Friend, LineOptions, Live, MatchEvent, Pace, Request, Workers};
use sowmill::net::{self, Contact, Invitation, Name, Reach, Terms};
use sowmill::store::{Folders, Relay};
use sowmill::{Side, Variant};

use crate::window::home_with_games;
use crate::window::launch::ticks;

const MOVES: usize = 100;
/// Between two moves, so that each finds the disk at rest, as a person's does.
const THINKING: Duration = Duration::from_millis(100);
const IDLING: Duration = Duration::from_secs(30);
const PATIENCE: Duration = Duration::from_secs(30);
const ALLOWED: Duration = Duration::from_millis(20);

enum Order {
    Wake,
    Move,
    Quit,
}

enum Seen {
    Invitation(Box<Invitation>),
    Connected,
    /// When a move was asked for on one board, or stood on the other.
    Move(Instant),
}

/// Plays as it is told, and never closes a mill or ends the game.
fn play(mut live: Live, workers: Workers, orders: Receiver<Order>, seen: Sender<Seen>) {
    let (began, mut rng) = (Instant::now(), fastrand::Rng::with_seed(1));
    let (mut invited, mut connected) = (false, false);
    loop {
        let has_turn = |live: &Live| live.friend().is_some_and(|friend| friend.duel().has_turn());
        let waited = !has_turn(&live);
        let due = live.tick(began.elapsed(), Pace::default(), &workers);
        if live.take_events().contains(&MatchEvent::Moved) && waited && has_turn(&live) {
            let _ = seen.send(Seen::Move(Instant::now()));
        }
        let Some(friend) = live.friend() else { return };
        let invitation = friend.invitation().filter(|own| !own.host.sockets.is_empty());
        if !invited && let Some(invitation) = invitation {
            invited = seen.send(Seen::Invitation(Box::new(invitation))).is_ok();
        }
        connected = connected || friend.is_connected() && seen.send(Seen::Connected).is_ok();
        match orders
            .recv_timeout(due.map_or(Duration::MAX, |due| due.saturating_sub(began.elapsed())))
        {
            Ok(Order::Move) => {
                let mut moves = live.game().position().legal_moves();
                moves.retain(|&mv| {
                    let mut game = live.game().clone();
                    !mv.to_string().contains('x')
                        && game.play(mv).is_ok()
                        && game.outcome().is_none()
                        && game.position().legal_moves().len() > 3
                });
                let Some(mv) = rng.choice(moves) else { return };
                let _ = seen.send(Seen::Move(Instant::now()));
                live.request(Request::Move(mv), &workers);
            }
            Ok(Order::Quit) => return live.flush(began.elapsed(), &workers),
            Ok(Order::Wake) | Err(_) => {}
        }
    }
}

fn start(
    contact: Contact,
    home: &tempfile::TempDir,
    seen: &Sender<Seen>,
) -> Result<Sender<Order>, Box<dyn Error>> {
    let (folders, seen) = (Folders::under(home.path()), seen.clone());
    let (order, orders) = mpsc::channel();
    let waker = order.clone();
    let wake = Arc::new(move || _ = waker.send(Order::Wake));
    let mut friend = Friend::new(contact, &folders)?;
    friend.connect(LineOptions { relay: Relay::Off, reach: Reach::Loopback, wake: wake.clone() });
    let live = Live::begin_with(friend);
    std::thread::spawn(move || play(live, Workers::start(&folders, wake), orders, seen));
    Ok(order)
}

fn round_trip() -> std::io::Result<Duration> {
    let socket = UdpSocket::bind("127.0.0.1:0")?;
    let began = Instant::now();
    for _ in 0..2 * MOVES {
        socket.send_to(&[0], socket.local_addr()?)?;
        socket.recv(&mut [0])?;
    }
    Ok(began.elapsed() / MOVES as u32)
}

pub fn measure() -> Result<bool, Box<dyn Error>> {
    let (homes, (tell, seen)) = ([home_with_games(0)?, home_with_games(0)?], mpsc::channel());
    let next = || seen.recv_timeout(PATIENCE);
    let variant = "mill molle quiet=200".parse::<Variant>()?;
    let terms = Terms { variant, host: Side::First, clock: None };
    let keys = (net::random_key()?, net::random_key()?);
    let host =
        start(Contact::host(Name::default(), terms, Relay::Off, keys.0, keys.1), &homes[0], &tell)?;
    let Seen::Invitation(invitation) = next()? else { return Err("no invitation".into()) };
    let guest = Contact::guest(Name::default(), *invitation, net::random_key()?);
    let players = [host, start(guest, &homes[1], &tell)?];
    let (Seen::Connected, Seen::Connected) = (next()?, next()?) else {
        return Err("no line".into());
    };

    let mut times = Vec::new();
    for player in players.iter().cycle().take(MOVES) {
        std::thread::sleep(THINKING);
        player.send(Order::Move)?;
        let (Seen::Move(made), Seen::Move(arrived)) = (next()?, next()?) else {
            return Err("no move".into());
        };
        times.push(arrived - made);
    }
    times.sort();
    let (trip, median, most) = (round_trip()?, times[MOVES / 2], times[MOVES * 95 / 100]);
    println!("a move: median {median:.1?}, 95% within {most:.1?}; the round trip is {trip:.1?}");

    let before = ticks();
    std::thread::sleep(IDLING);
    let used = ticks().zip(before).map(|(now, then)| now - then).ok_or("no processor time here")?;
    // A tick is a hundredth of a second, and both instances are in this process.
    let percent = used as f64 / IDLING.as_secs_f64() / 2.0;
    println!("waiting for {} s: {percent:.2}% of a core for each player", IDLING.as_secs());
    players.iter().try_for_each(|player| player.send(Order::Quit))?;
    Ok(most <= trip + ALLOWED && percent < 1.0)
}
