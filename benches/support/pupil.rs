//! A bot at a console of its own, which sees only the lights and the words, as a pupil does.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use mindcade_core::arcade::BUILT_IN;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The longest that the console may show nothing that the bot is waiting for.
const PATIENCE: Duration = Duration::from_secs(60);
/// In a game, a page says this often what it is showing.
const BEAT: Duration = Duration::from_millis(100);

pub struct Pupil {
    socket: WebSocket<TcpStream>,
    scene: Value,
    /// The pads that have flashed.
    flashes: Vec<String>,
    /// The colours that the centre has shown.
    colours: Vec<Value>,
    /// The newest tag, and when its scene and its screen came.
    tag: Value,
    scene_shown_at: Instant,
    screen_shown_at: Instant,
    reported_at: Instant,
}

impl Pupil {
    /// Joins under a name, and returns once the home page is up. With `colour`, the bot takes the frames that
    /// a real page does.
    pub fn join(address: &str, name: &str, colour: bool) -> Result<Self> {
        let mut pupil = Self::connect(address, &format!("/ws/own?station={name}"), colour)?;
        pupil.send(json!({ "claim": name }))?;
        pupil.wait_until(|pupil| pupil.says(name) && pupil.says("Simon"))?;
        Ok(pupil)
    }

    /// Becomes a controller for the room's console, and returns once its home page is up.
    pub fn join_room(address: &str) -> Result<Self> {
        let mut pupil = Self::connect(address, "/ws", true)?;
        pupil.wait_until(|pupil| pupil.says("Simon"))?;
        Ok(pupil)
    }

    fn connect(address: &str, path: &str, colour: bool) -> Result<Self> {
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let (socket, _) = tungstenite::client(format!("ws://{address}{path}"), stream)?;
        let now = Instant::now();
        let mut pupil = Self {
            socket,
            scene: Value::Null,
            flashes: Vec::new(),
            colours: Vec::new(),
            tag: json!({ "scene": 0, "screen": 0 }),
            scene_shown_at: now,
            screen_shown_at: now,
            reported_at: now,
        };
        pupil.send(json!({ "view": { "controller": "touch", "colour": colour } }))?;
        Ok(pupil)
    }

    /// Plays from the home page and back to it: passes this many levels, fails the next, and waits for
    /// "Saved".
    pub fn play_memory_blink(&mut self, levels: usize) -> Result<()> {
        self.tap("right a a")?;
        self.wait_until(|pupil| pupil.says("Press to start"))?;
        self.tap("a")?;
        for level in 1..=levels + 1 {
            self.wait_until(|pupil| pupil.says("Watch"))?;
            self.flashes.clear();
            self.wait_until(|pupil| pupil.says("Your turn"))?;
            let mut pads = self.flashes
                [self.flashes.len().checked_sub(level).ok_or("a flash was not shown")?..]
                .to_vec();
            if level > levels {
                pads = vec![if pads[0] == "red" { "blue" } else { "red" }.into()];
            }
            for pad in pads {
                self.pause(Duration::from_millis(350))?;
                self.tap(&pad)?;
            }
        }
        self.wait_until(|pupil| pupil.says("Saved"))?;
        self.tap("menu left")
    }

    /// Plays a first, fast round, claiming every match after `reaction`, and waits for "Saved".
    pub fn play_nback(&mut self, reaction: Duration) -> Result<()> {
        self.tap("right right a down a down right a")?;
        self.wait_until(|pupil| pupil.says("Start"))?;
        self.tap("a")?;
        self.colours.clear();
        // The countdown is three green flashes.
        self.wait_until(|pupil| pupil.colours.len() >= 4)?;
        while !self.says("Saved") {
            let seen = self.colours.len();
            if seen > 4 && self.colours[seen - 1] == self.colours[seen - 2] {
                let stamp =
                    json!({ "onset": self.scene["timing"]["onset"], "after": reaction.as_millis() as u64 });
                self.pause(reaction)?;
                self.press("a", Some(stamp))?;
            }
            self.wait_until(|pupil| pupil.colours.len() > seen || pupil.says("Saved"))?;
        }
        self.tap("menu left left")
    }

    /// Plays one of Arcade's games for ever, pressing four times a second. A starts it again when it is over.
    pub fn play_arcade(&mut self, number: usize) -> Result<()> {
        self.choose(&["Arcade", "Other game"])?;
        for _ in 0..number % BUILT_IN.len() {
            self.tap("right")?;
        }
        // Only a headset would fly the balloon in its first mode.
        if BUILT_IN[number % BUILT_IN.len()].0 == "balloon" {
            self.tap("down right")?;
        }
        self.start()?;
        loop {
            for button in ["up", "right", "down", "left", "a"] {
                self.pause(Duration::from_millis(250))?;
                self.tap(button)?;
            }
        }
    }

