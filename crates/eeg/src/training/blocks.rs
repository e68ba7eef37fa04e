//! Recordings cut into blocks of about ten seconds, as a calibration would have been.

use crate::analyser::{Analyser, Hop};
use crate::montage::Montage;
use crate::{HOPS_A_SECOND, Sample};

const HOPS_IN_BLOCK: usize = 10 * HOPS_A_SECOND;

#[derive(Clone)]
pub struct Block {
    /// The file that the block is from, if any.
    pub source: String,
    pub hops: Vec<Hop>,
}

/// The blocks of one state. Of a great many it keeps some at even steps, so that neither memory nor
/// the time to train grows with a recording's length.
pub struct BlockSampler {
    blocks: Vec<Block>,
    seen: usize,
    step: usize,
    max_blocks: usize,
}

impl BlockSampler {
    /// A sampler that keeps up to half an hour of four channels, or two minutes of sixteen.
    pub fn new(montage: &Montage) -> Self {
        let max_blocks = (3072 / montage.channels().len().pow(2)).clamp(8, 192).next_multiple_of(2);
        Self { blocks: Vec::new(), seen: 0, step: 1, max_blocks }
    }

    /// Adds a recording's samples, in which `None` is one that is missing.
    pub fn add(&mut self, source: &str, montage: &Montage, samples: impl Iterator<Item = Option<Sample>>) {
        let mut analyser = Analyser::new(montage);
        let mut hops = Vec::new();
        for hop in samples.filter_map(|sample| analyser.push(sample.as_deref())).filter(|hop| !hop.is_silent)
        {
            hops.push(hop);
            // The end is held back, to be cut evenly.
            if hops.len() == 3 * HOPS_IN_BLOCK {
                self.keep(source, hops.drain(..HOPS_IN_BLOCK).collect());
            }
        }
        for half in hops.chunks(hops.len().div_ceil(2).max(1)) {
            self.keep(source, half.into());
        }
    }

    pub fn finish(self) -> Vec<Block> {
        self.blocks
    }

    fn keep(&mut self, source: &str, hops: Vec<Hop>) {
        if self.seen.is_multiple_of(self.step) {
            if self.blocks.len() == self.max_blocks {
                self.blocks = std::mem::take(&mut self.blocks).into_iter().step_by(2).collect();
                self.step *= 2;
            }
            self.blocks.push(Block { source: source.into(), hops });
        }
        self.seen += 1;
    }
}
