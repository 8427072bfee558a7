//! The Fluent catalogues, from which every text of the window comes.

use std::cell::{Cell, RefCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// The message with this id in the current language: `t!("takes", name = who, seeds = 4)`.
macro_rules! t {
    ($id:expr $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::ui::text::words::text(
            &$id,
            vec![$((stringify!($key), fluent_bundle::FluentValue::from($value))),*],
        )
    };
}
pub(crate) use t;

/// A language into which the window is translated.
#[derive(Clone, Copy, PartialEq)]
pub struct Language {
    pub code: &'static str,
    files: &'static [&'static str],
}

macro_rules! language {
    ($code:literal) => {
        Language {
            code: $code,
            files: &[
                include_str!(concat!("../../../assets/locales/", $code, "/about.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/window.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/learn.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/library.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/review.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/causes.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/practice.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/online.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/records.ftl")),
                include_str!(concat!("../../../assets/locales/", $code, "/desktop.ftl")),
            ],
        }
    };
}

impl Language {
    pub const ALL: [Language; 3] = [language!("en"), language!("de"), language!("nb")];

    /// The first of these locales that we have, or English.
    pub fn best(locales: impl IntoIterator<Item = String>) -> Language {
        let known = |locale: String| {
            let code = locale.split(['-', '_', '.', '@']).next()?.to_lowercase();
            let code = if code == "no" || code == "nn" { "nb" } else { &code };
            Language::ALL.into_iter().find(|language| language.code == code)
        };
        locales.into_iter().find_map(known).unwrap_or(Language::ALL[0])
    }

    /// Makes this the language of the calling thread.
    pub fn apply(self) {
        CURRENT.set(self);
        BUNDLE.set(Some(self.bundle()));
    }

    /// The language of the calling thread.
    pub fn current() -> Language {
        CURRENT.get()
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(vec![self.code.parse().unwrap_or_default()]);
        // The marks that isolate a name would be drawn as boxes.
        bundle.set_use_isolating(false);
        for &file in self.files {
            bundle.add_resource_overriding(
                FluentResource::try_new(file.to_owned()).unwrap_or_else(|(sound, _)| sound),
            );
        }
        bundle
    }
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ALL[0]) };
    static BUNDLE: RefCell<Option<FluentBundle<FluentResource>>> = const { RefCell::new(None) };
}

/// See [`t`]. A missing message or argument fails a debug build, and so every test that meets it.
pub fn text(id: &str, arguments: Vec<(&'static str, FluentValue<'_>)>) -> String {
    BUNDLE.with_borrow_mut(|bundle| {
        let bundle = bundle.get_or_insert_with(|| Language::ALL[0].bundle());
        let mut errors = Vec::new();
        let text = bundle.get_message(id).and_then(|message| {
            let arguments = FluentArgs::from_iter(arguments);
            Some(bundle.format_pattern(message.value()?, Some(&arguments), &mut errors).into())
        });
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or_else(|| id.to_owned())
    })
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_first_known_system_language_is_chosen() {
        let best = |locales: &[&str]| Language::best(locales.iter().map(|l| l.to_string())).code;
        assert_eq!(best(&["fr-FR", "de-AT", "en"]), "de");
        assert_eq!(best(&["nn_NO.UTF-8"]), "nb");
        assert_eq!(best(&["ja"]), "en");
    }
}
