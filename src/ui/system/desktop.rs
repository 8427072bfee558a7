//! The user's languages and file manager.

use std::path::Path;
use std::process::{Command, Stdio};

/// Whether this system's desktops follow freedesktop.org, as those of Linux and the BSDs do.
const FREEDESKTOP: bool = cfg!(all(unix, not(target_os = "macos")));

/// The locales that the user wants, the best first.
pub fn locales() -> Vec<String> {
    match FREEDESKTOP {
        true => posix_locales(|name| std::env::var(name).ok()),
        false => sys_locale::get_locales().collect(),
    }
}

/// As gettext reads them. sys-locale would go on to `LANG` although `LC_ALL` is set.
fn posix_locales(variable: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let set = |name: &str| variable(name).filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let untranslated = matches!(locale.as_deref(), Some("C" | "POSIX"));
    let list = if untranslated { None } else { set("LANGUAGE") };
    list.iter().flat_map(|list| list.split(':')).map(str::to_owned).chain(locale).collect()
}

/// Opens a folder in the file manager, and says whether that worked. It may block for as long as
/// the file manager runs.
pub fn show_folder(folder: &Path) -> bool {
    if !FREEDESKTOP {
        return opener::open(folder).is_ok();
    }
    // Only the exit status tells that there is no file manager, and opener does not wait for it.
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.args(arguments).arg(folder).stdin(Stdio::null()).stdout(Stdio::null()).status()
    };
    run("xdg-open", &[]).or_else(|_| run("gio", &["open"])).is_ok_and(|status| status.success())
}

#[cfg(test)]
mod tests {
    use super::posix_locales;

    #[test]
    fn the_strongest_variable_hides_the_weaker() {
        for (environment, expected) in [
            ("LC_ALL=fr_FR LC_MESSAGES=nb_NO LANG=de_DE", "fr_FR"),
            ("LC_ALL= LC_MESSAGES=nb_NO LANG=de_DE", "nb_NO"),
            ("LANGUAGE=fr:nb LANG=de_DE", "fr nb de_DE"),
            ("LANGUAGE=nb LC_ALL=C LANG=de_DE", "C"),
            ("", ""),
        ] {
            let variable = |name: &str| {
                let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.to_owned())
            };
            assert_eq!(posix_locales(variable).join(" "), expected, "{environment}");
        }
    }
}
