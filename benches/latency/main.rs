//! The real daemon, from a button's timestamp to the start of the LED write, and the steadiness of its
//! flashes through all forty levels of MemoryBlink. Beside it run two bare threads with the same
//! scheduling: one that only wakes and writes, and one that only keeps time.
//!
//! Takes ten minutes. `LEVELS=5` makes it quick. `CROWD=1` makes it a soak: 100,000 results, 32
//! browsers, and the daemon's memory and descriptors followed throughout. `CLASS=1` instead compares
//! presses with and without 40 browsers that play on their own, and `PLAIN=1` a daemon that has plain LEDs
//! with one that has NeoPixels.

mod buses;
mod crowd;
#[path = "../support/mod.rs"]
mod support;

use std::io::{self, PipeWriter, Read, Write};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, sleep};
use std::time::Duration;

use buses::{Buses, Edges, Spi, Written};
use embedded_hal::spi;
use mindcade::internals::{Lines, Paths, Priority, now, run_daemon, set_priority};
use mindcade_core::controls::Button;
use mindcade_core::time::Moment;
use support::{Result, fill, footprint};

const NEOPIXELS: &str = "pixels.enabled = true";
const PLAIN_LEDS: &str =
    "pixels.enabled = false\nleds = { enabled = true, green = 16, red = 20, yellow = 21, blue = 13 }";
const OTHER_PARTS: &str = "buttons.enabled = true\noled.enabled = true\ndigits.enabled = true\n\
                      buzzer = { enabled = true, kind = 'active' }\npower.enabled = false\ntv.enabled = true\n\
                      keyboard.enabled = false\nspeaker.enabled = false";
/// How long a button is held, which is longer than the debounce time.
const HOLD: Duration = Duration::from_millis(25);

/// One end to press buttons at, and the LED writes that come of it.
struct Subject {
    edges: PipeWriter,
    written: Receiver<Written>,
}

impl Subject {
    fn new(run: impl FnOnce(Buses) + Send + 'static) -> Result<Self> {
        let (reader, edges) = io::pipe()?;
        let (sender, written) = mpsc::channel();
        thread::spawn(move || run(Buses { edges: reader.into(), written: sender }));
        Ok(Self { edges, written })
    }

    /// The real daemon with these lights, and its data and config in `folder`.
    fn daemon(lights: &str, folder: &Path, address: &str) -> Result<Self> {
        let config = folder.join("config.toml");
        std::fs::write(&config, format!("{lights}\n{OTHER_PARTS}"))?;
        let paths = Paths { data: folder.into(), config: Some(config) };
        let listen = address.parse().ok();
        Self::new(move |buses| {
            if let Err(error) = run_daemon(&paths, listen, |_| buses.clone()) {
                eprintln!("{error}");
            }
        })
    }

    fn edge(&mut self, button: Button, is_down: bool) -> Result<Moment> {
        let mut record = [button as u8; 10];
        let at = now();
        record[1] = is_down.into();
        record[2..].copy_from_slice(&((at - Moment::ZERO).as_micros() as u64).to_ne_bytes());
        self.edges.write_all(&record)?;
        sleep(HOLD);
        Ok(at)
    }

    /// Taps a button. Returns the press's stamp, and how long after it the next LED write began, if one did.
    fn tap(&mut self, button: Button) -> Result<(Moment, Option<f64>)> {
        let at = self.edge(button, true)?;
        self.edge(button, false)?;
        Ok((at, self.written.try_iter().find(|&(began, _)| began >= at).map(|(began, _)| micros(began, at))))
    }

    fn taps(&mut self, buttons: &str) -> Result<()> {
        buttons.split(' ').try_for_each(|button| self.tap(button.parse()?).map(drop))
    }
}

fn micros(later: Moment, earlier: Moment) -> f64 {
    (later - earlier).as_micros() as f64 - (earlier - later).as_micros() as f64
}

fn bare_thread(buses: Buses) {
    set_priority(Priority::Lights);
    let mut edges = Edges(buses.edges, [false; 7]);
    let mut leds = Spi(buses.written, Vec::new());
    while let Ok(edge) = edges.read_edge() {
        let Ok(()) = spi::SpiBus::write(&mut leds, &[u8::from(edge.is_down); 412]);
    }
}

/// Sends how late it wakes, about as often as MemoryBlink flashes.
fn bare_timer(lateness: &Sender<f64>) {
    set_priority(Priority::Lights);
    let mut due = now();
    loop {
        due = due + Duration::from_micros(611_111);
        sleep(due - now());
        if lateness.send(micros(now(), due)).is_err() {
            return;
        }
    }
}

