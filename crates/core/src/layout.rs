//! Where the rows, columns and thumbs of lists and tables go, on a screen of any size.

use crate::colour::Area;

/// An endless series of rows of this height, placed so that the first `count` are in the middle of the room.
pub fn centred_rows(room: Area, count: usize, pitch: i32, height: i32) -> impl Iterator<Item = Area> {
    rows(Area { top: room.top + (room.height - pitch * count as i32) / 2, height, ..room }, pitch)
}

pub fn rows(first: Area, pitch: i32) -> impl Iterator<Item = Area> {
    (0..).map(move |row| first.moved(0, pitch * row))
}

pub fn columns(first: Area, pitch: i32) -> impl Iterator<Item = Area> {
    (0..).map(move |column| first.moved(pitch * column, 0))
}

/// The middle of each dot in a row that counts the home page's tiles.
pub fn dots(width: i32, count: usize) -> impl Iterator<Item = i32> {
    (0..count as i32).map(move |dot| width / 2 + 3 - 3 * count as i32 + 6 * dot)
}

/// A scroll bar's thumb, which reaches the end of its track when `place` is `last`.
pub fn thumb(track: Area, height: i32, place: usize, last: usize) -> Area {
    Area { height, ..track.moved(0, ((track.height - height) as usize * place / last.max(1)) as i32) }
}
