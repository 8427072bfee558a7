//! Asking a Linux or BSD desktop what it offers. Each call blocks.

use std::time::Duration;

use zbus::blocking::Connection;
use zbus::blocking::connection::Builder;

/// D-Bus's usual limit. A service that has to be started first may need much of it.
const PATIENCE: Duration = Duration::from_secs(25);

fn connect(bus: zbus::Result<Builder<'_>>) -> zbus::Result<Connection> {
    bus?.method_timeout(PATIENCE).build()
}

/// Whether a desktop portal shows file dialogs. Some portals have no such part.
pub fn has_file_portal() -> bool {
    let version = |session: Connection| {
        session.call_method(
            Some("org.freedesktop.portal.Desktop"),
            "/org/freedesktop/portal/desktop",
            Some("org.freedesktop.DBus.Properties"),
            "Get",
            &("org.freedesktop.portal.FileChooser", "version"),
        )
    };
    connect(Builder::session()).and_then(version).is_ok()
}

/// Whether a screen reader has asked to be sent announcements.
pub fn has_announcement_listener() -> bool {
    let is_announcement = |event: &str| event.to_lowercase().starts_with("object:announcement");
    wanted_events().is_ok_and(|events| events.iter().any(|(_, event)| is_announcement(event)))
}

/// Each listener on the accessibility bus, with an event that it wants.
fn wanted_events() -> zbus::Result<Vec<(String, String)>> {
    let ask = |bus: &Connection, service: &str, path: &str, method: &str| {
        bus.call_method(Some(service), path, Some(service), method, &()).map(|reply| reply.body())
    };
    let session = connect(Builder::session())?;
    let address = ask(&session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress")?;
    let bus = connect(Builder::address(address.deserialize::<&str>()?))?;
    ask(&bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry", "GetRegisteredEvents")?
        .deserialize()
}