fn percentile(samples: &[f64], percent: usize) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[(sorted.len() * percent).div_ceil(100) - 1]
}

fn deviation(samples: &[f64]) -> f64 {
    let mean = samples.iter().sum::<f64>() / samples.len() as f64;
    (samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / samples.len() as f64).sqrt()
}

fn compare(title: &str, daemon: &[f64], bare: &[f64]) {
    println!("{title} ({} samples, bare {})", daemon.len(), bare.len());
    let measure = |samples| [percentile(samples, 50), percentile(samples, 99), deviation(samples)];
    for ((name, daemon), bare) in
        ["median", "p99", "deviation"].into_iter().zip(measure(daemon)).zip(measure(bare))
    {
        println!("  {name:9} {daemon:7.0} µs   bare {bare:7.0} µs   {:.2}×", daemon / bare);
    }
}

/// Each press turns the brightness, which changes the LEDs, the OLED and the digits, and commits.
fn in_the_settings(daemon: &mut Subject, bare: &mut Subject, presses: usize) -> Result<()> {
    let mut ours = Vec::new();
    let mut floor = Vec::new();
    daemon.taps("left left a down down down")?;
    for _ in 0..presses {
        ours.push(daemon.tap(Button::Right)?.1.ok_or("a press changed no light within 50 ms")?);
        floor.extend(bare.tap(Button::Right)?.1);
    }
    compare("Press to LED write, with a commit at every press", &ours, &floor);
    daemon.taps("menu right right")
}

/// The pads light as the settings open, and go dark as they close. The two daemons take turns to go first,
/// since the second finds their shared code in the processor's caches.
fn on_plain_leds(plain: &mut Subject, pixels: &mut Subject, bare: &mut Subject) -> Result<()> {
    plain.taps("left left")?;
    pixels.taps("left left")?;
    let mut subjects = [plain, pixels, bare].map(|subject| (subject, Vec::new()));
    for &order in [[0, 1, 2], [0, 1, 2], [1, 0, 2], [1, 0, 2]].iter().cycle().take(600) {
        for place in order {
            let (subject, times) = &mut subjects[place];
            let button = if times.len() % 2 == 0 { Button::A } else { Button::B };
            times.push(subject.tap(button)?.1.ok_or("a press changed no light within 50 ms")?);
        }
    }
    let [plain, pixels, floor] = subjects.map(|(_, times)| times);
    compare("Press to the write of a plain LED", &plain, &floor);
    compare("Press to the start of the NeoPixels' write", &pixels, &floor);
    for percent in [50, 99] {
        let ratio = percentile(&plain, percent) / percentile(&pixels, percent);
        println!("Plain LED against NeoPixel, p{percent}: {ratio:.2}×");
    }
    Ok(())
}

fn in_memory_blink(
    daemon: &mut Subject,
    bare: &mut Subject,
    timer: &Receiver<f64>,
    levels: usize,
) -> Result<()> {
    let mut ours = Vec::new();
    let mut floor = Vec::new();
    let mut onsets = Vec::new();
    timer.try_iter().for_each(drop);
    daemon.taps("right a down a a")?;
    let mut first_flash = daemon.tap(Button::A)?.0 + Duration::from_millis(1500);
    for level in 1..=levels {
        let (flash, gap) = [(500, 125), (400, 100), (300, 75), (200, 50)][(level - 1) / 10];
        let flashes = daemon.written.iter().filter_map(|(began, pad)| Some((began, pad?))).take(level);
        let flashes: Vec<_> = flashes.collect();
        let due = (0..).map(|step| first_flash + Duration::from_millis(step * (flash + gap)));
        onsets.push(flashes.iter().zip(due).map(|(&(began, _), due)| micros(began, due)).collect::<Vec<_>>());
        sleep(Duration::from_millis(flash + 20));
        let mut previous = None;
        for (_, pad) in flashes {
            let (at, latency) = daemon.tap(pad)?;
            // A pad that is still lit from its last press needs no write.
            if previous.replace(pad) != Some(pad) {
                ours.push(latency.ok_or("a press lit no pad within 50 ms")?);
            }
            floor.extend(bare.tap(pad)?.1);
            first_flash = at + Duration::from_secs(4);
        }
    }
    compare("Press to LED write, in MemoryBlink", &ours, &floor);
    compare("Flash onset after its due time", &onsets.concat(), &timer.try_iter().collect::<Vec<_>>());
    let quarters = onsets.chunks(levels.div_ceil(4)).map(|levels| percentile(&levels.concat(), 50));
    println!("  median in each quarter of the game: {:?} µs", quarters.collect::<Vec<_>>());
    Ok(())
}

