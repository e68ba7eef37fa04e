//! USB keyboards through evdev, as they come and go.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, PipeReader};
use std::os::fd::AsRawFd;
use std::os::unix::fs::DirEntryExt;
use std::time::{Duration, SystemTime};

use evdev::{Device, EventSummary, KeyCode};

use super::buttons::{readable, wait};
use super::{Fault, Link, News, tv};
use crate::clock;
use crate::panel::{Button, Event, Input, Moment, Source};

const SCAN_EVERY: Duration = Duration::from_secs(1);

/// The same keys as in the browser.
fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::KEY_UP => Button::Up,
        KeyCode::KEY_RIGHT => Button::Right,
        KeyCode::KEY_LEFT => Button::Left,
        KeyCode::KEY_DOWN => Button::Down,
        KeyCode::KEY_A | KeyCode::KEY_ENTER | KeyCode::KEY_KPENTER | KeyCode::KEY_SPACE => Button::A,
        KeyCode::KEY_L | KeyCode::KEY_B | KeyCode::KEY_BACKSPACE => Button::B,
        KeyCode::KEY_ESC | KeyCode::KEY_M => Button::Menu,
        _ => return None,
    })
}

/// The keyboards' thread. It ends when `stop` is closed.
pub fn run(stop: &PipeReader, link: &Link, tv: &tv::State) {
    // By inode, because a new device can take an old one's name. `None` is not a keyboard.
    let mut devices = BTreeMap::<u64, Option<Keyboard>>::new();
    let mut next_scan = Moment::ZERO;
    loop {
        if clock::now() >= next_scan {
            scan(&mut devices, link);
            next_scan = clock::now() + SCAN_EVERY;
        }
        devices.values_mut().flatten().for_each(|keyboard| keyboard.set_exclusive(tv.is_showing()));
        let keyboards = devices.values().flatten().map(|keyboard| readable(&keyboard.device));
        let mut watched: Vec<_> = [readable(stop)].into_iter().chain(keyboards).collect();
        if !wait(&mut watched, next_scan - clock::now()) {
            return;
        }
        let mut ready =
            watched[1..].iter().map(|file| !file.revents().is_empty()).collect::<Vec<_>>().into_iter();
        devices.retain(|_, device| {
            device.as_mut().is_none_or(|keyboard| ready.next() != Some(true) || keyboard.read(tv).is_ok())
        });
    }
}

fn scan(devices: &mut BTreeMap<u64, Option<Keyboard>>, link: &Link) {
    let nodes = fs::read_dir("/dev/input").into_iter().flatten().flatten();
    let nodes: Vec<_> =
        nodes.filter(|node| node.file_name().as_encoded_bytes().starts_with(b"event")).collect();
    devices.retain(|&inode, _| nodes.iter().any(|node| node.ino() == inode));
    let mut fault = Fault::Unplugged("none is plugged in");
    for node in nodes {
        if let Entry::Vacant(entry) = devices.entry(node.ino()) {
            // A refusal is tried again: udev may not have set the group yet.
            match Device::open(node.path()).and_then(|device| Keyboard::adopt(device, link)) {
                Ok(device) => _ = entry.insert(device),
                Err(error) => fault = Fault::io(node.path().display(), &error),
            }
        }
    }
    let names: Vec<_> =
        devices.values().flatten().map(|keyboard| keyboard.device.name().unwrap_or("unnamed")).collect();
    if names.is_empty() {
        fault.report("keyboard", &link.health)
    } else {
        link.health.working("keyboard", names.join(", "))
    }
}

/// Releases its buttons when dropped.
struct Keyboard {
    device: Device,
    link: Link,
    held: BTreeSet<KeyCode>,
}

impl Keyboard {
    fn adopt(device: Device, link: &Link) -> io::Result<Option<Self>> {
        let has = |key| device.supported_keys().is_some_and(|keys| keys.contains(key));
        if !has(KeyCode::KEY_ENTER) || !has(KeyCode::KEY_UP) {
            return Ok(None);
        }
        stamp_monotonically(&device)?;
        device.set_nonblocking(true)?;
        Ok(Some(Self { device, link: link.clone(), held: BTreeSet::new() }))
    }

    /// While the TV hides the login prompt, keys must not be typed into it. Changing over with a
    /// key down would leave Linux waiting for its release for ever.
    fn set_exclusive(&mut self, exclusive: bool) {
        if exclusive != self.device.is_grabbed() && self.held.is_empty() {
            let _ = if exclusive { self.device.grab() } else { self.device.ungrab() };
        }
    }

    fn read(&mut self, tv: &tv::State) -> io::Result<()> {
        let events: Vec<_> = match self.device.fetch_events() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(()),
            fetched => fetched?.collect(),
        };
        for event in events {
            let at =
                Moment::ZERO + event.timestamp().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
            match event.destructure() {
                EventSummary::Key(_, key, 0) if self.held.remove(&key) => {
                    self.report(at, button(key).map(Input::Up))
                }
                EventSummary::Key(_, key, 1) => {
                    self.held.insert(key);
                    if [KeyCode::KEY_LEFTCTRL, KeyCode::KEY_LEFTALT, KeyCode::KEY_T]
                        .iter()
                        .all(|key| self.held.contains(key))
                    {
                        tv.toggle_terminal();
                    } else if !tv.is_terminal() {
                        self.report(at, button(key).map(|button| Input::Down(button, Source::Keyboard)));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn report(&self, at: Moment, input: Option<Input>) {
        input.into_iter().for_each(|input| (self.link.tell)(News::Event(Event { at, input })));
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        self.held.iter().for_each(|&key| self.report(clock::now(), button(key).map(Input::Up)));
    }
}

/// evdev stamps events with the date unless told otherwise, and the crate has no call for that.
#[allow(unsafe_code)]
fn stamp_monotonically(device: &Device) -> io::Result<()> {
    const EVIOCSCLOCKID: libc::Ioctl = libc::_IOW::<libc::c_int>(b'E' as u32, 0xa0);
    // SAFETY: the descriptor is open, and this request only reads the one `int` that it is given.
    let result = unsafe { libc::ioctl(device.as_raw_fd(), EVIOCSCLOCKID, &libc::CLOCK_MONOTONIC) };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
