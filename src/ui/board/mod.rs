//! The board of either game as a control: it shows a position, animates moves, and takes input.

mod input;
mod playhead;
mod seats;
mod sketch;
mod spots;
mod words;

use egui::{Context, Rect, Ui};

use self::playhead::Playhead;
pub use self::playhead::Tempo;
use self::sketch::Sketch;
use self::spots::Spots;
use crate::game::{NodeId, Note, Player, Tree};
use crate::live::Live;
use crate::rules::{BySide, Game, Move, Position, PositionError, Side, Variant};
use crate::store::{Settings, Speed};
use crate::ui::games::canvas::Canvas;
use crate::ui::games::diagram::Diagram;
pub use crate::ui::games::view::{Detail, GLYPH_SIGNS, Grain, Marks, Plate, glyph_sign};
use crate::ui::games::view::{Scene, View};
use crate::ui::games::view_of;
use crate::ui::look::timing;
use crate::ui::system::sound::Cue;
use crate::ui::text::phrases::Names;

/// For how many seconds a refusal is shown.
const REFUSAL: f64 = 4.0;
/// For this many after an animation ended by itself, a click was meant to skip it.
const AFTER_END: f64 = 0.15;

/// With a unit of fewer points than this, values would crowd the board.
const SMALL: f32 = 44.0;

/// What the board takes from the player.
pub enum Mode {
    /// A move.
    Open,
    /// Nothing, for this reason.
    Locked(String),
    /// Any change to the position.
    Edit,
}

pub struct Board {
    view: Box<dyn View>,
    playhead: Playhead,
    spots: Spots,
    sketch: Sketch,
    pub flipped: bool,
    /// Whether arrows and rings are those of a record, and so are not wiped by a click.
    pub keeps_drawings: bool,
    game: Game,
    players: BySide<Player>,
    /// The side that is called "You": one's own against the computer or a distant friend.
    own_side: Option<Side>,
    pub names: Names,
    plates: BySide<Plate>,
    /// Who is to move, and who made the move that is being shown.
    turn: Option<Side>,
    mover: Option<Side>,
    winner: Option<Side>,
    /// The move just entered, and how many of its beats were seen meanwhile.
    entered: Option<(Move, usize)>,
    /// A move that was pasted, until the board next takes input.
    pasted: Option<Move>,
    /// The spots that were named in the same frame as that move, after it.
    typed_ahead: Vec<usize>,
    /// The spot last clicked, and when.
    last_click: Option<(usize, f64)>,
    refusal: Option<String>,
    /// When the refusal gives way to the usual text.
    refusal_ends: Option<f64>,
    pointed: Option<usize>,
    dragging: bool,
    ignores_input_until: f64,
    /// Whether the pointer's button went down while the board took no input.
    stale_press: bool,
}

impl Board {
    /// A board whose players are known by their sides.
    pub fn new(position: Position) -> Board {
        let mut board = Board {
            view: view_of(position),
            playhead: Playhead::default(),
            spots: Spots::default(),
            sketch: Sketch::default(),
            flipped: false,
            game: position.game(),
            players: BySide::default(),
            own_side: None,
            keeps_drawings: false,
            names: Names::default(),
            plates: BySide::default(),
            turn: Some(position.turn()),
            mover: None,
            winner: None,
            entered: None,
            pasted: None,
            typed_ahead: Vec::new(),
            last_click: None,
            refusal: None,
            refusal_ends: None,
            pointed: None,
            dragging: false,
            ignores_input_until: 0.0,
            stale_press: false,
        };
        board.translate();
        board
    }

    /// A board with a match's players. Against the computer or a distant friend, it is turned
    /// towards the person at this window.
    pub fn for_match(live: &Live) -> Board {
        let mut board = Board::new(live.game().start());
        board.seat(live);
        board.face(board.own_side.unwrap_or(Side::First));
        board
    }

    /// Turns a side's row to the front, in a game that has rows.
    pub fn face(&mut self, side: Side) {
        self.flipped = side == Side::Second && self.view.has_near_side();
    }

