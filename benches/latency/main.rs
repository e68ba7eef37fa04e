//! The real daemon, from a button's timestamp to the start of the LED write, and the steadiness of its
//! flashes through all forty levels of MemoryBlink. Beside it run two bare threads with the same
//! scheduling: one that only wakes and writes, and one that only keeps time.
//!
//! Takes ten minutes. `LEVELS=5` makes it quick. `CROWD=1` makes it a soak: 100,000 results, 32
//! browsers, and the daemon's memory and descriptors followed throughout. `CLASS=1` instead compares
//! presses with and without 40 browsers that play on their own.

mod crowd;
#[path = "../support/mod.rs"]
mod support;

use std::convert::Infallible;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::process::{self, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, sleep};
use std::time::Duration;

use embedded_hal::{i2c, spi};
use mindcade::internals::{
    Edge, Enlarger, Hardware, Lines, Oscillator, PartError, Paths, Priority, TwoWires, Video, config, now,
    run_daemon, set_priority,
};
use mindcade_core::colour::Colour;
use mindcade_core::controls::Button;
use mindcade_core::time::Moment;
use support::{Result, fill, footprint};

const CONFIG: &str = "buttons.enabled = true\npixels.enabled = true\noled.enabled = true\ndigits.enabled = true\n\
                      buzzer = { enabled = true, kind = 'active' }\npower.enabled = false\ntv.enabled = true\n\
                      keyboard.enabled = false\nspeaker.enabled = false";
/// How long a button is held, which is longer than the debounce time.
const HOLD: Duration = Duration::from_millis(25);

/// When an LED write began, and the pad that it lit.
type Written = (Moment, Option<Button>);

/// Simulated wiring, on which each bus takes as long as the real one would.
#[derive(Clone)]
struct Buses {
    edges: Arc<PipeReader>,
    written: Sender<Written>,
}

struct Spi(Sender<Written>, Vec<u8>);
struct I2c;
struct Wires(u32);
/// A TV at 1080p and 60 Hz, with no help from a display plane.
struct Television(Enlarger, Vec<u8>);
/// A pipe in the place of the kernel's queue of edges.
struct Edges(Arc<PipeReader>, [bool; 7]);

impl Hardware for Buses {
    fn spi(&self, _: usize) -> Result<impl spi::SpiBus + Send + use<>, PartError> {
        Ok(Spi(self.written.clone(), Vec::new()))
    }
    fn i2c(&self) -> Result<impl i2c::I2c + use<>, PartError> {
        Ok(I2c)
    }
    fn pwm(&self, _: config::GpioPin) -> Result<Box<dyn Oscillator>, PartError> {
        Err(PartError::Unplugged("not modelled"))
    }
    fn switch(
        &self,
        _: config::GpioPin,
        _: bool,
    ) -> Result<Box<dyn FnMut(bool) -> io::Result<()>>, PartError> {
        Ok(Box::new(|_| Ok(())))
    }
    fn two_wires(&self, _: &config::Digits) -> Result<impl TwoWires + use<>, PartError> {
        Ok(Wires(0))
    }
    fn buttons(&self, _: &config::Buttons) -> Result<impl Lines + use<>, PartError> {
        Ok(Edges(self.edges.clone(), [false; 7]))
    }
    fn video(&self) -> Result<impl Video + use<>, PartError> {
        Ok(Television(Enlarger::new((1920, 1080), 4 * 1920), vec![0; 4 * 1920 * 1080]))
    }
}

impl Video for Television {
    fn sound_port(&self) -> Option<usize> {
        None
    }

    fn describe(&self) -> String {
        "modelled".into()
    }
    fn flip_to(&mut self, picture: &[Colour]) -> io::Result<Moment> {
        const REFRESH_MICROS: u128 = 16_667;
        self.0.draw(picture, &mut self.1);
        sleep(Duration::from_micros(
            (REFRESH_MICROS - (now() - Moment::ZERO).as_micros() % REFRESH_MICROS) as u64,
        ));
        Ok(now())
    }
    fn is_still_there(&self) -> io::Result<bool> {
        Ok(true)
    }
}

impl spi::ErrorType for Spi {
    type Error = Infallible;
}

