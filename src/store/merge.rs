//! Reading and merging settings field by field, as text. That needs no list of the fields, and
//! keeps those that this version cannot read.

use std::collections::{BTreeMap, BTreeSet};
use std::{fmt, io};

use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserializer, Serialize};

/// The version of the settings file.
const VERSION: u64 = 2;

/// The text of each field's value, by the field's name.
#[derive(Default)]
pub(super) struct Fields(BTreeMap<String, String>);

impl Fields {
    pub fn parse(text: &str) -> Option<Fields> {
        let mut parser = ron::Deserializer::from_str(text).ok()?;
        let fields = parser.deserialize_struct("Settings", &[], Fields::default()).ok()?;
        parser.end().ok().map(|()| fields)
    }

    /// Those lines of a damaged file that are whole fields by themselves.
    pub fn salvage(text: &str) -> Fields {
        let lines = text.lines().filter_map(|line| Fields::parse(&format!("({line}\n)")));
        Fields(lines.flat_map(|fields| fields.0).collect())
    }

    pub fn of(settings: &impl Serialize) -> io::Result<Fields> {
        let layout = ron::ser::PrettyConfig::new().depth_limit(1);
        (ron::ser::to_string_pretty(settings, layout).ok().as_deref().and_then(Fields::parse))
            .ok_or_else(|| io::Error::other("the settings cannot be written as RON"))
    }

    /// Version 1 had a field `tournament`, which if true overrode `mill_rules`.
    pub fn upgraded(mut self) -> Fields {
        if self.0.remove("tournament").is_some_and(|value| value == "true") {
            self.0.insert("mill_rules".to_owned(), "\"tournament\"".to_owned());
        }
        self
    }

    /// The version, if it is later than ours.
    pub fn newer(&self) -> Option<u64> {
        self.0.get("version")?.parse().ok().filter(|&version| version > VERSION)
    }

    /// A `T` of the fields that suit it, and the names of the others. `T` must have a default for
    /// every field.
    pub fn read<T: DeserializeOwned + Default>(&self) -> (T, Vec<String>) {
        let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
        let (mut sound, mut bad) = (String::new(), Vec::new());
        for (name, value) in &self.0 {
            let field = line(name, value);
            match options.from_str::<T>(&format!("({field})")) {
                Ok(_) => sound += &field,
                Err(_) => bad.push(name.clone()),
            }
        }
        (options.from_str(&format!("({sound})")).unwrap_or_default(), bad)
    }

    /// Takes over what differs between `before` and `after`. A list of strings counts as a set.
    pub fn apply(&mut self, before: &Fields, after: Fields) {
        for (name, new) in after.0 {
            let Some(old) = before.0.get(&name).filter(|&old| *old != new) else {
                continue;
            };
            let stored = self.0.remove(&name);
            let merged = stored.as_ref().and_then(|stored| merge_sets(stored, old, &new));
            // A stored list that cannot be read is kept under another name, as the user only meant to add to it.
            if merged.is_none()
                && set(&new).is_some()
                && let Some(unread) = stored
            {
                self.0.insert(format!("{name}_unread"), unread);
            }
            self.0.insert(name, merged.unwrap_or(new));
        }
    }

    pub fn to_text(&self) -> String {
        let version = self.newer().unwrap_or(VERSION).to_string();
        let others = self.0.iter().filter(|&(name, _)| name != "version");
        let lines: String = others.map(|(name, value)| line(name, value)).collect();
        format!("(\n{}{lines})\n", line("version", &version))
    }
}

fn line(name: &str, value: &str) -> String {
    let raw = name.starts_with(char::is_numeric) || name.contains(['.', '+', '-']);
    format!("    {}{name}: {value},\n", if raw { "r#" } else { "" })
}

fn set(text: &str) -> Option<BTreeSet<String>> {
    ron::from_str(text).ok()
}

fn merge_sets(stored: &str, before: &str, after: &str) -> Option<String> {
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
