//! The dialog that chooses the players, and for a new game its rules and clock too.

use egui::Ui;

use super::clock_choice::ClockChoice;
use super::dialog::{Dialog, default_button};
use crate::game::{Level, Match, Player};
use crate::live::Request;
use crate::rules::{BySide, Game, Side, Variant};
use crate::store::Settings;
use crate::ui::games::{self, RulesChoice, RulesDetail};
use crate::ui::look::editor;
use crate::ui::look::theme::GAP;
use crate::ui::look::widgets;
use crate::ui::shell::action::MatchView;
use crate::ui::shell::env::Env;
use crate::ui::text::phrases;
use crate::ui::text::words::t;

enum Occasion {
    NewGame {
        /// The rules chosen for each board, so that a look at the other board loses nothing.
        rules: [Variant; 2],
        choice: RulesChoice,
    },
    /// A new game that begins with these moves.
    PlayOn(Box<Match>),
    /// Other players for the game under way.
    ChangePlayers,
}

pub struct Seating {
    occasion: Occasion,
    variant: Variant,
    players: BySide<Player>,
    clock: ClockChoice,
    /// Whether two people on the clock may have hints, analysis and undo.
    help_allowed: bool,
}

/// The players of the last new game. Against the computer, the person has the first of the two
/// remembered names, on either side.
pub fn remembered_players(settings: &Settings) -> BySide<Player> {
    let [first, second] = settings.names.clone().map(Player::person);
    match settings.opponent.and_then(Level::new) {
        None => BySide([first, second]),
        Some(level) if settings.second => BySide([Player::computer(level), first]),
        Some(level) => BySide([first, Player::computer(level)]),
    }
}

/// Begins a new game with the players and the clock of the last one.
pub fn begin_as_remembered(variant: Variant, env: &mut Env) {
    env.settings.set_variant(variant);
    let start = Match::new(variant.start()).with_clock(env.settings.clock);
    env.begin(start, remembered_players(&env.settings), MatchView::Play);
}

impl Seating {
    pub fn new_game(game: Game, settings: &Settings) -> Seating {
        let occasion = Occasion::NewGame {
            rules: Game::ALL.map(|game| settings.variant(game)),
            choice: RulesChoice::default(),
        };
        let (players, clock) = (remembered_players(settings), ClockChoice::new(settings.clock));
        Seating { occasion, variant: settings.variant(game), players, clock, help_allowed: false }
    }

    /// A game that goes on from `start`. The person is offered the side to move.
    pub fn play_on(start: Match, settings: &Settings) -> Seating {
        let second = start.position().turn() == Side::Second;
        let players = remembered_players(&Settings { second, ..settings.clone() });
        let (variant, clock) = (start.variant(), ClockChoice::new(None));
        Seating {
            variant,
            occasion: Occasion::PlayOn(Box::new(start)),
            players,
            clock,
            help_allowed: false,
        }
    }

    pub fn change(game: &Match) -> Seating {
        let (players, clock) = (game.players().clone(), ClockChoice::new(None));
        Seating {
            occasion: Occasion::ChangePlayers,
            variant: game.variant(),
            players,
            clock,
            help_allowed: false,
        }
    }

    fn remember(&self, settings: &mut Settings) {
        settings.set_variant(self.variant);
        settings.clock = self.clock.control();
        let [first, second] = self.players.0.clone();
        match (first.level, second.level) {
            (None, None) => {
                settings.opponent = None;
                settings.names = [first.name, second.name];
            }
            (None, Some(level)) | (Some(level), None) => {
                settings.opponent = Some(level.number());
                settings.second = first.level.is_some();
                settings.names[0] = if settings.second { second.name } else { first.name };
            }
            // Watching two levels play is not what the start screen should offer next.
            (Some(_), Some(_)) => {}
        }
    }

    /// The choice between a person and the levels.
    fn player_list(&mut self, ui: &mut Ui, side: Side) {
        let side_name = phrases::side(self.variant.game(), side);
        let player = &mut self.players[side];
        let was_person = player.level.is_none();
        ui.label(widgets::strong(&side_name, 14.0));
        ui.spacing_mut().combo_width = ui.available_width();
        let options = phrases::seats(t!("seat-person"));
        widgets::list(ui, t!("seat-who", side = &side_name), &mut player.level, options);
        if was_person != player.level.is_none() {
            player.name.clear();
        }
    }

    fn name_field(&mut self, ui: &mut Ui, side: Side) {
        if self.players[side].level.is_none() {
            let hint = t!("seat-name", side = phrases::side(self.variant.game(), side));
            editor::line(ui, &mut self.players[side].name, hint, f32::INFINITY);
        }
    }
}

impl Dialog for Seating {
    fn title(&self) -> String {
        match self.occasion {
            Occasion::ChangePlayers => t!("seating-change"),
            _ => t!("seating-new"),
        }
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Env) -> bool {
        if let Occasion::NewGame { rules, choice } = &mut self.occasion {
            let mut game = self.variant.game();
            let boards = Game::ALL.map(|game| (game, phrases::game(game)));
            widgets::choice(ui, t!("group-game"), &mut game, boards);
            let variant = &mut rules[game as usize];
            choice.show(ui, games::describe(game), variant, RulesDetail::WithSentences);
            self.variant = *variant;
            ui.add_space(GAP / 2.0);
        }
        // Row by row, so that Tab leads from one name to the other.
        ui.columns_const(|[left, right]| {
            self.player_list(left, Side::First);
            self.player_list(right, Side::Second);
        });
        ui.columns_const(|[left, right]| {
            self.name_field(left, Side::First);
            self.name_field(right, Side::Second);
        });
        if !matches!(self.occasion, Occasion::ChangePlayers) {
            self.clock.show(ui);
            if self.clock.control().is_some()
                && self.players.0.iter().all(|player| player.level.is_none())
            {
                ui.checkbox(&mut self.help_allowed, t!("seating-help-allowed"));
            }
        }
        if self.players.0.iter().any(|player| player.level == Some(Level::MAX))
            && let Some(note) = (games::describe(self.variant.game()).top_level_note)(self.variant)
        {
            ui.weak(note);
        }
        false
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        let changing = matches!(self.occasion, Occasion::ChangePlayers);
        let label = if changing { t!("seating-apply") } else { t!("seating-start") };
        let confirmed = default_button(ui, label);
        let cancelled = widgets::button(ui, t!("cancel"));
        if widgets::button(ui, t!("seating-swap")) {
            self.players.0.reverse();
        }
        if !confirmed {
            return cancelled;
        }
        let start = match &self.occasion {
            Occasion::ChangePlayers => {
                env.request(Request::Seat(self.players.clone()));
                return true;
            }
            Occasion::NewGame { .. } => {
                self.remember(&mut env.settings);
                Match::new(self.variant.start())
            }
            Occasion::PlayOn(start) => Match::clone(start),
        };
        let mut game = start.with_clock(self.clock.control());
        game.set_help_allowed(self.help_allowed);
        env.begin(game, self.players.clone(), MatchView::Play);
        true
    }

    fn outlives_screen(&self) -> bool {
        false
    }
}
