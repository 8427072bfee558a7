//! The program from outside: its commands and the engine protocol.

mod commands;
mod protocol;
mod runners;
mod solution;
mod support;
