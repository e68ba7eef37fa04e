//! The picture unit: from the tape to a 16×2 character display, addressed as an HD44780 is.

use crate::brain::CELLS;

pub const COLUMNS: usize = 16;
const OBJECT_COUNT_CELL: usize = 7;
const MAX_OBJECTS: usize = 8;
/// Each object has eight cells, of which the last three are its sprite, x and y.
const FIRST_SPRITE_CELL: usize = 41;
const OBJECT_CELLS: usize = 8;
/// The display's bottom row starts at this address.
const SECOND_ROW: usize = 64;

/// Five columns of eight pixels, the top one in the lowest bit.
pub type Glyph = [u8; 5];

/// The character code at each place, if any. Only a cell's low byte counts.
pub fn grid(cells: &[i16; CELLS]) -> [[Option<u8>; COLUMNS]; 2] {
    let mut grid = [[None; COLUMNS]; 2];
    for object in 0..usize::try_from(cells[OBJECT_COUNT_CELL]).unwrap_or(0).min(MAX_OBJECTS) {
        let [sprite, x, y] =
            [0, 1, 2].map(|field| cells[FIRST_SPRITE_CELL + OBJECT_CELLS * object + field] as u8);
        let address = (usize::from(x) + SECOND_ROW * usize::from(y != 0)) % (2 * SECOND_ROW);
        if let Some(place) = grid[address / SECOND_ROW].get_mut(address % SECOND_ROW) {
            *place = Some(sprite);
        }
    }
    grid
}

pub(super) fn cell_name(cell: usize) -> Option<String> {
    let place = cell.checked_sub(FIRST_SPRITE_CELL)?;
    Some(format!("{} {}", ["sprite", "x", "y"].get(place % OBJECT_CELLS)?, place / OBJECT_CELLS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_the_originals() {
        for (x, y, expected) in [
            (15, 0, Some((0, 15))),
            (3, -1, Some((1, 3))),
            (259, 256, Some((0, 3))),
            (64, 0, Some((1, 0))),
            (64, 2, Some((0, 0))),
            (16, 0, None),
            (-1, 0, None),
        ] {
            let mut cells = [0; CELLS];
            cells[7] = 1;
            cells[41] = 256 + 65;
            cells[42] = x;
            cells[43] = y;
            let found = grid(&cells).as_flattened().iter().position(|&code| code == Some(65));
            assert_eq!(found.map(|place| (place / 16, place % 16)), expected, "{x}, {y}");
        }
    }

    #[test]
    fn the_last_of_at_most_eight_objects_is_on_top() {
        let mut cells = [0; CELLS];
        cells[89] = 6;
        cells[97] = 7;
        let corner =
            |count| grid(&std::array::from_fn(|cell| if cell == 7 { count } else { cells[cell] }))[0][0];
        assert_eq!([-1, 0, 7, 8, 30_000].map(corner), [None, None, Some(6), Some(7), Some(7)]);
    }
}
