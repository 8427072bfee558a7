//! Rules in the settings file, in the protocol's words.

pub mod mill_words {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::MillRules;

    pub fn serialize<S: Serializer>(rules: &MillRules, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(rules)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<MillRules, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

pub mod sowing_name {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::rules::obridjie::SowingRules;

    pub fn serialize<S: Serializer>(rules: &SowingRules, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(rules.name())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<SowingRules, D::Error> {
        SowingRules::from_name(&String::deserialize(from)?)
            .ok_or_else(|| Error::custom("no sowing game"))
    }
}
