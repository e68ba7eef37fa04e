//! Samples on their way to a sound card, with as few of them waiting as will play without a break.
//!
//! They are piped to `aplay`. A Pi's HDMI takes only IEC 958 frames, which ALSA's own plug-ins
//! and card settings make; linking to them would put a C library in the way of every build.

use std::io::{self, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use mindcade_core::text::{literal, text};
use rustix::event::{PollFd, PollFlags, poll};

use crate::board::PartError;
use crate::board::synthesiser::{Sound, Synthesiser};
use crate::platform::realtime;

/// The frames of a period, which last 4 ms. The card's buffer holds four periods, `aplay` one more and its pipe
/// another, so a note waits behind at most 24 ms.
const PERIOD_FRAMES: usize = 192;
const BUFFER_FRAMES: usize = 4 * PERIOD_FRAMES;
/// An unbounded channel frees memory as it is read, and so could wait for a lock that a slow thread holds.
const MAX_WAITING: usize = 64;
/// This wait is long enough for `aplay` to find out that it cannot have the card.
const OPENING: Duration = Duration::from_millis(300);

pub struct Stream {
    player: Child,
    sounds: SyncSender<Sound>,
}

impl Stream {
    pub fn start(card: &str) -> Result<Self, PartError> {
        let mut command = Command::new("aplay");
        command.args(["--quiet", "--nonblock", "--file-type=raw", "--format=dat"]);
        command.args([format!("--buffer-size={BUFFER_FRAMES}"), format!("--period-size={PERIOD_FRAMES}")]);
        command.arg(format!("--device={}", device_of(card))).stdin(Stdio::piped()).stderr(Stdio::null());
        let player = command.spawn().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => PartError::NoPlayer,
            _ => PartError::io(literal("aplay"), &error),
        })?;
        realtime::hurry_sound(player.id());
        let (sounds, to_play) = mpsc::sync_channel(MAX_WAITING);
        let mut stream = Self { player, sounds };
        if let Some(pipe) = stream.player.stdin.take() {
            let feeder = thread::Builder::new().name("samples".into()).spawn(move || feed(pipe, &to_play));
            feeder.map_err(|error| PartError::io(literal("aplay"), &error))?;
        }
        thread::sleep(OPENING);
        stream.verify(card).map(|()| stream)
    }

    pub fn send(&self, sound: Sound) {
        // If nothing is listening then the player has stalled or ended, and the next check sends the sound again.
        let _ = self.sounds.try_send(sound);
    }

    pub fn verify(&mut self, card: &str) -> Result<(), PartError> {
        match self.player.try_wait() {
            Ok(None) => Ok(()),
            _ => Err(PartError::Failed {
                device: text("part-sound"),
                cause: text("part-cannot-play").with("card", literal(card)),
            }),
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.player.kill();
        let _ = self.player.wait();
    }
}

/// An HDMI socket needs its card's own settings. Any other card's would add `dmix`, whose periods are 21 ms.
fn device_of(card: &str) -> String {
    format!("{}:CARD={card}", if card.contains("hdmi") { "sysdefault" } else { "plughw" })
}

/// Makes each period only once `aplay` has taken the last, until `aplay` ends.
fn feed(mut pipe: ChildStdin, sounds: &Receiver<Sound>) {
    realtime::hurry_sound(0);
    // A pipe of one page is ready for writing only when it is empty.
    let _ = rustix::pipe::fcntl_setpipe_size(&pipe, 1);
    let mut synthesiser = Synthesiser::new();
    loop {
        let _ = poll(&mut [PollFd::new(&pipe, PollFlags::OUT)], None);
        for sound in sounds.try_iter() {
            synthesiser.follow(sound);
        }
        let frames: [_; PERIOD_FRAMES] =
            std::array::from_fn(|_| synthesiser.next_samples().map(i16::to_le_bytes));
        if pipe.write_all(frames.as_flattened().as_flattened()).is_err() {
            return;
        }
    }
}
