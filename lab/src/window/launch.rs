//! Starting real windows, each in a process of its own.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use sowmill::store::Folders;
use sowmill::ui::{self, App, AppOptions};
use sowmill::{Match, Variant};

use crate::window::home_with_games;

const SETTLING: Duration = Duration::from_secs(3);
const IDLING: Duration = Duration::from_secs(5);

static FRAMES: AtomicU32 = AtomicU32::new(0);

/// Sowmill or nothing, with a line printed once the first frame is on the screen.
struct Watched(Option<App>, bool);

impl eframe::App for Watched {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        // The second frame begins when the first has been drawn and shown.
        match ui.ctx().cumulative_frame_nr() {
            0 => ui.ctx().request_repaint(),
            _ if !self.1 => {
                println!("shown");
                std::process::exit(0);
            }
            _ => {}
        }
        FRAMES.fetch_add(1, Ordering::Relaxed);
        match &mut self.0 {
            Some(app) => app.frame(ui),
            None => drop(ui.label("Empty")),
        }
    }
}

/// The clock ticks for which this process has run, where the system tells.
pub fn ticks() -> Option<u64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    stat.rsplit(')')
        .next()?
        .split_whitespace()
        .skip(11)
        .take(2)
        .map(|n| n.parse::<u64>().ok())
        .sum()
}

pub fn child(home: Option<PathBuf>, idle: bool, file: Option<PathBuf>) -> eframe::Result {
    if idle {
        std::thread::spawn(|| {
            std::thread::sleep(SETTLING);
            let (frames, before) = (FRAMES.load(Ordering::Relaxed), ticks());
            std::thread::sleep(IDLING);
            let used = ticks().zip(before).map(|(now, then)| now - then);
            let used = used.map_or("unknown".to_owned(), |used| used.to_string());
            println!("{} frames, {used} clock ticks", FRAMES.load(Ordering::Relaxed) - frames);
            std::process::exit(0);
        });
    }
    let native = match home {
        Some(_) => ui::native_options(None),
        None => eframe::NativeOptions {
            viewport: egui::ViewportBuilder::default().with_inner_size([1040.0, 720.0]),
            ..Default::default()
        },
    };
    let create = |creation: &eframe::CreationContext<'_>| {
        let app = home.map(|home| {
            ui::install(&creation.egui_ctx);
            App::new(
                &creation.egui_ctx,
                AppOptions {
                    folders: Folders::under(&home),
                    file,
                    build_tables: true,
                    solver: Default::default(),
                },
            )
        });
        Ok(Box::new(Watched(app, idle)) as Box<dyn eframe::App>)
    };
    eframe::run_native("Sowmill", native, Box::new(create))
}

/// The child's line, and how long it took to come.
fn run(
    home: Option<&Path>,
    flags: &[&std::ffi::OsStr],
) -> Result<(String, Duration), Box<dyn Error>> {
    let began = Instant::now();
    let mut command = Command::new(std::env::current_exe()?);
    let mut child =
        command.args(["window", "child"]).args(home).args(flags).stdout(Stdio::piped()).spawn()?;
    let line = child.stdout.take().and_then(|out| BufReader::new(out).lines().next());
    let took = began.elapsed();
    child.wait()?;
    Ok((line.ok_or("the window did not open")??, took))
}

pub fn compare(runs: u16) -> Result<bool, Box<dyn Error>> {
    let (empty, full) = (home_with_games(0)?, home_with_games(10_000)?);
    let cases: [(&str, Option<&Path>); 3] = [
        ("empty eframe app", None),
        ("Sowmill", Some(empty.path())),
        ("with 10,000 games", Some(full.path())),
    ];
    let mut times: [Vec<Duration>; 3] = Default::default();
    for _ in 0..runs {
        for ((_, home), times) in cases.iter().zip(&mut times) {
            times.push(run(*home, &[])?.1);
        }
    }
    let medians = times.map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f64()
    });
    for ((name, _), median) in cases.iter().zip(medians) {
        println!("first frame, {name}: {:.0} ms, {:.2} times", 1e3 * median, median / medians[0]);
    }
    let mut met = medians.iter().all(|median| median / medians[0] <= 1.15);

    let game = empty.path().join("game.ron");
    sowmill::save(&Match::new(Variant::Obridjie.start()), &game)?;
    let idle = "--idle".as_ref();
    for (name, flags) in
        [("start screen", vec![idle]), ("a game", vec![idle, "--file".as_ref(), game.as_ref()])]
    {
        let line = run(Some(empty.path()), &flags)?.0;
        println!("idle for {} s, {name}: {line}", IDLING.as_secs());
        met &= line.starts_with("0 frames");
    }
    Ok(met)
}
