//! Writing to the terminal.

use std::io::{self, Write};

use crate::engine::mill::solution::Solutions;

/// A reader that has gone, such as `head`, has all that it wanted.
pub fn printed(result: io::Result<()>) -> Result<(), String> {
    match result {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Unlike `eprintln!`, this does not panic if standard error is closed.
pub fn tell(message: &str) {
    let _ = writeln!(io::stderr(), "sowmill: {message}");
}

/// Names the files of a solution that have been found damaged or missing.
pub fn name_faults(solutions: &Solutions) {
    for fault in solutions.take_faults() {
        tell(&format!("{fault}; estimates stand in until `sowmill solve` repairs these rules"));
    }
}
