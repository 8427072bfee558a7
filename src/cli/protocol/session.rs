//! Answering commands, one after another.

use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::command::{MOST_THREADS, ProtocolCommand};
use super::go::{Go, Wait};
use super::inbox::{Inbox, Interruption};
use crate::cli::output::name_faults;
use crate::engine::mill::solution::Solutions;
use crate::engine::mill::{MillEngine, Tables};
use crate::engine::{Budget, Engine, GameEngine, Info, Stop, Value, Wdl};
use crate::game::Match;
use crate::rules::{Game, Reason, Variant};

const FIRST_GAME: Variant = Variant::Obridjie;
/// The search that gives each move a value after `stop` came too early for any.
const GLANCE: Budget = Budget::Nodes(10_000);

/// Answers the commands in `input` until `quit`, its end, or a failure to write.
pub fn serve(
    input: impl Read + Send + 'static,
    output: impl Write + Send,
    tables: Tables,
) -> io::Result<()> {
    let solutions = tables.solutions().clone();
    let connection = Connection {
        inbox: Inbox::open(input),
        output: Mutex::new(output),
        is_unheard: false.into(),
        solutions,
    };
    let mut engine = Engine::new(tables);
    let mut game = Match::new(FIRST_GAME.start());
    let (mut seed, mut names_reply) = (None, false);
    while let Some(line) = connection.inbox.next() {
        match line.and_then(|text| ProtocolCommand::parse(&text, &game.position())) {
            Err(cause) => connection.say(&format!("error {cause}"))?,
            Ok(ProtocolCommand::Nothing | ProtocolCommand::Stop) => {}
            Ok(ProtocolCommand::Quit) => break,
            Ok(ProtocolCommand::Uci) => connection.say(&introduction())?,
            Ok(ProtocolCommand::IsReady) => connection.say("readyok")?,
            Ok(ProtocolCommand::NewGame) => {
                game = Match::new(game.variant().start());
                engine.reset(seed.unwrap_or_else(|| fastrand::u64(..)));
            }
            Ok(ProtocolCommand::Threads(count)) => engine.set_threads(count),
            Ok(ProtocolCommand::Seed(number)) => {
                seed = (number != 0).then_some(number);
                engine.reset(seed.unwrap_or_else(|| fastrand::u64(..)));
            }
            Ok(ProtocolCommand::Hash(megabytes)) => engine.set_hash(megabytes),
            Ok(ProtocolCommand::Ponder(on)) => names_reply = on,
            Ok(ProtocolCommand::Set(new)) => game = *new,
            Ok(ProtocolCommand::Status) => connection.say(&game.status(game.head()))?,
            Ok(ProtocolCommand::Perft(depth)) => connection.perft(&game, depth)?,
            Ok(ProtocolCommand::Go(go)) => connection.go(&mut engine, &game, &go, names_reply)?,
            Ok(ProtocolCommand::Values(time)) => connection.values(&mut engine, &game, time)?,
            Ok(ProtocolCommand::Verdicts) => connection.verdicts(&mut engine, &game)?,
        }
    }
    Ok(())
}

fn introduction() -> String {
    let variants = Game::ALL.into_iter().flat_map(Game::named_variants);
    let variants: String = variants.map(|variant| format!(" var {variant}")).collect();
    format!(
        "id name Sowmill {}\nid author the Sowmill project\n\
         option name Threads type spin default 1 min 1 max {MOST_THREADS}\n\
         option name Seed type spin default 0 min 0 max {}\n\
         option name Hash type spin default {} min 1 max {}\n\
         option name Ponder type check default false\n\
         option name UCI_Variant type combo default {FIRST_GAME}{variants}\nuciok",
        env!("CARGO_PKG_VERSION"),
        i32::MAX,
        MillEngine::USUAL_HASH,
        MillEngine::MOST_HASH,
    )
}

fn info_line(Info { depth, nodes, value, line }: Info, time: Duration) -> String {
    let score = match value {
        Value::Final(lead) => format!("cp {}", 100 * lead),
        Value::Estimate(score) | Value::Lead(score) => format!("cp {score}"),
        Value::Draw | Value::Proved(Wdl::Draw, _) => "cp 0".to_owned(),
        Value::Proved(..) => value.to_string(),
        // UCI counts a side's own moves, not turns.
        Value::Win(turns) => format!("mate {}", turns.div_ceil(2)),
        Value::Loss(turns) => format!("mate -{}", turns.div_ceil(2)),
    };
    let moves: String = line.iter().map(|mv| format!(" {mv}")).collect();
    format!("info depth {depth} score {score} nodes {nodes} time {} pv{moves}", time.as_millis())
}

fn can_be_stopped(line: &str) -> bool {
    matches!(line.split_whitespace().next(), Some("go" | "values" | "verdicts" | "perft"))
}

/// Both directions of the conversation.
struct Connection<W> {
    inbox: Inbox,
    output: Mutex<W>,
    /// Whether the reader of the output has gone.
    is_unheard: AtomicBool,
    solutions: Solutions,
}

impl<W: Write + Send> Connection<W> {
    fn say(&self, text: &str) -> io::Result<()> {
        let mut output = self.output.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(output, "{text}")?;
        output.flush()
    }

