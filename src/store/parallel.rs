//! Sharing work on many files among the cores.

/// What `work` gives for each item, in the items' order.
pub(super) fn in_parallel<I: Sync, T: Send>(
    items: &[I],
    work: impl Fn(&I) -> Option<T> + Sync,
) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let run = |share: &[I]| share.iter().filter_map(&work).collect::<Vec<T>>();
    std::thread::scope(|scope| {
        let threads: Vec<std::thread::ScopedJoinHandle<'_, Vec<T>>> = items
            .chunks(items.len().div_ceil(cores).max(64))
            .map(|share| scope.spawn(move || run(share)))
            .collect();
        let joined = threads.into_iter().map(std::thread::ScopedJoinHandle::join);
        joined.flat_map(|share| share.unwrap_or_else(|e| std::panic::resume_unwind(e))).collect()
    })
}
