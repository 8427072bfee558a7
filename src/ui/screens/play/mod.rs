//! Playing a match: it draws the match under way, and passes on what the player asks.

mod advice;
mod clocks;
mod coach;
mod footer;
mod history;
mod invitation;
mod result;

use egui::{Key, Ui};

use self::advice::Advice;
use self::coach::Coach;
use self::footer::Footer;
use self::history::MovePanel;
use super::screen::{Screen, is_enabled};
use crate::game::Match;
use crate::live::{Ability, Live, MatchEvent, Request};
use crate::rules::obridjie::Decided;
use crate::rules::{Outcome, Reason, Side};
use crate::ui::board::{Board, Marks, Mode, Tempo};
use crate::ui::look::widgets;
use crate::ui::shell::action::{Action, MatchView, Message};
use crate::ui::shell::command::Command;
use crate::ui::shell::count::CountWatch;
use crate::ui::shell::env::Env;
use crate::ui::shell::merit::MeritWatch;
use crate::ui::shell::stage;
use crate::ui::text::endings;
use crate::ui::text::words::t;

pub struct Play {
    board: Board,
    history: MovePanel,
    /// The earlier turn that the board shows. The game waits meanwhile.
    earlier: Option<usize>,
    /// Worked out once a turn, as it takes a search.
    decided: Option<Decided>,
    count: CountWatch,
    advice: Advice,
    coach: Coach,
    /// What the hinted move achieves.
    merit: MeritWatch,
}

impl Play {
    pub fn new(live: &Live) -> Play {
        let game = live.game();
        let mut play = Play {
            board: Board::for_match(live),
            history: MovePanel::new(game),
            earlier: None,
            decided: game.position().decided(),
            count: CountWatch::default(),
            advice: Advice::default(),
            coach: Coach::default(),
            merit: MeritWatch::default(),
        };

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
        if let (Some(outcome), None) = (game.outcome(), self.earlier) {
            self.board.close(outcome.winner);
        }
    }

    /// Asks the other person, or the computer. One who would lose by it is told so first.
    fn offer_to_end(&self, person: Side, live: &Live) -> Action {
        let (position, names) = (live.game().position(), &self.board.names);
        let game = position.game().name();
        let (text, yes, request) = if live.friend().is_some() {
            return Action::Play(Request::OfferEnd(person));
        } else if live.level(!person).is_none() {
            let text = t!("offer-text", name = &names[!person], game = game);
            (text, t!("offer-accept"), Request::Agree)
        } else if position.leader() == Some(!person) {
            let outcome = Outcome { winner: Some(!person), reason: Reason::Agreed };
            let result = endings::result(outcome, &position, names);
            (t!("offer-computer", result = result), t!("offer-make"), Request::OfferEnd(person))
        } else {
            return Action::Play(Request::OfferEnd(person));
        };
        Action::Confirm(Message { title: t!("offer-title", game = game), text }, yes, request)
    }

    fn mode(&self, live: &Live) -> Mode {
        match live.allows(Ability::Move) {
            _ if self.earlier.is_some() => Mode::Locked(t!("refused-earlier")),
            _ if self.coach.is_warning() => Mode::Locked(t!("refused-coach")),
            true => Mode::Open,
            false if live.is_over() => Mode::Locked(t!("refused-over")),
            false => Mode::Locked(t!("refused-not-your-turn")),
        }
    }
}

impl Screen for Play {
    fn show(&mut self, ui: &mut Ui, env: &mut Env, live: Option<&Live>) {
        let Some(live) = live else { return };
        let game = live.game();
        if let Some(turn) = self.history.show(ui, self.shown(game)) {
            self.present(game, turn, None);
            ui.ctx().request_repaint();
        }
        if live.allows(Ability::Analyse) {
            self.count.follow(game, game.head(), env);
        }
        let run = if live.is_over() { self.advice.poll(live, env) } else { None };
        self.merit.follow(live.hint().map(|hint| (game.position(), hint)), env);
        let is_coaching = self.coach.show(ui, env, &self.board);
        let footer = Footer {
            live,
            board: &self.board,
            decided: self.decided,
            looking_back: self.earlier.is_some(),
            run,
            count: &self.count,
            hint: self.merit.hint(),
            enabled: &|command| is_enabled(command, self, Some(live)),
        };
        match live.friend() {
            Some(friend) if !friend.contact().met => invitation::show(ui, env, friend),
            _ if is_coaching => {}
            _ => footer.show(ui, env),
        }
        clocks::show(ui, env, live, &self.board.names);
        let hint = if self.earlier.is_none() { live.hint() } else { None };
        let (mode, marks) = (self.mode(live), Marks { good: hint, ..Marks::default() });
        if let Some(mv) = stage::centre(ui, |ui| self.board.show(ui, &env.settings, mode, &marks)) {
            self.coach.check(mv, live, env);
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
        self.earlier.is_none() && !self.coach.holds_game()
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn can(&self, command: Command, live: Option<&Live>) -> bool {
        let Some(live) = live else { return false };
        let is_looking_back = self.earlier.is_some();
        match command {
            Command::Undo => live.allows(Ability::Undo),
            Command::Redo => live.allows(Ability::Redo),
            Command::Hint | Command::Offer(_) | Command::Resign => {
                !is_looking_back && live.person().is_some()
            }
            Command::ShowMoveAgain => self.shown(live.game()) > 0,
            Command::Resume => is_looking_back || self.board.is_entering(),
            Command::Review => live.game().turns() > 0,
            Command::Replay | Command::Analyse => true,
            _ => false,
        }
    }

    fn run_command(&mut self, command: Command, env: &mut Env, live: Option<&Live>) {
        let Some(live) = live else { return };
        let (game, person) = (live.game(), live.person().unwrap_or(live.mover()));
        env.actions.push(match command {
            Command::Undo | Command::Redo | Command::Resume if self.board.is_entering() => {
                return self.board.cancel();
            }
            Command::ShowMoveAgain => {
                return self.present(game, self.shown(game), Some(Tempo::Again));
            }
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

    fn on_match_event(&mut self, event: &MatchEvent, live: &Live) {
        let game = live.game();
        let tempo = match event {
            MatchEvent::Moved if live.was_quiet() => Some(Tempo::Brisk),
            MatchEvent::Moved => Some(Tempo::Usual),
            MatchEvent::Changed => {
                self.board.seat(live);
                self.coach = Coach::default();
                None
            }
            MatchEvent::Declined | MatchEvent::Crashed(_) | MatchEvent::Friend(_) => return,
        };
        self.present(game, game.turns(), tempo);
        self.history = MovePanel::new(game);
        self.decided = game.position().decided();
        self.advice = Advice::default();
    }
}
