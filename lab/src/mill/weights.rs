//! Files of weights.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use sowmill::MillRules;
use sowmill::engine::mill::network::{self, Network, WeightRow};

/// An error that names its file.
pub fn about(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<WeightRow>, String> {
    let bytes = fs::read(path).map_err(|error| about(path, error))?;
    network::decode(&bytes).ok_or_else(|| about(path, "not a weights file"))
}

/// The network in a file, or else the built-in one.
pub fn network(rules: MillRules, path: Option<&Path>) -> Result<Arc<Network>, String> {
    path.map_or_else(|| Ok(Network::tuned(rules)), |path| Ok(Arc::new(Network::new(&read(path)?))))
}
