//! Keeping another program's window in front of ours, under X11.

use std::error::Error;
use std::process::Child;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, PropMode, Window};
use x11rb::wrapper::ConnectionExt as _;

/// How long a program may take to show its window, and how often that is looked for.
const PATIENCE: Duration = Duration::from_secs(30);
const LOOK: Duration = Duration::from_millis(50);

/// Waits for the window of `child`, and makes it a dialog of `parent`.
pub fn tie(child: &mut Child, parent: Window) -> Result<(), Box<dyn Error>> {
    let (display, screen) = x11rb::connect(None)?;
    let root = display.setup().roots.get(screen).ok_or("no such screen")?.root;
    let atom = |name: &str| -> Result<Atom, Box<dyn Error>> {
        Ok(display.intern_atom(false, name.as_bytes())?.reply()?.atom)
    };
    let (clients, process) = (atom("_NET_CLIENT_LIST")?, atom("_NET_WM_PID")?);
    let numbers = |window: Window, property: Atom| -> Option<Vec<u32>> {
        let asked = display.get_property(false, window, property, AtomEnum::ANY, 0, 1 << 16);
        Some(asked.ok()?.reply().ok()?.value32()?.collect())
    };
    let began = Instant::now();
    while child.try_wait()?.is_none() && began.elapsed() < PATIENCE {
        let mut windows = numbers(root, clients).into_iter().flatten();
        if let Some(dialog) = windows.find(|&own| numbers(own, process) == Some(vec![child.id()])) {
            let (name, kind) = (AtomEnum::WM_TRANSIENT_FOR, AtomEnum::WINDOW);
            display.change_property32(PropMode::REPLACE, dialog, name, kind, &[parent])?.check()?;
            break;
        }
        std::thread::sleep(LOOK);
    }
    Ok(())
}
