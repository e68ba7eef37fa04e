//! One browser's WebSocket.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::sync::PoisonError;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio::time::{Instant, interval_at, timeout};

use super::{Server, View};
use crate::clock;
use crate::health::Conditions;
use crate::panel::{Button, Event, Input, Palette, Source};

/// How long a browser has to give its code, or to take one message.
const PATIENCE: Duration = Duration::from_secs(5);
/// Each side drops a link that has been quiet for three of these.
const HEARTBEAT: Duration = Duration::from_secs(4);
/// In one heartbeat: 200 a second, which is several times what two players can press.
const MOST_MESSAGES: u32 = 800;

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum Said {
    Down(String),
    Up(String),
    Code(String),
}

struct Client<'a> {
    socket: WebSocket,
    server: &'a Server,
    held: BTreeSet<Button>,
}

/// However the link ends, the buttons that it held are released.
pub async fn attend(socket: WebSocket, server: &Server, from: IpAddr) {
    let mut client = Client { socket, server, held: BTreeSet::new() };
    if client.admit(from).await.is_some() {
        let mut stopped = server.stopped.clone();
        (server.panel.presence)(true);
        tokio::select! {
            _ = client.play() => {}
            _ = stopped.changed() => {}
        }
        (server.panel.presence)(false);
    }
    for &button in &client.held {
        client.report(Input::Up(button));
    }
}

// Throughout, `None` means that the link is over.
impl Client<'_> {
    async fn admit(&mut self, from: IpAddr) -> Option<()> {
        let Some(code) = &self.server.panel.code else { return Some(()) };
        self.send(json!({ "ask": "code" })).await?;
        let message = timeout(PATIENCE, self.socket.recv()).await.ok()??.ok()?;
        let Ok(Said::Code(guess)) = serde_json::from_str(message.to_text().ok()?) else { return None };
        let verdict = self.server.guesses.lock().unwrap_or_else(PoisonError::into_inner).judge(
            &guess,
            code,
            from,
            clock::now(),
        );
        if let Err(refusal) = verdict {
            self.send(json!({ "refused": refusal })).await?;
        }
        verdict.ok()
    }

    async fn play(&mut self) -> Option<()> {
        let panel = &self.server.panel;
        let games = panel
            .rules
            .iter()
            .map(|(name, title, rules)| json!({ "name": name, "title": title, "rules": rules }));
        self.send(json!({ "games": games.collect::<Vec<_>>() })).await?;
        let (mut view, mut health) = (panel.view.clone(), panel.health.subscribe());
        view.mark_changed();
        health.mark_changed();
        let mut heartbeat = interval_at(Instant::now() + HEARTBEAT, HEARTBEAT);
        heartbeat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let (mut messages, mut quiet_beats) = (0, 0);
        while messages <= MOST_MESSAGES && quiet_beats < 3 {
            tokio::select! {
                message = self.socket.recv() => {
                    messages += 1;
                    self.handle(&message?.ok()?)?;
                }
                changed = view.changed() => {
                    changed.ok()?;
                    let picture = picture(&view.borrow_and_update());
                    self.send(picture).await?;
                }
                changed = health.changed() => {
                    changed.ok()?;
                    let problems = problems(&health.borrow_and_update());
                    self.send(problems).await?;
                }
                _ = heartbeat.tick() => {
                    (messages, quiet_beats) = (0, if messages == 0 { quiet_beats + 1 } else { 0 });
                    // Browsers answer a ping by themselves, but never show it to the page.
                    timeout(PATIENCE, self.socket.send(Message::Ping(Default::default()))).await.ok()?.ok()?;
                    self.send(json!({})).await?;
                }
            }
        }
        None
    }

    fn handle(&mut self, message: &Message) -> Option<()> {
        let text = match message {
            Message::Text(text) => text,
            Message::Ping(_) | Message::Pong(_) => return Some(()),
            Message::Binary(_) | Message::Close(_) => return None,
        };
        let input = match serde_json::from_str(text).ok()? {
            Said::Down(name) => {
                let button = name.parse().ok()?;
                self.held.insert(button).then_some(Input::Down(button, Source::Browser))
            }
            Said::Up(name) => self.held.take(&name.parse().ok()?).map(Input::Up),
            Said::Code(_) => None,
        };
        input.into_iter().for_each(|input| self.report(input));
        Some(())
    }

    fn report(&self, input: Input) {
        (self.server.panel.events)(Event { at: clock::now(), input });
    }

    async fn send(&mut self, message: Value) -> Option<()> {
        timeout(PATIENCE, self.socket.send(Message::text(message.to_string()))).await.ok()?.ok()
    }
}

fn picture(View { scene, game }: &View) -> Value {
    let pixels: Vec<u8> = scene.screen.columns().iter().flat_map(|column| column.to_le_bytes()).collect();
    let mut fields = scene.to_json();
    fields.extend([
        ("pixels".into(), BASE64_STANDARD.encode(pixels).into()),
        ("segments".into(), json!(scene.digits.segments())),
        ("glow".into(), json!(scene.glow)),
        ("brightness".into(), scene.brightness.into()),
        ("shapes".into(), (scene.palette == Palette::ColourBlind).into()),
        ("game".into(), json!(game)),
    ]);
    json!({ "scene": fields })
}

fn problems(conditions: &Conditions) -> Value {
    let failing = conditions.iter().filter(|(_, condition)| !condition.ok);
    json!({ "problems": failing.map(|(part, condition)| format!("{part}: {}", condition.detail)).collect::<Vec<_>>() })
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use tokio::sync::watch;

    use super::*;
    use crate::web::{Panel, serve};

    #[tokio::test]
    async fn a_closed_tab_releases_its_buttons() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("ws://{}/ws", listener.local_addr().unwrap());
        let ((sender, inputs), (_console, view)) = (mpsc::channel(), watch::channel(View::default()));
        let events = Box::new(move |event: Event| sender.send(event.input).unwrap());
        tokio::spawn(serve(
            listener,
            Panel {
                view,
                health: Default::default(),
                events,
                presence: Box::new(drop),
                rules: vec![],
                hosts: vec![],
                code: None,
            },
        ));
        let tab = tokio::task::spawn_blocking(move || {
            let next = || inputs.recv_timeout(Duration::from_secs(30)).unwrap();
            let (mut socket, _) = tungstenite::connect(url).unwrap();
            socket.send(r#"{"down":"green"}"#.into()).unwrap();
            let pressed = next();
            drop(socket);
            [pressed, next()]
        });
        assert_eq!(tab.await.unwrap(), [Input::Down(Button::Up, Source::Browser), Input::Up(Button::Up)]);
    }
}
