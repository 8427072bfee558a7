//! Work on other threads, which can be cancelled and cannot fail unnoticed.

mod job;
mod stop;
mod worker;

pub use job::{Crash, Job, Wake};
pub use stop::Stop;
pub use worker::{Barrier, Worker};
