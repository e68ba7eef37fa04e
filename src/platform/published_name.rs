//! The `.local` name that this machine really has. If two share a host name, mDNS renames the later one.

use std::thread;
use std::time::Duration;

use dbus::Message;
use dbus::arg::Variant;
use dbus::blocking::{BlockingSender, Connection};
use tokio::sync::watch;

use super::network::host_name;

/// A clash is found within seconds of joining a network.
const ASK_EVERY: Duration = Duration::from_secs(10);
const PATIENCE: Duration = Duration::from_secs(2);

/// Follows the name, without its `.local`, for as long as the receiver is kept. It starts as the host name,
/// because the console does not wait for D-Bus.
pub fn follow() -> watch::Receiver<String> {
    let (sender, receiver) = watch::channel(host_name());
    let ask = move || {
        let mut bus = None;
        while !sender.is_closed() {
            bus = bus.or_else(|| Connection::new_system().ok());
            if let Some(name) = bus.as_ref().and_then(|bus| ask_avahi(bus).or_else(|| ask_resolved(bus))) {
                sender.send_replace(name.to_lowercase());
            }
            thread::sleep(ASK_EVERY);
        }
    };
    if let Err(error) = thread::Builder::new().name("name".into()).spawn(ask) {
        log::warn!("the name on the network cannot be followed: {error}");
    }
    receiver
}

/// Avahi publishes the name on Raspberry Pi OS, and on most desktops.
fn ask_avahi(bus: &Connection) -> Option<String> {
    let question =
        Message::new_method_call("org.freedesktop.Avahi", "/", "org.freedesktop.Avahi.Server", "GetHostName");
    call(bus, question.ok()?)?.get1()
}

/// systemd-resolved publishes it on the SD image, and keeps one name for LLMNR and mDNS.
fn ask_resolved(bus: &Connection) -> Option<String> {
    let question = Message::new_method_call(
        "org.freedesktop.resolve1",
        "/org/freedesktop/resolve1",
        "org.freedesktop.DBus.Properties",
        "Get",
    );
    let answer = call(bus, question.ok()?.append2("org.freedesktop.resolve1.Manager", "LLMNRHostname"))?;
    answer.get1().map(|Variant(name)| name)
}

fn call(bus: &Connection, mut question: Message) -> Option<Message> {
    // Asking must not start a service that the owner has left off.
    question.set_auto_start(false);
    bus.send_with_reply_and_block(question, PATIENCE).ok()
}
