//! `solve`.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::output::printed;
use crate::engine::Stop;
use crate::engine::mill::solution::{
    Estimate, Folder, Progress, SolutionError, SolveOptions, check_rules,
};
use crate::rules::MillRules;
use crate::store::Folders;

const BAR_STEPS: u64 = 1000;
/// A solve that has just been killed holds its lock until the system has cleared it away.
const PATIENCE: Duration = Duration::from_secs(3);
/// Up to so many files that a run has written are listed.
const MOST_LISTED: usize = 10;

fn say(line: &str) -> Result<(), String> {
    printed(writeln!(io::stdout(), "{line}"))
}

fn size(bytes: u64) -> String {
    match bytes.div_ceil(1_000_000) {
        megabytes @ ..1000 => format!("{megabytes} MB"),
        megabytes => format!("{:.1} GB", megabytes as f64 / 1000.0),
    }
}

fn time(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..90 => format!("{} s", seconds.max(1)),
        seconds => format!("{} min", (seconds + 30) / 60),
    }
}

fn cost(folder: &Folder, estimate: Estimate) -> String {
    let (rules, status) = (folder.rules(), folder.status());
    if status.solved {
        return format!("{rules} is solved; checking its files, and repairing any that is damaged");
    }
    format!(
        "{} {rules} takes about {}, {} of disk ({} while it runs) and {} of memory.\n\
         It can be stopped at any time, and goes on when it is started again.",
        if status.bytes == 0 { "Solving" } else { "The rest of" },
        time(estimate.time),
        size(estimate.disk),
        size(estimate.working_disk),
        size(estimate.memory),
    )
}

/// A bar on a terminal. Anywhere else, a line at each percent.
fn progress_shower(bar: &ProgressBar) -> impl FnMut(Progress) + Send {
    let mut shown = None;
    move |Progress { checking, done, time_left }| {
        let share = checking.unwrap_or(done);
        let doing = match checking {
            Some(_) => "checking the files".to_owned(),
            None => format!("about {} left", time(time_left)),
        };
        let percent = (share * 100.0) as u32;
        let step = (checking.is_some(), if checking.is_some() { percent / 10 } else { percent });
        if bar.is_hidden() && done < 1.0 && shown.replace(step) != Some(step) {
            // Progress that nobody reads is no reason to stop.
            let _ = writeln!(io::stderr(), "{percent}%, {doing}");
        }
        bar.set_position((share * BAR_STEPS as f32) as u64);
        bar.set_message(doing);
    }
}

pub(super) fn solve(rules: MillRules) -> Result<(), String> {
    let user = Folders::of_user();
    let cache = user.ok_or("there is no home folder for the solution; set SOWMILL_HOME")?.tables();
    let (folder, options) = (Folder::new(&cache, rules), SolveOptions::default());
    check_rules(rules).map_err(|error| error.to_string())?;
    say(&cost(&folder, folder.estimate(options)))?;

    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {msg:18}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(BAR_STEPS).with_style(style);
    let start = Instant::now();
    let solved = loop {
        match folder.solve(options, &Stop::default(), &mut progress_shower(&bar)) {
            Err(SolutionError::Busy) if start.elapsed() < PATIENCE => thread::sleep(PATIENCE / 30),
            solved => break solved,
        }
    };
    bar.finish_and_clear();

    let mut written = solved.map_err(|error| error.to_string())?;
    written.retain(|total| total.table.is_kept());
    if written.len() <= MOST_LISTED {
        written.iter().try_for_each(|total| say(&format!("wrote {}", total.table)))?;
    }
    say(&format!("{rules}: solved, {} in {}", size(folder.status().bytes), folder.path().display()))
}
