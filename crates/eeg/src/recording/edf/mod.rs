//! The European Data Format, and BioSemi's 24-bit form of it: a header of text, and then records that
//! each hold a stretch of every signal in turn.

mod header;
mod reader;
mod writer;

pub(super) use header::begins;
pub(super) use reader::Reader;
pub use writer::{EdfLayout, write};

const EDF: &[u8] = b"0       ";
const BDF: &[u8] = b"\xffBIOSEMI";
/// The annotation of samples that never came. MNE leaves out of its analyses whatever is annotated as bad.
const GAP: &str = "BAD_gap";
/// The header has this many bytes of its own, and as many for each signal.
pub(super) const HEADER_BLOCK: usize = 256;
/// The widths of a signal's label, transducer, unit, physical and digital limits, filter, samples in a record, and a spare.
const SIGNAL_FIELDS: [usize; 10] = [16, 80, 8, 8, 8, 8, 8, 80, 8, 32];
