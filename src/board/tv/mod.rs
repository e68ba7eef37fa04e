//! The whole panel on HDMI, straight through DRM/KMS with no desktop.

pub mod picture;

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use drm::buffer::{Buffer, DrmFourcc};
use drm::control::dumbbuffer::DumbBuffer;
use drm::control::{ClipRect, Device, Mode, ModeTypeFlags, connector, crtc, framebuffer};
use mindcade_core::scene::Scene;

use self::picture::Picture;
use super::output::Output;
use super::{PartError, System};

/// A 4K mode would look the same and take four times the drawing.
const WIDEST: u16 = 1920;
const NO_TV: PartError = PartError::Unplugged("none is plugged in");
const AT_TERMINAL: PartError =
    PartError::Unplugged("showing the terminal; Ctrl+Alt+T brings the console back");

/// What the keyboard and the speaker need to know about the TV.
#[derive(Default)]
pub struct State {
    showing: AtomicBool,
    terminal: AtomicBool,
}

impl State {
    pub fn is_showing(&self) -> bool {
        self.showing.load(Ordering::Relaxed) && !self.is_terminal()
    }

    /// Whether the user has asked for Linux's own screen.
    pub fn is_terminal(&self) -> bool {
        self.terminal.load(Ordering::Relaxed)
    }

    pub fn toggle_terminal(&self) {
        self.terminal.fetch_not(Ordering::Relaxed);
    }
}

/// Closing the card frees its buffers and gives the screen back to Linux.
struct Card(File);

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Card {}
impl Device for Card {}

pub struct Tv {
    card: Card,
    connector: connector::Handle,
    crtc: crtc::Handle,
    mode: Mode,
    buffer: DumbBuffer,
    frame: framebuffer::Handle,
    shown: Picture,
    state: Arc<State>,
}

impl Tv {
    pub fn open(system: &System, state: Arc<State>) -> Result<Self, PartError> {
        if state.is_terminal() {
            return Err(AT_TERMINAL);
        }
        // Asking sysfs first leaves the card alone while there is nothing to show on.
        let connectors = system.class("drm");
        let cards = connectors.iter().filter_map(|name| {
            let (card, port) = name.split_once('-')?;
            let is_plugged = system.read(format!("sys/class/drm/{name}/status")) != "disconnected";
            (is_plugged && !port.starts_with("Writeback")).then(|| format!("/dev/dri/{card}"))
        });
        let mut failure = NO_TV;
        for path in cards {
            match Self::take_over(&path, &state) {
                Ok(Some(tv)) => return Ok(tv),
                Ok(None) => {}
                Err(error) => failure = PartError::io(path, &error),
            }
        }
        Err(failure)
    }

    fn take_over(path: &str, state: &Arc<State>) -> io::Result<Option<Self>> {
        let card = Card(File::options().read(true).write(true).open(path)?);
        let resources = card.resource_handles()?;
        let connectors =
            resources.connectors().iter().filter_map(|&handle| card.get_connector(handle, true).ok());
        let chosen = connectors.filter(|info| info.state() == connector::State::Connected).find_map(|info| {
            let mut encoders = info.encoders().iter().filter_map(|&handle| card.get_encoder(handle).ok());
            let crtc = encoders.find_map(|encoder| {
                encoder.crtc().or(resources.filter_crtcs(encoder.possible_crtcs()).pop())
            })?;
            Some((info.handle(), crtc, best_mode(info.modes())?))
        });
        let Some((connector, crtc, mode)) = chosen else { return Ok(None) };
        let buffer =
            card.create_dumb_buffer((mode.size().0.into(), mode.size().1.into()), DrmFourcc::Xrgb8888, 32)?;
        let frame = card.add_framebuffer(&buffer, 24, 32)?;
        card.set_crtc(crtc, Some(frame), (0, 0), &[connector], Some(mode)).map_err(|error| {
            match error.kind() {
                // The file opened, so this is another program being the display's master.
                io::ErrorKind::PermissionDenied => io::ErrorKind::ResourceBusy.into(),
                _ => error,
            }
        })?;
        state.showing.store(true, Ordering::Relaxed);
        Ok(Some(Self {
            card,
            connector,
            crtc,
            mode,
            buffer,
            frame,
            shown: Picture::default(),
            state: state.clone(),
        }))
    }

    fn paint(&mut self, picture: Picture) -> io::Result<()> {
        let (width, height) = self.mode.size();
        let pitch = self.buffer.pitch() as usize;
        picture.enlarge(
            &self.shown,
            &mut self.card.map_dumb_buffer(&mut self.buffer)?,
            (width.into(), height.into()),
            pitch,
        );
        self.shown = picture;
        // Only displays that copy the buffer, such as virtual ones, need this; the rest refuse it.
        let _ = self.card.dirty_framebuffer(self.frame, &[ClipRect::new(0, 0, width, height)]);
        Ok(())
    }

    fn is_still_there(&self) -> io::Result<bool> {
        let connector = self.card.get_connector(self.connector, false)?;
        let is_lit = self.card.get_crtc(self.crtc)?.framebuffer() == Some(self.frame);
        Ok(is_lit
            && connector.state() == connector::State::Connected
            && connector.modes().contains(&self.mode))
    }
}

/// Modes come best first.
fn best_mode(modes: &[Mode]) -> Option<Mode> {
    let fits = |mode: &&Mode| {
        (picture::WIDTH..=WIDEST.into()).contains(&mode.size().0.into())
            && usize::from(mode.size().1) >= picture::HEIGHT
    };
    let preferred =
        modes.iter().filter(fits).find(|mode| mode.mode_type().contains(ModeTypeFlags::PREFERRED));
    preferred.or(modes.iter().find(fits)).copied()
}

impl Output for Tv {
    const IS_SCREEN: bool = true;

    fn differs(a: &Scene, b: &Scene) -> bool {
        a != b
    }

    fn describe(&self) -> String {
        format!("showing at {}×{}", self.mode.size().0, self.mode.size().1)
    }

    fn show(&mut self, scene: &Scene) -> Result<(), PartError> {
        self.paint(Picture::of(scene)).map_err(|error| PartError::io("the TV", &error))
    }

    fn check(&mut self, _: &Scene) -> Result<(), PartError> {
        match self.is_still_there() {
            _ if self.state.is_terminal() => Err(AT_TERMINAL),
            Ok(true) => Ok(()),
            Ok(false) => Err(NO_TV),
            Err(error) => Err(PartError::io("the TV", &error)),
        }
    }
}

impl Drop for Tv {
    fn drop(&mut self) {
        self.state.showing.store(false, Ordering::Relaxed);
    }
}
