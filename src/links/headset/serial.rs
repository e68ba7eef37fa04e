//! A raw serial line.

use std::io;
use std::path::Path;

use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::termios::{self, ControlModes, OptionalActions, QueueSelector};
use tokio::net::unix::pipe;

/// The major number of `/dev/rfcomm0` and its like.
const RFCOMM: u32 = 216;

pub struct SerialLine {
    /// To a reader, a raw terminal is no different from a pipe.
    pub reader: pipe::Receiver,
}

impl SerialLine {
    /// A device that may not be written to is still read.
    pub fn open(device: &Path) -> io::Result<Self> {
        let flags = OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let file = match rustix::fs::open(device, flags | OFlags::RDWR, Mode::empty()) {
            Err(Errno::ACCESS | Errno::PERM) => {
                rustix::fs::open(device, flags | OFlags::RDONLY, Mode::empty())
            }
            opened => opened,
        }?;
        let mut settings = termios::tcgetattr(&file)?;
        settings.make_raw();
        settings.control_modes |= ControlModes::CLOCAL | ControlModes::CREAD;
        termios::tcsetattr(&file, OptionalActions::Now, &settings)?;
        Ok(Self { reader: pipe::Receiver::from_owned_fd_unchecked(file)? })
    }

    /// Sets the speed, and discards whatever has piled up, which is old, or was received at another speed.
    pub fn set_speed(&self, baud: u32) -> io::Result<()> {
        let mut settings = termios::tcgetattr(&self.reader)?;
        settings.set_speed(baud)?;
        termios::tcsetattr(&self.reader, OptionalActions::Now, &settings)?;
        Ok(termios::tcflush(&self.reader, QueueSelector::IFlush)?)
    }

    pub fn write(&self, byte: u8) -> io::Result<()> {
        rustix::io::write(&self.reader, &[byte])?;
        Ok(())
    }

    pub fn is_bluetooth(&self) -> bool {
        rustix::fs::fstat(&self.reader).is_ok_and(|status| rustix::fs::major(status.st_rdev) == RFCOMM)
    }
}
