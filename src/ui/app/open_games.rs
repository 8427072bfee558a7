//! The games that are open: the one on the screen, and online games that go on behind it.

use std::path::Path;
use std::time::Duration;

use crate::document::Document;
use crate::game::Match;
use crate::jobs::Wake;
use crate::live::{Ability, Friend, LineOptions, Live, Workers};
use crate::net::Reach;
use crate::rules::Variant;
use crate::store::Relay;

pub struct OpenGames {
    pub current: Option<Live>,
    /// If the current game's record names no rules: the presets that allow its moves.
    pub possible_rules: Option<Vec<Variant>>,
    pub background: Vec<Live>,
    /// The time of the last tick.
    pub now: Duration,
    reach: Reach,
    wake: Wake,
}

impl OpenGames {
    pub fn new(reach: Reach, wake: Wake) -> OpenGames {
        let (current, background) = (None, Vec::new());
        OpenGames { current, possible_rules: None, background, now: Duration::ZERO, reach, wake }
    }

    /// The document of the game on the screen.
    pub fn document(&self) -> Option<&Document> {
        self.current.as_ref().map(Live::document)
    }

    /// Whether the game on the screen is saved at `path`.
    pub fn is_current(&self, path: &Path) -> bool {
        self.document().is_some_and(|document| document.is_at(path))
    }

    pub fn is_in_background(&self, path: &Path) -> bool {
        self.background.iter().any(|live| live.document().is_at(path))
    }

    pub fn take_background_game(&mut self, path: &Path) -> Option<Live> {
        let place = self.background.iter().position(|live| live.document().is_at(path))?;
        Some(self.background.remove(place))
    }

    /// Takes the current game off the screen, and returns it as it stands. One that a distant friend
    /// still needs goes on in the background.
    pub fn close_current(&mut self) -> Option<Match> {
        let live = self.current.take()?;
        let game = live.game().clone();
        self.possible_rules = None;
        if live.friend().is_some_and(Friend::is_awaited) && live.document().is_safe() {
            self.background.push(live);
        }
        Some(game)
    }

    /// Whether a friend is playing just now, so that no board with an engine may be opened.
    pub fn is_friend_playing(&self) -> bool {
        self.current.iter().chain(&self.background).any(|live| {
            live.friend().is_some_and(Friend::is_connected) && !live.allows(Ability::Analyse)
        })
    }

    /// Opens the line of an online game, and makes that the game to continue.
    pub fn connect(&self, live: &mut Live, relay: &Relay) {
        if let Some(friend) = live.friend_mut() {
            friend.connect(LineOptions {
                relay: relay.clone(),
                reach: self.reach,
                wake: self.wake.clone(),
            });
            live.document_mut().edit_as_last_played();
        }
    }

    /// Writes all that can be written, and waits for it.
    pub fn flush(&mut self, workers: &Workers) {
        for live in self.current.iter_mut().chain(&mut self.background) {
            live.flush(self.now, workers);
        }
    }

    pub fn hang_up(&mut self) {
        for friend in
            self.current.iter_mut().chain(&mut self.background).filter_map(Live::friend_mut)
        {
            friend.hang_up();
        }
    }
}
