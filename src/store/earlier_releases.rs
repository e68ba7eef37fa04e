//! What an earlier release may have left in the data folder when it was cut off, and this one never makes.

/// The folder in which a backup was unpacked. It holds the database until that has been restored.
pub(super) const RESTORE_MARKER: &str = "restoring";
/// Where each copy of the database was made, before it took the copy's own name.
pub(super) const PARTIAL_COPY: &str = "mindcade.db.partial";
