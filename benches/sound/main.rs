//! Press to sample on `snd-aloop`, beside a bare ALSA writer, and underruns in the dungeon beside forty stations.
//! `scripts/measure-sound` gives it a machine with that card, and names the writer in `BARE_WRITER`.

#[path = "../support/mod.rs"]
mod support;

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use support::pupil::{Pupil, Result};

const PRESSES: usize = 100;
const STATIONS: usize = 40;
const FRAMES_PER_MS: f64 = 48.0;
const PERIOD_FRAMES: usize = 192;
/// The card's streams that the console and the bare writer have, while both play.
const STREAMS: [&str; 2] = ["sub0", "sub1"];

/// The far end of the loopback.
struct Listener {
    recorder: Child,
    /// When each period that is not silent began to sound.
    sounds: Receiver<Instant>,
}

impl Listener {
    fn start() -> Result<Self> {
        let mut command = Command::new("arecord");
        command.args(["--quiet", "--file-type=raw", "--format=dat", "--device=hw:Loopback,1"]);
        command.args([format!("--period-size={PERIOD_FRAMES}"), "--buffer-size=96000".into()]);
        let mut recorder = command.stdout(Stdio::piped()).spawn()?;
        let mut samples = recorder.stdout.take().ok_or("no output")?;
        let (heard, sounds) = mpsc::channel();
        thread::spawn(move || {
            let mut period = [0; 4 * PERIOD_FRAMES];
            while samples.read_exact(&mut period).is_ok() {
                if let Some(first) = period.chunks(4).position(|frame| frame != [0; 4]) {
                    let age_ms = (PERIOD_FRAMES - first) as f64 / FRAMES_PER_MS;
                    let _ = heard.send(Instant::now() - Duration::from_secs_f64(age_ms / 1000.0));
                }
            }
        });
        Ok(Self { recorder, sounds })
    }

    /// Returns the milliseconds from each press to its first sample, in order of size. A lost note takes for ever.
    fn time(&self, mut press: impl FnMut() -> Result<()>) -> Result<Vec<f64>> {
        let mut random = fastrand::Rng::with_seed(1);
        let mut times = Vec::new();
        for _ in 0..PRESSES {
            while self.sounds.recv_timeout(Duration::from_micros(random.u64(150_000..200_000))).is_ok() {}
            let pressed = Instant::now();
            press()?;
            let heard = self.sounds.recv_timeout(Duration::from_secs(1));
            times.push(heard.map_or(f64::INFINITY, |heard| (heard - pressed).as_secs_f64() * 1000.0));
        }
        times.sort_by(f64::total_cmp);
        Ok(times)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.recorder.kill();
    }
}

/// When the stream was last triggered, as it is again after each underrun.
fn trigger_time(stream: &str) -> Result<String> {
    let status = fs::read_to_string(format!("/proc/asound/Loopback/pcm0p/{stream}/status"))?;
    Ok(status.lines().find(|line| line.starts_with("trigger_time")).ok_or("nothing is playing")?.into())
}

fn time_bare_writer(program: &str) -> Result<Vec<f64>> {
    let mut writer = Command::new(program).stdin(Stdio::piped()).spawn()?;
    let mut presses = writer.stdin.take().ok_or("no input")?;
    let times = Listener::start()?.time(|| Ok(presses.write_all(b"!")?))?;
    drop(presses);
    writer.wait()?;
    Ok(times)
}

/// Each press in the settings clicks. The music is off meanwhile, so that the click comes out of silence.
fn time_console(room: &mut Pupil, listener: &Listener) -> Result<Vec<f64>> {
    room.choose(&["Settings"])?;
    turn_music_to(room, "0%")?;
    let times = listener.time(|| room.tap("down").and_then(|()| room.pause(Duration::from_millis(100))))?;
    turn_music_to(room, "100%")?;
    room.tap("menu")?;
    room.pause(Duration::from_secs(1))?;
    Ok(times)
}

