//! Opening the window, or saying what is missing.

use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use eframe::{CreationContext, NativeOptions};
use egui::ViewportBuilder;

use super::state::{App, AppOptions, language};
use super::window::{self, SMALLEST};
use crate::net::Reach;
use crate::store::{Folders, Geometry, Settings};
use crate::ui::look::theme;
use crate::ui::system::picker::Parent;
use crate::ui::system::reader::ScreenReader;
use crate::ui::system::signals::Termination;
use crate::ui::text::words::t;

/// Runs the window until it is closed.
pub fn run(file: Option<PathBuf>) -> Result<(), String> {
    let folders = Folders::of_user();
    let stored = folders.as_ref().map(Settings::load).unwrap_or_default();
    language(&stored.0).apply();
    let folders = folders.ok_or_else(|| t!("start-no-home"))?;
    let native = native_options(stored.0.window);

    // The window libraries panic when a system library is missing. Until the window is open, such
    // a panic is an error like any other.
    let opened: Arc<OnceLock<()>> = Arc::default();
    let seen = Arc::clone(&opened);
    let report: Box<dyn Fn(&PanicHookInfo<'_>) + Send + Sync> = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if seen.get().is_some() {
            report(info);
        }
    }));
    let create = |creation: &CreationContext<'_>| {
        opened.get_or_init(|| ());
        theme::install(&creation.egui_ctx);
        let options = AppOptions { folders, file, build_tables: true, solver: Default::default() };
        let mut app = App::with_settings(&creation.egui_ctx, options, stored, Reach::Anywhere);
        join_desktop(&mut app, creation);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let window = || eframe::run_native("Sowmill", native, Box::new(create));
    match panic::catch_unwind(AssertUnwindSafe(window)) {
        Ok(result) => result.map_err(|error| explain(&error)),
        Err(payload) if opened.get().is_some() => panic::resume_unwind(payload),
        Err(payload) => {
            let detail = (payload.downcast_ref::<String>().map(String::as_str))
                .or_else(|| payload.downcast_ref::<&str>().copied());
            Err(t!("start-no-library", detail = detail.unwrap_or_default()))
        }
    }
}

/// Shows why the window could not open in a dialog of the system's. After a double click there is
/// no terminal in which to read it.
pub fn show_start_error(text: &str) {
    if !std::io::stderr().is_terminal() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(t!("start-failed")).set_description(text).show();
    }
}

/// What only a real window has.
fn join_desktop(app: &mut App, creation: &CreationContext<'_>) {
    creation.egui_ctx.add_plugin(ScreenReader::of_desktop());
    app.window.parent = Parent::of(creation);
    app.window.termination = Termination::watch(&creation.egui_ctx);
    if let Some(window) = creation.winit_window() {
        window::bring_on_screen(window);
    }
}

fn explain(error: &eframe::Error) -> String {
    // winit puts the place in its own source before the cause.
    let text = error.to_string();
    let detail: &str = text
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&text, |(_, cause)| cause);
    match error {
        eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
            t!("start-no-display", detail = detail)
        }
        _ => t!("start-no-opengl", system = std::env::consts::OS, detail = detail),
    }
}

/// The window as it was last left.
pub fn native_options(geometry: Option<Geometry>) -> NativeOptions {
    let mut viewport = ViewportBuilder::default()
        .with_app_id("sowmill")
        .with_min_inner_size(SMALLEST)
        .with_inner_size(geometry.map_or([1040.0, 720.0], |known| known.size))
        .with_maximized(geometry.is_some_and(|known| known.maximized))
        .with_drag_and_drop(true);
    viewport.position = geometry.and_then(|known| known.position).map(egui::Pos2::from);
    let icon = include_bytes!("../../../assets/icon.png");
    viewport.icon = eframe::icon_data::from_png_bytes(icon).ok().map(Arc::new);
    // Nothing here has a gradient long enough to band, and software rendering pays for dithering.
    NativeOptions {
        viewport,
        dithering: false,
        // winit's own menu would take Cmd+Q, and end the program without asking the window.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..NativeOptions::default()
    }
}
