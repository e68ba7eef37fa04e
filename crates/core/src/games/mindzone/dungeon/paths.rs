//! How many steps each cell is from one cell, which gives everybody's way to it at once.

use super::grid::{CELLS, Cell, Grid, Tile};

const UNREACHED: u8 = u8::MAX;

pub struct Paths([u8; CELLS]);

impl Paths {
    /// A breadth-first search that allocates nothing.
    pub fn to(goal: Cell, grid: &Grid, is_passable: impl Fn(Tile) -> bool) -> Self {
        let mut steps = [UNREACHED; CELLS];
        let mut queue = [(goal, 0); CELLS];
        let (mut next, mut end) = (0, 1);
        if let Some(index) = goal.index() {
            steps[index] = 0;
        }
        while next < end {
            let (cell, distance): (Cell, u8) = queue[next];
            next += 1;
            for neighbour in cell.neighbours() {
                if let Some(index) = neighbour.index()
                    && steps[index] == UNREACHED
                    && is_passable(grid.get(neighbour))
                {
                    steps[index] = (distance + 1).min(UNREACHED - 1);
                    queue[end] = (neighbour, steps[index]);
                    end += 1;
                }
            }
        }
        Self(steps)
    }

    pub fn steps_from(&self, cell: Cell) -> Option<u8> {
        Some(self.0[cell.index()?]).filter(|&steps| steps != UNREACHED)
    }

    /// Returns the neighbour that is nearest the goal. A body can be at the edge of a pillar's cell, which
    /// has no path of its own.
    pub fn next_from(&self, cell: Cell) -> Option<Cell> {
        let reached = cell.neighbours().into_iter().filter_map(|next| Some((self.steps_from(next)?, next)));
        let (steps, next) = reached.min_by_key(|&(steps, _)| steps)?;
        self.steps_from(cell).is_none_or(|own| steps < own).then_some(next)
    }
}