fn turn_music_to(room: &mut Pupil, volume: &str) -> Result<()> {
    while !room.says(&format!("Music: {volume}")) {
        room.choose(&["Music"])?;
    }
    Ok(())
}

/// Plays, and returns the underruns of each of the [`STREAMS`].
fn count_underruns(room: &mut Pupil, length: Duration) -> Result<[usize; 2]> {
    let start = Instant::now();
    let mut triggers = [trigger_time(STREAMS[0])?, trigger_time(STREAMS[1])?];
    let mut underruns = [0; 2];
    for buttons in ["up a", "right a", "up b", "a"].into_iter().cycle() {
        room.tap(buttons)?;
        room.pause(Duration::from_millis(100))?;
        for (place, stream) in STREAMS.into_iter().enumerate() {
            let latest = trigger_time(stream)?;
            if latest != triggers[place] {
                println!("{stream} ran dry at {:.0?}", start.elapsed());
                underruns[place] += 1;
            }
            triggers[place] = latest;
        }
        if start.elapsed() > length {
            break;
        }
    }
    Ok(underruns)
}

/// The bare writer plays too, so that a stall of the whole machine is not laid at the console's door.
fn soak(room: &mut Pupil, listener: &Listener, address: &str, bare: &str, length: Duration) -> Result<()> {
    let mut writer = Command::new(bare).stdin(Stdio::piped()).spawn()?;
    let pupils = support::start_arcade_class(address, STATIONS);
    room.choose(&["MindZone"])?;
    room.start()?;
    listener.sounds.try_iter().for_each(drop);
    let [ours, bare] = count_underruns(room, length)?;
    assert!(!pupils.iter().any(thread::JoinHandle::is_finished), "every pupil must still be playing");
    let sounding_ms = (listener.sounds.try_iter().count() * PERIOD_FRAMES) as f64 / FRAMES_PER_MS;
    println!(
        "{length:?} of the dungeon beside {STATIONS} stations, with sound for {:.0} s: {ours} underruns, \
         against the bare writer's {bare}",
        sounding_ms / 1000.0
    );

    let stall = "sleep 0.5 && killall -STOP aplay && sleep 0.1 && killall -CONT aplay";
    let mut stall = Command::new("sh").args(["-c", stall]).spawn()?;
    let [stalled, _] = count_underruns(room, Duration::from_secs(5))?;
    assert!(stall.wait()?.success() && stalled > 0, "a stalled player must count as an underrun");
    Ok(writer.wait().map(drop)?)
}

fn main() -> Result<()> {
    let Ok(bare_writer) = env::var("BARE_WRITER") else {
        println!("Skipped, since this benchmark is run by scripts/measure-sound.");
        return Ok(());
    };
    let bare = time_bare_writer(&bare_writer)?;

    let folder = tempfile::tempdir()?;
    let config = folder.path().join("config.toml");
    fs::write(&config, "[speaker]\nenabled = true\n")?;
    support::mindcade(folder.path())
        .args(["players", "add"])
        .args(support::pupil_names(STATIONS))
        .output()?;
    let (mut daemon, address) =
        support::daemon_with(&config, folder.path()).map_err(|error| error.to_string())?;
    let (mut room, listener) = (Pupil::join_room(&address)?, Listener::start()?);
    let console = time_console(&mut room, &listener)?;
    for (name, place) in [("median", PRESSES / 2), ("p95", PRESSES * 95 / 100), ("slowest", PRESSES - 1)] {
        let (ours, bare) = (console[place], bare[place]);
        println!("Press to sample, {name}: {ours:.1} ms, {:.2}× the bare writer's {bare:.1} ms", ours / bare);
    }

    let minutes: u64 = env::var("MINUTES")?.parse()?;
    if minutes > 0 {
        soak(&mut room, &listener, &address, &bare_writer, Duration::from_secs(60 * minutes))?;
    }
    daemon.kill()?;
    Ok(daemon.wait().map(drop)?)
}
