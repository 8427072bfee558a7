//! Files of weights.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use sowmill::MillRules;
use sowmill::engine::mill::network::{self, Network, WeightRow};
use sowmill::store::write_atomically;

/// An error that names its file.
pub fn about(path: &Path, cause: impl Display) -> String {
    format!("{}: {cause}", path.display())
}

pub fn read(path: &Path) -> Result<Vec<WeightRow>, String> {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    network::parse(&text).ok_or_else(|| about(path, "not a weights file"))
}

/// The network in a file, or else the built-in one.
pub fn network(rules: MillRules, path: Option<&Path>) -> Result<Arc<Network>, String> {
    path.map_or_else(|| Ok(Network::tuned(rules)), |path| Ok(Arc::new(Network::new(&read(path)?))))
}

pub fn write(
    path: &Path,
    command: &str,
    rules: MillRules,
    rows: &[WeightRow],
) -> Result<(), String> {
    let lines: Vec<String> =
        rows.iter().map(|row| row.map(|weight| weight.to_string()).join(" ")).collect();
    let text =
        format!("# Written by `sowmill-lab mill {command}` for `{rules}`.\n{}\n", lines.join("\n"));
    write_atomically(path, text.as_bytes()).map_err(|error| about(path, error))
}
