//! More threads for one search.

use std::thread;

use super::root::candidates;
use super::search::{SearchTask, Searcher};
use crate::engine::Stop;
use crate::rules::mill::MoverView;

/// Stops the helpers however the main search ends, also by a panic.
struct StopOnDrop<'a>(&'a Stop);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.set();
    }
}

/// Runs `main`, while `helpers` more threads fill the hash table for it. If one of them
/// panics, so does this.
pub fn with_helpers<T>(
    task: SearchTask,
    board: &MoverView,
    helpers: usize,
    main: impl FnOnce() -> T,
) -> T {
    let done = Stop::default();
    thread::scope(|scope| {
        let _guard = StopOnDrop(&done);
        for helper in 1..=helpers {
            let task = SearchTask { stop: &done, ..task };
            let help = move || {
                let mut turns = candidates(board, task.rules);
                fastrand::Rng::with_seed(helper as u64).shuffle(&mut turns);
                Searcher::new(task).deepen(board, &mut turns, &mut |_| ());
            };
            // A thread that the system refuses only makes the search slower.
            drop(thread::Builder::new().spawn_scoped(scope, help));
        }
        main()
    })
}
