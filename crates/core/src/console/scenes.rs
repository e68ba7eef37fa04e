//! Making the console's scene from whatever is in front: the boot test, a game or the menus.

use std::time::Duration;

use super::effect::Effect;
use super::input::ConsoleConfig;
use super::pages::Notice;
use super::parts::Parts;
use super::session::Session;
use super::settings::Settings;
use super::{Console, boot};
use crate::scene::{Glow, Private, Scene, SceneTag, View};
use crate::stage::{Appearance, Note, Rgb, Stage};
use crate::style::Style;

/// How often the prompt of a sleeping screen moves.
const SLEEPING_STEP: Duration = Duration::from_secs(30);

impl Console {
    /// The console's settings, with the needs of whoever is playing.
    pub(super) fn settings(&self) -> Settings {
        let needs = self.session.iter().flat_map(|session| session.personal_settings.iter().copied());
        needs.fold(self.state.settings(), Settings::with_needs_of)
    }

    pub(super) fn update_scene(&mut self) {
        let settings = self.settings();
        let ConsoleConfig { idle, language, capabilities, .. } = self.state.config;
        let has_screen = self.has_screen();
        let is_lively = self.now < self.last_press + idle.dim_after;
        let Settings { palette, gentle, .. } = settings;
        let Parts { has_plain_pads, has_plain_score, .. } = capabilities.parts;
        let appearance =
            Appearance { palette, gentle, has_screen, is_lively, has_plain_pads, has_plain_score };
        let mut stage = Stage::new(appearance, self.now);
        let asleep_from = self.last_press + idle.blank_after;
        let mut glow = if self.state.class.is_paused {
            Glow::Full
        } else if !stage.is_before(asleep_from) && (self.is_blank() || !has_screen) {
            Glow::Off
        } else if !stage.is_before(self.last_press + idle.dim_after) {
            Glow::Dim
        } else {
            Glow::Full
        };
        let booted = self.booted.filter(|&since| stage.is_during(since, boot::LENGTH));
        let mut view = match (self.power.show(&mut stage), booted, &self.session) {
            (Some(view), ..) => view,
            _ if self.state.class.is_paused => View::Notice(Notice::ClassPaused.view()),
            (_, Some(since), _) => boot::show(&mut stage, since),
            (_, _, Some(session)) => session.show(&mut stage, &self.state),
            _ if glow == Glow::Off && has_screen => View::Dark,
            _ => self.menus.show(&mut stage, &self.state),
        };
        if self.power.show(&mut stage).is_none()
            && self.check_is_free().is_ok()
            && let Some(message) = self.signals.show(&mut stage, self.now)
            && let Some(since) = self.signals.message_since().filter(|_| has_screen)
        {
            view = message;
            let is_bright = glow == Glow::Full || stage.is_before(since + idle.dim_after);
            glow = if is_bright { Glow::Full } else { Glow::Dim };
        }
        if !has_screen {
            view = View::Dark;
        } else if glow == Glow::Off {
            let step = if self.displays > 0 { stage.periods_since(asleep_from, SLEEPING_STEP) } else { 0 };
            view = View::Asleep(step as u32);
        }
        let private = self.draw_curtain(&mut view);
        self.redraw_at = stage.redraw_at();
        if std::mem::replace(&mut self.stimulus, stage.stimulus) != stage.stimulus
            && let Some((stimulus, _)) = stage.stimulus
        {
            let markers = std::iter::once(stimulus).chain(stage.trial.markers());
            self.outbox.effects.extend(markers.map(|marker| Effect::Mark(self.now, marker)));
        }
        let is_silent =
            settings.muted || self.session.as_ref().is_some_and(|session| session.status().needs.silence);
        let has_music = !is_silent && settings.volumes.music > 0 && glow == Glow::Full;
        self.set_scene(Scene {
            tag: self.scene.tag,
            lights: stage.lights,
            note: if is_silent { Note::default() } else { stage.note },
            music: if has_music { stage.music } else { None },
            music_page: self.hearing.music_page(),
            volumes: settings.volumes,
            digits: stage.digits,
            view,
            private,
            style: Style {
                language: self.state.language(),
                palette: settings.palette,
                is_gentle: settings.gentle,
                hides_hats: !self.state.shows_hats(),
                controller: self.controller,
            },
            is_language_chosen: settings.language.or(language).is_some(),
            glow,
            brightness: settings.brightness,
            is_muted: settings.muted,
        });
    }

    /// Gives the scene a tag of its own, if it is any different from the last.
    fn set_scene(&mut self, scene: Scene) {
        let screen = self.screens.number();
        if scene == self.scene && screen == self.scene.tag.screen {
            return;
        }
        let at = self.session.as_ref().map_or(self.now, Session::game_time);
        let has_centre_come_on = self.scene.lights.centre == Rgb::OFF && scene.lights.centre != Rgb::OFF;
        let number = self.scene_log.push(self.now, at, has_centre_come_on);
        self.scene = Scene { tag: SceneTag { number, screen, at, onset: self.scene_log.onset() }, ..scene };
    }

    /// Keeps a private page from every screen but its opener's.
    fn draw_curtain(&self, view: &mut View) -> Option<Box<Private>> {
        let opened_by = if self.session.is_none() { self.menus.private_opener(&self.state) } else { None }?;
        let curtain = View::Notice(Notice::Private.view());
        let page = view.clone();
        if opened_by.is_browser() {
            *view = curtain.clone();
        }
        Some(Box::new(Private { opened_by, view: page, curtain }))
    }
}
