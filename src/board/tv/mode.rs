//! Which of a screen's modes to use.

use std::cmp::Reverse;

use drm::control::{Mode, ModeFlags, ModeTypeFlags};

use super::enlarger::PICTURE;

/// A 4K mode would look the same and take four times the drawing.
const MAX_WIDTH: usize = 1920;
/// The picture fills this size exactly, with 56 % fewer pixels to enlarge than at 1080p.
const BEST_SIZE: (usize, usize) = (1280, 720);
/// At this rate, each of a game's thirty frames a second lasts equally long.
const BEST_HERTZ: u32 = 60;
/// Shapes that differ by less than this are the same, as 1366×768 is 16:9.
const SHAPE_TOLERANCE: f64 = 0.02;

/// What matters of a mode.
#[derive(Clone, Copy)]
struct Offer {
    size: (usize, usize),
    hertz: u32,
    is_interlaced: bool,
    is_preferred: bool,
    /// Whether the owner has asked for it, with `video=` on the kernel's command line.
    is_forced: bool,
}

pub fn resolution(mode: &Mode) -> (usize, usize) {
    (mode.size().0.into(), mode.size().1.into())
}

pub fn best_mode(modes: &[Mode]) -> Option<Mode> {
    let offer = |mode: &Mode| Offer {
        size: resolution(mode),
        hertz: mode.vrefresh(),
        is_interlaced: mode.flags().contains(ModeFlags::INTERLACE),
        is_preferred: mode.mode_type().contains(ModeTypeFlags::PREFERRED),
        is_forced: mode.mode_type().contains(ModeTypeFlags::USERDEF),
    };
    let offers: Vec<_> = modes.iter().map(offer).collect();
    modes.get(best_offer(&offers)?).copied()
}

/// Linux lists the largest and fastest modes first, which are seldom the screen's own shape or rate.
fn best_offer(offers: &[Offer]) -> Option<usize> {
    let shape = |offer: &Offer| offer.size.0 as f64 / offer.size.1 as f64;
    let screen = offers.iter().find(|offer| offer.is_preferred).or(offers.first())?;
    let fits = |offer: &Offer| (PICTURE.0..=MAX_WIDTH).contains(&offer.size.0) && offer.size.1 >= PICTURE.1;
    // The faults are in order, from the worst.
    let faults = |offer: &Offer| {
        (
            !offer.is_forced,
            offer.is_interlaced,
            (shape(offer) / shape(screen) - 1.0).abs() > SHAPE_TOLERANCE,
            offer.size.0 > screen.size.0,
            // A monitor's 59 Hz is as good as 60.
            offer.hertz.abs_diff(BEST_HERTZ).max(1),
            offer.size != BEST_SIZE,
            !offer.is_preferred,
            Reverse(offer.size.0),
        )
    };
    let usable = offers.iter().enumerate().filter(|(_, offer)| fits(offer));
    usable.min_by_key(|(_, offer)| faults(offer)).map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A mode is `WIDTHxHEIGHT@HERTZ`, and then `i` if it is interlaced, `*` if preferred and `!` if forced.
    fn offer(mode: &str) -> Offer {
        let numbers: Vec<usize> = mode.split(['x', '@', 'i', '*', '!']).flat_map(str::parse).collect();
        Offer {
            size: (numbers[0], numbers[1]),
            hertz: numbers[2] as u32,
            is_interlaced: mode.contains('i'),
            is_preferred: mode.contains('*'),
            is_forced: mode.contains('!'),
        }
    }

    #[test]
    fn the_mode_has_the_screens_shape_is_progressive_and_is_nearest_60_hertz() {
        for (modes, expected) in [
            ("3840x2160@60* 1920x2160@60 1920x1080@120 1920x1080@60 1920x1080@50", Some("1920x1080@60")),
            ("3840x2160@30* 1920x1080@60 1280x1024@60 1280x720@100 1280x720@60", Some("1280x720@60")),
            ("1920x1080@60i* 1280x720@50 720x576@50", Some("1280x720@50")),
            ("1920x1080@50* 1920x1080@60 1920x1080@24", Some("1920x1080@60")),
            ("1920x1080@144* 1920x1080@60 1680x1050@60", Some("1920x1080@60")),
            ("1440x900@59* 1440x900@75 1280x800@60 1280x720@60", Some("1440x900@59*")),
            ("2560x1600@60* 1920x1200@60 1920x1080@60 1280x720@60", Some("1920x1200@60")),
            ("3440x1440@60* 1920x1080@60 1280x1024@75 1280x720@60", Some("1280x720@60")),
            ("1280x1024@60* 1280x720@60 1024x768@60", Some("1280x1024@60*")),
            ("1920x1080@60*! 1280x720@60", Some("1920x1080@60*!")),
            ("1280x720@75* 1920x1080@60 1024x768@60", Some("1280x720@75*")),
            ("720x480@60i*", Some("720x480@60i*")),
            ("1024x768@60 800x600@60", Some("1024x768@60")),
            ("240x240@60*", None),
            ("", None),
        ] {
            let names: Vec<_> = modes.split_whitespace().collect();
            let offers: Vec<_> = names.iter().map(|mode| offer(mode)).collect();
            assert_eq!(best_offer(&offers).map(|index| names[index]), expected, "{modes}");
        }
    }
}
