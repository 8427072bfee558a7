//! A match under way and its document, with a supplied time and no window.

mod clocks;
mod documents;
mod jobs;
mod playing;
mod support;
