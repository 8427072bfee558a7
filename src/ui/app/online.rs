//! Games with distant friends. One that the player leaves goes on behind the screen.

use std::path::Path;

use egui::{UserAttentionType, ViewportCommand};

use super::state::App;
use crate::live::{Event, Friend, Live, Pace, Signal};
use crate::net::{self, Contact, Trouble};
use crate::store::{Relay, library};
use crate::ui::shell::action::{Destination, MatchView, Online};
use crate::ui::system::sound::Cue;
use crate::ui::text::online;
use crate::ui::text::words::t;

impl App {
    pub(super) fn apply_online(&mut self, action: Online) {
        let relay = self.env.settings.relay.clone();
        match action {
            Online::Invite(name, terms) => self.begin_online(|| {
                if let Relay::Own(url) = &relay
                    && !relay.is_valid()
                {
                    return Err(Trouble::Relay(url.clone()));
                }
                Ok(Contact::host(name, terms, relay, net::random_key()?, net::random_key()?))
            }),
            Online::Join(name, invitation) => {
                self.begin_online(|| Ok(Contact::guest(name, *invitation, net::random_key()?)));
            }
            Online::Connect => {
                self.live.iter_mut().for_each(|live| live.connect(self.env.network()))
            }
            Online::Withdraw => self.withdraw(),
            Online::Release => self.live.iter_mut().for_each(Live::release_friend),
            Online::HangUp(path) => {
                if let Some(mut live) = self.take_away(&path) {
                    live.flush(self.now, &self.env.workers);
                }
            }
        }
    }

    fn begin_online(&mut self, contact: impl FnOnce() -> Result<Contact, Trouble>) {
        match contact().and_then(|contact| Ok(Friend::new(contact, &self.env.folders)?)) {
            Ok(friend) => {
                let mut live = Live::begin_with(friend);
                live.connect(self.env.network());
                self.leave(Destination::Friend(Box::new(live)));
            }
            Err(trouble) => self.env.tell(t!("online-title"), online::of_trouble(&trouble)),
        }
    }

    /// Closes the line of a game that never began, and removes the game and its keys.
    fn withdraw(&mut self) {
        let never_met = |live: &mut Live| live.friend().is_some_and(|friend| !friend.contact().met);
        let Some(mut live) = self.live.take_if(never_met) else { return };
        live.flush(self.now, &self.env.workers);
        let path = live.document.path().map(Path::to_owned);
        drop(live);
        if let Some(path) = path {
            self.env.workers.saver.run(move |folders| {
                Contact::forget(&path, folders)?;
                library::delete(&path).map_err(|error| error.cause)
            });
        }
        self.leave(Destination::Home);
    }

    /// Whether a friend is playing just now, so that the engine must not be at hand.
    pub(super) fn is_contested(&self) -> bool {
        let is_on =
            |live: &Live| live.is_contested() && live.friend().is_some_and(Friend::is_connected);
        self.live.iter().chain(&self.away).any(is_on)
    }

    /// The game behind the screen that is saved at `path`.
    pub(super) fn take_away(&mut self, path: &Path) -> Option<Live> {
        let place = self.away.iter().position(|live| live.document.is_at(path))?;
        Some(self.away.remove(place))
    }

    pub(super) fn tick_away(&mut self) {
        let pace = Pace { only_move: self.env.settings.only_move, ..Pace::default() };
        let mut signalled = Vec::new();
        for live in &mut self.away {
            if let Some(time) = live.tick(self.now, pace, &self.env.workers) {
                self.env.ctx.request_repaint_after(time.saturating_sub(self.now));
            }
            for event in live.take_events() {
                self.env.ctx.request_repaint();
                if self.screen.is_home() {
                    self.screen.hear(&event, live);
                }
                if let (Event::Friend(signal), Some(friend)) = (event, live.friend()) {
                    signalled.push(online::signal(signal, friend));
                }
            }
        }
        for text in signalled {
            self.env.notify(text);
            self.call_player(true);
        }
    }

    /// The friend has done something in the game on the screen.
    pub(super) fn hear_friend(&mut self, signal: Signal) {
        let Some(friend) = self.live.as_ref().and_then(Live::friend) else { return };
        match signal {
            Signal::Played | Signal::Offered(_) => {}
            Signal::Joined | Signal::Refused(_) => self.env.notify(online::signal(signal, friend)),
            Signal::Began => {
                self.env.notify(online::signal(signal, friend));
                self.view(MatchView::Play);
            }
        }
        // A move that is seen makes its own sound.
        self.call_player(signal != Signal::Played || !self.drawn);
    }

    /// The window asks for attention, which it gets only if it is not in front.
    fn call_player(&mut self, aloud: bool) {
        let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
        self.env.ctx.send_viewport_cmd(attention);
        if aloud && !self.env.settings.muted {
            self.speaker.play(Cue::Mill);
        }
    }
}
