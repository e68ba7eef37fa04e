//! Doing a piece of work in a child process, whose memory and time are capped whatever a library does in it.
//!
//! The child is this same program, with a hidden command that calls [`Job::serve`]. It reads a request from its
//! standard input, and writes one line in answer.

use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use rustix::process::{DumpableBehavior, Resource, Rlimit, getrlimit, set_dumpable_behavior, setrlimit};

/// This is the running program even after an update has replaced its file.
const OWN_PROGRAM: &str = "/proc/self/exe";
/// The control character End of Transmission marks the answer's line, and shows that it is whole.
const ANSWER_END: &[u8] = b"\x04\n";

/// One child runs at a time, so that their memory does not add up.
static TURN: Mutex<()> = Mutex::new(());

/// A piece of work, as both the parent and the child know it.
pub struct Job {
    /// The hidden command that does the work.
    pub command: &'static str,
    pub max_memory_bytes: u64,
    pub max_time: Duration,
    pub max_answer_bytes: u64,
}

#[derive(Debug)]
pub enum JobError {
    /// The child needed more memory or time than it may have, or gave too long an answer.
    OverLimit,
    /// The child ended by itself with no answer, as it does after a panic.
    Failed(ExitStatus),
    CannotStart(io::Error),
}

impl Job {
    /// Gives a child the request, and waits for its answer. The child has ended when this returns.
    pub fn run(&self, request: &[u8]) -> Result<Vec<u8>, JobError> {
        let mut command = Command::new(OWN_PROGRAM);
        command.arg0("mindcade").arg(self.command);
        self.run_as(command, request)
    }

    /// Is the child: caps this process, and then answers the request. The answer must hold no line feed.
    pub fn serve(&self, answer: impl FnOnce(&[u8]) -> io::Result<Vec<u8>>) -> io::Result<()> {
        // Running out of memory aborts the process, which must not leave what it has read in a core dump.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        lower_limit(Resource::Data, self.max_memory_bytes)?;
        // The parent keeps the time. This ends a child whose parent has been killed.
        lower_limit(Resource::Cpu, self.max_time.as_secs())?;
        let mut request = Vec::new();
        io::stdin().read_to_end(&mut request)?;
        let answer = answer(&request)?;
        let mut out = io::stdout().lock();
        out.write_all(b"\n")?;
        out.write_all(&answer)?;
        out.write_all(ANSWER_END)
    }

    fn run_as(&self, mut command: Command, request: &[u8]) -> Result<Vec<u8>, JobError> {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().map_err(JobError::CannotStart)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let output = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let talk =
                move || sender.send(pipes.map(|(input, output)| self.exchange(input, output, request)));
            let talker = thread::Builder::new().spawn_scoped(scope, talk);
            let output = receiver.recv_timeout(self.max_time).ok().flatten();
            // Killing the child closes its pipes, which ends the thread. One that has exited keeps its status.
            let _ = child.kill();
            talker.map(|_| output)
        });
        let status = child.wait().map_err(JobError::CannotStart)?;
        let output = output.map_err(JobError::CannotStart)?.ok_or(JobError::OverLimit)?;
        // A program that embeds this crate may print lines of its own.
        let mut lines = output.split_inclusive(|&byte| byte == b'\n');
        match lines.find_map(|line| line.strip_suffix(ANSWER_END)) {
            Some(answer) => Ok(answer.into()),
            None if status.signal().is_some() || output.len() as u64 == self.max_answer_bytes => {
                Err(JobError::OverLimit)
            }
            None => Err(JobError::Failed(status)),
        }
    }

    /// Sends the request, and returns what the child prints. A pipe fails only when the child has died,
    /// and then its status says why.
    fn exchange(&self, mut input: ChildStdin, output: ChildStdout, request: &[u8]) -> Vec<u8> {
        let _ = input.write_all(request);
        drop(input);
        let mut printed = Vec::new();
        let _ = output.take(self.max_answer_bytes).read_to_end(&mut printed);
        printed
    }
}

fn lower_limit(resource: Resource, most: u64) -> io::Result<()> {
    let limit = Some(getrlimit(resource).current.map_or(most, |current| current.min(most)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs a shell script as the child.
    fn run(script: &str, max_time: Duration) -> Result<Vec<u8>, JobError> {
        let job = Job { command: "", max_memory_bytes: 0, max_time, max_answer_bytes: 1000 };
        let mut command = Command::new("sh");
        command.args(["-c", script]);
        // The request is more than a pipe holds, so that a child which reads none of it blocks the writer.
        job.run_as(command, &[b'x'; 1 << 20])
    }

    #[test]
    fn a_child_is_heard_only_if_it_answers_whole_and_within_its_limits() {
        let patience = Duration::from_secs(30);
        let answer = run(r"echo Welcome; printf '%s\004\n' $(wc -c); echo Goodbye", patience);
        assert_eq!(answer.unwrap(), b"1048576");
        assert!(matches!(run("exec sleep 1000", Duration::ZERO), Err(JobError::OverLimit)));
        assert!(matches!(run("exec yes <&-", patience), Err(JobError::OverLimit)));
        assert!(matches!(run("printf half; kill -KILL $$", patience), Err(JobError::OverLimit)));
        assert!(matches!(run("exit 101", patience), Err(JobError::Failed(_))));
    }
}
