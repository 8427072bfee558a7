//! A record and its files: what is saved where, and what to do when they differ.
//!
//! A [`Document`] has up to two files. Its copy among the saved games is written with every change.
//! A file that the user named is written only on request, and a `link` ties the two together.
//! `opening` reads files and writes none; what is to be done about them is decided in `plan` and
//! `mail`, and carried out by the document's first write.

mod events;
mod import;
mod library_copy;
mod link;
pub mod mail;
mod named_file;
pub mod opening;
pub mod plan;
mod record;

pub use events::{FileEvent, FileRequest};
pub use import::{ImportReport, import_all};
pub use link::Link;
pub use record::Document;