    fn perft(&self, game: &Match, depth: u32) -> io::Result<()> {
        let position = game.position();
        let ended = game.outcome().is_some_and(|outcome| outcome.reason == Reason::Endless);
        let stop = Stop::default();
        let nodes = self.beside(
            || if ended && depth > 0 { Some(0) } else { position.perft(depth, &|| stop.is_set()) },
            || {
                if let Interruption::Urgent(text) =
                    self.inbox.watch(|text| text == "stop", None, false)
                {
                    if self.inbox.has_passed(can_be_stopped) {
                        self.inbox.put_back(text);
                    }
                    stop.set();
                }
            },
        );
        self.say(&nodes.map_or("error perft was stopped".to_owned(), |n| format!("nodes {n}")))
    }

    fn go(&self, engine: &mut Engine, game: &Match, go: &Go, names_reply: bool) -> io::Result<()> {
        if game.outcome().is_some() {
            if go.wait.ponder {
                self.search(go.wait, |_| ());
            }
            return self.say("bestmove none");
        }
        let (history, start, mut line) = (game.history(), Instant::now(), Vec::new());
        let best = self.search(go.wait, |stop| {
            engine.choose_among(&history, &go.only, go.limit, stop, &mut |info| {
                line.clone_from(&info.line);
                let is_spent = go.nodes.is_some_and(|most| info.nodes >= most);
                let is_unheard = self.say(&info_line(info, start.elapsed())).is_err();
                self.is_unheard.fetch_or(is_unheard, Ordering::Relaxed);
                if is_unheard || is_spent {
                    stop.set();
                }
            })
        });
        let best =
            best.or(go.only.first().copied()).or_else(|| history.position.legal_moves().pop());
        self.say(&match (best, &line[..]) {
            (Some(mv), &[first, reply, ..]) if names_reply && first == mv => {
                format!("bestmove {mv} ponder {reply}")
            }
            (Some(mv), _) => format!("bestmove {mv}"),
            (None, _) => "bestmove none".to_owned(),
        })
    }

    fn values(&self, engine: &mut Engine, game: &Match, time: Duration) -> io::Result<()> {
        if game.outcome().is_none() {
            let position = game.position();
            let mut values = self
                .search(Wait::default(), |stop| engine.values(&position, Budget::Time(time), stop));
            if values.is_empty() {
                values = engine.values(&position, GLANCE, &Stop::default());
            }
            values.iter().try_for_each(|(mv, value)| self.say(&format!("value {mv} {value}")))?;
        }
        self.say("done")
    }

    fn verdicts(&self, engine: &mut Engine, game: &Match) -> io::Result<()> {
        if game.outcome().is_none() {
            let position = game.position();
            let mut verdicts =
                self.search(Wait::default(), |stop| engine.verdicts(&position, stop));
            if verdicts.is_empty() {
                let values = engine.values(&position, GLANCE, &Stop::default());
                verdicts.extend(values.into_iter().map(|(mv, value)| (mv, value.wdl())));
            }
            for (mv, result) in verdicts {
                let result = result.map_or("unknown".to_owned(), |result| result.to_string());
                self.say(&format!("verdict {mv} {result}"))?;
            }
        }
        self.say("done")
    }

    /// Runs a search, and meanwhile obeys `stop`, `isready`, `ponderhit` and `quit`.
    fn search<T: Send>(&self, wait: Wait, work: impl FnOnce(&Stop) -> T + Send) -> T {
        let stop = Stop::default();
        let from_now = || wait.cut_off.map(|time| Instant::now() + time);
        let listen = || {
            let (mut pondering, mut is_done) = (wait.ponder, false);
            let mut deadline = if pondering { None } else { from_now() };
            loop {
                let is_held = pondering || wait.infinite;
                if is_done && !is_held {
                    break;
                }
                let urgent = |text: &str| {
                    matches!(text, "stop" | "isready" | "quit")
                        || (pondering && text == "ponderhit")
                };
                match self.inbox.watch(urgent, deadline, is_held) {
                    Interruption::Urgent(text)
                        if text == "isready" && self.say("readyok").is_ok() => {}
                    Interruption::Urgent(text) if text == "ponderhit" => {
                        (pondering, deadline) = (false, from_now())
                    }
                    // What was asked before is still answered, and its searches are cut short too.
                    Interruption::Urgent(text)
                        if text == "quit" || self.inbox.has_passed(can_be_stopped) =>
                    {
                        self.inbox.put_back(text);
                        break;
                    }
                    Interruption::Rung if !self.is_unheard.load(Ordering::Relaxed) => {
                        is_done = true
                    }
                    _ => break,
                }
            }
            stop.set();
        };
        let found = self.beside(|| work(&stop), listen);
        name_faults(&self.solutions);
        found
    }

    /// Runs `work` on a thread, which rings the inbox when it is done, and `listen` on this one.
    fn beside<T: Send>(&self, work: impl FnOnce() -> T + Send, listen: impl FnOnce()) -> T {
        struct Bell<'a>(&'a Inbox);
        impl Drop for Bell<'_> {
            fn drop(&mut self) {
                self.0.ring();
            }
        }
        thread::scope(|scope| {
            let worker = scope.spawn(|| {
                let _bell = Bell(&self.inbox);
                work()
            });
            listen();
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }
}
