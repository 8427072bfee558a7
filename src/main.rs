// On Windows the app must not bring a console window with it.
#![cfg_attr(all(windows, feature = "window"), windows_subsystem = "windows")]

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "window")]
    return sowmill::cli::run(|file| {
        sowmill::ui::run(file).inspect_err(|text| sowmill::ui::show_start_error(text))
    });
    #[cfg(not(feature = "window"))]
    sowmill::cli::run(|_| Err("this build has no window; see `sowmill --help`".to_owned()))
}
