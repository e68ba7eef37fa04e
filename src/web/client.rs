//! One browser at the panel: scenes out, presses in.

use std::collections::BTreeSet;
use std::net::IpAddr;

use axum::extract::ws::{Message, WebSocket};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio::sync::watch;

use super::socket::{HEARTBEAT, Socket};
use super::{Server, View};
use crate::controls::{Button, Event, Input, Reach, Source};
use crate::devices::DeviceCommand;
use crate::links::Scope;
use crate::platform::clock;
use crate::platform::health::Conditions;
use crate::scene::Palette;

#[derive(serde::Deserialize)]
#[serde(rename_all = "lowercase")]
enum ClientMessage {
    Down(String),
    Up(String),
    #[serde(rename = "order")]
    Command(DeviceCommand),
    /// Whether to send the headset's traces.
    Scope(bool),
}

struct Client<'a> {
    socket: Socket,
    server: &'a Server,
    source: Source,
    scope: Option<watch::Receiver<Scope>>,
    held: BTreeSet<Button>,
}

/// However the link ends, the buttons that it held are released.
pub async fn serve_socket(socket: WebSocket, server: &Server, from: IpAddr) -> Option<()> {
    let source = Source::Browser(Reach::wireless_if(!from.is_loopback()));
    let mut client = Client {
        socket: Socket::admit(socket, server, from).await?,
        server,
        source,
        scope: None,
        held: BTreeSet::new(),
    };
    (server.panel.presence)(true);
    client.play().await;
    (server.panel.presence)(false);
    client.held.iter().for_each(|&button| client.report(Input::Up(button)));
    None
}

impl Client<'_> {
    async fn play(&mut self) -> Option<()> {
        let panel = &self.server.panel;
        let games = panel
            .rules
            .iter()
            .map(|(name, title, rules)| json!({ "name": name, "title": title, "rules": rules }));
        self.socket.send(json!({ "games": games.collect::<Vec<_>>() })).await?;
        let (mut view, mut health, mut stopped) =
            (panel.view.clone(), panel.health.subscribe(), self.server.stopped.clone());
        let mut devices = panel.devices.clone();
        devices.mark_changed();
        view.mark_changed();
        health.mark_changed();
        let mut heartbeat = tokio::time::interval(HEARTBEAT);
        loop {
            tokio::select! {
                message = self.socket.receive() => {
                    let Message::Text(text) = message? else { continue };
                    self.handle(serde_json::from_str(&text).ok()?)?;
                }
                changed = view.changed() => {
                    changed.ok()?;
                    let picture = picture(&view.borrow_and_update());
                    self.socket.send(picture).await?;
                }
                changed = health.changed() => {
                    changed.ok()?;
                    let problems = problems(&health.borrow_and_update());
                    self.socket.send(problems).await?;
                }
                changed = devices.changed() => {
                    changed.ok()?;
                    let devices = json!({ "devices": *devices.borrow_and_update() });
                    self.socket.send(devices).await?;
                }
                Some(scope) = next_scope(&mut self.scope) => self.socket.send(scope).await?,
                _ = heartbeat.tick() => self.socket.beat().await?,
                _ = stopped.changed() => return None,
            }
        }
    }

    fn handle(&mut self, message: ClientMessage) -> Option<()> {
        let input = match message {
            ClientMessage::Down(name) => {
                let button = name.parse().ok()?;
                self.held.insert(button).then_some(Input::Down(button, self.source))
            }
            ClientMessage::Up(name) => self.held.take(&name.parse().ok()?).map(Input::Up),
            ClientMessage::Scope(is_wanted) => {
                self.scope = is_wanted.then(&self.server.panel.scope);
                None
            }
            ClientMessage::Command(command) => {
                (self.server.panel.commands)(command);
                None
            }
        };
        input.into_iter().for_each(|input| self.report(input));
        Some(())
    }

    fn report(&self, input: Input) {
        (self.server.panel.events)(Event { at: clock::now(), input });
    }
}

async fn next_scope(scope: &mut Option<watch::Receiver<Scope>>) -> Option<Value> {
    let scope = scope.as_mut()?;
    scope.changed().await.ok()?;
    Some(json!({ "scope": *scope.borrow_and_update() }))
}

fn picture(View { scene, game, .. }: &View) -> Value {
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
    use std::time::Duration;

    use super::*;
    use crate::web::{Panel, serve};

    #[tokio::test]
    async fn a_closed_tab_releases_its_buttons() {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("ws://{}/ws", listener.local_addr().unwrap());
        let ((sender, inputs), (_console, view)) = (mpsc::channel(), watch::channel(View::default()));
        let (_links, devices) = watch::channel(Default::default());
        let events = Box::new(move |event: Event| sender.send(event.input).unwrap());
        tokio::spawn(serve(
            listener,
            Panel {
                view,
                health: Default::default(),
                events,
                presence: Box::new(drop),
                devices,
                commands: Box::new(drop),
                scope: Box::new(|| watch::channel(Scope::default()).1),
                workbench: Box::new(|_| Value::Null),
                session: Box::new(|| Box::new(|_| Value::Null)),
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
        assert_eq!(
            tab.await.unwrap(),
            [Input::Down(Button::Up, Source::Browser(Reach::Wired)), Input::Up(Button::Up)]
        );
    }
}
