//! One connector of one card, and two frame buffers that change places between refreshes.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};

use drm::buffer::{Buffer, DrmFourcc};
use drm::control::dumbbuffer::DumbBuffer;
use drm::control::property::ValueType;
use drm::control::{Device, Event, Mode, PageFlipFlags, connector, crtc, framebuffer, plane};
use drm::{ClientCapability, Device as _};
use mindcade_core::colour::Colour;
use mindcade_core::text::literal;
use mindcade_core::time::Moment;
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::enlarger::{Enlarger, PICTURE, Placement};
use super::mode::{best_mode, resolution};
use super::{NO_TV, Video};
use crate::board::{PartError, System};
use crate::platform::clock;

/// A flip takes one refresh. If one takes this long, the display has stopped.
const FLIP_PATIENCE: Timespec = Timespec { tv_sec: 2, tv_nsec: 0 };

pub struct DrmDisplay {
    card: Card,
    connector: connector::Info,
    crtc: crtc::Handle,
    mode: Mode,
    front: Page,
    back: Page,
}

/// Closing the card frees its buffers and gives the screen back to Linux.
struct Card(File);

struct Page {
    buffer: DumbBuffer,
    frame: framebuffer::Handle,
    enlarger: Enlarger,
}

impl DrmDisplay {
    pub fn open(system: &System) -> Result<Self, PartError> {
        // Asking sysfs first leaves the card alone while there is nothing to show on.
        let connectors = system.class("drm");
        let cards = connectors.iter().filter_map(|name| {
            let (card, port) = name.split_once('-')?;
            let is_plugged = system.read(format!("sys/class/drm/{name}/status")) != "disconnected";
            (is_plugged && !port.starts_with("Writeback")).then(|| format!("/dev/dri/{card}"))
        });
        let mut failure = NO_TV;
        for path in cards {
            match Self::take_over(&path) {
                Ok(Some(display)) => return Ok(display),
                Ok(None) => {}
                Err(error) => failure = PartError::io(literal(path), &error),
            }
        }
        Err(failure)
    }

    /// Takes over a card's screen, or returns `None` if nothing is plugged into the card.
    fn take_over(path: &str) -> io::Result<Option<Self>> {
        let card = Card(File::options().read(true).write(true).open(path)?);
        let Some((connector, crtc, mode)) = card.find_screen()? else { return Ok(None) };
        let whole = card.add_page(resolution(&mode))?;
        card.set_crtc(crtc, Some(whole.frame), (0, 0), &[connector.handle()], Some(mode)).map_err(
            |error| {
                match error.kind() {
                    // The file opened, so this is another program being the display's master.
                    io::ErrorKind::PermissionDenied => io::ErrorKind::ResourceBusy.into(),
                    _ => error,
                }
            },
        )?;
        let (front, back) = match card.scale_by_plane(crtc, &whole, resolution(&mode)) {
            Ok(small) => {
                card.remove_page(whole)?;
                (small, card.add_page(PICTURE)?)
            }
            Err(error) => {
                log::debug!("the TV's plane will not scale: {error}");
                (whole, card.add_page(resolution(&mode))?)
            }
        };
        Ok(Some(Self { card, connector, crtc, mode, front, back }))
    }
}

impl Video for DrmDisplay {
    fn describe(&self) -> String {
        let (width, height) = resolution(&self.mode);
        let scaler = if self.front.buffer.size().0 as usize == width { "processor" } else { "display" };
        format!("showing at {width}×{height}, scaled by the {scaler}")
    }

    fn sound_port(&self) -> Option<usize> {
        use connector::Interface::{Composite, DPI, DSI, SPI};
        match self.connector.interface() {
            Composite | DPI | DSI | SPI => None,
            _ => (self.connector.interface_id() as usize).checked_sub(1),
        }
    }

    fn flip_to(&mut self, picture: &[Colour]) -> io::Result<Moment> {
        let Page { buffer, frame, enlarger } = &mut self.back;
        enlarger.draw(picture, &mut self.card.map_dumb_buffer(buffer)?);
        let asked_at = clock::now();
        self.card.page_flip(self.crtc, *frame, PageFlipFlags::EVENT, None)?;
        std::mem::swap(&mut self.front, &mut self.back);
        // The kernel stamps it by the monotonic clock, though some virtual displays give no time at all.
        Ok(self.card.wait_for_flip()?.max(asked_at))
    }

