//! An Emotiv headset, through the Cortex service that owns its radio and its classifier.

mod account;
mod codes;
mod rpc;
pub(super) mod streams;
mod tls;

use std::convert::Infallible;
use std::time::Duration;

use mindcade_core::text::text;
use mindcade_eeg::HeadsetEvent;
use serde_json::{Value, json};
use tokio::time::{Instant, interval_at, sleep_until};

use self::account::Account;
use self::streams::{ATTENTION, STREAMS, Streams};
use super::{DisconnectReason, TransportChannels, TransportContext, TransportEvent};
use crate::config::Cortex;

/// A token is renewed after half of its life.
const RENEW_EVERY: Duration = Duration::from_secs(24 * 3600);
/// Cortex takes eight seconds over a block.
const TRAINING_WITHIN: Duration = Duration::from_secs(25);

struct Session {
    account: Account,
    channels: TransportChannels,
    transport_context: TransportContext,
    /// The action being trained, and when to give up on it.
    training: Option<(&'static str, Instant)>,
}

pub async fn stream(
    config: &Cortex,
    mut channels: TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let mut account = Account::open(config, &channels).await?;
    let transport_context = channels.context_updates.borrow_and_update().clone();
    load_profile(&mut account, &transport_context, &channels).await?;
    account.rpc.clear();
    let streams = Streams::new(
        &account.call("subscribe", json!({ "session": account.session, "streams": STREAMS })).await?,
    )?;
    channels.send(TransportEvent::Started).await;
    let mut session = Session { account, channels, transport_context, training: None };
    let mut renewal = interval_at(Instant::now() + RENEW_EVERY, RENEW_EVERY);
    loop {
        let give_up_at = session.training.map(|(_, at)| at);
        tokio::select! {
            message = session.account.rpc.next() => session.handle(&message?, &streams).await?,
            Ok(()) = session.channels.context_updates.changed() => session.follow_context().await?,
            _ = renewal.tick() => session.account.renew_token().await?,
            () = sleep_until(give_up_at.unwrap_or_else(Instant::now)), if give_up_at.is_some() => {
                return Err(text("cortex-training-stalled"));
            }
        }
    }
}

/// The name of the wearer's profile. It goes by number, because Cortex copies profiles to Emotiv's cloud,
/// where names have no business. A guest has none there.
fn profile(transport_context: &TransportContext) -> Option<String> {
    transport_context.wearer.map(|player| format!("mindcade-{player}"))
}

/// Loading any profile throws away a guest's.
async fn load_profile(
    account: &mut Account,
    transport_context: &TransportContext,
    channels: &TransportChannels,
) -> Result<(), DisconnectReason> {
    channels.send(TransportEvent::GuestForgotten).await;
    account.load_profile(profile(transport_context).as_deref()).await
}

impl Session {
    async fn handle(&mut self, message: &Value, streams: &Streams) -> Result<(), DisconnectReason> {
        if let Some(words) = message["warning"]["code"].as_i64().and_then(codes::warning) {
            return Err(words);
        }
        let events = match (message["sys"][1].as_str(), self.training) {
            (Some("MC_Succeeded"), Some((action, _))) => return self.train(action, "accept").await,
            (Some("MC_Completed"), Some(_)) => {
                self.training = None;
                if let Some(name) = profile(&self.transport_context) {
                    self.account.set_up_profile(&name, "save").await?;
                }
                vec![HeadsetEvent::Taught]
            }
            (Some("MC_Failed"), Some(_)) => {
                self.training = None;
                vec![HeadsetEvent::NotTaught]
            }
            _ => streams.decode(message),
        };
        self.channels.send(TransportEvent::Stamped(events, streams::stamps(message))).await;
        Ok(())
    }

    async fn follow_context(&mut self) -> Result<(), DisconnectReason> {
        let transport_context = self.channels.context_updates.borrow_and_update().clone();
        if let Some((action, _)) = self.training.take() {
            self.train(action, "reset").await?;
        }
        let before = std::mem::replace(&mut self.transport_context, transport_context.clone());
        // Training adds up, and the last guest may have been somebody else.
        let is_new_guest = transport_context.wearer.is_none()
            && transport_context.block.as_ref().is_some_and(|progress| progress.block == 0);
        if before.wearer != transport_context.wearer || is_new_guest {
            // Samples wait meanwhile, which is not the headset's silence.
            self.channels.send(TransportEvent::Started).await;
            load_profile(&mut self.account, &transport_context, &self.channels).await?;
        }
        if let Some(block) = transport_context.block.filter(|block| block.is_taught) {
            let action = if block.is_attention { ATTENTION } else { "neutral" };
            self.training = Some((action, Instant::now() + TRAINING_WITHIN));
            self.train(action, "start").await?;
        }
        Ok(())
    }

    async fn train(&mut self, action: &str, status: &str) -> Result<(), DisconnectReason> {
        let params = json!({ "session": self.account.session, "detection": "mentalCommand", "action": action, "status": status });
        self.account.call("training", params).await.map(drop)
    }
}
