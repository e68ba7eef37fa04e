//! A cartridge's demonstration, on a screen that also has words and players to show.

use std::sync::Arc;

use crate::arcade::Frame;
use crate::colour::{Canvas, DEMO_WIDTH, MARGIN, WIDTH};
use crate::mono::{self, Ink, Screen};
use crate::stage::Stage;
use crate::time::Moment;

/// The OLED has room for only one thing at a time. It shows the words for this many steps, and then a whole loop.
const WORDS_STEPS: u32 = 20;
const LOOP_STEPS: u32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Demo {
    frame: Arc<Frame>,
    fills_oled: bool,
}

impl Demo {
    /// Where the demonstration's panel begins. What is beside it must end before this.
    pub const LEFT: i32 = WIDTH - MARGIN - DEMO_WIDTH;

    /// The demonstration that began at `since`. `frame_at` gives the frame of each step.
    pub fn of(
        stage: &mut Stage,
        since: Moment,
        frame_at: impl FnOnce(u32) -> Option<Arc<Frame>>,
    ) -> Option<Self> {
        let step = stage.demo_frame(since);
        Some(Self { frame: frame_at(step)?, fills_oled: step % (WORDS_STEPS + LOOP_STEPS) >= WORDS_STEPS })
    }

    pub fn paint_colour(&self, canvas: &mut Canvas, top: i32) {
        canvas.demo_panel(Self::LEFT, top, |canvas| self.frame.paint_small(canvas));
    }

    /// Covers the OLED's picture when it is the demonstration's turn. A screen reader keeps the words beneath.
    pub fn paint_mono(&self, screen: &mut Screen) {
        if !self.fills_oled {
            return;
        }
        let mut own = Screen::default();
        own.clear(screen.style);
        self.frame.paint_mono(&mut own);
        for (x, &column) in (0..mono::WIDTH).zip(own.columns()) {
            screen.set_column(x, 0, !column, Ink::Off);
            screen.set_column(x, 0, column, Ink::On);
        }
    }
}
