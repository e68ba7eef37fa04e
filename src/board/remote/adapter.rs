//! One `/dev/cecN`, as `linux/cec.h` describes it.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::time::Duration;

use mindcade_core::time::Moment;

use super::playback::Addresses;

/// The name in the TV's list of inputs, padded to the size of its field.
const OSD_NAME: [u8; 15] = *b"Mindcade\0\0\0\0\0\0\0";
/// Every TV with CEC knows version 1.4, and version 2 adds nothing that the console needs.
const VERSION_1_4: u8 = 5;
const NO_VENDOR: u32 = 0xffff_ffff;
const PRIMARY_TYPE_PLAYBACK: u8 = 4;
const ADDRESS_TYPE_PLAYBACK: u8 = 3;
const MODE_INITIATOR_AND_FOLLOWER: u32 = 0x11;
/// The physical address of the TV itself, at the root of the cables.
const ROOT: u16 = 0;
const UNPLUGGED: u16 = 0xffff;
const MAX_MESSAGE_BYTES: usize = 16;

const GET_PHYSICAL_ADDRESS: Request<u16> = Request::read(1);
const GET_LOGICAL_ADDRESSES: Request<LogicalAddresses> = Request::read(3);
const SET_LOGICAL_ADDRESSES: Request<LogicalAddresses> = Request::exchange(4);
const TRANSMIT: Request<Message> = Request::exchange(5);
const RECEIVE: Request<Message> = Request::exchange(6);
const SET_MODE: Request<u32> = Request::write(9);

pub struct Adapter(File);

impl Adapter {
    /// Joins the bus as a playback device, which Linux then does again whenever a TV is plugged in. Returns
    /// `None` for an HDMI input, such as a capture card's.
    pub fn open(path: &Path) -> io::Result<Option<Self>> {
        let adapter = Self(File::options().read(true).write(true).custom_flags(libc::O_NONBLOCK).open(path)?);
        if adapter.call(GET_PHYSICAL_ADDRESS, 0)? == ROOT {
            return Ok(None);
        }
        adapter.call(SET_MODE, MODE_INITIATOR_AND_FOLLOWER)?;
        // An address outlives the program that asked for it, so the TV does not notice a restart.
        if adapter.call(GET_LOGICAL_ADDRESSES, LogicalAddresses::default())?.count == 0 {
            let wanted = LogicalAddresses {
                cec_version: VERSION_1_4,
                count: 1,
                vendor_id: NO_VENDOR,
                osd_name: OSD_NAME,
                primary_device_types: [PRIMARY_TYPE_PLAYBACK, 0, 0, 0],
                address_types: [ADDRESS_TYPE_PLAYBACK, 0, 0, 0],
                ..LogicalAddresses::default()
            };
            adapter.call(SET_LOGICAL_ADDRESSES, wanted)?;
        }
        Ok(Some(adapter))
    }

    /// The adapter's addresses, or `None` until it is plugged in and has claimed one.
    pub fn addresses(&self) -> io::Result<Option<Addresses>> {
        let physical = self.call(GET_PHYSICAL_ADDRESS, 0)?;
        let logical = self.call(GET_LOGICAL_ADDRESSES, LogicalAddresses::default())?;
        let is_claimed = physical != UNPLUGGED && logical.claimed_mask != 0;
        Ok(is_claimed.then_some(Addresses { physical, logical: logical.addresses[0] }))
    }

    /// The next message from another device, and when it came.
    pub fn receive(&self) -> io::Result<Option<(Moment, Vec<u8>)>> {
        loop {
            let message = match self.call(RECEIVE, Message::default()) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
                result => result?,
            };
            // The outcome of each transmission comes back in the same queue.
            if message.tx_status == 0 {
                let bytes = message.bytes.into_iter().take(message.length as usize).collect();
                return Ok(Some((Moment::ZERO + Duration::from_nanos(message.received_at_ns), bytes)));
            }
        }
    }

    /// Queues a message, and does not wait for the bus.
    pub fn transmit(&self, bytes: &[u8]) -> io::Result<()> {
        let mut message = Message { length: bytes.len() as u32, ..Message::default() };
        message.bytes.get_mut(..bytes.len()).ok_or(io::ErrorKind::InvalidInput)?.copy_from_slice(bytes);
        self.call(TRANSMIT, message).map(drop)
    }

    /// CEC is spoken only by `ioctl`.
    #[allow(unsafe_code)]
    fn call<T>(&self, request: Request<T>, mut argument: T) -> io::Result<T> {
        // SAFETY: the descriptor is open. A request's number holds the size of `T`, which is all that the
        // kernel touches, and every request here has a `T` of plain integers.
        let result = unsafe { libc::ioctl(self.0.as_raw_fd(), request.0, &raw mut argument) };
        if result == 0 { Ok(argument) } else { Err(io::Error::last_os_error()) }
    }
}

impl AsFd for Adapter {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

/// The number of an `ioctl`, tied to the type of its argument.
struct Request<T>(libc::Ioctl, std::marker::PhantomData<T>);

impl<T> Request<T> {
    const GROUP: u32 = b'a' as u32;

    const fn read(number: u32) -> Self {
        Self(libc::_IOR::<T>(Self::GROUP, number), std::marker::PhantomData)
    }

    const fn write(number: u32) -> Self {
        Self(libc::_IOW::<T>(Self::GROUP, number), std::marker::PhantomData)
    }

    const fn exchange(number: u32) -> Self {
        Self(libc::_IOWR::<T>(Self::GROUP, number), std::marker::PhantomData)
    }
}

/// Linux's `struct cec_log_addrs`.
#[derive(Default)]
#[repr(C)]
struct LogicalAddresses {
    addresses: [u8; 4],
    claimed_mask: u16,
    cec_version: u8,
    count: u8,
    vendor_id: u32,
    flags: u32,
    osd_name: [u8; 15],
    primary_device_types: [u8; 4],
    address_types: [u8; 4],
    all_device_types: [u8; 4],
    features: [[u8; 12]; 4],
}

/// Linux's `struct cec_msg`.
#[derive(Default)]
#[repr(C)]
struct Message {
    sent_at_ns: u64,
    received_at_ns: u64,
    length: u32,
    timeout_ms: u32,
    sequence: u32,
    flags: u32,
    bytes: [u8; MAX_MESSAGE_BYTES],
    reply: u8,
    rx_status: u8,
    tx_status: u8,
    error_counts: [u8; 4],
}
