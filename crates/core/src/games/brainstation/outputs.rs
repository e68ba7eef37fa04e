//! A cartridge's lights and tone.

use crate::brain::CELLS;
use crate::cartridge::Cartridge;
use crate::controls::Pad;
use crate::stage::{Hertz, Lights, Melody, Rgb, Stage, Voice};

pub const CRASH: Melody = Melody(Voice::Chip, &[(330, 120), (262, 120), (196, 120), (131, 360)]);
const AUDIBLE: std::ops::RangeInclusive<i16> = 20..=20_000;
const UNLIT_PAD: u8 = 16;

/// Returns one bit for each light, in the order of [`Lights::all`].
pub fn light_bits(cartridge: &Cartridge, cells: &[i16; CELLS]) -> i16 {
    cartridge.lights_cell.map_or(0, |cell| cells[cell])
}

/// Sets the tone and the lights. A held machine is silent, or its last note would never end.
pub fn set(stage: &mut Stage, cartridge: &Cartridge, cells: &[i16; CELLS], is_running: bool) {
    let pitch =
        cartridge.tone_cell.map(|cell| cells[cell]).filter(|pitch| is_running && AUDIBLE.contains(pitch));
    stage.note.pitch = Hertz(pitch.unwrap_or(0) as u16);
    let bits = light_bits(cartridge, cells);
    stage.lights =
        Lights::from_all(std::array::from_fn(|light| match (Pad::ALL.get(light), bits >> light & 1 == 1) {
            (Some(&pad), is_lit) => {
                stage.appearance.palette.colour(pad).shaded(if is_lit { u8::MAX } else { UNLIT_PAD })
            }
            (None, true) => Rgb::AMBER,
            (None, false) => Rgb::OFF,
        }));
}
