//! The console's thread: sleep until a message or the next deadline, then pass on what changed.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};

use tokio::sync::watch;

use super::keeping::Job;
use crate::clock;
use crate::console::Console;
use crate::panel::Event;
use crate::records::Report;
use crate::web::View;

pub enum Message {
    Event(Event),
    Report(Report),
    Stop,
}

pub struct Engine {
    pub console: Console,
    pub jobs: Sender<Job>,
    pub view: watch::Sender<View>,
}

impl Engine {
    pub fn run(mut self, messages: &Receiver<Message>) {
        loop {
            self.publish();
            let message = match self.console.poll_deadline() {
                Some(deadline) => messages.recv_timeout(deadline - clock::now()),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            match message {
                Ok(Message::Event(event)) => self.console.handle_event(event),
                Ok(Message::Report(report)) => self.console.handle_report(report),
                Err(RecvTimeoutError::Timeout) => self.console.advance(clock::now()),
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn publish(&mut self) {
        let (scene, game) = (self.console.scene(), self.console.game().map(|(name, _)| name));
        self.view.send_if_modified(|view| {
            let changed = view.scene != *scene || view.game != game;
            if changed {
                *view = View { scene: scene.clone(), game };
            }
            changed
        });
        while let Some(change) = self.console.poll_change() {
            let _ = self.jobs.send(Job::Change(change));
        }
    }
}
