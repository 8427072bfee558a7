//! The threads that serve a match.

use crate::engine::mill::Tables;
use crate::engine::{Engine, GameEngine};
use crate::jobs::{Wake, Worker};
use crate::store::{Folders, Saver};

/// The engine and the disk. Dropping them waits until all is written.
pub struct Workers {
    /// The one engine, which keeps what it has found between moves, and may use all cores.
    pub engine: Worker<Engine>,
    pub saver: Saver,
    /// The tables that the engine probes.
    pub tables: Tables,
}

impl Workers {
    /// `wake` is called whenever either has news.
    pub fn start(folders: &Folders, wake: Wake) -> Workers {
        let tables = Tables::new(Some(folders.tables()));
        let shared = tables.clone();
        let engine = Worker::start(wake.clone(), move || {
            let mut engine = Engine::new(shared.clone());
            engine.set_threads(std::thread::available_parallelism().map_or(1, usize::from));
            engine
        });
        Workers { engine, saver: Saver::start(folders.clone(), wake), tables }
    }
}