    fn is_still_there(&self) -> io::Result<bool> {
        let connector = self.card.get_connector(self.connector.handle(), false)?;
        let is_lit = self.card.get_crtc(self.crtc)?.framebuffer() == Some(self.front.frame);
        Ok(is_lit
            && connector.state() == connector::State::Connected
            && connector.modes().contains(&self.mode))
    }
}

impl Card {
    fn find_screen(&self) -> io::Result<Option<(connector::Info, crtc::Handle, Mode)>> {
        let resources = self.resource_handles()?;
        let connectors =
            resources.connectors().iter().filter_map(|&handle| self.get_connector(handle, true).ok());
        Ok(connectors.filter(|info| info.state() == connector::State::Connected).find_map(|info| {
            let crtc = info.encoders().iter().find_map(|&handle| {
                let encoder = self.get_encoder(handle).ok()?;
                encoder.crtc().or(resources.filter_crtcs(encoder.possible_crtcs()).pop())
            })?;
            let mode = best_mode(info.modes())?;
            Some((info, crtc, mode))
        }))
    }

    fn add_page(&self, size: (usize, usize)) -> io::Result<Page> {
        let buffer = self.create_dumb_buffer((size.0 as u32, size.1 as u32), DrmFourcc::Xrgb8888, 32)?;
        let frame = self.add_framebuffer(&buffer, 24, 32)?;
        Ok(Page { enlarger: Enlarger::new(size, buffer.pitch() as usize), buffer, frame })
    }

    fn remove_page(&self, page: Page) -> io::Result<()> {
        self.destroy_framebuffer(page.frame)?;
        self.destroy_dumb_buffer(page.buffer)
    }

    /// Puts a page of the picture's own size in the place of `whole`, enlarged by the display itself.
    /// Later flips keep that enlargement.
    fn scale_by_plane(&self, crtc: crtc::Handle, whole: &Page, screen: (usize, usize)) -> io::Result<Page> {
        self.set_client_capability(ClientCapability::UniversalPlanes, true)?;
        let shows_whole = |&plane: &plane::Handle| {
            self.get_plane(plane).is_ok_and(|info| info.framebuffer() == Some(whole.frame))
        };
        let plane = self.plane_handles()?.into_iter().find(shows_whole).ok_or(io::ErrorKind::NotFound)?;
        self.keep_pixels_square(plane)?;
        let small = self.add_page(PICTURE)?;
        let Placement { left, top, scale } = Placement::on(screen);
        let (width, height) = (PICTURE.0 as u32, PICTURE.1 as u32);
        let target = (left as i32, top as i32, width * scale as u32, height * scale as u32);
        // The source is given in 65536ths of a pixel.
        self.set_plane(plane, crtc, Some(small.frame), 0, target, (0, 0, width << 16, height << 16))?;
        Ok(small)
    }

    /// Chooses nearest-neighbour scaling. Any other filter would blur the picture, and then the processor
    /// does it better.
    fn keep_pixels_square(&self, plane: plane::Handle) -> io::Result<()> {
        for (&property, _) in &self.get_properties(plane)? {
            let info = self.get_property(property)?;
            if info.name() == c"SCALING_FILTER"
                && let ValueType::Enum(filters) = info.value_type()
                && let Some(nearest) =
                    filters.values().1.iter().find(|filter| filter.name() == c"Nearest Neighbor")
            {
                return self.set_property(plane, property, nearest.value());
            }
        }
        Err(io::ErrorKind::Unsupported.into())
    }

    fn wait_for_flip(&self) -> io::Result<Moment> {
        loop {
            let mut watched = [PollFd::new(self, PollFlags::IN)];
            if rustix::io::retry_on_intr(|| poll(&mut watched, Some(&FLIP_PATIENCE)))? == 0 {
                return Err(io::ErrorKind::TimedOut.into());
            }
            for event in self.receive_events()? {
                if let Event::PageFlip(flip) = event {
                    return Ok(Moment::ZERO + flip.duration);
                }
            }
        }
    }
}

impl AsFd for Card {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl drm::Device for Card {}
impl Device for Card {}
