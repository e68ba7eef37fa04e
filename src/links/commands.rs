//! Takes each command to the one worker that it is for, and the reply back to whoever sent it.

use std::collections::BTreeMap;

use mindcade_core::devices::DeviceCommand;
use mindcade_core::text::{Text, text};
use tokio::sync::{mpsc, oneshot};

/// A command is refused if this many are already waiting for its worker.
const MAX_WAITING: usize = 32;

/// A command's success or failure, in words for the player. They are empty if a success has nothing to say.
pub type Outcome = Result<Text, Text>;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worker {
    Radio,
    Gamepads,
    Headset,
}

pub struct Request {
    pub command: DeviceCommand,
    pub reply: Reply,
}

/// The way to answer one command. Dropping it tells the sender that the command was interrupted.
pub struct Reply {
    pub id: u64,
    sender: oneshot::Sender<Outcome>,
}

/// A reply that is still to come. A sender that does not care to wait may drop it.
pub struct PendingReply(oneshot::Receiver<Outcome>);

/// A worker's queue of commands. Once it is dropped, further commands are refused.
pub struct Commands(mpsc::Receiver<Request>);

#[derive(Default)]
pub struct Router {
    last_id: u64,
    workers: BTreeMap<Worker, mpsc::Sender<Request>>,
}

impl Router {
    /// Gives a worker its queue, taking over from any earlier worker of this kind.
    pub fn register(&mut self, worker: Worker) -> Commands {
        let (sender, requests) = mpsc::channel(MAX_WAITING);
        self.workers.insert(worker, sender);
        Commands(requests)
    }

    pub fn send(&mut self, command: DeviceCommand) -> PendingReply {
        self.last_id += 1;
        let (sender, receiver) = oneshot::channel();
        let reply = Reply { id: self.last_id, sender };
        match self.workers.get(&worker_for(&command)).map(mpsc::Sender::try_reserve) {
            Some(Ok(permit)) => permit.send(Request { command, reply }),
            Some(Err(mpsc::error::TrySendError::Full(()))) => {
                reply.send(Err(text("devices-too-many-commands")))
            }
            _ => reply.send(Err(text("devices-not-in-use"))),
        }
        PendingReply(receiver)
    }
}

impl Reply {
    pub fn send(self, outcome: Outcome) {
        let _ = self.sender.send(outcome);
    }

    /// Succeeds, with nothing to say.
    pub fn done(self) {
        self.send(Ok(Text::EMPTY));
    }
}

impl PendingReply {
    pub async fn wait(self) -> Outcome {
        self.0.await.unwrap_or_else(|_| Err(text("devices-interrupted")))
    }
}

impl Commands {
    /// Waits for the next command. It never returns once another worker has taken over.
    pub async fn next(&mut self) -> Request {
        match self.0.recv().await {
            Some(request) => request,
            None => std::future::pending().await,
        }
    }

    pub fn try_next(&mut self) -> Option<Request> {
        self.0.try_recv().ok()
    }
}

fn worker_for(command: &DeviceCommand) -> Worker {
    use DeviceCommand::*;
    match command {
        Look | Search(_) | StopSearching | Pair(_) | Forget(_) | PairAgain(_) => Worker::Radio,
        Assign(_) | StopAssigning => Worker::Gamepads,
        Use(_) | Calibrate | Recalibrate(_) | Recentre | StopCalibrating | KeepCalibration | Record(_) => {
            Worker::Headset
        }
    }
}

#[cfg(test)]
mod tests {
    use mindcade_core::text::literal;

    use super::*;

    #[tokio::test]
    async fn each_sender_gets_the_reply_to_its_own_command_in_whatever_order_they_end() {
        let mut router = Router::default();
        let mut radio = router.register(Worker::Radio);
        let pending = ["A", "B", "C"].map(|id| router.send(DeviceCommand::Forget(id.into())));
        let [first, second, third] = [(); 3].map(|()| radio.try_next().unwrap().reply);
        assert_eq!([first.id, second.id, third.id], [1, 2, 3]);
        second.send(Err(literal("B failed")));
        drop(third);
        first.send(Ok(literal("A worked")));
        let [first, second, third] = pending;
        assert_eq!(first.wait().await, Ok(literal("A worked")));
        assert_eq!(second.wait().await, Err(literal("B failed")));
        assert!(third.wait().await.unwrap_err().in_english().contains("interrupted"));
    }

    #[tokio::test]
    async fn a_command_that_cannot_be_delivered_is_refused_at_once() {
        let mut router = Router::default();
        let _radio = router.register(Worker::Radio);
        assert!(
            router
                .send(DeviceCommand::Calibrate)
                .wait()
                .await
                .unwrap_err()
                .in_english()
                .contains("not in use")
        );
        let _waiting = [(); MAX_WAITING].map(|()| router.send(DeviceCommand::Look));
        assert!(router.send(DeviceCommand::Look).wait().await.unwrap_err().in_english().contains("Too many"));
    }
}
