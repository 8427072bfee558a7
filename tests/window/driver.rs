//! A window in a home folder of its own, and the ways to use it.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Role, ViewportCommand, ViewportId};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable, by};
use egui_kittest::{Harness, Node};
use sowmill::engine::mill::solution;
use sowmill::store::{Folders, library};
use sowmill::ui::{App, AppOptions};
use sowmill::{Match, Move, Variant};
use tempfile::TempDir;

pub const OBRIDJIE: Variant = Variant::Obridjie;
pub const MOLLE: Variant = sowmill::Preset::Molle.variant();
/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Window {
    pub harness: Harness<'static, Option<App>>,
    home: Rc<TempDir>,
}

/// A match with these moves, from a position or `startpos`.
pub fn game(variant: Variant, start: &str, moves: &str) -> Match {
    let start =
        if start == "startpos" { variant.start() } else { variant.parse_position(start).unwrap() };
    let mut game = Match::new(start);
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap()).unwrap();
    }
    game
}

pub fn written(game: &Match) -> String {
    game.moves().map(|mv| mv.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn name(node: &AccessKitNode<'_>) -> String {
    node.label().or_else(|| node.value().filter(|_| node.role() == Role::Label)).unwrap_or_default()
}

impl Window {
    /// English, two people, and no animation.
    pub fn new() -> Window {
        Window::with("")
    }

    /// `settings` are fields of the settings file that differ from those.
    pub fn with(settings: &str) -> Window {
        let home = TempDir::new().unwrap();
        let usual = [
            "language: Some(\"en\")",
            "speed: Instant",
            "opponent: None",
            "muted: true",
            "relay: Off",
            "system_dialogs: false",
        ];
        let kept =
            usual.into_iter().filter(|field| !settings.contains(field.split(' ').next().unwrap()));
        let fields = kept.collect::<Vec<_>>().join(", ");
        std::fs::create_dir(home.path().join("config")).unwrap();
        let text = format!("(version: 1, {fields}, {settings})");
        std::fs::write(home.path().join("config/settings.ron"), text).unwrap();
        Window::start(Rc::new(home), None)
    }

    fn start(home: Rc<TempDir>, file: Option<PathBuf>) -> Window {
        let scope = solution::Scope { each: 4, together: 7, hands: 0 };
        let solver = solution::SolveOptions { scope, ..Default::default() };
        let mut options = Some(AppOptions {
            folders: Folders::under(home.path()),
            file,
            build_tables: false,
            solver,
        });
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| {
            let app = app.get_or_insert_with(|| App::new(ui.ctx(), options.take().unwrap()));
            app.tick(Duration::from_secs_f64(ui.input(|input| input.time)));
            app.frame(ui);
            app.workers().saver.flush_all();
        };
        let builder =
            Harness::builder().with_size([1000.0, 720.0]).with_step_dt(0.05).with_max_steps(200);
        let harness = builder.with_context_setup(sowmill::ui::install).build_ui_state(frame, None);
        let mut window = Window { harness, home };
        window.settle();
        window
    }

    /// Quits, and starts again.
    pub fn restart(self) -> Window {
        let Window { harness, home } = self;
        drop(harness);
        Window::start(home, None)
    }

    /// A second window beside this one.
    pub fn another(&self, file: Option<PathBuf>) -> Window {
        Window::start(Rc::clone(&self.home), file)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn drop_file(&mut self, path: &Path) {
        #[derive(Debug)]
        struct Dropped(PathBuf);
        impl egui::DroppedFile for Dropped {
            fn path(&self) -> &Path {
                &self.0
            }

            fn bytes(&self) -> Result<Vec<u8>, String> {
                Err("only the path is used".to_owned())
            }
        }
        self.harness.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(path.to_owned())));
        self.settle();
    }

    /// Opens a match from a file outside the saved games, and returns the file.
    pub fn open(&mut self, game: &Match) -> PathBuf {
        let path = self.path("outside.ron");
        sowmill::save(game, &path).unwrap();
        self.drop_file(&path);
        path
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    /// Clicks a control, and returns what that put on the clipboard.
    #[track_caller]
    pub fn copied_by(&mut self, label: &str) -> String {
        self.control(label).unwrap().click();
        self.harness.step();
        let commands = &self.harness.output().platform_output.commands;
        let [egui::OutputCommand::CopyText(text)] = &commands[..] else { panic!("{commands:?}") };
        let text = text.clone();
        self.settle();
        text
    }

    pub fn settle(&mut self) {
        self.harness.run_steps(3);
        self.until("the file", |window| !window.harness.state().as_ref().unwrap().is_loading());
        self.harness.run_steps(2);
    }

    pub fn title(&self) -> String {
        self.harness.state().as_ref().unwrap().title()
    }

    /// Asks the window to close, and says whether it lets that happen.
    pub fn quits(&mut self) -> bool {
        let viewport = self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        self.harness.step();
        let asked = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        !asked.contains(&ViewportCommand::CancelClose)
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    /// Waits for all that the engine was asked, while no time passes in the window.
    pub fn wait_for_engine(&mut self) {
        self.app().workers().engine.barrier().wait();
    }

    /// Keeps the engine from all other work until the sender is dropped.
    pub fn occupy_engine(&mut self) -> std::sync::mpsc::Sender<()> {
        let (sender, gate) = std::sync::mpsc::channel();
        self.app().workers().engine.run(move |_, _| gate.recv());
        sender
    }

    /// Lets time pass with no frame, as for a minimised window.
    pub fn hide_for_seconds(&mut self, seconds: u32) {
        let now = Duration::from_secs_f64(self.harness.ctx.input(|input| input.time));
        for tenth in 0..10 * seconds {
            self.app().tick(now + tenth * Duration::from_millis(100));
            self.app().workers().engine.barrier().wait();
            self.app().workers().saver.flush();
        }
    }

    /// Answers the file dialog with a name in the home folder.
    #[track_caller]
    pub fn name_file(&mut self, name: &str) {
        self.fill("File name or path", self.path(name).to_str().unwrap());
        self.key(Key::Enter);
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, done: impl Fn(&Window) -> bool) {
        let began = Instant::now();
        while !done(self) {
            assert!(began.elapsed() < PATIENCE, "waited for {what:?}, and saw {:#?}", self.texts());
            self.harness.step();
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// The name or text of everything on the screen.
    pub fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let seen = nodes.filter(|node| !matches!(node.role(), Role::Alert | Role::Window));
        seen.map(|node| name(&node)).filter(|text| !text.is_empty()).collect()
    }

    /// The name of what has the focus.
    pub fn focused(&self) -> String {
        let mut nodes = self.harness.root().children_recursive();
        let focused = nodes.find(|node| node.is_focused());
        focused.map(|node| name(&node.accesskit_node())).unwrap_or_default()
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|own| own.contains(text))
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) {
        self.until(text, |window| window.shows(text));
    }

    /// What a screen reader was last told of moves and the status, and of notices and warnings.
    pub fn announcements(&self) -> Vec<String> {
        let regions = self.harness.get_all_by_role(Role::Alert);
        regions.map(|node| name(&node.accesskit_node())).collect()
    }

    pub fn spoken(&self) -> String {
        self.announcements()[0].trim().to_owned()
    }

    /// The topmost enabled control whose name is `label`, or begins with it and a comma.
    pub fn control<'a>(&'a self, label: &'a str) -> Option<Node<'a>> {
        let fits = move |node: &AccessKitNode<'_>| {
            let rest = name(node).strip_prefix(label).map(str::to_owned);
            egui::accessibility::is_input(node.role())
                && !node.is_disabled()
                && rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
        };
        self.harness.query_all(by().predicate(fits)).next_back()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.until(label, |window| window.control(label).is_some());
        self.settle();
        self.control(label).unwrap().click();
        self.settle();
    }

    #[track_caller]
    pub fn clicks(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.click(label));
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn fill(&mut self, label: &str, text: &str) {
        self.click(label);
        self.shortcut(Key::A);
        self.type_text(text);
    }

    pub fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    pub fn shortcut(&mut self, key: Key) {
        self.harness.key_press_modifiers(Modifiers::COMMAND, key);
        self.settle();
    }

    /// Clicks the pits or points of moves.
    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for spot in moves.split([' ', '-', 'x']) {
            self.click(&format!("{} {spot}", if spot.len() == 1 { "Pit" } else { "Point" }));
        }
    }

    /// Makes a move, unless it is a pass, which the window makes by itself.
    pub fn make(&mut self, mv: Move) {
        match mv.to_string().as_str() {
            "pass" => self.see("is blocked and passes"),
            text => self.play(text),
        }
    }

    /// The seeds in a pit or a store.
    pub fn seeds(&self, bowl: &str) -> u32 {
        let label = name(&self.control(bowl).unwrap().accesskit_node());
        label.split(' ').find_map(|word| word.parse().ok()).unwrap_or(0)
    }

    /// The saved games, the newest first.
    pub fn saved(&self) -> Vec<Match> {
        let entries = library::scan(&Folders::under(self.home.path())).unwrap_or_default();
        entries.iter().filter_map(|entry| sowmill::load(&entry.path).ok()).collect()
    }

    /// Waits for a saved game that passes a test.
    #[track_caller]
    pub fn until_saved(&mut self, test: impl Fn(&Match) -> bool) -> Match {
        self.until("a saved game", |window| window.saved().iter().any(&test));
        self.saved().into_iter().find(test).unwrap()
    }
}
