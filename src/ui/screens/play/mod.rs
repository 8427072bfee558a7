//! Playing a match: it draws the match under way, and passes on what the player asks.

mod footer;

use egui::Ui;

use self::footer::Choice;
use super::screen::{Screen, is_enabled};
use crate::game::Match;
use crate::live::{Event, Live, Request};
use crate::rules::obridjie::Decided;
use crate::rules::{Outcome, Reason, Side};
use crate::ui::board::{Board, Marks, Mode};
use crate::ui::shell::action::{Action, MatchView, Message};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

pub struct Play {
    board: Board,
    /// Worked out once a turn, as it takes a search.
    decided: Option<Decided>,
    count: CountWatch,
}

impl Play {
    pub fn new(live: &Live) -> Play {
        let mut play =
            Play { board: Board::facing(live.game()), decided: None, count: CountWatch::default() };
        play.hear(&Event::Changed, live);
        play
    }

    /// Asks the other person, or the computer. One who would lose by it is told so first.
    fn offer_to_end(&self, person: Side, live: &Live) -> Action {
        let (position, names) = (live.game().position(), &self.board.names);
        let (text, yes, request) = if live.level(!person).is_none() {
            let text = t!("offer-text", name = &names[!person], game = position.game().name());
            (text, t!("offer-accept"), Request::Agree)
        } else if position.leader() == Some(!person) {
            let outcome = Outcome { winner: Some(!person), reason: Reason::Agreed };
            let result = phrases::result(outcome, &position, names);
            (t!("offer-computer", result = result), t!("offer-make"), Request::Offer(person))
        } else {
            return Action::Play(Request::Offer(person));
        };
        Action::Confirm(Message { title: t!("offer-title"), text }, yes, request)
    }
}

fn rematch(game: &Match, env: &mut Env) {
    let mut players = game.players().clone();
    players.0.reverse();
    env.begin(Match::new(game.start()), players, MatchView::Play);
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, live: Option<&mut Live>) {
        let Some(live) = live.as_deref() else { return };
        self.count.follow(live.game(), live.game().head(), env);
        let footer = footer::Footer {
            live,
            board: &self.board,
            decided: self.decided,
            count: &self.count,
            enabled: &|command| is_enabled(command, self, Some(live)),
        };
        match footer.show(ui, env) {
            Some(Choice::CancelMove) => self.board.cancel(),
            Some(Choice::Rematch) => rematch(live.game(), env),
            None => {}
        }
        let mode = match live.awaits_person() {
            true => Mode::Open,
            false if live.is_over() => Mode::Locked(t!("refused-over")),
            false => Mode::Locked(t!("refused-not-your-turn")),
        };
        let marks = Marks { good: live.hint(), ..Marks::default() };
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            env.request(Request::Move(mv));
        }
    }

    fn follows_play(&self) -> bool {
        true
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn can(&self, command: Command, live: Option<&Live>) -> bool {
        live.is_some_and(|live| match command {
            Command::Undo => live.can_undo(),
            Command::Redo => live.game().undone() > 0,
            Command::Hint => live.awaits_person(),
            Command::Offer | Command::Resign => !live.is_over() && live.person().is_some(),
            Command::Review => live.game().turns() > 0,
            Command::Players | Command::Replay | Command::Analyse => true,
            _ => false,
        })
    }

    fn obey(&mut self, command: Command, env: &mut Env, live: Option<&mut Live>) {
        let Some(live) = live else { return };
        let person = live.person().unwrap_or(live.mover());
        env.actions.push(match command {
            Command::Undo | Command::Redo if self.board.is_entering() => {
                return self.board.cancel();
            }
            Command::Undo => Action::Play(Request::Undo),
            Command::Redo => Action::Play(Request::Redo),
            Command::Hint => {
                self.board.cancel();
                Action::Play(Request::Hint)
            }
            Command::Offer => self.offer_to_end(person, live),
            Command::Resign => {
                let text = t!("resign-text", name = &self.board.names[!person]);
                let question = Message { title: t!("resign-title"), text };
                Action::Confirm(question, t!("resign-yes"), Request::Resign(person))
            }
            Command::Replay if live.is_over() => Action::View(MatchView::Replay),
            Command::Replay => Action::View(MatchView::LookBack),
            Command::Review => Action::View(MatchView::Review),
            Command::Analyse => Action::View(MatchView::Analysis),
            _ => return,
        });
    }

    fn hear(&mut self, event: &Event, live: &Live) {
        let game = live.game();
        match event {
            Event::Moved => self.board.tell_node(game.tree(), game.head()),
            Event::Changed => {
                self.board.seat(game);
                self.board.set_node(game.tree(), game.head());
            }
            Event::Declined | Event::Crashed(_) => return,
        }
        self.decided = game.position().decided();
        if live.is_over() {
            self.board.close();
        }
    }
}
