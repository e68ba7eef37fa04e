//! The TV's own remote, whose keys come down the HDMI cable as CEC messages.
//!
//! Linux can turn those into an input device, but then the remote's power key would switch the Pi off, and
//! its Enter would reach the login prompt. The console has to answer the TV anyway, so it reads them itself.

mod adapter;
mod playback;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::io::{self, PipeReader};
use std::time::Duration;

use mindcade_core::controls::{Control, Origin, Source};
use mindcade_core::text::literal;
use mindcade_core::time::Moment;

use self::adapter::Adapter;
use self::playback::{Output, Playback};
use super::{BoardEvent, PartContext, PartError, System, tv};
use crate::platform::clock;
use crate::platform::input_nodes::{readable, wait};

const SCAN_EVERY: Duration = Duration::from_secs(1);
/// A console that finds a TV this soon after booting has just been switched on by somebody who wants to play.
/// Any later, the service has only restarted, and the TV is left on its input.
const JUST_BOOTED: Duration = Duration::from_secs(120);
const ORIGIN: Origin = Origin { number: 0, source: Source::TvRemote };

/// One HDMI socket.
struct Port {
    adapter: Adapter,
    playback: Playback,
}

/// The remote's thread. It ends when `stop` is closed.
pub fn run(system: &System, stop: &PipeReader, context: &PartContext, tv: &tv::State) {
    let press = |at, control| {
        if !tv.is_terminal() || matches!(control, Control::Up(_) | Control::Gone) {
            (context.send_event)(BoardEvent::Control(at, ORIGIN, control));
        }
    };
    let mut ports = BTreeMap::new();
    let mut next_scan = Moment::ZERO;
    loop {
        if clock::now() >= next_scan {
            let refusal = scan(system, &mut ports);
            report(&ports, refusal, context);
            next_scan = clock::now() + SCAN_EVERY;
        }
        ports.retain(|_, port| port.pump(press).inspect_err(|_| press(clock::now(), Control::Gone)).is_ok());
        let deadlines = ports.values().filter_map(|port| port.playback.poll_deadline());
        let deadline = deadlines.fold(next_scan, Moment::min);
        let adapters = ports.values().map(|port| readable(&port.adapter));
        let mut watched: Vec<_> = [readable(stop)].into_iter().chain(adapters).collect();
        if !wait(&mut watched, deadline - clock::now()) {
            return press(clock::now(), Control::Gone);
        }
    }
}

/// Opens each new adapter, and returns why one would not open.
fn scan(system: &System, ports: &mut BTreeMap<String, Port>) -> Option<PartError> {
    let mut refusal = None;
    for name in system.devices("bus/cec/devices") {
        if ports.contains_key(&name) {
            continue;
        }
        let path = system.path("dev").join(&name);
        match Adapter::open(&path) {
            Ok(Some(adapter)) => {
                ports.insert(name, Port { adapter, playback: Playback::new(Moment::ZERO + JUST_BOOTED) });
            }
            Ok(None) => {}
            Err(error) => refusal = Some(PartError::io(literal(path.display()), &error)),
        }
    }
    refusal
}

fn report(ports: &BTreeMap<String, Port>, refusal: Option<PartError>, context: &PartContext) {
    let playbacks = || ports.values().map(|port| &port.playback);
    if let Some(input) = playbacks().filter(|playback| playback.has_heard_tv()).find_map(Playback::tv_input) {
        context.health.working("remote", format_args!("the TV's, on its HDMI {input}"));
    } else if playbacks().any(|playback| playback.tv_input().is_some()) {
        context
            .health
            .working("remote", "the TV is silent; to use its remote, switch on CEC in its settings");
    } else {
        refusal.unwrap_or(PartError::Unplugged("no TV offers one")).report("remote", &context.health);
    }
}

impl Port {
    /// Hands over what has come, and carries out the answers. It fails once the adapter has gone.
    fn pump(&mut self, press: impl Fn(Moment, Control)) -> io::Result<()> {
        self.playback.handle_addresses(clock::now(), self.adapter.addresses()?);
        while let Some((at, message)) = self.adapter.receive()? {
            self.playback.handle_message(at, &message);
        }
        self.playback.handle_time(clock::now());
        while let Some(output) = self.playback.poll_output() {
            match output {
                Output::Control(at, control) => press(at, control),
                // A TV that misses an answer asks again.
                Output::Transmit(message) => _ = self.adapter.transmit(&message),
            }
        }
        Ok(())
    }
}
