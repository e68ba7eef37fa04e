//! The real store behind the handlers, with the console's side left to a test.

use std::sync::{Arc, mpsc};

use mindcade_core::console::Input;
use tokio::sync::watch;

use super::services::{ConsoleSnapshot, Services};
use crate::config::Paths;
use crate::daemon::LinkStorage;
use crate::links::Links;
use crate::store::{DataDir, Repair, StoreService};

pub struct Fixture {
    pub services: Services,
    /// What the handlers and the store have sent to the console.
    pub inputs: mpsc::Receiver<Input>,
    pub snapshot: watch::Sender<ConsoleSnapshot>,
    pub data: tempfile::TempDir,
}

impl Fixture {
    pub fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        DataDir::new(data.path()).open(Repair::Allowed).unwrap();
        let (service, store) =
            StoreService::new(&Paths { data: data.path().into(), config: None }, Default::default());
        let (sender, inputs) = mpsc::channel();
        let send_input = move |input| drop(sender.send(input));
        let publish = send_input.clone();
        std::thread::spawn(move || service.run(publish));
        let snapshot = watch::Sender::default();
        let services = Services {
            send_input: Arc::new(send_input),
            snapshot: snapshot.subscribe(),
            links: Links::new(LinkStorage::through(store.clone()), Default::default(), |_, _| ()),
            store,
            health: Default::default(),
            hosts: Vec::new(),
            code: None,
        };
        Self { services, inputs, snapshot, data }
    }
}
