//! Asks a Pi's firmware a question through `/dev/vchiq`, as `vcgencmd` once did. Debian's kernel has
//! neither the voltage sensor nor `/dev/vcio`, so this is its only way to the firmware.
//!
//! The structures and requests are those of Linux's `vchiq_ioctl.h`.

use std::ffi::c_void;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::{io, ptr};

use rustix::ioctl::{Opcode, opcode};

const GROUP: u8 = 0xc4;
const CONNECT: Opcode = opcode::none(GROUP, 0);
const CREATE_SERVICE: Opcode = opcode::read_write::<CreateService>(GROUP, 2);
const QUEUE_MESSAGE: Opcode = opcode::write::<QueueMessage>(GROUP, 4);
const DEQUEUE_MESSAGE: Opcode = opcode::read_write::<DequeueMessage>(GROUP, 8);

/// The firmware's service for general commands, and its only version.
const SERVICE: [u8; 4] = *b"GCMD";
const VERSION: i16 = 1;
/// No message is longer than one of the driver's slots.
const MAX_MESSAGE_BYTES: usize = 4096;

/// Sends a command and blocks until the answer comes, which from broken firmware it never does.
#[allow(unsafe_code)]
pub fn ask(device: &Path, command: &str) -> io::Result<String> {
    let device = File::options().read(true).write(true).open(device)?;
    // SAFETY: this request takes no argument.
    unsafe { request(&device, CONNECT, ptr::null_mut::<c_void>()) }?;

    let parameters = ServiceParameters {
        fourcc: i32::from_be_bytes(SERVICE),
        callback: ptr::null(),
        user_data: ptr::null(),
        version: VERSION,
        least_version: VERSION,
    };
    // A VCHI service has its answers queued in the kernel, and so needs no callback.
    let mut service = CreateService { parameters, is_open: 1, is_vchi: 1, handle: 0 };
    // SAFETY: this is the request's own structure, and the kernel follows neither of its pointers.
    unsafe { request(&device, CREATE_SERVICE, &raw mut service) }?;

    let command = format!("{command}\0");
    let element = Element { data: command.as_ptr(), size: command.len() as u32 };
    let mut question = QueueMessage { handle: service.handle, count: 1, elements: &raw const element };
    // SAFETY: the one element and its text outlive the call, which only reads them.
    unsafe { request(&device, QUEUE_MESSAGE, &raw mut question) }?;

    let mut buffer = [0; MAX_MESSAGE_BYTES];
    let mut answer = DequeueMessage {
        handle: service.handle,
        is_blocking: 1,
        capacity: MAX_MESSAGE_BYTES as u32,
        buffer: buffer.as_mut_ptr(),
    };
    // SAFETY: the kernel writes at most `capacity` bytes to the buffer, which outlives the call.
    let length = unsafe { request(&device, DEQUEUE_MESSAGE, &raw mut answer) }?;
    // The first word is a status, which the text repeats if it is an error.
    let text = buffer.get(4..length).unwrap_or_default();
    Ok(String::from_utf8_lossy(text).trim_end_matches('\0').into())
}

/// # Safety
/// `argument` must be what the kernel expects with this opcode.
#[allow(unsafe_code)]
unsafe fn request<T>(device: &File, opcode: Opcode, argument: *mut T) -> io::Result<usize> {
    // SAFETY: the descriptor is open, and the caller vouches for the argument.
    let result = unsafe { libc::ioctl(device.as_raw_fd(), opcode as libc::Ioctl, argument) };
    usize::try_from(result).map_err(|_| io::Error::last_os_error())
}

#[repr(C)]
struct ServiceParameters {
    fourcc: i32,
    callback: *const c_void,
    user_data: *const c_void,
    version: i16,
    least_version: i16,
}

#[repr(C)]
struct CreateService {
    parameters: ServiceParameters,
    is_open: i32,
    is_vchi: i32,
    handle: u32,
}

#[repr(C)]
struct Element {
    data: *const u8,
    size: u32,
}

#[repr(C)]
struct QueueMessage {
    handle: u32,
    count: u32,
    elements: *const Element,
}

#[repr(C)]
struct DequeueMessage {
    handle: u32,
    is_blocking: i32,
    capacity: u32,
    buffer: *mut u8,
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    /// A request's number includes its structure's size. These are what a C compiler makes of the kernel's header.
    #[test]
    fn the_requests_are_the_kernels() {
        let requests = [CONNECT, CREATE_SERVICE, QUEUE_MESSAGE, DEQUEUE_MESSAGE];
        assert_eq!(requests, [0xc400, 0xc030_c402, 0x4010_c404, 0xc018_c408]);
    }
}
