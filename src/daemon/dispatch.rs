//! Between the station and the tokio thread, in both directions.

use mindcade_core::console::{Effect, Input};
use tokio::sync::{mpsc, watch};

use super::engine::{Engine, Update};
use super::messages::{SupervisorMessage, SupervisorSender};
use crate::links::Links;
use crate::web::ConsoleSnapshot;

pub async fn effects(
    mut updates: mpsc::UnboundedReceiver<Update>,
    snapshot: watch::Sender<ConsoleSnapshot>,
    links: Links,
    supervisor: SupervisorSender,
) {
    while let Some(update) = updates.recv().await {
        match update {
            Update::Scene(scene) => snapshot.send_modify(|snapshot| snapshot.scene = *scene),
            Update::Effect(Effect::Probe(probe)) => snapshot.send_modify(|snapshot| snapshot.probe = probe),
            Update::Effect(Effect::Activity(activity)) => {
                snapshot.send_modify(|snapshot| snapshot.activity = activity);
                links.set_activity(activity);
            }
            // The menus show the latest result, whoever asked for it, so they wait for no reply.
            Update::Effect(Effect::Device(command)) => drop(links.send(command)),
            Update::Effect(Effect::PowerOff) => drop(supervisor.send(SupervisorMessage::PowerOff)),
            Update::Effect(_) => {}
        }
    }
}

pub async fn devices(links: Links, engine: Engine) {
    let mut devices = links.devices();
    while devices.changed().await.is_ok() {
        let latest = devices.borrow_and_update().clone();
        engine.post(Input::Devices(latest.into()));
    }
}
