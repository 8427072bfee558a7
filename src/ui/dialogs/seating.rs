//! Who plays: for a new game, from a position, or in the game under way.

use egui::Ui;

use super::clock_choice::ClockChoice;
use super::dialog::{Dialog, default_button};
use crate::game::{Level, Match, Player};
use crate::live::Request;
use crate::rules::{BySide, Game, Side, Variant};
use crate::store::Settings;
use crate::ui::games::{self, RulesChoice};
use crate::ui::look::editor;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::MatchView;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

enum Occasion {
    /// The rules chosen for each board.
    NewGame {
        rules: Vec<Variant>,
        choice: RulesChoice,
    },
    /// A new game that begins with these moves.
    From(Box<Match>),
    Change,
}

pub struct Seating {
    occasion: Occasion,
    variant: Variant,
    players: BySide<Player>,
    clock: ClockChoice,
}

/// Against the computer, the person has the first of the two names on either side.
fn remembered_players(settings: &Settings) -> BySide<Player> {
    let mut players = settings.names.clone().map(Player::person);
    if let Some(level) = settings.opponent.and_then(Level::new) {
        players[1] = Player::computer(level);
        players.rotate_left(usize::from(settings.second));
    }
    BySide(players)
}

/// Begins a new game as the last one was set up.
pub fn begin_as_remembered(game: Game, env: &mut Env) {
    let start = Match::new(env.settings.variant(game).start()).with_clock(env.settings.clock);
    env.begin(start, remembered_players(&env.settings), MatchView::Play);
}

impl Seating {
    pub fn new_game(game: Game, settings: &Settings) -> Seating {
        let occasion = Occasion::NewGame {
            rules: Game::ALL.map(|game| settings.variant(game)).into(),
            choice: RulesChoice::default(),
        };
        let (players, clock) = (remembered_players(settings), ClockChoice::new(settings.clock));
        Seating { occasion, variant: settings.variant(game), players, clock }
    }

    /// The person is offered the side to move.
    pub fn from(start: Match, settings: &Settings) -> Seating {
        let second = start.position().turn() == Side::Second;
        let players = remembered_players(&Settings { second, ..settings.clone() });
        let (variant, clock) = (start.variant(), ClockChoice::new(None));
        Seating { variant, occasion: Occasion::From(Box::new(start)), players, clock }
    }

    pub fn change(game: &Match) -> Seating {
        let (players, clock) = (game.players().clone(), ClockChoice::new(None));
        Seating { occasion: Occasion::Change, variant: game.variant(), players, clock }
    }

    fn remember(&self, settings: &mut Settings) {
        settings.set_variant(self.variant);
        settings.clock = self.clock.control();
        match self.players.0.each_ref().map(|player| (player.level, player.name.clone())) {
            [(None, first), (None, second)] => {
                (settings.opponent, settings.names) = (None, [first, second])
            }
            [(None, name), (Some(level), _)] | [(Some(level), _), (None, name)] => {
                (settings.opponent, settings.names[0]) = (Some(level.number()), name);
                settings.second = self.players[Side::First].level.is_some();
            }
            _ => {}
        }
    }

    fn seat(&mut self, ui: &mut Ui, side: Side) {
        let name = phrases::side(self.variant.game(), side);
        let player = &mut self.players[side];
        ui.label(widgets::strong(&name, 14.0));
        let before = player.level;
        ui.spacing_mut().combo_width = ui.available_width();
        widgets::list(
            ui,
            t!("seat-who", side = &name),
            &mut player.level,
            phrases::seats(t!("seat-person")),
        );
        if before.is_none() != player.level.is_none() {
            player.name.clear();
        }
    }

    fn name(&mut self, ui: &mut Ui, side: Side) {
        let hint = t!("seat-name", side = phrases::side(self.variant.game(), side));
        if self.players[side].level.is_none() {
            editor::line(ui, &mut self.players[side].name, hint, f32::INFINITY);
        }
    }
}

impl Dialog for Seating {
    fn title(&self) -> String {
        match self.occasion {
            Occasion::Change => t!("seating-change"),
            _ => t!("seating-new"),
        }
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        if let Occasion::NewGame { rules, choice } = &mut self.occasion {
            let mut game = self.variant.game();
            widgets::choice(
                ui,
                t!("group-game"),
                &mut game,
                Game::ALL.map(|game| (game, phrases::game(game))),
            );
            if let Some(variant) = rules.iter_mut().find(|variant| variant.game() == game) {
                choice.show(ui, games::describe(game), variant, true);
                self.variant = *variant;
            }
            ui.add_space(GAP / 2.0);
        }
        // Row by row, so that Tab leads from one name to the other.
        for row in [Seating::seat, Seating::name] {
            ui.columns(2, |columns| {
                Side::BOTH.into_iter().zip(columns).for_each(|(side, ui)| row(self, ui, side));
            });
        }
        if !matches!(self.occasion, Occasion::Change) {
            self.clock.show(ui);
        }
        if self.players.0.iter().any(|player| player.level == Some(Level::MAX))
            && let Some(note) = (games::describe(self.variant.game()).top_level)(self.variant)
        {
            ui.weak(note);
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let changing = matches!(self.occasion, Occasion::Change);
        let go =
            default_button(ui, if changing { t!("seating-apply") } else { t!("seating-start") });
        let cancel = widgets::button(ui, t!("cancel"));
        if widgets::button(ui, t!("seating-swap")) {
            self.players.0.reverse();
        }
        if !go {
            return cancel;
        }
        let (players, clock) = (self.players.clone(), self.clock.control());
        match &self.occasion {
            Occasion::Change => env.request(Request::Seat(players)),
            Occasion::NewGame { .. } => {
                self.remember(&mut env.settings);
                let start = Match::new(self.variant.start()).with_clock(clock);
                env.begin(start, players, MatchView::Play);
            }
            Occasion::From(start) => {
                env.begin(Match::clone(start).with_clock(clock), players, MatchView::Play);
            }
        }
        true
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}
