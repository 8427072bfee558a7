//! The screens. One fills the window at a time.

mod home;
mod lesson;
mod library;
mod line;
mod play;
mod practice;
mod replay;
mod screen;
mod setup;
mod stepper;

pub use self::home::Home;
pub use self::lesson::Lesson;
pub use self::library::Library;
pub use self::play::Play;
pub use self::practice::Practice;
pub use self::replay::Replay;
pub use self::screen::{Screen, is_enabled};
pub use self::setup::SetUp;
