//! Every language has every message.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

pub const LANGUAGES: [&str; 3] = ["en", "de", "nb"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

pub fn messages(language: &str) -> BTreeMap<String, Pattern<String>> {
    let mut messages = BTreeMap::new();
    for file in files(&Path::new("assets/locales").join(language)) {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap())
            .map_err(|(_, errors)| errors)
            .unwrap();
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                assert!(
                    messages.insert(id.clone(), message.value.unwrap()).is_none(),
                    "{id} twice"
                );
            }
        }
    }
    messages
}

fn variables(pattern: &Pattern<String>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.clone());
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| variables(&variant.value)));
        }
    }
    names
}

#[test]
fn every_translation_has_the_english_messages_with_their_variables() {
    let outline = |language| {
        messages(language)
            .iter()
            .map(|(id, text)| (id.clone(), variables(text)))
            .collect::<BTreeSet<_>>()
    };
    for language in &LANGUAGES[1..] {
        let differing: Vec<_> =
            outline("en").symmetric_difference(&outline(language)).cloned().collect();
        assert_eq!(differing, [], "in {language}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english = messages("en");
    let mut named = 0;
    for file in files(Path::new("src/ui")) {
        let code = fs::read_to_string(&file).unwrap();
        let code: String =
            code.lines().map(str::trim).filter(|line| !line.starts_with("//")).collect();
        for (at, _) in code
            .match_indices("t!(\"")
            .filter(|&(at, _)| !code[..at].ends_with(char::is_alphabetic))
        {
            let id = code[at..].split('"').nth(1).unwrap();
            assert!(english.contains_key(id), "{id} in {}", file.display());
            named += 1;
        }
    }
    assert!(named > 250, "only {named} messages were found in the code");
}
