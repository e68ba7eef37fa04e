//! `mindcade doctor`: checks the system, and then the wiring with the user's help.

mod power;
mod system;
mod walk;

use std::io::{self, Write};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::board::{Board, Fault, Link, Linux, Machine, News};
use crate::config::{Config, Places};
use crate::daemon::control;
use crate::health::Health;
use crate::panel::{Button, Event, Input, Scene, Source};
use crate::store::Folder;

/// Long enough for every part to be tried, and for a stuck button to be noticed.
const START_UP: Duration = Duration::from_millis(2500);
const PRESS_PATIENCE: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct Arguments {
    /// Ask nothing: check the system, and which parts answer
    #[arg(long)]
    no_walk: bool,
}

/// What was checked, and either what was seen or the problem with its remedy.
type Finding = (String, Result<String, String>);

#[derive(Debug)]
enum Verdict {
    Good(String),
    /// Worth knowing, but the console works.
    Note(String),
    Problem(String),
}

struct Report<W> {
    out: W,
    problems: usize,
}

impl<W: Write> Report<W> {
    fn note(&mut self, (subject, outcome): Finding) -> io::Result<()> {
        self.write(&subject, outcome.map_or_else(Verdict::Problem, Verdict::Good))
    }

    fn write(&mut self, subject: &str, verdict: Verdict) -> io::Result<()> {
        let (mark, words) = match verdict {
            Verdict::Good(words) => ("ok", words),
            Verdict::Note(words) => ("note", words),
            Verdict::Problem(words) => {
                self.problems += 1;
                ("FAIL", words)
            }
        };
        writeln!(self.out, "{mark:4}  {subject}: {words}")
    }
}

pub fn run(arguments: &Arguments, places: &Places) -> Result<()> {
    let config = Config::load(places.config.as_deref())?;
    let machine = Machine::new("/".as_ref(), &config.buses);
    let mut report = Report { out: io::stdout(), problems: 0 };
    let findings = system::check(&machine, &config);
    if findings.is_empty() {
        let why = if machine.model().is_some() {
            "The config switches off every wired part"
        } else {
            "This is not a Raspberry Pi"
        };
        return Ok(writeln!(report.out, "{why}, so there is no wiring to test. The config is fine.")?);
    }
    findings.into_iter().try_for_each(|finding| report.note(finding))?;
    if machine.model().is_some() {
        report.write("watchdog", power::watchdog(&machine))?;
        report.write("supply", power::supply(&machine))?;
    }

    // Held to the end. If this command is killed, the daemon takes the parts back by itself.
    let loan = control::borrow_board(&Folder::new(&places.data))?;
    let mut rig = RealRig::start(&config, &machine)?;
    let mut parts = rig.health.conditions();
    // As root this command can open what the service cannot, so the service's word counts too.
    for (part, condition) in loan.iter().flat_map(|loan| &loan.parts).filter(|(_, condition)| !condition.ok) {
        if parts.get(part).is_none_or(|here| here.ok) {
            report.note((format!("{part}, in the service"), Err(condition.detail.clone())))?;
        }
    }
    for (part, condition) in &parts {
        let detail = condition.detail.clone();
        let verdict = if condition.ok {
            Verdict::Good(detail)
        } else if arguments.no_walk && is_not_fitted(&detail, &config) {
            Verdict::Note(detail)
        } else {
            Verdict::Problem(detail)
        };
        report.write(part, verdict)?;
    }
    if !arguments.no_walk {
        parts.retain(|part, condition| {
            condition.ok || part == "buttons" && condition.detail.starts_with("stuck")
        });
        walk::walk(&mut rig, &config, &parts, io::stdin().lock(), &mut report)?;
    }
    ensure!(report.problems == 0, "problems found: {}; each FAIL above says what to do", report.problems);
    Ok(writeln!(report.out, "No problems found.")?)
}

/// Whether this fault only says that a part is absent which the config does not insist on.
/// Somebody who walks through the wiring expects each part, but most consoles have few.
fn is_not_fitted(fault: &str, config: &Config) -> bool {
    let digits = &config.digits;
    let no_digits = Fault::NoDigits { clk: digits.clk, dio: digits.dio };
    config.oled.enabled.is_none() && fault == Fault::NoDisplay.to_string()
        || digits.enabled.is_none() && fault == no_digits.to_string()
}

/// Blanks and silences every part. systemd runs this after the daemon, even after a crash, because
/// PWM and LEDs carry on by themselves.
pub fn quiet(places: &Places) -> Result<()> {
    let config = Config::load(places.config.as_deref()).unwrap_or_default().wired_only();
    let machine = Machine::new("/".as_ref(), &config.buses);
    log::set_max_level(log::LevelFilter::Off);
    let link = Link { health: Health::default(), tell: Arc::new(drop) };
    Ok(Board::start(&config, &machine, Linux(machine.clone()), link).map(drop)?)
}

struct RealRig {
    board: Board,
    health: Health,
    news: mpsc::Receiver<News>,
}

impl RealRig {
    fn start(config: &Config, machine: &Machine) -> Result<Self> {
        // Faults are reported as findings instead.
        log::set_max_level(log::LevelFilter::Off);
        let ((tell, news), health) = (mpsc::channel(), Health::default());
        let link = Link { health: health.clone(), tell: Arc::new(move |news| drop(tell.send(news))) };
        let board = Board::start(&config.clone().wired_only(), machine, Linux(machine.clone()), link)?;
        std::thread::sleep(START_UP);
        Ok(Self { board, health, news })
    }
}

impl walk::Rig for RealRig {
    fn show(&mut self, scene: &Scene) {
        self.board.outputs().show(scene);
    }

    fn next_press(&mut self) -> Option<Button> {
        self.news.try_iter().for_each(drop);
        std::iter::from_fn(|| self.news.recv_timeout(PRESS_PATIENCE).ok()).find_map(|news| match news {
            News::Event(Event { input: Input::Down(button, Source::Gpio), .. }) => Some(button),
            _ => None,
        })
    }
}