    /// Goes down to each tile or item in turn, and presses A on it.
    pub fn choose(&mut self, names: &[&str]) -> Result<()> {
        for name in names {
            while self.scene["text"][0] != *name && !self.says(&format!("> {name}")) {
                self.tap_and_look("down")?;
            }
            self.tap_and_look("a")?;
        }
        Ok(())
    }

    /// Takes whatever the menus offer first, until a game has begun.
    pub fn start(&mut self) -> Result<()> {
        self.pause(BEAT)?;
        while !self.is_in_game() {
            self.tap_and_look("a")?;
        }
        Ok(())
    }

    fn tap_and_look(&mut self, button: &str) -> Result<()> {
        let before = self.scene["text"].clone();
        self.tap(button)?;
        self.wait_until(|pupil| pupil.scene["text"] != before)
    }

    pub fn tap(&mut self, buttons: &str) -> Result<()> {
        for button in buttons.split(' ') {
            self.press(button, None)?;
        }
        Ok(())
    }

    fn press(&mut self, button: &str, stamp: Option<Value>) -> Result<()> {
        self.report()?;
        if let Some(stamp) = stamp {
            self.send(json!({ "stamp": stamp }))?;
        }
        self.send(json!({ "down": button }))?;
        self.send(json!({ "up": button }))
    }

    /// Says what is on show, as a real page does, so that the console has that work too.
    fn report(&mut self) -> Result<()> {
        self.reported_at = Instant::now();
        let milliseconds = |since: Instant| since.elapsed().as_secs_f64() * 1000.0;
        let (scene_ms, screen_ms) = (milliseconds(self.scene_shown_at), milliseconds(self.screen_shown_at));
        self.send(json!({ "sight": { "tag": self.tag, "scene_ms": scene_ms, "screen_ms": screen_ms } }))
    }

    fn is_in_game(&self) -> bool {
        self.scene["game"].is_string()
    }

    fn note_tag(&mut self, tag: &Value) -> Result<()> {
        if tag["scene"].as_u64() <= self.tag["scene"].as_u64() {
            return Ok(());
        }
        self.scene_shown_at = Instant::now();
        if tag["screen"] != self.tag["screen"] {
            self.screen_shown_at = self.scene_shown_at;
        }
        self.tag = tag.clone();
        if self.is_in_game() { self.report() } else { Ok(()) }
    }

    pub fn pause(&mut self, length: Duration) -> Result<()> {
        let end = Instant::now() + length;
        while self.receive(end)? {}
        Ok(())
    }

    pub fn says(&self, words: &str) -> bool {
        self.scene["text"].as_array().is_some_and(|lines| {
            lines.iter().any(|line| line.as_str().is_some_and(|line| line.contains(words)))
        })
    }

    fn send(&mut self, message: Value) -> Result<()> {
        Ok(self.socket.send(message.to_string().into())?)
    }

    fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Result<()> {
        let end = Instant::now() + PATIENCE;
        while !is_done(self) {
            if !self.receive(end)? {
                return Err(format!("stuck on {}", self.scene["text"]).into());
            }
        }
        Ok(())
    }

    /// Returns whether there was a message before the end.
    fn receive(&mut self, end: Instant) -> Result<bool> {
        let Some(left) = end.checked_duration_since(Instant::now()).filter(|left| !left.is_zero()) else {
            return Ok(false);
        };
        if self.is_in_game() && self.reported_at.elapsed() >= BEAT {
            self.report()?;
        }
        self.socket.get_ref().set_read_timeout(Some(left.min(BEAT)))?;
        match self.socket.read() {
            Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                return Ok(Instant::now() < end);
            }
            Err(error) => return Err(error.into()),
            Ok(Message::Binary(_)) => self.send(json!({ "shown": "frame" }))?,
            Ok(Message::Text(text)) => {
                let mut message: Value = text.parse()?;
                for tag in [&message["scene"]["tag"], &message["tag"], &message["unchanged"]] {
                    self.note_tag(tag)?;
                }
                self.note_scene(message["scene"].take());
            }
            Ok(_) => {}
        }
        Ok(true)
    }

    fn note_scene(&mut self, scene: Value) {
        let is_lit = |colour: &Value| (0..3).any(|channel| colour[channel] == 255);
        let pad = |scene: &Value| {
            Some(scene["pads"].as_object()?.iter().find(|(_, colour)| is_lit(colour))?.0.clone())
        };
        if scene.is_object() {
            self.flashes.extend(pad(&scene).filter(|lit| Some(lit) != pad(&self.scene).as_ref()));
            if is_lit(&scene["centre"]) && !is_lit(&self.scene["centre"]) {
                self.colours.push(scene["centre"].clone());
            }
            self.scene = scene;
        }
    }
}
