//! The real store behind the handlers, with the console's side left to a test.

use std::sync::{Arc, mpsc};

use mindcade_core::console::{Input, JoinInfo};
use tokio::sync::watch;

use super::services::Services;
use crate::classroom::Classroom;
use crate::config::Paths;
use crate::console_handle::{ConsoleHandle, ConsoleSnapshot};
use crate::daemon::LinkStorage;
use crate::events::Events;
use crate::links::Links;
use crate::store::{DataDir, Repair, StoreService};

pub struct Fixture {
    pub services: Services,
    /// What the handlers and the store have sent to the console.
    pub inputs: mpsc::Receiver<Input>,
    pub snapshot: watch::Sender<ConsoleSnapshot>,
    _data: tempfile::TempDir,
    pub join_info: watch::Sender<JoinInfo>,
}

impl Fixture {
    pub fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        DataDir::new(data.path()).open(Repair::Allowed).unwrap();
        let (service, store) =
            StoreService::new(&Paths { data: data.path().into(), config: None }, Default::default());
        let (sender, inputs) = mpsc::channel();
        let send_input = move |input| drop(sender.send(input));
        let (classroom, classroom_thread) = Classroom::new(1, store.clone());
        std::thread::spawn(move || classroom_thread.run());
        let events = Events::default();
        let (publish, follower, announcer) = (send_input.clone(), classroom.clone(), events.clone());
        std::thread::spawn(move || {
            service.run(|input| {
                follower.follow_store(&input);
                announcer.follow_store(&input);
                publish(input);
            })
        });
        let snapshot = watch::Sender::default();
        let join_info = JoinInfo { address: "localhost:1".into(), numeric: None, code: None, hotspot: None };
        let join_info = watch::Sender::new(join_info);
        let services = Services {
            room: ConsoleHandle {
                send: Arc::new(move |_, input| send_input(input)),
                snapshot: snapshot.subscribe(),
            },
            classroom,
            links: Links::new(LinkStorage::through(store.clone()), Default::default(), |_, _| ()),
            store,
            health: Default::default(),
            events,
            sessions: Default::default(),
            hosts: Vec::new(),
            join_info: join_info.subscribe(),
            sharing: None,
            asks_everybody: false,
        };
        Self { services, inputs, snapshot, _data: data, join_info }
    }
}
