//! The two pictures as PNG files.

use mindcade_core::colour::{self, Colour, PALETTE};
use mindcade_core::mono::{self, Screen};
use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};

/// The quickest of zlib's levels that looks for repeats properly, which pixel art is full of.
const LEVEL: u8 = 2;

/// The OLED's picture as a PNG, with one image pixel to each OLED pixel.
pub fn mono_png(screen: &Screen) -> Result<Vec<u8>, EncodingError> {
    let row = |y| (0..mono::WIDTH).map(move |x| if screen.is_lit(x, y) { 255 } else { 0 });
    let grey: Vec<u8> = (0..mono::HEIGHT).flat_map(row).collect();
    let mut file = Vec::new();
    let mut writer = Encoder::new(&mut file, mono::WIDTH as u32, mono::HEIGHT as u32).write_header()?;
    writer.write_image_data(&grey)?;
    writer.finish()?;
    Ok(file)
}

pub fn colour_png(picture: &[Colour]) -> Result<Vec<u8>, EncodingError> {
    let mut palette = UsedColours::new();
    let indices: Vec<u8> = picture.iter().map(|&colour| palette.index_of(colour)).collect();
    indexed_png(&palette, &indices)
}

/// What to lay over the picture before to make this one. Where little has changed, the rest is clear.
pub fn change_png(before: &[Colour], picture: &[Colour]) -> Result<Vec<u8>, EncodingError> {
    const ROW: usize = colour::WIDTH as usize;
    let mut palette = UsedColours::new();
    let mut indices = vec![CLEAR; picture.len()];
    let mut changes = 0;
    for ((old_row, new_row), row) in before.chunks(ROW).zip(picture.chunks(ROW)).zip(indices.chunks_mut(ROW))
    {
        // Most rows are unchanged. With no early exit, this comparison compiles to vector instructions.
        if old_row.iter().zip(new_row).fold(0, |bits, (old, new)| bits | (old.0 ^ new.0)) == 0 {
            continue;
        }
        for ((old, &new), index) in old_row.iter().zip(new_row).zip(row) {
            if *old != new {
                *index = palette.index_of(new);
                changes += 1;
            }
        }
        // Holes all over a moving picture would only spoil its compression.
        if changes > picture.len() / 5 {
            return colour_png(picture);
        }
    }
    indexed_png(&palette, &indices)
}

/// The index of the transparent entry in every file's palette.
const CLEAR: u8 = 0;

/// A file's palette. It has only the colours that are used, since a whole one would be most of a small change.
struct UsedColours {
    entries: Vec<[u8; 3]>,
    /// The index in `entries` of each of the console's colours, or `CLEAR` until it is used.
    indices: [u8; 256],
}

impl UsedColours {
    fn new() -> Self {
        Self { entries: vec![[0; 3]], indices: [CLEAR; 256] }
    }

    fn index_of(&mut self, colour: Colour) -> u8 {
        // Every hue has the same black. Giving those one entry leaves room for the clear one.
        let number = usize::from(if colour.shade() == 0 { 0 } else { colour.0 });
        if self.indices[number] == CLEAR {
            self.indices[number] = self.entries.len() as u8;
            self.entries.push(PALETTE[number]);
        }
        self.indices[number]
    }
}

fn indexed_png(palette: &UsedColours, indices: &[u8]) -> Result<Vec<u8>, EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, colour::WIDTH as u32, colour::HEIGHT as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette.entries.as_flattened());
    if indices.contains(&CLEAR) {
        encoder.set_trns(&[0][..]);
    }
    encoder.set_deflate_compression(DeflateCompression::Level(LEVEL));
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(indices)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lay_over(shown: &mut [[u8; 3]], file: &[u8]) {
        let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut pixels = vec![[0; 4]; shown.len()];
        decoder.read_info().unwrap().next_frame(pixels.as_flattened_mut()).unwrap();
        for (old, [red, green, blue, alpha]) in shown.iter_mut().zip(pixels) {
            if alpha > 0 {
                *old = [red, green, blue];
            }
        }
    }

    #[test]
    fn changes_of_any_size_add_up_to_the_picture_even_with_every_colour_in_it() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut picture: Vec<_> =
            (0..colour::WIDTH * colour::HEIGHT).map(|_| Colour(random.u8(..))).collect();
        let mut shown = vec![[1; 3]; picture.len()];
        lay_over(&mut shown, &colour_png(&picture).unwrap());
        for changes in [0, 1, 5000, 50_000] {
            let before = picture.clone();
            for _ in 0..changes {
                picture[random.usize(..before.len())] = Colour(random.u8(..));
            }
            let file = change_png(&before, &picture).unwrap();
            assert!(file.len() < 500 + 8 * changes, "{} bytes for {changes} pixels", file.len());
            lay_over(&mut shown, &file);
            assert!(shown.iter().eq(picture.iter().map(|colour| &PALETTE[usize::from(colour.0)])));
        }
    }
}
