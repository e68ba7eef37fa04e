//! The synthesiser through a sound card.

mod cards;
mod stream;

use std::sync::Arc;

use mindcade_core::scene::{Glow, Scene};
use mindcade_core::stage::Hertz;

use self::stream::Stream;
use super::output::Output;
use super::synthesiser::Sound;
use super::{BoardEvent, PartError, System, tv};
use crate::platform::realtime;

/// How often a better card is tried again. One that has only just appeared may not have its permissions yet.
const RETRIES: u8 = 3;

/// What the choice of a card depends on.
#[derive(Clone)]
pub struct Choice {
    pub system: System,
    /// The card that the config names.
    pub named: Option<String>,
    pub tv: Arc<tv::State>,
}

pub struct Speaker {
    choice: Choice,
    card: String,
    /// The better cards, which would not play.
    passed_over: Vec<String>,
    retries_left: u8,
    /// The stream runs even in silence, because a TV mutes the start of every new one. It stops when the
    /// console is idle.
    stream: Option<Stream>,
}

impl Choice {
    fn ranked(&self) -> Vec<String> {
        cards::ranked(&self.system, self.named.as_deref(), self.tv.sound_port())
    }
}

impl Speaker {
    /// Opens the best card that plays.
    pub fn open(choice: &Choice) -> Result<Self, PartError> {
        // Each note passes through this thread, which would otherwise wait its turn behind a busy classroom.
        realtime::hurry_sound(0);
        let mut passed_over = Vec::new();
        let mut failure = PartError::Unplugged("no sound card is in use");
        for card in choice.ranked() {
            // The stream starts at once, so that a card that does not work is found out before it is needed.
            match Stream::start(&card) {
                Ok(stream) => {
                    return Ok(Self {
                        choice: choice.clone(),
                        card,
                        passed_over,
                        retries_left: RETRIES,
                        stream: Some(stream),
                    });
                }
                Err(error) => failure = error,
            }
            passed_over.push(card);
        }
        Err(failure)
    }

    /// Whether the card is still the right one, now that a TV or a speaker may have come or gone.
    fn is_still_best(&self) -> bool {
        let ranked = self.choice.ranked();
        ranked.iter().find(|card| !self.passed_over.contains(card)) == Some(&self.card)
    }
}

impl Output for Speaker {
    fn differs(a: &Scene, b: &Scene) -> bool {
        a.note != b.note || a.glow != b.glow || a.music != b.music || a.volumes != b.volumes
    }

    fn presence(&self, is_there: bool) -> Option<BoardEvent> {
        Some(BoardEvent::SoundCard(is_there))
    }

    fn describe(&self) -> String {
        format!("card {}", self.card)
    }

    fn show(&mut self, scene: &Scene) -> Result<(), PartError> {
        let stream = match &mut self.stream {
            Some(stream) => stream,
            None if scene.glow == Glow::Full || scene.note.pitch != Hertz::SILENCE => {
                self.stream.insert(Stream::start(&self.card)?)
            }
            None => return Ok(()),
        };
        stream.send(Sound::of(scene));
        stream.verify(&self.card)
    }

    fn check(&mut self, scene: &Scene) -> Result<(), PartError> {
        if self.retries_left > 0 && scene.note.pitch == Hertz::SILENCE {
            self.retries_left -= 1;
            self.passed_over.retain(|card| Stream::start(card).is_err());
        }
        if !self.is_still_best() {
            return Err(PartError::Unplugged("choosing the sound card again"));
        }
        self.show(scene)?;
        self.stream.take_if(|_| scene.glow != Glow::Full && scene.note.pitch == Hertz::SILENCE);
        Ok(())
    }
}
