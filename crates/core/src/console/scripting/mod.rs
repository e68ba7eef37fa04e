//! What the owner's programs may have the console do. [`Console::run_script_command`] alone decides whether a
//! command is allowed, within its limits, and in nobody's way.

mod command;
mod signals;

pub use command::{LightName, ScriptCommand, ScriptError, ScriptOutcome, ScriptedLights, UnknownLight};
pub(super) use signals::Signals;

use super::{Console, Launch};
use crate::access::{Action, Principal};
use crate::controls::{Button, Control, Origin};
use crate::stage::Rgb;

type Result<T> = std::result::Result<T, ScriptError>;

impl Console {
    pub(super) fn run_script_command(
        &mut self,
        principal: Principal,
        command: ScriptCommand,
    ) -> Result<ScriptOutcome> {
        if !self.state.allows(principal, Action::Script) {
            return Err(ScriptError::NotAllowed);
        }
        command.check_limits()?;
        match command {
            ScriptCommand::Start { launch, brings_cartridge } => {
                if brings_cartridge && !self.state.allows(principal, Action::InstallCartridge) {
                    return Err(ScriptError::NotAllowed);
                }
                self.check_is_unused()?;
                self.start_for_script(principal, *launch)
            }
            ScriptCommand::Reload(launch) => {
                if !self.state.allows(principal, Action::InstallCartridge) {
                    return Err(ScriptError::NotAllowed);
                }
                match &self.session {
                    Some(session) if session.is_reloadable => self.check_is_open_to_all()?,
                    _ => self.check_is_unused()?,
                }
                let outcome = self.start_for_script(principal, *launch)?;
                if let Some(session) = &mut self.session {
                    session.is_reloadable = true;
                }
                Ok(outcome)
            }
            ScriptCommand::FetchPrinted => {
                if !self.state.allows(principal, Action::InstallCartridge) {
                    return Err(ScriptError::NotAllowed);
                }
                let watched = self.session.as_mut().filter(|session| session.is_reloadable);
                Ok(ScriptOutcome::Printed(
                    watched.map_or_else(Vec::new, |session| session.printed.drain(..).collect()),
                ))
            }
            ScriptCommand::Press(button) => self.press_for_script(button),
            ScriptCommand::Light { name, colour, length } => {
                // Switching a light off disturbs nobody, and a script must always be able to tidy up.
                if colour != Rgb::OFF {
                    self.check_is_free()?;
                }
                self.signals.light(name, colour, length.map(|length| self.now + length));
                Ok(ScriptOutcome::Done)
            }
            ScriptCommand::Tone { pitch, length } => {
                self.check_is_free()?;
                self.signals.sound(pitch, self.now, length);
                Ok(if self.settings().muted { ScriptOutcome::Muted } else { ScriptOutcome::Done })
            }
            ScriptCommand::Say { words, length } => {
                self.check_is_free()?;
                self.signals.say(&words, self.now, length);
                Ok(if self.displays > 0 || self.has_lcd {
                    ScriptOutcome::Done
                } else {
                    ScriptOutcome::NoScreen
                })
            }
        }
    }

    /// Takes down whatever has run out, or has come to be in somebody's way.
    pub(super) fn follow_signals(&mut self) {
        self.signals.expire(self.now);
        if self.has_attended_game() {
            self.signals.switch_lights_off();
        }
        if self.check_is_free().is_err() {
            self.signals.fall_silent();
        }
    }

    /// Whether a script may use the lights, the sound and the screen.
    pub(super) fn check_is_free(&self) -> Result<()> {
        self.check_is_open_to_all()?;
        if self.has_attended_game() { Err(ScriptError::GameUnderWay) } else { Ok(()) }
    }

    /// Whether the console is taken up with something that no script has a part in.
    fn check_is_open_to_all(&self) -> Result<()> {
        if self.state.devices.calibration_block().is_some() {
            Err(ScriptError::Calibrating)
        } else if self.session.is_none() && self.menus.private_opener(&self.state).is_some() {
            Err(ScriptError::PrivatePage)
        } else if self.state.class.is_paused {
            Err(ScriptError::ClassPaused)
        } else {
            Ok(())
        }
    }

    /// Whether a game is unfinished, and has not been left alone for as long as it takes the screen to sleep.
    fn has_attended_game(&self) -> bool {
        self.has_unfinished_game() && self.now < self.last_press + self.state.config.idle.blank_after
    }

    fn check_is_unused(&self) -> Result<()> {
        self.check_is_free()?;
        // A game that has been left alone is still somebody's to come back to, unless they never began it.
        let has_begun = self.session.as_ref().is_some_and(|session| session.status().phase.has_begun());
        if self.has_unfinished_game() && has_begun { Err(ScriptError::GameUnderWay) } else { Ok(()) }
    }

    fn start_for_script(&mut self, principal: Principal, launch: Launch) -> Result<ScriptOutcome> {
        if let Some(shortfall) = self.shortfall_of(&launch) {
            return Err(ScriptError::Shortfall(shortfall));
        }
        let newcomers = launch.players.iter().filter(|player| self.state.players.find(player).is_none());
        let newcomers: Vec<_> = newcomers.map(|player| player.name.clone()).collect();
        if let Some(name) = newcomers.first()
            && !self.state.allows(principal, Action::AddPlayer)
        {
            return Err(ScriptError::UnknownPlayer(name.clone()));
        }
        let is_rigged = launch.overrides.seed.is_some() || launch.overrides.memo.is_some();
        self.start(launch);
        if let Some(session) = &mut self.session {
            // A seed does not make this game a replay, which would keep the screen from ever sleeping.
            session.is_replayed = false;
            session.is_rigged = is_rigged;
        }
        Ok(if newcomers.is_empty() { ScriptOutcome::Done } else { ScriptOutcome::AddedPlayers(newcomers) })
    }

    /// The press is a guest's, whoever sent it, since every screen shows where it leads. It is let go at once,
    /// so it never switches the console off.
    fn press_for_script(&mut self, button: Button) -> Result<ScriptOutcome> {
        self.check_is_open_to_all()?;
        let is_kept_out =
            self.session.as_ref().is_some_and(|session| !session.admits(Origin::SCRIPT, &self.state));
        if is_kept_out && button != Button::Menu {
            return Err(ScriptError::NameHeld);
        }
        for control in [Control::press(button), Control::release(button)] {
            self.handle_plain_control(self.now, Origin::SCRIPT, control);
        }
        Ok(ScriptOutcome::Done)
    }
}
