//! Games with distant friends. One that the player leaves goes on behind the screen.

use std::path::Path;

use egui::{UserAttentionType, ViewportCommand};

use super::leaving::Target;
use super::practice;
use super::state::App;
use crate::live::{Friend, Live, MatchEvent, Pace, Signal};
use crate::net::{self, Contact, LineError, Name, Terms};
use crate::store::{Relay, library};
use crate::ui::shell::action::{Destination, MatchView, OnlineAction};
use crate::ui::system::sound::Cue;
use crate::ui::text::online;
use crate::ui::text::words::t;

fn host_contact(name: Name, terms: Terms, relay: &Relay) -> Result<Contact, LineError> {
    match relay {
        Relay::Own(url) if !relay.is_valid() => Err(LineError::Relay(url.clone())),
        _ => Ok(Contact::host(name, terms, relay.clone(), net::random_key()?, net::random_key()?)),
    }
}

impl App {
    pub(super) fn apply_online(&mut self, action: OnlineAction) {
        match action {
            OnlineAction::Invite(name, terms) => {
                self.begin_online(host_contact(name, terms, &self.env.settings.relay));
            }
            OnlineAction::Join(name, invitation) => {
                self.begin_online(
                    net::random_key().map(|key| Contact::guest(name, *invitation, key)),
                );
            }
            OnlineAction::Connect => {
                if let Some(mut live) = self.games.current.take() {
                    self.games.connect(&mut live, &self.env.settings.relay);
                    self.games.current = Some(live);
                }
            }
            OnlineAction::Withdraw => self.withdraw(),
            OnlineAction::Release => {
                if let Some(friend) = self.games.current.as_mut().and_then(Live::friend_mut) {
                    friend.release();
                }
            }
            OnlineAction::HangUp(path) => {
                if let Some(mut live) = self.games.take_background_game(&path) {
                    live.flush(self.games.now, &self.workers);
                }
            }
        }
    }

    fn begin_online(&mut self, contact: Result<Contact, LineError>) {
        match contact.and_then(|contact| Ok(Friend::new(contact, &self.files.folders)?)) {
            Ok(friend) => {
                let mut live = Live::begin_with(friend);
                self.games.connect(&mut live, &self.env.settings.relay);
                self.leave(Target::game(live, MatchView::Play));
            }
            Err(error) => self.env.tell(t!("online-title"), online::of_line_error(&error)),
        }
    }

    /// Closes the line of a game that never began, and removes the game and its keys.
    fn withdraw(&mut self) {
        let never_met = |live: &mut Live| live.friend().is_some_and(|friend| !friend.contact().met);
        let Some(mut live) = self.games.current.take_if(never_met) else { return };
        live.flush(self.games.now, &self.workers);
        let path = live.document().path().map(Path::to_owned);
        drop(live);
        if let Some(path) = path {
            self.workers.saver.run(move |folders| {
                Contact::forget(&path, folders)?;
                library::delete(&path)
            });
        }
        self.go(Destination::Home);
    }

    pub(super) fn tick_background_games(&mut self) {
        let pace = Pace { only_move: self.env.settings.only_move, ..Pace::default() };
        let mut notices = Vec::new();
        for live in &mut self.games.background {
            if let Some(time) = live.tick(self.games.now, pace, &self.workers) {
                self.env.ctx.request_repaint_after(time.saturating_sub(self.games.now));
            }
            for event in live.take_events() {
                self.env.ctx.request_repaint();
                practice::review_if_over(live, &mut self.env);
                if self.screen.is_home() {
                    self.screen.on_library_change(Vec::new(), &self.env);
                }
                if let (MatchEvent::Friend(signal), Some(friend)) = (event, live.friend()) {
                    notices.push(online::signal(signal, friend));
                }
            }
        }
        for notice in notices {
            self.env.notify(notice);
            self.call_player(true);
        }
    }

    /// The friend has done something in the game on the screen.
    pub(super) fn report_signal(&mut self, signal: Signal) {
        let Some(friend) = self.games.current.as_ref().and_then(Live::friend) else { return };
        match signal {
            Signal::Played | Signal::Offered(_) => {}
            Signal::Joined | Signal::Refused(_) => self.env.notify(online::signal(signal, friend)),
            Signal::Began => {
                self.env.notify(online::signal(signal, friend));
                self.show_match(MatchView::Play);
            }
        }
        // A move that is seen makes its own sound.
        self.call_player(signal != Signal::Played || !self.window.was_drawn);
    }

    /// The window asks for attention, which it gets only if it is not in front.
    fn call_player(&mut self, with_sound: bool) {
        let attention = ViewportCommand::RequestUserAttention(UserAttentionType::Informational);
        self.env.ctx.send_viewport_cmd(attention);
        if with_sound && !self.env.settings.muted {
            self.speaker.play(Cue::Mill);
        }
    }
}
