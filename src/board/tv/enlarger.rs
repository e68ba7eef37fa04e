//! Drawing the picture into a frame buffer, enlarged by a whole number.

use std::sync::LazyLock;

use mindcade_core::colour::{Colour, HEIGHT, PALETTE, WIDTH};

pub const PICTURE: (usize, usize) = (WIDTH as usize, HEIGHT as usize);

/// The palette as a frame buffer has it, which in memory is blue first.
static XRGB: LazyLock<[[u8; 4]; 256]> =
    LazyLock::new(|| PALETTE.map(|[red, green, blue]| [blue, green, red, 0]));

/// Where the picture goes on a screen: in the middle, and as large as fits.
pub struct Placement {
    pub left: usize,
    pub top: usize,
    pub scale: usize,
}

/// Draws into one frame buffer, and only the rows that differ from what the buffer holds.
pub struct Enlarger {
    placement: Placement,
    /// The bytes from one of the buffer's lines to the next.
    pitch: usize,
    /// The picture that the buffer holds, which is empty until the first is drawn.
    held: Vec<Colour>,
    /// One enlarged row. A frame buffer is not cached, so it is written in long runs and never read.
    line: Vec<[u8; 4]>,
}

impl Placement {
    pub fn on((width, height): (usize, usize)) -> Self {
        let scale = (width / PICTURE.0).min(height / PICTURE.1);
        Self { left: (width - PICTURE.0 * scale) / 2, top: (height - PICTURE.1 * scale) / 2, scale }
    }
}

impl Enlarger {
    /// The buffer's size must be at least the picture's.
    pub fn new(size: (usize, usize), pitch: usize) -> Self {
        let placement = Placement::on(size);
        Self { line: vec![[0; 4]; PICTURE.0 * placement.scale], placement, pitch, held: Vec::new() }
    }

    pub fn draw(&mut self, picture: &[Colour], buffer: &mut [u8]) {
        let Placement { left, top, scale } = self.placement;
        let mut held_rows = self.held.chunks(PICTURE.0);
        for (y, row) in picture.chunks(PICTURE.0).enumerate() {
            if held_rows.next() == Some(row) {
                continue;
            }
            // With the scale as a constant, the usual ones take a third of the instructions.
            match scale {
                1 => enlarge_row(row, 1, &mut self.line),
                4 => enlarge_row(row, 4, &mut self.line),
                6 => enlarge_row(row, 6, &mut self.line),
                _ => enlarge_row(row, scale, &mut self.line),
            }
            let bytes = self.line.as_flattened();
            for line in buffer.chunks_mut(self.pitch).skip(top + y * scale).take(scale) {
                line[4 * left..][..bytes.len()].copy_from_slice(bytes);
            }
        }
        picture.clone_into(&mut self.held);
    }
}

#[inline(always)]
fn enlarge_row(row: &[Colour], scale: usize, line: &mut [[u8; 4]]) {
    let xrgb = &*XRGB;
    for (run, colour) in line.chunks_exact_mut(scale).zip(row) {
        run.fill(xrgb[usize::from(colour.0)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pixel_becomes_a_square_at_any_resolution_and_is_rubbed_out_again() {
        let blank = vec![Colour::BLACK; PICTURE.0 * PICTURE.1];
        let mut marked = blank.clone();
        *marked.last_mut().unwrap() = Colour::GOLD;
        let [red, green, blue] = PALETTE[usize::from(Colour::GOLD.0)];
        for (width, height, scale, corner) in [
            (1920, 1080, 6, (1919, 1079)),
            (1366, 768, 4, (1322, 743)),
            (640, 480, 2, (639, 419)),
            (320, 180, 1, (319, 179)),
        ] {
            let pitch = 4 * width + 40;
            let mut buffer = vec![0; pitch * height];
            let mut enlarger = Enlarger::new((width, height), pitch);
            let mut gold_in = |picture| {
                enlarger.draw(picture, &mut buffer);
                let pixels =
                    buffer.chunks(4).enumerate().filter(|(_, pixel)| *pixel == [blue, green, red, 0]);
                pixels.map(|(place, _)| (place % (pitch / 4), place / (pitch / 4))).collect::<Vec<_>>()
            };
            let gold = gold_in(&marked);
            assert_eq!(gold.len(), scale * scale);
            assert_eq!(gold.last(), Some(&corner));
            assert_eq!(gold_in(&blank), []);
        }
    }
}
