//! Telling the world outside what the console is doing, whenever that changes.

use super::effect::{Activity, Announcement, Effect};
use super::{Console, Session};
use crate::marker::Marker;
use crate::scene::Glow;

impl Console {
    /// Marks in the EEG that play has started or stopped. This comes before the scene is drawn, so that a
    /// stimulus which is there from the first moment falls between the two markers.
    pub(super) fn mark_play(&mut self) {
        let in_play = |activity: Activity| activity.eeg_marker.filter(|_| activity.is_in_play);
        let code = in_play(self.current_activity());
        if code != in_play(self.activity) {
            let marker = code.map_or(Marker::STOPPED, |code| Marker(code.into()));
            self.outbox.effects.push_back(Effect::Mark(self.now, marker));
        }
    }

    pub(super) fn report_changes(&mut self) {
        if !self.has_unfinished_game() {
            self.outbox.announce_end();
        }
        let lights = self.signals.lights();
        if lights != self.announced_lights {
            self.announced_lights = lights;
            self.outbox.announce(Announcement::Lights(lights));
        }
        let activity = self.current_activity();
        if activity != self.activity {
            self.activity = activity;
            self.outbox.effects.push_back(Effect::Activity(activity));
        }
        let probe = self.session.as_ref().and_then(Session::probe);
        if probe != self.probe {
            self.probe.clone_from(&probe);
            self.outbox.effects.push_back(Effect::Probe(probe));
        }
    }

    pub(super) fn has_unfinished_game(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.is_over())
    }

    fn current_activity(&self) -> Activity {
        let session = self.session.as_ref();
        let is_calibrating = self.state.devices.calibration_block().is_some();
        Activity {
            game: session.map(|session| session.game_type.about.name),
            picture: session.map(|session| session.status().needs.picture),
            eeg_marker: session.map(|session| session.game_type.about.eeg_marker),
            is_sent_game: session.zip(self.sent_game.as_ref()).is_some_and(|(session, (game, options))| {
                session.game_type.about.name == *game
                    && self
                        .state
                        .dated(session.game_type, options)
                        .iter()
                        .all(|(key, value)| session.options.get(key) == value)
            }),
            is_in_play: session.is_some_and(Session::is_in_play),
            is_busy: self.scene.glow != Glow::Off && (self.has_unfinished_game() || is_calibrating),
            is_watched: self.displays > 0,
            wearer: self.wearer(),
        }
    }

    fn wearer(&self) -> Option<i64> {
        self.state.devices.headset.as_ref()?;
        let profile = match self.session.as_ref().and_then(Session::wearer) {
            Some(player) => self.state.players.find(player)?,
            None => self.state.seated(0),
        };
        Some(profile.id?.row)
    }
}
