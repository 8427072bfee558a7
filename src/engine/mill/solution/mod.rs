//! The whole of Mølle solved: the solver, its files and their reader.
//!
//! A [`Folder`] is solved once, a [`Solution`] reads it, and engines share [`Solutions`].
//! `docs/mill-solution.md` has the method.

mod board;
mod cpu;
mod distances;
mod ending;
mod error;
mod file;
mod folder;
mod folds;
mod group;
mod lanes;
mod layout;
mod material;
mod opening;
mod plan;
mod progress;
mod reader;
mod round;
mod shared;
mod solve;
mod solver;
mod storage;
mod sweep;
mod transpose;

pub use cpu::Cpu;
pub use error::Error;
pub use folder::{Folder, Status};
pub use material::{Claim, Material, Scope, Table};
pub use opening::Opening;
pub use plan::Estimate;
pub use progress::Progress;
pub use reader::Solution;
pub(super) use shared::Probe;
pub use shared::{Solutions, TooFar};
pub use solve::Total;
pub use solver::Options;
