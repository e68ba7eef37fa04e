//! A game, with a tape of all that it is told. Nothing reaches the game any other way, so that
//! the tape cannot miss anything.

use std::ops::Deref;

use crate::games::{Debug, Game, Kind, Scheme, Setup};
use crate::panel::Moment;
use crate::records::{Act, Entry, Tape};

/// Its moments are on the game's clock.
pub struct Taped {
    game: Box<dyn Game>,
    tape: Tape,
    began: Moment,
    reached: Moment,
}

impl Taped {
    pub fn start(kind: &dyn Kind, setup: Setup, now: Moment) -> Self {
        let options: String = setup.options.iter().map(|(key, value)| pair(key, value)).collect();
        let memo = setup.memo.as_ref().map(|memo| pair("memo", &memo.to_string())).unwrap_or_default();
        let screen = if setup.has_screen { "" } else { " screen=no" };
        let start = format!("start {}{options} seed={}{memo}{screen}", kind.about().name, setup.seed);
        Self { game: kind.start(setup, now), tape: Tape::new(start), began: now, reached: now }
    }

    pub fn tell(&mut self, at: Moment, act: Act) {
        match act {
            // They come often, and a head's are nobody's business in a game that has no use for them.
            Act::Sticks(_) if self.game.scheme() != Scheme::Sticks => return,
            Act::Mind(_) if !self.game.reads_minds() => return,
            Act::Press(button) => self.game.handle_press(at, button),
            Act::Release(button) => self.game.handle_release(at, button),
            Act::Sticks(sticks) => self.game.handle_sticks(sticks),
            Act::Remote(remote) => self.game.handle_remote(at, remote),
            Act::Mind(reading) => self.game.handle_mind(at, reading),
            Act::CentreLit => self.game.handle_centre_lit(at),
            Act::Resume(extra) => {
                self.game.handle_resume(at);
                extra.into_iter().for_each(|index| self.game.handle_extra(at, index));
            }
            Act::Wait => {}
        }
        self.reached = self.reached.max(at);
        self.tape.push(Entry { reached: self.reached - self.began, late: self.reached - at, act });
    }

    /// For an act whose own moment does not matter.
    pub fn tell_now(&mut self, act: Act) {
        self.tell(self.reached, act);
    }

    /// The latest moment that the game knows of.
    pub fn reached(&self) -> Moment {
        self.reached
    }

    pub fn handle_deadline(&mut self, now: Moment) {
        self.reached = self.reached.max(now);
        self.game.handle_deadline(now);
    }

    /// Only guests are debugged, and their tapes are not kept.
    pub fn handle_debug(&mut self, at: Moment, command: Debug) {
        self.game.handle_debug(at, command);
    }

    /// Up to this moment.
    pub fn tape(&mut self) -> Option<Tape> {
        self.tell_now(Act::Wait);
        self.tape.is_whole().then(|| self.tape.clone())
    }
}

impl Deref for Taped {
    type Target = dyn Game;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}

fn pair(key: &str, value: &str) -> String {
    let quote = if value.contains(char::is_whitespace) { "\"" } else { "" };
    format!(" {key}={quote}{value}{quote}")
}
