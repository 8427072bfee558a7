//! Any line gives a command or one line of error. Searches are read, not run.
#![no_main]

use sowmill::cli::protocol::ProtocolCommand;
use sowmill::{Position, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut position: Position = Variant::Obridjie.start();
    for line in text.lines() {
        match ProtocolCommand::parse(line, &position) {
            Ok(ProtocolCommand::Set(game)) => {
                assert!(game.status(game.head()).starts_with("position "));
                position = game.position();
            }
            Ok(_) => {}
            Err(cause) => assert!(!cause.contains(char::is_control)),
        }
    }
});
