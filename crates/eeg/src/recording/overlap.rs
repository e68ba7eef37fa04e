//! Finding the rows that OpenViBE writes twice when its epochs overlap.

#[derive(Default)]
pub struct Overlap {
    /// The first and the latest time since the file, or one that is joined on, began.
    span: Option<(f64, f64)>,
    is_repeating: bool,
}

impl Overlap {
    /// Whether the row with this time has come before.
    pub fn repeats(&mut self, time: f64) -> bool {
        let Some((first, latest)) = self.span.filter(|&(first, _)| time > first) else {
            *self = Self { span: Some((time, time)), is_repeating: false };
            return false;
        };
        // Rows whose times have been rounded share them, so only a step back begins a repeat.
        self.is_repeating = time < latest || self.is_repeating && time == latest;
        self.span = Some((first, latest.max(time)));
        self.is_repeating
    }
}
