//! Starts, restarts and lends out the panel and the board, as signals and commands ask.

use std::process::Command;
use std::sync::Arc;

use anyhow::{Result, bail};
use sd_notify::NotifyState;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender};
use tokio::sync::oneshot;

use super::Wires;
use super::control::{Answer, Request};
use super::engine::Message;
use super::keeping::Job;
use super::serving::Serving;
use crate::board::{Board, Hardware, Link, Machine, News};
use crate::config::{Config, Listen, Places};
use crate::devices::Order;
use crate::links::Workers;

pub type Calls = UnboundedSender<Call>;

pub enum Call {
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
    places: Places,
    /// From the command line, which outranks the config.
    listen: Option<Listen>,
    config: Config,
    hardware: F,
    wires: Wires,
    board: Option<Board>,
    borrowers: usize,
    links: Option<Workers>,
}

impl<H: Hardware, F: Fn(Machine) -> H> Supervisor<F> {
    pub(super) fn new(
        places: Places,
        listen: Option<Listen>,
        config: Config,
        hardware: F,
        wires: Wires,
    ) -> Self {
        Self { places, listen, config, hardware, wires, board: None, borrowers: 0, links: None }
    }

    pub async fn run(mut self, mut calls: UnboundedReceiver<Call>) -> Result<()> {
        let mut serving = self.serve(&self.config)?;
        self.apply_config()?;
        serving.announce();
        let _ = sd_notify::notify(&[NotifyState::Ready]);
        while let Some(call) = calls.recv().await {
            match call {
                Call::Request { request, is_owner, answer } => {
                    let _ = answer.send(self.answer(request, is_owner, &serving));
                }
                Call::Returned => {
                    self.borrowers -= 1;
                    self.apply_config()?;
                }
                Call::Reconfigure => serving = self.reconfigure(serving).await?,
                Call::PowerOff => self.power_off(),
                Call::Ended(thread) => bail!("the {thread} stopped unexpectedly; start Mindcade again"),
                Call::Stop => break,
            }
        }
        let _ = sd_notify::notify(&[NotifyState::Stopping]);
        Ok(())
    }

    fn serve(&self, config: &Config) -> Result<Serving> {
        Serving::start(self.listen, &config.panel, &self.places, &self.wires)
    }

    fn answer(&mut self, request: Request, is_owner: bool, serving: &Serving) -> Answer {
        let parts = self.wires.health.conditions();
        let is_lent = request == Request::Lend && is_owner;
        let devices = match &request {
            Request::Devices(order) if is_owner || matches!(order, None | Some(Order::Look)) => {
                let before = self.wires.links.devices().borrow().clone();
                order.iter().for_each(|order| self.wires.links.order(order.clone()));
                Some(before)
            }
            _ => None,
        };
        if is_lent {
            (self.board, self.borrowers) = (None, self.borrowers + 1);
        } else if request == Request::Reload {
            let _ = self.wires.store.send(Job::Reload);
        }
        let view = self.wires.view.borrow();
        Answer {
            version: env!("CARGO_PKG_VERSION").into(),
            url: serving.url.clone(),
            code: serving.invitation.code.clone().filter(|_| is_owner),
            game: view.game.map(String::from),
            is_busy: view.is_busy,
            parts,
            is_lent,
            devices,
        }
    }

    /// A file that is wrong, or an address that cannot be had, leaves everything as it was.
    async fn reconfigure(&mut self, mut serving: Serving) -> Result<Serving> {
        let mut loaded = Config::load(self.places.config.as_deref()).map_err(anyhow::Error::from);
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
                self.wires.health.working("config", "reloaded");
            }
            Err(error) => {
                self.wires.health.failing("config", format_args!("the old settings are kept: {error}"))
            }
        }
        Ok(serving)
    }

    fn apply_config(&mut self) -> Result<()> {
        let machine = Machine::new("/".as_ref(), &self.config.buses);
        self.wires.send(Message::Configure {
            idle: self.config.console.idle(),
            can_power_off: machine.uses(self.config.power.enabled),
            has_buttons: machine.uses(self.config.buttons.enabled),
        });
        if self.links.is_none() {
            if self.config.bluetooth.enabled.unwrap_or(machine.is_appliance()) {
                self.wires.send(Message::Welcome);
            }
            self.links = Some(self.wires.links.start(&self.config, machine.is_appliance()));
        }
        if self.borrowers == 0 && self.board.is_none() {
            let wires = self.wires.clone();
            let tell = Arc::new(move |news| match news {
                News::Event(event) => wires.engine.route(event, &wires.console),
                News::Screen(is_there) => wires.send(Message::Screen(is_there)),
            });
            let link = Link { health: self.wires.health.clone(), tell };
            let board = Board::start(&self.config, &machine, (self.hardware)(machine.clone()), link)?;
            self.wires.send(Message::Outputs(board.outputs()));
            self.board = Some(board);
        }
        Ok(())
    }

    /// systemd then stops this service like any other, so that scores are closed properly.
    fn power_off(&self) {
        let health = self.wires.health.clone();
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
