//! Practice without the window.

mod endings;
mod exercises;
mod explorer;
mod progress;
mod puzzles;
mod support;
mod worksheets;
