//! The nodes in `/dev/input`, as they come and go. Keyboards and gamepads each keep their own set.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::fs;
use std::io::{self, PipeReader};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::DirEntryExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use evdev::{BusType, Device, EventSummary};
use mindcade_core::controls::Reach;
use mindcade_core::time::Moment;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// The input devices by inode, because a new device can take an old one's name. `None` marks a device that
/// was not adopted.
pub struct Nodes<T>(BTreeMap<u64, Option<(Device, T)>>);

impl<T> Nodes<T> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    /// Offers each new node to `adopt`, and returns any that would not open. That one is tried again
    /// next time: udev may not have set its group yet.
    pub fn scan(
        &mut self,
        mut adopt: impl FnMut(&Device, &Path) -> Option<T>,
    ) -> Option<(PathBuf, io::Error)> {
        let nodes = fs::read_dir("/dev/input").into_iter().flatten().flatten();
        let nodes: Vec<_> =
            nodes.filter(|node| node.file_name().as_encoded_bytes().starts_with(b"event")).collect();
        self.0.retain(|&inode, _| nodes.iter().any(|node| node.ino() == inode));
        let mut refusal = None;
        for node in nodes {
            let Entry::Vacant(entry) = self.0.entry(node.ino()) else { continue };
            match open(&node.path()) {
                Ok(device) => _ = entry.insert(adopt(&device, &node.path()).map(|adopted| (device, adopted))),
                Err(error) => refusal = Some((node.path(), error)),
            }
        }
        refusal
    }

    pub fn each(&mut self) -> impl Iterator<Item = &mut (Device, T)> {
        self.0.values_mut().flatten()
    }

    /// Waits for events and hands them over. A device that has gone is dropped. Returns false once
    /// `stop` is closed.
    pub fn read(
        &mut self,
        stop: &PipeReader,
        patience: Duration,
        mut handle: impl FnMut(&mut T, Moment, EventSummary),
    ) -> bool {
        let devices = self.0.values().flatten().map(|(device, _)| readable(device));
        let mut watched: Vec<_> = [readable(stop)].into_iter().chain(devices).collect();
        if !wait(&mut watched, patience) {
            return false;
        }
        self.0.retain(|_, node| {
            let Some((device, adopted)) = node else { return true };
            match device.fetch_events() {
                Ok(events) => {
                    for event in events {
                        let since_boot =
                            event.timestamp().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
                        handle(adopted, Moment::ZERO + since_boot, event.destructure());
                    }
                }
                Err(error) => return error.kind() == io::ErrorKind::WouldBlock,
            }
            true
        });
        true
    }
}

pub fn reach(device: &Device) -> Reach {
    Reach::wireless_if(device.input_id().bus_type() == BusType::BUS_BLUETOOTH)
}

pub fn readable(file: &impl AsFd) -> PollFd<'_> {
    PollFd::new(file, PollFlags::IN)
}

/// Waits until a file can be read or the time is up. The first file is the one whose closing means stop;
/// returns whether to go on.
pub fn wait(watched: &mut [PollFd], patience: Duration) -> bool {
    // Being interrupted by a signal is just an early time-out.
    let _ = poll(watched, Timespec::try_from(patience).ok().as_ref());
    watched.first().is_some_and(|stop| stop.revents().is_empty())
}

/// evdev stamps events with the date unless told otherwise, and the crate has no call for that.
#[allow(unsafe_code)]
fn open(path: &Path) -> io::Result<Device> {
    const EVIOCSCLOCKID: libc::Ioctl = libc::_IOW::<libc::c_int>(b'E' as u32, 0xa0);
    let device = Device::open(path)?;
    device.set_nonblocking(true)?;
    // SAFETY: the descriptor is open, and this request only reads the one `int` that it is given.
    let result = unsafe { libc::ioctl(device.as_raw_fd(), EVIOCSCLOCKID, &libc::CLOCK_MONOTONIC) };
    if result == 0 { Ok(device) } else { Err(io::Error::last_os_error()) }
}
