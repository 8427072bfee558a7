//! A match under way and its document, with a supplied time and no window.

mod documents;
mod jobs;
mod playing;
mod support;