    /// Takes the players from a match.
    pub fn seat(&mut self, live: &Live) {
        let plays_alone = |&side: &Side| live.friend().is_some() || live.level(!side).is_some();
        self.players = live.game().players().clone();
        self.own_side = live.person().filter(plays_alone);
        self.translate();
    }

    /// Words the players' names in the current language.
    pub fn translate(&mut self) {
        (self.names, self.plates) = seats::word(self.game, &self.players, self.own_side);
        self.refusal = None;
    }

    pub fn game(&self) -> Game {
        self.game
    }

    /// The rules, which an impossible set-up has too.
    pub fn variant(&self) -> Variant {
        self.view.variant()
    }

    pub fn set_variant(&mut self, variant: Variant) {
        self.view.set_variant(variant);
    }

    /// Shows a position with no past.
    pub fn set(&mut self, position: Position) {
        self.view = view_of(position);
        self.playhead = Playhead::default();
        (self.turn, self.mover, self.winner) = (Some(position.turn()), None, None);
        self.sketch.clear();
        (self.refusal, self.dragging) = (None, false);
    }

    /// Begins to animate a legal move.
    pub fn tell(&mut self, before: Position, mv: Move) {
        let entered = self.entered.take().filter(|own| own.0 == mv);
        self.set(before);
        self.playhead = Playhead::new(self.view.tell(mv), entered.map_or(0, |own| own.1));
        self.spots.shorten_label();
        self.mover = Some(before.turn());
        self.turn = matches!(before.play(mv), Ok((_, None))).then_some(!before.turn());
    }

    /// Begins to animate the move that led to a node.
    pub fn tell_node(&mut self, tree: &Tree, id: NodeId) {
        match tree[id].parent.zip(tree[id].mv) {
            Some((parent, mv)) => self.tell(tree[parent].position, mv),
            None => self.set(tree[id].position),
        }
        self.show_drawings(&tree[id].note);
    }

    /// Shows a node at once, with the marks of the move that led to it.
    pub fn set_node(&mut self, tree: &Tree, id: NodeId) {
        self.tell_node(tree, id);
        self.playhead.finish();
    }

    /// Takes a note's arrows and rings, if this board keeps drawings.
    pub fn show_drawings(&mut self, note: &Note) {
        if self.keeps_drawings {
            self.sketch.set_drawings(&note.drawings, &*self.view);
        }
    }

    /// The note with the board's arrows and rings, if the player has just changed those.
    pub fn redrawn_note(&mut self, note: &Note) -> Option<Note> {
        let drawings = self.sketch.take_changed_drawings(&*self.view)?;
        Some(Note { drawings, ..note.clone() })
    }

    pub fn playhead(&mut self) -> &mut Playhead {
        &mut self.playhead
    }

    pub fn is_at_rest(&self) -> bool {
        self.playhead.is_at_rest()
    }

    pub fn is_running(&self) -> bool {
        self.playhead.is_running()
    }

    pub fn tempo(&self) -> Tempo {
        self.playhead.tempo
    }

    /// Whether a click during an animation does no more than finish it.
    pub fn click_skips(&self) -> bool {
        !self.view.takes_early_input()
    }

    pub fn has_laps(&self) -> bool {
        self.view.has_laps()
    }

    /// Stops at the seed that is falling, or else at the end of the move.
    pub fn pause(&mut self) {
        if self.has_laps() {
            self.playhead.pause();
        }
    }

    pub fn has_focus(&self, ctx: &Context) -> bool {
        self.spots.has_focus(ctx)
    }

    /// Why the last click did nothing.
    pub fn refusal(&self) -> Option<String> {
        self.refusal.clone()
    }

    /// Turns down the move just entered.
    pub fn refuse(&mut self, reason: String) {
        (self.refusal, self.entered) = (Some(reason), None);
    }

    /// What the move that is pointed at would do.
    pub fn preview(&self) -> Option<String> {
        self.view.preview(self.pointed?, &self.names)
    }

    pub fn is_entering(&self) -> bool {
        self.view.is_entering()
    }

    pub fn cancel(&mut self) {
        self.view.cancel();
        (self.refusal, self.dragging) = (None, false);
    }

