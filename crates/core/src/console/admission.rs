//! The way in for everything that a player does: a control counts only if it was meant for the screen in
//! front, and then as of the moment that its player made it.

use super::input::Display;
use super::report::{PageAction, Report, Stamp};
use super::scene_log::Progress;
use super::screens::{Aim, AimKind, ScreenKind};
use super::{Console, Session};
use crate::controls::{Button, Control, Key, Origin};
use crate::time::Moment;

impl Console {
    /// Handles a control that says nothing of what its player was looking at.
    pub(super) fn handle_plain_control(&mut self, at: Moment, origin: Origin, control: Control) {
        let action = Some(PageAction::Control(control));
        self.handle_report(at, Report { origin, sight: None, stamp: None, action });
    }

    pub(super) fn handle_report(&mut self, at: Moment, report: Report) {
        let Report { origin, sight, stamp, action } = report;
        let progress = sight.and_then(|sight| self.scene_log.progress(sight, self.now));
        if let Some(progress) = progress {
            self.note_progress(origin, progress);
            // The press comes after whatever was waiting only for this page to have shown it.
            self.catch_up(at);
        }
        let Some(action) = action else { return };
        if self.is_behind_curtain(origin, &action) {
            return;
        }
        let sight = sight.map(|sight| (sight, progress.map(|progress| progress.delay)));
        let aim = aim_of(&action).map(|kind| Aim { origin, at, kind, sight });
        if aim.is_some_and(|aim| !self.screens.admits(aim)) {
            return;
        }
        match action {
            PageAction::Control(control) => {
                let pressed = stamp.and_then(|stamp| self.apply_stamp(origin, stamp));
                self.handle_control(pressed.map_or(at, |pressed| pressed.min(at)), origin, control);
            }
            PageAction::Name(typed) => self.handle_name_box(&typed),
        }
        self.follow_game();
        self.follow_screen(aim);
        // A game that the page has just started or joined waits for it from this moment.
        if let Some(progress) = progress {
            self.note_progress(origin, progress);
        }
    }

    fn note_progress(&mut self, page: Origin, progress: Progress) {
        let is_only_screen = self.is_only_screen();
        if let Some(session) = &mut self.session {
            session.handle_progress(self.now, page, progress, is_only_screen);
        }
    }

    pub(super) fn follow_screen(&mut self, cause: Option<Aim>) {
        let kind = match &self.session {
            _ if self.state.class.is_paused => ScreenKind::ClassPaused,
            _ if self.is_showing_message() => ScreenKind::Message,
            _ if self.is_blank() => ScreenKind::Asleep,
            Some(session) => ScreenKind::Game(self.games_started, session.screen()),
            None => ScreenKind::Menus(self.menus.screen(&self.state)),
        };
        self.screens.follow(kind, self.now, cause);
    }

    /// Whether the game would have no screen without the one browser that is showing it. The games that have
    /// a shortcut can be played by the lights alone.
    pub(super) fn is_only_screen(&self) -> bool {
        let needs_screen = !self.state.config.capabilities.has_buttons
            || self.session.as_ref().is_some_and(Session::needs_screen);
        self.displays == 1 && needs_screen
    }

    /// Notes when the page showed the centre light, and returns the moment of its press.
    fn apply_stamp(&mut self, origin: Origin, stamp: Stamp) -> Option<Moment> {
        let session = self.session.as_ref()?;
        if !session.is_in_play() || !session.status().needs.centre_lit {
            return None;
        }
        let (onset, pressed) = self.scene_log.place_stamp(stamp)?;
        let pressed = session.console_time(pressed);
        self.onsets.note(Display::Browser(origin), session.console_time(onset), Some(pressed));
        Some(pressed)
    }
}

/// Returns `None` for what means the same on any screen, such as a button's being let go.
fn aim_of(action: &PageAction) -> Option<AimKind> {
    let PageAction::Control(control) = action else { return Some(AimKind::Key) };
    match control {
        Control::Down(Key::Plain(Button::Menu)) | Control::Letter(_, Some(Button::Menu)) => {
            Some(AimKind::Menu)
        }
        Control::Down(_) | Control::Letter(..) => Some(AimKind::Key),
        Control::Choose(_) => Some(AimKind::Tap),
        Control::Up(_) | Control::Sticks(_) | Control::Turn(_) | Control::Remote(_) | Control::Gone => None,
    }
}
