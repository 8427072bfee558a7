//! Rules and clocks in the settings file, in the words of the protocol and of PGN.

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
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

pub mod time_control {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::game::TimeControl;

    pub fn serialize<S: Serializer>(clock: &Option<TimeControl>, to: S) -> Result<S::Ok, S::Error> {
        clock.map(|clock| clock.to_string()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<TimeControl>, D::Error> {
        let parse =
            |text: String| TimeControl::parse(&text).ok_or(Error::custom("no time control"));
        Option::deserialize(from)?.map(parse).transpose()
    }
}