    pub fn editor(&mut self, ui: &mut Ui) {
        self.view.editor(ui);
    }

    /// What is on the board once it has come to rest.
    pub fn position(&self) -> Result<Position, PositionError> {
        self.view.position()
    }

    /// The same for print, with what has been drawn on it.
    pub fn diagram(&self) -> Diagram {
        self.view.diagram(self.flipped).marked(&self.sketch.strokes())
    }

    /// Moves the animation on, and returns what is to be heard. Call it once a frame, before
    /// anything asks what is happening.
    pub fn tick(&mut self, ctx: &Context, speed: Speed) -> Option<Cue> {
        self.refusal_ends =
            self.refusal.as_ref().and(self.refusal_ends.or(Some(timing::now(ctx) + REFUSAL)));
        if self.refusal_ends.is_some_and(|time| timing::reached(ctx, time)) {
            self.refusal = None;
        }
        if !self.playhead.is_running() {
            return None;
        }
        let seconds = ctx.input(|input| input.stable_dt).clamp(0.001, 0.25);
        if speed != Speed::Instant && self.click_skips() {
            self.ignores_input_until = timing::now(ctx) + AFTER_END;
        }
        ctx.request_repaint();
        self.playhead.advance(seconds * self.tempo().pace(speed))
    }

    /// Fills the room that is left, and returns a move that the player has entered.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        settings: &Settings,
        mode: Mode,
        marks: &Marks,
    ) -> Option<Move> {
        let room = ui.available_rect_before_wrap();
        let full = self.view.size(Detail::Full);
        let unit = |size: egui::Vec2| (room.size() / size).min_elem();
        let compact = self
            .view
            .compact_size()
            .filter(|&size| unit(full) < SMALL && unit(size) > 1.15 * unit(full));
        let size = compact.unwrap_or(full);
        let mut canvas = Canvas::fit(ui, room, size, self.flipped);
        canvas.compact = compact.is_some();
        let mut spots = self.view.spots(&canvas, self.playhead.stop());
        self.sketch.describe(&mut spots);
        let (entered, under) = self.read_input(ui, &canvas, &spots, &mode);
        let open = self.is_at_rest() && matches!(mode, Mode::Open);
        for side in Side::BOTH {
            self.plates[side].won = self.is_at_rest() && self.winner == Some(side);
        }
        let pointed = if open && settings.preview { under } else { None };
        if std::mem::replace(&mut self.pointed, pointed) != pointed {
            ui.ctx().request_repaint();
        }
        let still = |(beat, progress): (usize, f32)| {
            (beat, if settings.reduced_motion { 1.0 } else { progress })
        };
        let scene = Scene {
            detail: Detail::Full,
            beat: self.playhead.beat().map(still),
            plates: &self.plates,
            turn: match mode {
                Mode::Edit => None,
                _ if self.is_at_rest() => self.turn,
                _ => self.mover,
            },
            marks: if self.is_at_rest() { marks } else { &Marks::default() },
            open,
            pointed: under,
            preview: settings.preview,
            carried: if self.dragging { ui.ctx().pointer_interact_pos() } else { None },
        };
        self.view.paint(&canvas, &scene);
        if self.is_at_rest() || !self.keeps_drawings {
            self.sketch.paint(&canvas, &spots, under);
        }
        ui.advance_cursor_after_rect(room);
        entered
    }

    /// Marks the winner and nobody's turn, as the game is over.
    pub fn close(&mut self, winner: Option<Side>) {
        (self.turn, self.winner) = (None, winner);
    }
}

/// Draws a position that cannot be touched.
pub fn picture(ui: &Ui, rect: Rect, position: Position, detail: Detail, marks: &Marks) {
    let view: Box<dyn View> = view_of(position);
    let scene = Scene {
        detail,
        beat: None,
        plates: &BySide::default(),
        turn: None,
        marks,
        open: false,
        pointed: None,
        preview: false,
        carried: None,
    };
    if ui.is_rect_visible(rect) {
        view.paint(&Canvas::fit(ui, rect, view.size(detail), false), &scene);
    }
}
