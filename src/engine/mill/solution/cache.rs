//! A cache that keeps what was used lately.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// When the recent values fill half of the room, they replace the older ones.
pub struct Cache<K, V> {
    recent: FxHashMap<K, V>,
    older: FxHashMap<K, V>,
    recent_bytes: usize,
    most_bytes: usize,
    bytes_of: fn(&V) -> usize,
}

impl<K: Copy + Eq + Hash, V> Cache<K, V> {
    pub fn new(most_bytes: usize, bytes_of: fn(&V) -> usize) -> Cache<K, V> {
        let (recent, older) = Default::default();
        Cache { recent, older, recent_bytes: 0, most_bytes, bytes_of }
    }

    /// The value of `key`, which is made if the cache does not have it.
    pub fn get<E>(&mut self, key: K, make: impl FnOnce() -> Result<V, E>) -> Result<&V, E> {
        if !self.recent.contains_key(&key) {
            let value = self.older.remove(&key).map_or_else(make, Ok)?;
            if self.recent_bytes > self.most_bytes / 2 {
                self.older = std::mem::take(&mut self.recent);
                self.recent_bytes = 0;
            }
            self.recent_bytes += (self.bytes_of)(&value);
            self.recent.insert(key, value);
        }
        Ok(&self.recent[&key])
    }
}
