//! Rules as text: a preset and the switches that differ from it, `molle flying=off quiet=40`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Blocked, Double, MillRules, Preset, Slide, Take};
use crate::rules::VariantError;

const TAKE: [(&str, Take); 2] = [("any", Take::Any), ("loose", Take::Loose)];
const BLOCKED: [(&str, Blocked); 2] = [("pass", Blocked::Pass), ("lose", Blocked::Lose)];
const DOUBLE: [(&str, Double); 2] = [("one", Double::One), ("two", Double::Two)];
const ON_OR_OFF: [(&str, bool); 2] = [("on", true), ("off", false)];
const SLIDE: [(&str, Slide); 2] = [("late", Slide::Late), ("early", Slide::Early)];

struct Switch {
    name: &'static str,
    get: fn(MillRules) -> String,
    /// An error is the values that are allowed.
    set: fn(&mut MillRules, &str) -> Result<(), String>,
}

/// In the order in which they are written.
const SWITCHES: [Switch; 8] = [
    Switch {
        name: "take",
        get: |rules| word(TAKE, rules.take),
        set: |rules, text| value(TAKE, text).map(|take| rules.take = take),
    },
    Switch {
        name: "blocked",
        get: |rules| word(BLOCKED, rules.blocked),
        set: |rules, text| value(BLOCKED, text).map(|blocked| rules.blocked = blocked),
    },
    Switch {
        name: "double",
        get: |rules| word(DOUBLE, rules.double),
        set: |rules, text| value(DOUBLE, text).map(|double| rules.double = double),
    },
    Switch {
        name: "flying",
        get: |rules| word(ON_OR_OFF, rules.flying),
        set: |rules, text| value(ON_OR_OFF, text).map(|flying| rules.flying = flying),
    },
    Switch {
        name: "quiet",
        get: |rules| rules.quiet.to_string(),
        set: |rules, text| number(MillRules::QUIET, text).map(|quiet| rules.quiet = quiet),
    },
    Switch {
        name: "pieces",
        get: |rules| rules.pieces.to_string(),
        set: |rules, text| number(MillRules::PIECES, text).map(|pieces| rules.pieces = pieces),
    },
    Switch {
        name: "diagonals",
        get: |rules| word(ON_OR_OFF, rules.diagonals),
        set: |rules, text| value(ON_OR_OFF, text).map(|diagonals| rules.diagonals = diagonals),
    },
    Switch {
        name: "slide",
        get: |rules| word(SLIDE, rules.slide),
        set: |rules, text| value(SLIDE, text).map(|slide| rules.slide = slide),
    },
];

fn number<T: FromStr + PartialOrd + fmt::Display>(
    allowed: RangeInclusive<T>,
    text: &str,
) -> Result<T, String> {
    let number = text.parse().ok().filter(|number| allowed.contains(number));
    number.ok_or_else(|| format!("a whole number from {} to {}", allowed.start(), allowed.end()))
}

fn word<T: PartialEq>([first, second]: [(&str, T); 2], value: T) -> String {
    if value == first.1 { first.0 } else { second.0 }.to_owned()
}

fn value<T: Copy>(choices: [(&str, T); 2], text: &str) -> Result<T, String> {
    let choice = choices.into_iter().find(|&(word, _)| word == text);
    choice.map(|(_, value)| value).ok_or_else(|| format!("{} or {}", choices[0].0, choices[1].0))
}

impl Switch {
    fn apply(&self, rules: &mut MillRules, text: &str) -> Result<(), VariantError> {
        (self.set)(rules, text).map_err(|allowed| VariantError::BadValue {
            switch: self.name,
            given: text.to_owned(),
            allowed,
        })
    }
}

impl MillRules {
    /// The name and value of each switch that is set otherwise than in `preset`.
    #[doc(hidden)]
    pub fn differences(self, preset: Preset) -> impl Iterator<Item = (&'static str, String)> {
        SWITCHES.into_iter().filter_map(move |Switch { name, get, .. }| {
            let value = get(self);
            (value != get(preset.rules())).then_some((name, value))
        })
    }

    /// The preset from which the fewest switches differ; of equals, the first.
    #[doc(hidden)]
    pub fn nearest_preset(self) -> Preset {
        let distance = |&preset: &Preset| self.differences(preset).count();
        Preset::ALL.into_iter().min_by_key(distance).unwrap_or_default()
    }

    /// Whether every switch has a value that could be read from text.
    pub(in crate::rules) fn check(mut self) -> Result<(), VariantError> {
        SWITCHES.iter().try_for_each(|switch| {
            let text = (switch.get)(self);
            switch.apply(&mut self, &text)
        })
    }
}

impl FromStr for MillRules {
    type Err = VariantError;

    /// Reads a preset, and then any switches as `NAME=VALUE`.
    ///
    /// ```
    /// let rules: sowmill::MillRules = "federation double=one quiet=40".parse()?;
    /// assert_eq!(rules.to_string(), "tournament quiet=40");
    /// # Ok::<(), sowmill::VariantError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Names the preset, switch or value that is not known, or a switch that is set twice.
    fn from_str(text: &str) -> Result<MillRules, VariantError> {
        let mut words = text.split_whitespace();
        let mut rules = words.next().unwrap_or_default().parse::<Preset>()?.rules();
        let mut seen = Vec::new();
        for word in words {
            let (name, value) = word.split_once('=').unwrap_or((word, ""));
            let switch = SWITCHES.iter().find(|switch| switch.name == name);
            let switch = switch.ok_or_else(|| VariantError::UnknownSwitch(name.to_owned()))?;
            switch.apply(&mut rules, value)?;
            if seen.contains(&name) {
                return Err(VariantError::RepeatedSwitch(switch.name));
            }
            seen.push(name);
        }
        Ok(rules)
    }
}

impl fmt::Display for MillRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = self.nearest_preset();
        write!(f, "{preset}")?;
        self.differences(preset).try_for_each(|(name, value)| write!(f, " {name}={value}"))
    }
}
