//! Starts, restarts and lends out the panel and the board, as signals and commands ask.

use std::process::Command;
use std::sync::Arc;

use anyhow::{Result, bail};
use sd_notify::NotifyState;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::sync::oneshot;

use super::Handles;
use super::control::{Answer, Request};
use super::engine::Message;
use super::keeping::Job;
use super::serving::WebServer;
use crate::board::{Board, BoardEvent, Hardware, PartContext, System};
use crate::config::{Config, Listen, Paths};
use crate::devices::DeviceCommand;
use crate::links::Workers;

pub type SupervisorSender = UnboundedSender<SupervisorMessage>;

pub enum SupervisorMessage {
    Request {
        request: Request,
        is_owner: bool,
        answer: oneshot::Sender<Answer>,
    },
    /// Whoever borrowed the board has gone.
    Returned,
    Reconfigure,
    PowerOff,
    Ended(&'static str),
    Stop,
}

pub struct Supervisor<F> {
    paths: Paths,
    /// From the command line, which outranks the config.
    listen: Option<Listen>,
    config: Config,
    hardware: F,
    handles: Handles,
    board: Option<Board>,
    borrowers: usize,
    links: Option<Workers>,
}

impl<H: Hardware, F: Fn(System) -> H> Supervisor<F> {
    pub(super) fn new(
        paths: Paths,
        listen: Option<Listen>,
        config: Config,
        hardware: F,
        handles: Handles,
    ) -> Self {
        Self { paths, listen, config, hardware, handles, board: None, borrowers: 0, links: None }
    }

    pub async fn run(mut self, mut calls: UnboundedReceiver<SupervisorMessage>) -> Result<()> {
        let mut serving = self.serve(&self.config)?;
        self.apply_config()?;
        serving.announce();
        let _ = sd_notify::notify(&[NotifyState::Ready]);
        while let Some(call) = calls.recv().await {
            match call {
                SupervisorMessage::Request { request, is_owner, answer } => {
                    let _ = answer.send(self.answer(request, is_owner, &serving));
                }
                SupervisorMessage::Returned => {
                    self.borrowers -= 1;
                    self.apply_config()?;
                }
                SupervisorMessage::Reconfigure => serving = self.reconfigure(serving).await?,
                SupervisorMessage::PowerOff => self.power_off(),
                SupervisorMessage::Ended(thread) => {
                    bail!("the {thread} stopped unexpectedly; start Mindcade again")
                }
                SupervisorMessage::Stop => break,
            }
        }
        let _ = sd_notify::notify(&[NotifyState::Stopping]);
        Ok(())
    }

    fn serve(&self, config: &Config) -> Result<WebServer> {
        WebServer::start(self.listen, &config.panel, &self.paths, &self.handles)
    }

    fn answer(&mut self, request: Request, is_owner: bool, serving: &WebServer) -> Answer {
        let parts = self.handles.health.conditions();
        let is_lent = request == Request::Lend && is_owner;
        let devices = match &request {
            Request::Devices(command) if is_owner || matches!(command, None | Some(DeviceCommand::Look)) => {
                let before = self.handles.links.devices().borrow().clone();
                command.iter().for_each(|command| self.handles.links.command(command.clone()));
                Some(before)
            }
            _ => None,
        };
        if is_lent {
            (self.board, self.borrowers) = (None, self.borrowers + 1);
        } else if request == Request::Reload {
            let _ = self.handles.store.send(Job::Reload);
        }
        let view = self.handles.view.borrow();
        Answer {
            version: env!("CARGO_PKG_VERSION").into(),
            url: serving.url.clone(),
            code: serving.join_info.code.clone().filter(|_| is_owner),
            game: view.game.map(String::from),
            is_busy: view.is_busy,
            parts,
            is_lent,
            devices,
        }
    }

    /// A file that is wrong, or an address that cannot be had, leaves everything as it was.
    async fn reconfigure(&mut self, mut serving: WebServer) -> Result<WebServer> {
        let mut loaded = Config::load(self.paths.config.as_deref()).map_err(anyhow::Error::from);
        if let Some(config) = loaded.as_ref().ok().filter(|config| config.panel != self.config.panel) {
            // The old address may overlap the new one, so it has to be given up first.
            serving.stop().await;
            serving = self.serve(config).or_else(|error| {
                loaded = Err(error);
                self.serve(&self.config)
            })?;
            serving.announce();
        }
        match loaded {
            Ok(config) => {
                if config != self.config {
                    // Restarting the links would interrupt every controller.
                    if let Some(mut workers) = self.links.take_if(|_| !config.has_same_links(&self.config)) {
                        workers.shutdown().await;
                    }
                    (self.config, self.board) = (config, None);
                    self.apply_config()?;
                }
                self.handles.health.working("config", "reloaded");
            }
            Err(error) => {
                self.handles.health.failing("config", format_args!("the old settings are kept: {error}"))
            }
        }
        Ok(serving)
    }

    fn apply_config(&mut self) -> Result<()> {
        let system = System::new("/".as_ref(), &self.config.buses);
        self.handles.send(Message::Configure {
            idle: self.config.console.idle(),
            can_power_off: system.uses(self.config.power.enabled),
            has_buttons: system.uses(self.config.buttons.enabled),
        });
        if self.links.is_none() {
            if self.config.bluetooth.enabled.unwrap_or(system.is_appliance()) {
                self.handles.send(Message::Welcome);
            }
            self.links = Some(self.handles.links.start(&self.config, system.is_appliance()));
        }
        if self.borrowers == 0 && self.board.is_none() {
            let handles = self.handles.clone();
            let send_event = Arc::new(move |event| match event {
                BoardEvent::Event(event) => handles.engine.route(event, &handles.console),
                BoardEvent::Screen(is_there) => handles.send(Message::Screen(is_there)),
            });
            let link = PartContext { health: self.handles.health.clone(), send_event };
            let board = Board::start(&self.config, &system, (self.hardware)(system.clone()), link)?;
            self.handles.send(Message::Outputs(board.outputs()));
            self.board = Some(board);
        }
        Ok(())
    }

    /// systemd then stops this service like any other, so that scores are closed properly.
    fn power_off(&self) {
        let health = self.handles.health.clone();
        log::info!("switching off, because menu was held");
        tokio::task::spawn_blocking(move || {
            let cause = match Command::new("systemctl").args(["--no-ask-password", "poweroff"]).output() {
                Ok(output) if output.status.success() => return,
                Ok(output) => {
                    String::from_utf8_lossy(&output.stderr).lines().next().unwrap_or_default().to_owned()
                }
                Err(error) => error.to_string(),
            };
            health.failing(
                "power",
                format_args!("cannot switch off ({cause}); install polkitd and the Mindcade package"),
            );
        });
    }
}
