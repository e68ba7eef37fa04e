//! An Emotiv headset, through the Cortex service that owns its radio and its classifier.

mod account;
mod codes;
mod rpc;
mod streams;
mod tls;

use std::convert::Infallible;
use std::time::Duration;

use serde_json::{Value, json};
use tokio::time::{Instant, interval_at, sleep_until};

use self::account::Account;
use self::streams::{ATTENTION, STREAMS, Streams};
use super::{Ending, Feed, Outlet, Wish};
use crate::config::Cortex;
use crate::eeg::Heard;

/// Half of a token's life.
const RENEW_EVERY: Duration = Duration::from_secs(24 * 3600);
/// Cortex takes eight seconds over a block.
const LESSON_WITHIN: Duration = Duration::from_secs(25);

struct Session {
    account: Account,
    outlet: Outlet,
    wish: Wish,
    /// The action being trained, and when to give up on it.
    lesson: Option<(&'static str, Instant)>,
}

pub async fn stream(config: &Cortex, mut outlet: Outlet) -> Result<Infallible, Ending> {
    let mut account = Account::open(config, &outlet).await?;
    let wish = outlet.wishes.borrow_and_update().clone();
    load_profile(&mut account, &wish, &outlet).await?;
    account.rpc.clear();
    let mut streams = Streams::new(
        &account.call("subscribe", json!({ "session": account.session, "streams": STREAMS })).await?,
    )?;
    outlet.send(Feed::Started).await;
    let mut session = Session { account, outlet, wish, lesson: None };
    let mut renewal = interval_at(Instant::now() + RENEW_EVERY, RENEW_EVERY);
    loop {
        let give_up_at = session.lesson.map(|(_, at)| at);
        tokio::select! {
            message = session.account.rpc.next() => session.handle(&message?, &mut streams).await?,
            Ok(()) = session.outlet.wishes.changed() => session.follow_wish().await?,
            _ = renewal.tick() => session.account.renew_token().await?,
            () = sleep_until(give_up_at.unwrap_or_else(Instant::now)), if give_up_at.is_some() => {
                return Err("Cortex never finished the training. Restart the EMOTIV Launcher.".into());
            }
        }
    }
}

/// By number, because Cortex copies profiles to Emotiv's cloud, where names have no business. A guest
/// has none there.
fn profile(wish: &Wish) -> Option<String> {
    wish.wearer.map(|player| format!("mindcade-{player}"))
}

/// Loading any profile throws away a guest's.
async fn load_profile(account: &mut Account, wish: &Wish, outlet: &Outlet) -> Result<(), Ending> {
    outlet.send(Feed::GuestForgotten).await;
    account.load_profile(profile(wish).as_deref()).await
}

impl Session {
    async fn handle(&mut self, message: &Value, streams: &mut Streams) -> Result<(), Ending> {
        if let Some(words) = message["warning"]["code"].as_i64().and_then(codes::warning) {
            return Err(words.into());
        }
        let heard = match (message["sys"][1].as_str(), self.lesson) {
            (Some("MC_Succeeded"), Some((action, _))) => return self.train(action, "accept").await,
            (Some("MC_Completed"), Some(_)) => {
                self.lesson = None;
                if let Some(name) = profile(&self.wish) {
                    self.account.set_up_profile(&name, "save").await?;
                }
                vec![Heard::Taught(Ok(()))]
            }
            (Some("MC_Failed"), Some(_)) => {
                self.lesson = None;
                vec![Heard::Taught(Err(
                    "Cortex found the signal too poor. Wet the electrodes, keep still, and try again.".into(),
                ))]
            }
            _ => streams.decode(message),
        };
        self.outlet.send(Feed::Heard(heard)).await;
        Ok(())
    }

    async fn follow_wish(&mut self) -> Result<(), Ending> {
        let wish = self.outlet.wishes.borrow_and_update().clone();
        if let Some((action, _)) = self.lesson.take() {
            self.train(action, "reset").await?;
        }
        let before = std::mem::replace(&mut self.wish, wish.clone());
        // Training adds up, and the last guest may have been somebody else.
        let is_new_guest =
            wish.wearer.is_none() && wish.block.as_ref().is_some_and(|progress| progress.block == 0);
        if before.wearer != wish.wearer || is_new_guest {
            // Samples wait meanwhile, which is not the headset's silence.
            self.outlet.send(Feed::Started).await;
            load_profile(&mut self.account, &wish, &self.outlet).await?;
        }
        if let Some(block) = wish.block.filter(|block| block.is_taught) {
            let action = if block.is_attention { ATTENTION } else { "neutral" };
            self.lesson = Some((action, Instant::now() + LESSON_WITHIN));
            self.train(action, "start").await?;
        }
        Ok(())
    }

    async fn train(&mut self, action: &str, status: &str) -> Result<(), Ending> {
        let params = json!({ "session": self.account.session, "detection": "mentalCommand", "action": action, "status": status });
        self.account.call("training", params).await.map(drop)
    }
}
