//! A MindWave on a pty: wired straight to the line, or behind its USB dongle.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, OptionalActions};

use crate::wearer::{SECOND, Wearer};

const AUTO_CONNECT: u8 = 0xc2;
/// What a packet sounds like at the wrong speed.
const NOISE: &[u8] = b"\x98\xe6\x80\x1e\xaa\xf8\x00";

#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// Streams at 57600 baud without being asked.
    Plain,
    /// Runs at 115200 baud, and says that it is standing by until it is told to connect.
    Dongle,
    /// The same, but it says nothing until then.
    SilentDongle,
}

pub struct MindWave {
    pub path: String,
    /// Every byte that it has been sent.
    pub received: Arc<Mutex<Vec<u8>>>,
}

impl MindWave {
    pub fn start(link: Link, wearer: Arc<Wearer>) -> Self {
        let line = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
        pty::unlockpt(&line).unwrap();
        rustix::io::ioctl_fionbio(&line, true).unwrap();
        // An echo would pass for something that the console had sent.
        let mut settings = termios::tcgetattr(&line).unwrap();
        settings.local_modes -= LocalModes::ECHO;
        termios::tcsetattr(&line, OptionalActions::Now, &settings).unwrap();

        let path = pty::ptsname(&line, Vec::new()).unwrap().into_string().unwrap();
        let received = Arc::<Mutex<Vec<u8>>>::default();
        let log = received.clone();
        std::thread::spawn(move || serve(File::from(line), link, &wearer, &log));
        Self { path, received }
    }
}

fn serve(mut line: File, link: Link, wearer: &Arc<Wearer>, received: &Mutex<Vec<u8>>) {
    let speed = if link == Link::Plain { 57_600 } else { 115_200 };
    let mut is_connected = false;
    for second in (0..4).cycle().take_while(|_| Arc::strong_count(wearer) > 1) {
        std::thread::sleep(SECOND);
        let mut commands = Vec::new();
        // This always ends in an error, once there is no more to read.
        let _ = line.read_to_end(&mut commands);
        received.lock().unwrap().extend(&commands);

        let is_understood = termios::tcgetattr(&line).unwrap().output_speed() == speed;
        let is_asked = link == Link::Plain || is_understood && commands.contains(&AUTO_CONNECT);
        is_connected = (is_connected || is_asked) && !wearer.is_out_of_range.load(Relaxed);
        let bytes = match link {
            _ if is_connected => reading(second, wearer),
            Link::Dongle => packet(&[0xd4, 1, 0]),
            Link::Plain | Link::SilentDongle => continue,
        };
        let _ = line.write_all(if is_understood { &bytes } else { NOISE });
    }
}

fn reading(second: u8, wearer: &Wearer) -> Vec<u8> {
    // Both are under the uncalibrated threshold. The raw bytes are ones that a cooked terminal alters.
    let attention = second + if wearer.is_attentive.load(Relaxed) { 45 } else { 15 };
    [packet(&[0x80, 2, b'\r', 0x03]), b"\xaa\xaa\x02noise".into(), packet(&[0x02, 0, 0x04, attention])]
        .concat()
}

fn packet(payload: &[u8]) -> Vec<u8> {
    let sum = payload.iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte));
    [&[0xaa, 0xaa, payload.len() as u8], payload, &[!sum]].concat()
}