impl spi::SpiBus for Spi {
    fn write(&mut self, bytes: &[u8]) -> Result<(), Infallible> {
        let began = now();
        // The driver also repeats an unchanged frame now and then.
        if self.1 != bytes {
            self.1 = bytes.into();
            let lit = bytes[140..].chunks(12).take(4).position(|led| led.iter().any(|&byte| byte != 0x88));
            sleep(Duration::from_nanos(2560) * bytes.len() as u32);
            let _ = self.0.send((began, lit.map(|pad| Button::ALL[pad])));
        }
        Ok(())
    }
    fn read(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        Ok(())
    }
    fn transfer(&mut self, _: &mut [u8], bytes: &[u8]) -> Result<(), Infallible> {
        self.write(bytes)
    }
    fn transfer_in_place(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.write(bytes)
    }
    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}

impl i2c::ErrorType for I2c {
    type Error = Infallible;
}

impl i2c::I2c for I2c {
    fn transaction(&mut self, _: u8, operations: &mut [i2c::Operation]) -> Result<(), Infallible> {
        let length = |operation: &i2c::Operation| {
            if let i2c::Operation::Write(bytes) = operation { bytes.len() } else { 1 }
        };
        // Nine clocks a byte at 400 kHz, and one byte more for the address.
        sleep(
            Duration::from_nanos(22_500)
                * operations.iter().map(|operation| length(operation) as u32 + 1).sum::<u32>(),
        );
        Ok(())
    }
}

/// Counts clock pulses since the start condition, to acknowledge the ninth.
impl TwoWires for Wires {
    fn set_clock(&mut self, high: bool) -> io::Result<()> {
        self.0 += if high == self.0.is_multiple_of(2) { 0 } else { 1 };
        Ok(())
    }
    fn set_data(&mut self, _: bool) -> io::Result<()> {
        self.0 = if self.0.is_multiple_of(2) { 0 } else { self.0 };
        Ok(())
    }
    fn is_data_high(&mut self) -> io::Result<bool> {
        Ok(!self.0.is_multiple_of(18))
    }
    fn settle(&mut self) {
        sleep(Duration::from_micros(100));
    }
}

impl AsFd for Edges {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl Lines for Edges {
    fn read_edge(&mut self) -> io::Result<Edge> {
        let mut record = [0; 10];
        (&*self.0).read_exact(&mut record)?;
        let [button, level, stamp @ ..] = record;
        self.1[usize::from(button)] = level == 1;
        let at = Moment::ZERO + Duration::from_micros(u64::from_ne_bytes(stamp));
        Ok(Edge { button: Button::ALL[usize::from(button)], is_down: level == 1, at })
    }
    fn is_down(&mut self, button: Button) -> io::Result<bool> {
        Ok(self.1[button as usize])
    }
}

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
    daemon.taps("left left a down")?;
    for _ in 0..presses {
        ours.push(daemon.tap(Button::Right)?.1.ok_or("a press changed no light within 50 ms")?);
        floor.extend(bare.tap(Button::Right)?.1);
    }
    compare("Press to LED write, with a commit at every press", &ours, &floor);
    daemon.taps("menu right right")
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
    daemon.taps("right a a a a")?;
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
    daemon.taps("left left a down")?;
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
    let listen = address.parse().ok();
    let levels = std::env::var("LEVELS").map_or(Ok(40), |levels| levels.parse::<usize>())?.clamp(1, 40);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let paths = Paths { data: folder.path().into(), config: Some(folder.path().join("config.toml")) };
    std::fs::write(folder.path().join("config.toml"), CONFIG)?;
    if is_crowded {
        fill(folder.path(), 200, 100_000)?;
    }
    if has_class {
        support::mindcade(folder.path()).args(["players", "add"]).args(support::pupil_names(40)).output()?;
    }
    let (late, timer) = mpsc::channel();
    thread::spawn(move || bare_timer(&late));
    let mut bare = Subject::new(bare_thread)?;
    let mut daemon = Subject::new(move |buses| {
        if let Err(error) = run_daemon(&paths, listen, |_| buses.clone()) {
            eprintln!("{error}");
        }
    })?;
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
        in_the_settings(&mut daemon, &mut bare, (25 * levels).max(300))?;
        in_memory_blink(&mut daemon, &mut bare, &timer, levels)
    };
    if is_crowded { in_a_crowd(&address, press) } else { press() }
}
