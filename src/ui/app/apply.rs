//! The one place where what the player asked for is done.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use egui::ViewportCommand;

use super::{App, window};
use crate::formats;
use crate::rules::Variant;
use crate::store::has_extension;
use crate::ui::command::Command;
use crate::ui::dialogs::{About, Browser, Preferences, RulesPage, Seating, Shortcuts, Unsaved};
use crate::ui::env::Action;
use crate::ui::export::Snapshot;
use crate::ui::opening::{self, Intent, Source};
use crate::ui::picker::Purpose;
use crate::ui::screens::{Home, Lesson, Library, Puzzles, Screen, SetUp};
use crate::ui::words::t;
use crate::ui::{faults, menu};

impl App {
    pub(super) fn apply(&mut self, action: Action) {
        match action {
            Action::Command(command) if menu::is_enabled(command, &*self.screen) => {
                self.obey(command)
            }
            Action::Command(_) => {}
            Action::Show(screen) => self.go(screen),
            Action::Dialog(dialog) => self.dialogs.push(dialog),
            Action::Open(Source::File(path), _) if self.holds(&path) => {}
            Action::Open(source, intent) => {
                let folders = self.env.folders.clone();
                let load = move || (opening::load(&source, &folders), intent);
                self.loading = Some(self.env.job(move |_, send| send(load())));
            }
            Action::Picked(purpose, path) => self.use_file(purpose, path),
            Action::Seat(players) => self.screen.seat(players, &mut self.env),
            Action::Discard(then) => {
                self.unsaved = None;
                self.apply(*then);
            }
        }
    }

    /// Whether a file is the saved game on the screen.
    fn holds(&self, path: &Path) -> bool {
        let own = self.screen.file();
        own.is_some_and(|own| own == path || same_file::is_same_file(own, path).unwrap_or(false))
    }

    fn go(&mut self, screen: Box<dyn Screen>) {
        if self.unsaved.as_ref().is_some_and(|error| screen.file() != Some(&error.path)) {
            return self.confirm_loss(Action::Show(screen));
        }
        self.screen = screen;
        self.loading = None;
        // What they would change is no longer there.
        self.dialogs.retain(|dialog| dialog.outlives_screen());
        self.env.spoken = self.screen.title();
    }

    pub(super) fn confirm_loss(&mut self, then: Action) {
        let cause = self.unsaved.as_ref().map(faults::of_file).unwrap_or_default();
        self.dialogs = vec![Box::new(Unsaved { cause, then: Some(then) })];
    }

    fn obey(&mut self, command: Command) {
        let env = &mut self.env;
        let position = self.screen.board().and_then(|board| board.position().ok());
        let variant = position.map_or(Variant::Obridjie, |position| position.variant());
        let zoom = |steps: f32| (env.settings.zoom * 10.0 + steps).round() / 10.0;
        match command {
            Command::Home => env.show(Home::default()),
            Command::NewGame => env.dialog(Seating::new_game(variant.game(), &env.settings)),
            Command::Library => env.show(Library::new(env)),
            Command::Open => self.pick(Purpose::Open),
            Command::Import => self.pick(Purpose::Import),
            Command::SaveAs => self.pick(Purpose::SaveAs),
            Command::ExportPgn => self.pick(Purpose::ExportPgn),
            Command::SavePicture => self.pick(Purpose::SavePicture),
            Command::Settings => env.dialog(Preferences),
            Command::Quit => env.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::CopyPosition => self.copy(position.map(|position| position.to_string())),
            Command::CopyPgn => self.copy(self.screen.game().map(|game| formats::to_pgn(&game))),
            Command::Paste => env.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::SetUp => env.show(SetUp::new(position.unwrap_or(variant.start()))),
            Command::Players => {
                let seating = self.screen.game().map(|game| Seating::change(&game));
                seating.into_iter().for_each(|seating| env.dialog(seating));
            }
            Command::Flip => {
                self.screen.board_mut().into_iter().for_each(|board| board.flipped ^= true)
            }
            Command::ZoomIn => {
                let larger = zoom(1.0);
                env.settings.set_zoom(larger);
                window::make_room(&env.ctx, env.settings.zoom);
            }
            Command::ZoomOut => {
                let smaller = zoom(-1.0);
                env.settings.set_zoom(smaller);
            }
            Command::ZoomReset => env.settings.zoom = 1.0,
            Command::Mute => env.settings.muted ^= true,
            Command::Rules(game) => env.dialog(RulesPage(game)),
            Command::Lesson(game) => env.show(Lesson::new(game)),
            Command::Puzzles(game) => env.show(Puzzles::new(game, &env.settings)),
            Command::Shortcuts => env.dialog(Shortcuts),
            Command::About => env.dialog(About),
            _ => self.screen.obey(command, env),
        }
    }

    fn copy(&mut self, text: Option<String>) {
        if let Some(text) = text {
            self.env.ctx.copy_text(text);
            self.env.notify(t!("notice-copied"));
        }
    }

    fn pick(&mut self, purpose: Purpose) {
        if self.picking.is_some() {
            return;
        }
        let exports = matches!(purpose, Purpose::SaveAs | Purpose::ExportPgn);
        self.to_export = self.screen.game().filter(|_| exports).map(Cow::into_owned);
        if self.env.settings.system_dialogs {
            self.picking = Some((purpose, purpose.ask(&self.env)));
        } else {
            self.browse(purpose);
        }
    }

    pub(super) fn browse(&mut self, purpose: Purpose) {
        self.dialogs.push(Box::new(Browser::new(purpose, &self.env)));
    }

    fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        let ends = |ending: &str| has_extension(&path, ending);
        let as_pgn = ends("pgn") || purpose == Purpose::ExportPgn && !ends("ron");
        match purpose {
            Purpose::Open => self.apply(super::open_file(path)),
            Purpose::Import => self.apply(Action::Open(Source::File(path), Intent::Import)),
            Purpose::SavePicture => self.snapshot = Some(Snapshot::new(path, &mut self.env)),
            Purpose::SaveAs | Purpose::ExportPgn => {
                if let Some(game) = self.to_export.take() {
                    let text = if as_pgn { formats::to_pgn(&game) } else { formats::to_ron(&game) };
                    self.env.saver.write(path, text.into_bytes());
                }
            }
        }
    }
}
