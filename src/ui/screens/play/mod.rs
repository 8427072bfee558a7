//! Playing a match: it draws the match under way, and passes on what the player asks.

mod advice;
mod clocks;
mod footer;
mod history;
mod invitation;
mod result;

use egui::{Key, Ui};

use self::advice::Advice;
use self::footer::{Choice, Footer};
use self::history::History;
use super::screen::{Screen, is_enabled};
use crate::game::{Level, Match};
use crate::live::{Event, Live, Request};
use crate::net::Wish;
use crate::rules::obridjie::Decided;
use crate::rules::{Outcome, Reason, Side};
use crate::ui::board::{Board, Marks, Mode, Tempo};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, MatchView, Message};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::env::Env;
use crate::ui::shell::stage;
use crate::ui::text::endings;
use crate::ui::text::words::t;

pub struct Play {
    board: Board,
    history: History,
    /// The earlier turn that the board shows. The game waits meanwhile.
    earlier: Option<usize>,
    /// Worked out once a turn, as it takes a search.
    decided: Option<Decided>,
    count: CountWatch,
    advice: Advice,
}

impl Play {
    pub fn new(live: &Live) -> Play {
        let game = live.game();
        let mut play = Play {
            board: Board::for_player(game),
            history: History::new(game),
            earlier: None,
            decided: game.position().decided(),
            count: CountWatch::default(),
            advice: Advice::default(),
        };
        live.friend().into_iter().for_each(|friend| play.board.face(friend.own_side()));
        play.present(game, game.turns(), None);
        play
    }

    /// The turn that the board shows.
    fn shown(&self, game: &Match) -> usize {
        self.earlier.unwrap_or(game.turns())
    }

    /// Puts a turn on the board: at once, or by making its move at a tempo.
    fn present(&mut self, game: &Match, turn: usize, tempo: Option<Tempo>) {
        self.earlier = (turn < game.turns()).then_some(turn);
        self.board.tell_node(game.tree(), game.played()[turn]);
        match tempo {
            Some(tempo) => self.board.playhead().tempo = tempo,
            None => self.board.playhead().finish(),
        }
        if let Some(outcome) = game.outcome().filter(|_| self.earlier.is_none()) {
            self.board.close(outcome.winner);
        }
    }

    /// Asks the other person, or the computer. One who would lose by it is told so first.
    fn offer_to_end(&self, person: Side, live: &Live) -> Action {
        let (position, names) = (live.game().position(), &self.board.names);
        let game = position.game().name();
        let (text, yes, request) = if live.friend().is_some() {
            return Action::Play(Request::Want(Wish::End));
        } else if live.level(!person).is_none() {
            let text = t!("offer-text", name = &names[!person], game = game);
            (text, t!("offer-accept"), Request::Agree)
        } else if position.leader() == Some(!person) {
            let outcome = Outcome { winner: Some(!person), reason: Reason::Agreed };
            let result = endings::result(outcome, &position, names);
            (t!("offer-computer", result = result), t!("offer-make"), Request::Offer(person))
        } else {
            return Action::Play(Request::Offer(person));
        };
        Action::Confirm(Message { title: t!("offer-title", game = game), text }, yes, request)
    }

    fn mode(&self, live: &Live) -> Mode {
        match live.awaits_person() {
            _ if self.earlier.is_some() => Mode::Locked(t!("refused-earlier")),
            true => Mode::Open,
            false if live.is_over() => Mode::Locked(t!("refused-over")),
            false => Mode::Locked(t!("refused-not-your-turn")),
        }
    }
}

