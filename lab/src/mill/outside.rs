//! An engine in a process of its own, driven over UCI.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fmt, fs, thread};

use sowmill::rules::mill::Event;
use sowmill::{Match, Move, Position, Variant};

/// An engine that is silent for this long is taken to hang.
const PATIENCE: Duration = Duration::from_secs(120);
/// Linux reports CPU time in hundredths of a second.
const MS_PER_TICK: f64 = 10.0;

/// How an engine writes its moves.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Dialect {
    /// `game` picks the rules, and a token is a whole turn
    Sowmill,
    /// Options pick the rules, a removal is a move of its own, and passes are left out
    Sanmill,
}

/// How to start an engine, and how to ask it for a move.
pub struct Entrant<'a> {
    pub command: &'a str,
    pub dialect: Dialect,
    pub options: &'a [(String, String)],
    pub go: &'a str,
}

pub struct Outside<'a> {
    entrant: Entrant<'a>,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    turns: u32,
    wall: Duration,
    /// The CPU time used in turns, on systems that tell.
    ticks: Option<u64>,
}

impl<'a> Outside<'a> {
    pub fn start(entrant: Entrant<'a>) -> Result<Outside<'a>, String> {
        let words = shlex::split(entrant.command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or(format!("`{}` is no command line", entrant.command))?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("cannot start {program}: {error}"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, lines) = mpsc::channel::<String>();
        thread::spawn(move || {
            BufReader::new(output).lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        let mut engine = Outside {
            entrant,
            child,
            input,
            lines,
            turns: 0,
            wall: Duration::ZERO,
            ticks: Some(0),
        };
        engine.send("uci")?;
        engine.expect("uciok")?;
        for (name, value) in engine.entrant.options {
            engine.send(&format!("setoption name {name} value {value}"))?;
        }
        Ok(engine)
    }

    fn fault(&self, cause: impl fmt::Display) -> String {
        format!("`{}` {cause}", self.entrant.command)
    }

    fn send(&mut self, line: &str) -> Result<(), String> {
        let sent = self.input.write_all(format!("{line}\n").as_bytes());
        sent.map_err(|error| self.fault(format!("does not listen: {error}")))
    }

    /// Reads until a line has the word `key`, and returns the word after it.
    fn expect(&mut self, key: &str) -> Result<String, String> {
        loop {
            let line = self.lines.recv_timeout(PATIENCE).map_err(|error| match error {
                RecvTimeoutError::Timeout => self.fault(format!("does not say `{key}`")),
                RecvTimeoutError::Disconnected => self.fault(format!("ended before `{key}`")),
            })?;
            // A match with an option or a move ignored would measure something else.
            let complaints = ["error", "info string unsupported", "info string illegal"];
            if complaints.iter().any(|complaint| line.starts_with(complaint)) {
                return Err(self.fault(format!("says: {line}")));
            }
            let mut words = line.split_whitespace().skip_while(|&word| word != key);
            if words.next().is_some() {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
    }

    pub fn new_game(&mut self, variant: Variant) -> Result<(), String> {
        if self.entrant.dialect == Dialect::Sowmill {
            self.send(&format!("game {variant}"))?;
        }
        self.send("ucinewgame\nisready")?;
        self.expect("readyok").map(drop)
    }

    fn ask(&mut self, moves: &str) -> Result<String, String> {
        self.send(&format!("position startpos moves {moves}\ngo {}", self.entrant.go))?;
        self.expect("bestmove")
    }

    fn whole_turn(&mut self, game: &Match) -> Result<String, String> {
        if self.entrant.dialect == Dialect::Sowmill {
            return self.ask(&game.moves().map(|mv| format!("{mv} ")).collect::<String>());
        }
        let moves = sanmill_moves(game);
        let legal: Vec<String> =
            game.position().legal_moves().iter().map(Move::to_string).collect();
        let mut turn = self.ask(&moves)?;
        let step = format!("{turn}x");
        let removals = legal.iter().find(|mv| mv.starts_with(&step));
        for _ in 0..removals.map_or(0, |mv| mv.matches('x').count()) {
            turn += &self.ask(&format!("{moves}{}", turn.replace('x', " x")))?;
        }
        Ok(turn)
    }

    /// What the engine would play in a game that began at the start position.
    pub fn turn(&mut self, game: &Match) -> Result<String, String> {
        let (before, start) = (self.cpu_ticks(), Instant::now());
        let answer = self.whole_turn(game)?;
        self.wall += start.elapsed();
        self.turns += 1;
        let used = self.cpu_ticks().zip(before).map(|(after, before)| after - before);
        self.ticks = self.ticks.zip(used).map(|(sum, used)| sum + used);
        Ok(answer)
    }

    /// User and system time of all the process's threads.
    fn cpu_ticks(&self) -> Option<u64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        let fields = stat.rsplit_once(')')?.1.split_whitespace();
        fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().ok()).sum()
    }

    /// The mean time of a turn.
    pub fn usage(&self) -> String {
        let turns = f64::from(self.turns.max(1));
        let cpu = |ticks: u64| format!(" (CPU {:.1})", ticks as f64 * MS_PER_TICK / turns);
        let cpu = self.ticks.map(cpu).unwrap_or_default();
        format!("{:.1} ms{cpu}", 1000.0 * self.wall.as_secs_f64() / turns)
    }
}

/// The moves of a game with each removal apart, in an order in which they may be made.
fn sanmill_moves(game: &Match) -> String {
    let Position::Mill(mut board) = game.start() else {
        unreachable!("only Mølle is played here")
    };
    let mut events = Vec::new();
    for mv in game.moves() {
        if let Move::Mill(mv) = mv {
            board.make(mv, &mut events);
        }
    }
    let words = events.into_iter().filter_map(|event| match event {
        Event::Place { to } => Some(format!("{to} ")),
        Event::Slide { from, to } => Some(format!("{from}-{to} ")),
        Event::Take { point } => Some(format!("x{point} ")),
        Event::Mill { .. } | Event::Pass => None,
    });
    words.collect()
}

impl Drop for Outside<'_> {
    fn drop(&mut self) {
        // Both fail only if the engine has gone already.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
