//! Making the console's scene from whatever is in front: the boot test, a game or the menus.

use std::time::Duration;

use super::effect::Effect;
use super::input::ConsoleConfig;
use super::pages::Notice;
use super::settings::Settings;
use super::{Console, boot};
use crate::scene::{Glow, Private, View};
use crate::stage::{Note, Stage};
use crate::style::Style;

/// How often the prompt of a sleeping screen moves.
const SLEEPING_STEP: Duration = Duration::from_secs(30);

impl Console {
    pub(super) fn update_scene(&mut self) {
        let needs = self.session.iter().flat_map(|session| session.personal_settings.iter().copied());
        let settings = needs.fold(self.state.settings(), Settings::with_needs_of);
        let ConsoleConfig { idle, language, .. } = self.state.config;
        let has_screen = self.has_screen();
        let is_lively = self.now < self.last_press + idle.dim_after;
        let mut stage = Stage::new(settings.appearance(has_screen, is_lively), self.now);
        let asleep_from = self.last_press + idle.blank_after;
        let glow = if self.state.class.is_paused {
            Glow::Full
        } else if !stage.is_before(asleep_from) {
            Glow::Off
        } else if !stage.is_before(self.last_press + idle.dim_after) {
            Glow::Dim
        } else {
            Glow::Full
        };
        let booted = self.booted.filter(|&since| stage.is_during(since, boot::LENGTH));
        self.scene.view = match (self.power.show(&mut stage), booted, &self.session) {
            (Some(view), ..) => view,
            _ if self.state.class.is_paused => View::Notice(Notice::ClassPaused.view()),
            (_, Some(since), _) => boot::show(&mut stage, since),
            (_, _, Some(session)) => session.show(&mut stage, &self.state),
            _ if glow == Glow::Off && has_screen => View::Dark,
            _ => self.menus.show(&mut stage, &self.state),
        };
        if !has_screen {
            self.scene.view = View::Dark;
        } else if glow == Glow::Off {
            let step = if self.screens > 0 { stage.periods_since(asleep_from, SLEEPING_STEP) } else { 0 };
            self.scene.view = View::Asleep(step as u32);
        }
        self.draw_curtain();
        self.redraw_at = stage.redraw_at();
        if std::mem::replace(&mut self.stimulus, stage.stimulus) != stage.stimulus {
            self.outbox.effects.extend(stage.stimulus.map(|(marker, _)| Effect::Mark(self.now, marker)));
        }
        let is_silent =
            settings.muted || self.session.as_ref().is_some_and(|session| session.status().needs.silence);
        self.scene.lights = stage.lights;
        self.scene.note = if is_silent { Note::default() } else { stage.note };
        self.scene.digits = stage.digits;
        self.scene.style = Style {
            language: self.state.language(),
            palette: settings.palette,
            is_gentle: settings.gentle,
            controller: self.controller,
        };
        self.scene.is_language_chosen = settings.language.or(language).is_some();
        self.scene.is_muted = settings.muted;
        self.scene.glow = glow;
        self.scene.brightness = settings.brightness;
    }

    /// Keeps a private page from every screen but its opener's.
    fn draw_curtain(&mut self) {
        let opener = if self.session.is_none() { self.menus.private_opener(&self.state) } else { None };
        self.scene.private = opener.map(|opened_by| {
            let curtain = View::Notice(Notice::Private.view());
            let view = self.scene.view.clone();
            if opened_by.is_browser() {
                self.scene.view = curtain.clone();
            }
            Box::new(Private { opened_by, view, curtain })
        });
    }
}
