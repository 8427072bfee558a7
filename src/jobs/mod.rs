//! Work on other threads, which can be cancelled and cannot fail unnoticed.

mod job;
mod stop;

pub use job::Job;
pub use stop::Stop;
