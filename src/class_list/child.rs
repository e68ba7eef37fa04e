//! Reading a workbook in a child process. A small one can ask a library for any amount of memory or time.
//!
//! The child also finds the pupils, so that its answer is far smaller than the sheet.

use std::io;
use std::time::Duration;

use mindcade_core::text::{Text, literal, text};

use super::{Choices, ClassListPlan};
use crate::platform::confined::{Job, JobError};

/// The hidden command by which this program becomes the child.
pub const CHILD_COMMAND: &str = "read-workbook";

const JOB: Job = Job {
    command: CHILD_COMMAND,
    // A sheet with every row and column filled takes about 70 MB, and a Zero 2 W has little more to spare.
    max_memory_bytes: 96 << 20,
    // Whoever imports has an answer within five seconds.
    max_time: Duration::from_secs(4),
    // This allows each of the most rows some 1600 bytes, which is ten times what a pupil takes.
    max_answer_bytes: 8 << 20,
};

/// Has a child call [`ClassListPlan::parse`]. The request is the choices as a line of JSON, and then the file.
pub fn parse(bytes: &[u8], choices: &Choices) -> Result<ClassListPlan, Text> {
    let cannot_read = |detail: Text| text("class-list-no-reader").with("detail", detail);
    let choices = serde_json::to_vec(choices).map_err(|error| cannot_read(literal(error)))?;
    match JOB.run(&[&choices, &b"\n"[..], bytes].concat()) {
        Ok(answer) => serde_json::from_slice(&answer).map_err(|error| cannot_read(literal(error)))?,
        Err(JobError::OverLimit) => Err(text("class-list-too-large")),
        Err(JobError::Failed(status)) => Err(text("class-list-broken").with("detail", literal(status))),
        Err(JobError::CannotStart(error)) => Err(cannot_read(literal(error))),
    }
}

/// Answers one request from [`parse`].
pub fn serve_as_child() -> io::Result<()> {
    JOB.serve(|request| {
        let mut parts = request.splitn(2, |&byte| byte == b'\n');
        let choices = serde_json::from_slice(parts.next().unwrap_or_default())?;
        Ok(serde_json::to_vec(&ClassListPlan::parse(parts.next().unwrap_or_default(), &choices))?)
    })
}
