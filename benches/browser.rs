//! What the real daemon sends a browser that is playing in colour, beside the same frames sent whole at
//! a byte a pixel.

mod support;

use std::net::TcpStream;
use std::time::{Duration, Instant};

use mindcade_core::colour::{HEIGHT, WIDTH};
use serde_json::{Value, json};
use support::Result;
use tungstenite::{Message, WebSocket};

const PLAY_FOR: Duration = Duration::from_secs(40);
/// The bytes that TCP, IP and the WebSocket add to each message.
const HEADER_BYTES: usize = 56;

struct Browser {
    socket: WebSocket<TcpStream>,
    scene: Value,
    /// When each message came, its length, and whether it was a frame.
    received: Vec<(Instant, usize, bool)>,
    /// The pads that lit up, in order.
    flashes: Vec<String>,
}

impl Browser {
    fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.socket.send(message.to_string().into())?)
    }

    fn tap(&mut self, buttons: &str) -> Result<()> {
        for button in buttons.split(' ') {
            self.send(json!({ "down": button }))?;
            self.send(json!({ "up": button }))?;
            self.watch(Duration::from_millis(400))?;
        }
        Ok(())
    }

    fn watch(&mut self, length: Duration) -> Result<()> {
        let end = Instant::now() + length;
        while Instant::now() < end {
            let message = match self.socket.read() {
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    continue;
                }
                message => message?,
            };
            self.received.push((Instant::now(), HEADER_BYTES + message.len(), message.is_binary()));
            match message {
                Message::Binary(_) => self.send(json!({ "shown": "frame" }))?,
                Message::Text(text) => self.note_scene(text.parse::<Value>()?["scene"].take()),
                _ => {}
            }
        }
        Ok(())
    }

    fn note_scene(&mut self, scene: Value) {
        let lit = |scene: &Value| {
            let mut pads = scene["pads"].as_object()?.iter();
            let (name, _) = pads.find(|(_, colour)| (0..3).any(|channel| colour[channel] == 255))?;
            Some(name.clone())
        };
        if scene.is_object() {
            self.flashes.extend(lit(&scene).filter(|_| lit(&self.scene).is_none()));
            self.scene = scene;
        }
    }

    fn says(&self, words: &str) -> bool {
        self.scene["text"].to_string().contains(words)
    }

    fn measure(&mut self, name: &str, mut play: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        self.received.clear();
        let start = Instant::now();
        while start.elapsed() < PLAY_FOR && !self.says("Play again") {
            play(self)?;
        }
        let seconds = start.elapsed().as_secs_f64();
        let frames = self.received.iter().filter(|message| message.2).count() as f64;
        let mut each_second = vec![0; seconds as usize + 1];
        for (at, length, _) in &self.received {
            each_second[(*at - start).as_secs() as usize] += 8 * length;
        }
        let bits = each_second.iter().sum::<usize>() as f64;
        println!(
            "{name:8} {seconds:.0} s, {:.1} frames a second: {:.0} kbit/s, {} in the worst second; {:.3}× whole frames",
            frames / seconds,
            bits / seconds / 1000.0,
            each_second.iter().max().unwrap_or(&0) / 1000,
            bits / (frames * f64::from(8 * WIDTH * HEIGHT)),
        );
        Ok(())
    }
}

fn play(address: &str) -> Result<()> {
    let (socket, _) = tungstenite::client(format!("ws://{address}/ws"), TcpStream::connect(address)?)?;
    socket.get_ref().set_read_timeout(Some(Duration::from_millis(5)))?;
    socket.get_ref().set_nodelay(true)?;
    let mut browser = Browser { socket, scene: Value::Null, received: Vec::new(), flashes: Vec::new() };
    browser.send(json!({ "view": { "controller": "keyboard", "colour": true } }))?;
    browser.watch(Duration::from_secs(3))?;

    browser.tap("a a a a")?;
    let mut round = 0;
    browser.measure("Simon", |browser| {
        browser.watch(Duration::from_millis(50))?;
        if browser.says("Your turn") {
            round += 1;
            let pads = browser.flashes[browser.flashes.len() - round..].join(" ");
            browser.tap(&pads)?;
            browser.watch(Duration::from_millis(400))?;
        }
        Ok(())
    })?;
    assert!(round >= 4, "the measured frames must be of real play");

    browser.tap("menu down a menu right right right right a down down a right a a")?;
    assert_eq!(browser.scene["game"], "mindzone");
    browser.send(json!({ "sticks": [1, 0, 0.37] }))?;
    browser.measure("MindZone", |browser| browser.tap("a"))
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (mut daemon, address) = support::daemon(folder.path())?;
    let played = play(&address);
    daemon.kill()?;
    daemon.wait()?;
    played
}