/// The same game with the sides swapped. Another level is remembered for the games after it too.
fn rematch(game: &Match, level: Option<Level>, env: &mut Env) {
    let mut players = game.players().clone();
    players.0.reverse();
    if let Some(level) = level {
        players.0.iter_mut().for_each(|player| player.level = player.level.and(Some(level)));
        env.settings.opponent = Some(level.number());
    }
    env.begin(Match::new(game.start()).with_clock(game.time_control()), players, MatchView::Play);
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, live: Option<&mut Live>) {
        let Some(live) = live.as_deref() else { return };
        let game = live.game();
        if let Some(turn) = self.history.show(ui, self.shown(game)) {
            self.present(game, turn, None);
            ui.ctx().request_repaint();
        }
        if !live.is_contested() {
            self.count.follow(game, game.head(), env);
        }
        let run = if live.is_over() { self.advice.poll(live, env) } else { None };
        let footer = Footer {
            live,
            board: &self.board,
            decided: self.decided,
            looking_back: self.earlier.is_some(),
            run,
            count: &self.count,
            enabled: &|command| is_enabled(command, self, Some(live)),
        };
        let choice = match live.friend().filter(|friend| !friend.contact().met) {
            Some(friend) => {
                invitation::show(ui, env, friend);
                None
            }
            None => footer.show(ui, env),
        };
        match choice {
            Some(Choice::CancelMove) => self.board.cancel(),
            Some(Choice::Rematch(_)) if live.friend().is_some() => {
                env.request(Request::Want(Wish::Rematch));
            }
            Some(Choice::Rematch(level)) => rematch(game, level, env),
            None => {}
        }
        clocks::show(ui, env, live, &self.board.names);
        let (mode, marks) = (self.mode(live), Marks { good: live.hint(), ..Marks::default() });
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            env.request(Request::Move(mv));
        }
        if self.earlier.is_some()
            && widgets::keys_are_free(ui.ctx())
            && widgets::take_key(ui.ctx(), Key::Escape)
        {
            env.ask(Command::Resume);
        }
    }

    fn follows_play(&self) -> bool {
        self.earlier.is_none()
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn can(&self, command: Command, live: Option<&Live>) -> bool {
        let present = self.earlier.is_none();
        live.is_some_and(|live| match command {
            Command::Hint | Command::Review | Command::Replay | Command::Analyse
                if live.is_contested() =>
            {
                false
            }
            Command::Players if live.friend().is_some() => false,
            Command::Offer(_) if live.friend().is_some() => present && live.may_want(Wish::End),
            Command::Resign if live.friend().is_some_and(|friend| !friend.contact().met) => false,
            Command::Undo => live.can_undo(),
            Command::Redo => live.game().undone() > 0,
            Command::Hint => present && live.awaits_person(),
            Command::Offer(_) | Command::Resign => {
                present && !live.is_over() && live.person().is_some()
            }
            Command::Again => self.shown(live.game()) > 0,
            Command::Resume => !present,
            Command::Review => live.game().turns() > 0,
            Command::Players | Command::Replay | Command::Analyse => true,
            _ => false,
        })
    }

    fn obey(&mut self, command: Command, env: &mut Env, live: Option<&mut Live>) {
        let Some(live) = live else { return };
        let (game, person) = (live.game(), live.person().unwrap_or(live.mover()));
        env.actions.push(match command {
            Command::Undo | Command::Redo if self.board.is_entering() => {
                return self.board.cancel();
            }
            Command::Again => return self.present(game, self.shown(game), Some(Tempo::Again)),
            Command::Resume => return self.present(game, game.turns(), None),
            Command::Undo => Action::Play(Request::Undo),
            Command::Redo => Action::Play(Request::Redo),
            Command::Hint => {
                self.board.cancel();
                Action::Play(Request::Hint)
            }
            Command::Offer(_) => self.offer_to_end(person, live),
            Command::Replay if live.is_over() => Action::View(MatchView::Replay),
            Command::Replay => Action::View(MatchView::LookBack),
            Command::Review => Action::View(MatchView::Review),
            Command::Analyse => Action::View(MatchView::Analysis),
            _ => return,
        });
    }

    fn hear(&mut self, event: &Event, live: &Live) {
        let game = live.game();
        let tempo = match event {
            Event::Moved if live.was_quiet() => Some(Tempo::Brisk),
            Event::Moved => Some(Tempo::Usual),
            Event::Changed => {
                self.board.seat(game);
                None
            }
            Event::Declined | Event::Crashed(_) | Event::Friend(_) => return,
        };
        self.present(game, game.turns(), tempo);
        self.history = History::new(game);
        self.decided = game.position().decided();
        self.advice = Advice::default();
    }
}
