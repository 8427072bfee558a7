//! Merging settings field by field, as text. That needs no list of the fields, and keeps those of
//! a newer version.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{MapAccess, Visitor};

use super::{Fault, Settings};

/// The version of the settings file. It rises only if a field changes its meaning.
const VERSION: &str = "1";

/// The text of each field's value, by the field's name.
pub(super) struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn parse(text: &str) -> Option<Fields> {
        let mut parser = ron::Deserializer::from_str(text).ok()?;
        parser.deserialize_struct("Settings", &[], Fields(BTreeMap::new())).ok()
    }

    pub fn of(settings: &Settings) -> Result<Fields, Fault> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(1);
        (ron::ser::to_string_pretty(settings, layout).ok().as_deref().and_then(Fields::parse))
            .ok_or_else(|| Fault::System("the settings cannot be written as RON".to_owned()))
    }

    /// Takes over what differs between `before` and `after`. A list of strings counts as a set.
    pub fn apply(&mut self, before: &Fields, after: Fields) {
        for (name, new) in after.0 {
            let Some(old) = before.0.get(&name).filter(|&old| *old != new) else {
                continue;
            };
            let merged = self.0.get(&name).and_then(|stored| merge_sets(stored, old, &new));
            self.0.insert(name, merged.unwrap_or(new));
        }
    }

    pub fn to_text(&self) -> String {
        let version = self.0.get("version").map_or(VERSION, String::as_str);
        let mut text = format!("(\n    version: {version},\n");
        for (name, value) in self.0.iter().filter(|&(name, _)| name != "version") {
            text += &format!("    {name}: {value},\n");
        }
        text + ")\n"
    }
}

fn merge_sets(stored: &str, before: &str, after: &str) -> Option<String> {
    let set = |text: &str| ron::from_str::<BTreeSet<String>>(text).ok();
    let (stored, before, after) = (set(stored)?, set(before)?, set(after)?);
    let merged = &(&stored - &(&before - &after)) | &(&after - &before);
    ron::ser::to_string_pretty(&merged, ron::ser::PrettyConfig::new().compact_arrays(true)).ok()
}

impl<'de> Visitor<'de> for Fields {
    type Value = Fields;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("settings")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Fields, A::Error> {
        while let Some((name, value)) = map.next_entry::<String, &RawValue>()? {
            self.0.insert(name, value.trim().get_ron().to_owned());
        }
        Ok(self)
    }
}
