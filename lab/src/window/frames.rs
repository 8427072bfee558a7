//! Building and tessellating frames, with no display.

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, pos2, vec2};
use sowmill::store::Folders;
use sowmill::ui::{self, App, AppOptions};
use sowmill::{Match, Variant};

use crate::window::home_with_games;

const TARGET: f64 = 2.5;
const FRAME: Duration = Duration::from_micros(16_667);

struct Bench {
    ctx: Context,
    app: App,
    time: f64,
}

impl Bench {
    fn new(home: &tempfile::TempDir, file: Option<PathBuf>) -> Result<Bench, Box<dyn Error>> {
        std::fs::create_dir_all(home.path().join("config"))?;
        std::fs::write(home.path().join("config/settings.ron"), "(version: 1, muted: true)")?;
        let ctx = Context::default();
        ui::install(&ctx);
        let options = AppOptions {
            folders: Folders::under(home.path()),
            file,
            build_tables: false,
            solver: Default::default(),
        };
        let mut bench = Bench { app: App::new(&ctx, options), ctx, time: 0.0 };
        bench.wait(60);
        Ok(bench)
    }

    /// One frame at 1920 by 1080. Returns its milliseconds, and whether it asks for another.
    fn frame(&mut self, events: Vec<Event>) -> (f64, bool) {
        self.time += FRAME.as_secs_f64();
        let screen_rect =
            Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0) / self.ctx.zoom_factor()));
        let input = RawInput { screen_rect, events, time: Some(self.time), ..RawInput::default() };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.tick(Duration::from_secs_f64(self.time));
            self.app.frame(ui);
        });
        std::hint::black_box(
            self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point),
        );
        let took = began.elapsed();
        output.textures_delta.clear();
        std::thread::sleep(FRAME.saturating_sub(took));
        (
            1e3 * took.as_secs_f64(),
            output.viewport_output.values().any(|own| own.repaint_delay.is_zero()),
        )
    }

    fn wait(&mut self, frames: usize) {
        (0..frames).for_each(|_| _ = self.frame(Vec::new()));
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed: bool| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.frame(vec![event(true), event(false)]);
    }
}

/// A game of 1,000 turns that opens with long relays.
fn long_game() -> Option<Match> {
    let play = |seed: u64| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Match::with_draw_rules(Variant::Obridjie.start(), false);
        for _ in 0..1000 {
            let mut moves = game.position().legal_moves();
            moves.retain(|&mv| matches!(game.position().play(mv), Ok((_, None))));
            game.play(random.choice(moves)?).ok()?;
        }
        game.agree().ok().map(|()| game)
    };
    (0..100_000).find_map(play)
}

fn report(name: &str, mut times: Vec<f64>) -> bool {
    times.sort_by(f64::total_cmp);
    let at = |share: usize| times[(times.len() - 1) * share / 100];
    println!(
        "{name}: {} frames, median {:.2} ms, 99 in 100 within {:.2} ms, longest {:.2} ms",
        times.len(),
        at(50),
        at(99),
        at(100)
    );
    at(99) <= TARGET
}

pub fn measure() -> Result<bool, Box<dyn Error>> {
    let home = home_with_games(10_000)?;
    let file = home.path().join("long.ron");
    sowmill::save(&long_game().ok_or("no game lasted 1,000 turns")?, &file)?;
    let mut bench = Bench::new(&home, Some(file))?;
    bench.press(Modifiers::COMMAND, Key::E);
    bench.press(Modifiers::COMMAND, Key::R);
    bench.wait(180);
    bench.press(Modifiers::NONE, Key::Space);
    let frames = (0..1200).map(|_| bench.frame(Vec::new()));
    let moving: Vec<f64> = frames.filter(|&(_, moving)| moving).map(|(time, _)| time).collect();
    if moving.len() < 600 {
        return Err("the replay did not play".into());
    }
    let replay = report("relays, with analysis, review and 1,000 moves", moving);

    bench.press(Modifiers::COMMAND, Key::L);
    bench.wait(120);
    bench.frame(vec![Event::PointerMoved(pos2(600.0, 400.0))]);
    let wheel = Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: vec2(0.0, -60.0),
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
        modifiers: Modifiers::NONE,
    };
    let scrolling: Vec<f64> = (0..300).map(|_| bench.frame(vec![wheel.clone()]).0).collect();
    Ok(report("scrolling through 10,000 games", scrolling) && replay)
}
