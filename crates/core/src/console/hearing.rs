//! Whether the player can hear the console. A game that speaks is told, so that it can show its words instead.

use super::Console;
use crate::controls::{Origin, Source};

/// A change in what can be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoundEvent {
    /// Whether there is a buzzer that can play notes.
    Buzzer(bool),
    Card(bool),
    /// Whether a page can make sound: its Sound is on, and its browser allows it.
    Page(Origin, bool),
    /// A replay's record of whether its player could hear. It overrules the rest until another game starts.
    Scripted(bool),
}

#[derive(Default)]
pub struct Hearing {
    has_buzzer: bool,
    has_card: bool,
    pages: Vec<(Origin, bool)>,
    scripted: Option<bool>,
    /// Where the latest press in play came from.
    player: Option<Origin>,
}

impl Hearing {
    pub fn handle(&mut self, event: SoundEvent) {
        match event {
            SoundEvent::Buzzer(is_there) => self.has_buzzer = is_there,
            SoundEvent::Card(is_there) => self.has_card = is_there,
            SoundEvent::Page(origin, is_audible) => {
                self.forget_page(origin);
                self.pages.push((origin, is_audible));
            }
            SoundEvent::Scripted(can_hear) => self.scripted = Some(can_hear),
        }
    }

    pub fn forget_page(&mut self, origin: Origin) {
        self.pages.retain(|&(page, _)| page != origin);
    }

    pub fn start_game(&mut self) {
        self.scripted = None;
        self.player = None;
    }

    pub fn note_press(&mut self, origin: Origin) {
        self.player = Some(origin);
    }

    /// The page that is to play the music: one on the console's own machine, or else the one that came first.
    pub fn music_page(&self) -> Option<Origin> {
        let audible = self.pages.iter().filter(|&&(_, is_audible)| is_audible).map(|&(page, _)| page);
        if self.has_card { None } else { audible.min_by_key(|page| !page.is_at_console()) }
    }

    /// `displays` counts the OLEDs, TVs and browsers that are showing the console.
    fn can_hear(&self, is_muted: bool, displays: usize) -> bool {
        let has_sound = match self.player {
            None | Some(Origin { source: Source::Sim | Source::Script, .. }) => true,
            // A program that plays through the socket does not say, and is sent each letter.
            Some(origin) if origin.is_browser() => !self.pages.contains(&(origin, false)),
            // A page may be anywhere, so its sound counts only if the player has no other screen to be at.
            Some(_) => {
                let audible_pages = self.pages.iter().filter(|&&(_, is_audible)| is_audible).count();
                self.has_buzzer || self.has_card || displays > 0 && audible_pages >= displays
            }
        };
        self.scripted.unwrap_or(has_sound && !is_muted)
    }
}

impl Console {
    pub(super) fn follow_hearing(&mut self) {
        let is_wanted = self.session.as_ref().is_some_and(|session| session.status().needs.hearing);
        let can_hear = is_wanted.then(|| self.hearing.can_hear(self.settings().muted, self.displays));
        if let Some(session) = &mut self.session {
            session.handle_hearing(self.now, can_hear);
        }
    }
}