/// Runs `work` while the crowd of browsers is connected, and then prints what that did to this process.
fn in_a_crowd(address: &str, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let before = footprint(process::id())?;
    let mut crowd =
        Command::new(std::env::current_exe()?).args(["--crowd", address]).stdin(Stdio::piped()).spawn()?;
    let (sender, samples) = mpsc::channel();
    thread::spawn(move || {
        while sender.send(footprint(process::id()).unwrap_or_default()).is_ok() {
            sleep(Duration::from_secs(1));
        }
    });
    work()?;
    let samples: Vec<_> = samples.try_iter().collect();
    println!("With a crowd, for {} s", samples.len());
    crowd.wait()?;
    for (minute, samples) in (1..).zip(samples.chunks(60)) {
        let (resident, descriptors): (Vec<_>, Vec<_>) =
            samples.iter().map(|&(bytes, count)| (bytes, count as f64)).unzip();
        println!(
            "  minute {minute:2}: median {:.1} MB resident, {} descriptors",
            percentile(&resident, 50),
            percentile(&descriptors, 50)
        );
    }
    sleep(Duration::from_secs(5));
    println!("  descriptors before it came: {}; after it left: {}", before.1, footprint(process::id())?.1);
    Ok(())
}

/// Times presses alone, with the class, and alone again, so that a drift in the host cancels out.
fn beside_a_class(daemon: &mut Subject, address: &str) -> Result<()> {
    daemon.taps("left left a down down down")?;
    let mut presses = |count| -> Result<Vec<f64>> {
        (0..count)
            .map(|_| Ok(daemon.tap(Button::Right)?.1.ok_or("a press changed no light within 50 ms")?))
            .collect()
    };
    let mut alone = presses(250)?;
    let mut class =
        Command::new(std::env::current_exe()?).args(["--class", address]).stdin(Stdio::piped()).spawn()?;
    sleep(Duration::from_secs(6));
    let beside = presses(500)?;
    class.wait()?;
    sleep(Duration::from_secs(2));
    alone.extend(presses(250)?);
    let (beside, alone) = (percentile(&beside, 50), percentile(&alone, 50));
    println!(
        "Press to LED write, median: {beside:.0} µs beside 40 stations, {alone:.0} µs alone, {:.2}×",
        beside / alone
    );
    Ok(())
}

fn main() -> Result<()> {
    if let [_, flag, address] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--class"
    {
        support::start_class(address, 40);
        return Ok(io::stdin().read_to_end(&mut Vec::new()).map(drop)?);
    }
    let has_class = std::env::var_os("CLASS").is_some();
    if let [_, flag, address] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--crowd"
    {
        return crowd::run(address);
    }
    let is_crowded = std::env::var_os("CROWD").is_some();
    let address = std::net::TcpListener::bind("127.0.0.1:0")?.local_addr()?.to_string();
    let levels = std::env::var("LEVELS").map_or(Ok(40), |levels| levels.parse::<usize>())?.clamp(1, 40);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    if is_crowded {
        fill(folder.path(), 200, 100_000)?;
    }
    if has_class {
        support::mindcade(folder.path()).args(["players", "add"]).args(support::pupil_names(40)).output()?;
    }
    let (late, timer) = mpsc::channel();
    thread::spawn(move || bare_timer(&late));
    let mut bare = Subject::new(bare_thread)?;
    let mut daemon = Subject::daemon(NEOPIXELS, folder.path(), &address)?;
    let other_folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut with_plain_leds = match std::env::var_os("PLAIN") {
        Some(_) => Some(Subject::daemon(PLAIN_LEDS, other_folder.path(), "127.0.0.1:0")?),
        None => None,
    };
    // This wait outlasts the boot test, and the copy and the backup that a start brings.
    sleep(Duration::from_secs(10));
    let mut press = || {
        // A Pi takes its GPIO interrupts on the first core, so that is where presses come from, and
        // like interrupts they wait for no browser.
        set_priority(Priority::Input);
        let mut first_core = rustix::thread::CpuSet::new();
        first_core.set(0);
        rustix::thread::sched_setaffinity(None, &first_core)?;
        if has_class {
            return beside_a_class(&mut daemon, &address);
        }
        if let Some(with_plain_leds) = &mut with_plain_leds {
            return on_plain_leds(with_plain_leds, &mut daemon, &mut bare);
        }
        in_the_settings(&mut daemon, &mut bare, (25 * levels).max(300))?;
        in_memory_blink(&mut daemon, &mut bare, &timer, levels)
    };
    if is_crowded { in_a_crowd(&address, press) } else { press() }
}
