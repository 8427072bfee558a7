//! The command line: the engine protocol and the commands that need no display.

mod commands;
mod manual;
mod output;
pub mod protocol;
mod solve;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

use self::output::{printed, tell};
use crate::engine::mill::Tables;
use crate::store::Folders;

/// Play, replay and study two old board games: Obridjie and Mølle (Nine Men's Morris).
///
/// Without a command it opens the window. No command needs a display.
#[derive(Parser)]
#[command(name = "sowmill", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// A game to open in the window
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Speak the engine protocol, a dialect of UCI, on standard input and output
    Engine,
    /// Print a game's position, legal moves and result
    Show {
        #[command(flatten)]
        source: GameFile,
        /// After this many turns, not at the end
        #[arg(long, value_name = "N")]
        ply: Option<usize>,
    },
    /// Write a game as .ron or .pgn
    Convert {
        #[command(flatten)]
        source: GameFile,
        /// The file to write; its extension names the format
        out: PathBuf,
    },
    /// Print each turn with its mark and the best move
    Review {
        #[command(flatten)]
        source: GameFile,
    },
    /// Build the endgame tables of Mølle's presets into the cache folder
    Tables,
    /// Solve Mølle into the cache folder, so that every verdict is exact; goes on where it stopped
    Solve {
        /// A preset and any switches, such as `tournament` or `molle flying=off`
        #[arg(default_value = "molle")]
        rules: Vec<String>,
    },
    /// Write the manual pages into a folder, for a package
    #[command(hide = true)]
    Manual { folder: PathBuf },
}

#[derive(Args)]
struct GameFile {
    /// A saved game, PGN, a PlayOK record or a list of moves
    file: PathBuf,
    /// Which of several games in the file, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    game: Option<usize>,
}

/// Does what the command line asks. `window` opens the window, with a file if one was named.
pub fn run(window: impl FnOnce(Option<PathBuf>) -> Result<(), String>) -> ExitCode {
    let parsed = Arguments::try_parse();
    if !matches!(parsed, Ok(Arguments { command: None, .. })) {
        attach_console();
    }
    let arguments = parsed.unwrap_or_else(|error| error.exit());
    let result = match arguments.command {
        None => window(arguments.file).inspect_err(|_| attach_console()),
        Some(CliCommand::Engine) => printed(protocol::serve(io::stdin(), io::stdout(), tables())),
        Some(CliCommand::Show { source, ply }) => commands::show(&source, ply),
        Some(CliCommand::Convert { source, out }) => commands::convert(&source, &out),
        Some(CliCommand::Review { source }) => commands::review(&source),
        Some(CliCommand::Manual { folder }) => manual::write(Arguments::command(), &folder),
        Some(CliCommand::Tables) => commands::build_tables(),
        Some(CliCommand::Solve { rules }) => match rules.join(" ").parse() {
            Ok(rules) => solve::solve(rules),
            Err(why) => clap::Error::raw(ErrorKind::InvalidValue, format!("{why}\n")).exit(),
        },
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            tell(&message);
            ExitCode::FAILURE
        }
    }
}

/// On Windows the program starts without a console, so a command borrows its caller's. Streams
/// that are piped or redirected stay as they are.
fn attach_console() {
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

fn tables() -> Tables {
    Tables::new(Folders::of_user().map(|folders| folders.tables()))
}
