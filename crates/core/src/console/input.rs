//! Everything that can happen to the console.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::hearing::SoundEvent;
use super::launch::Launch;
use super::parts::Parts;
use super::report::Report;
use super::scripting::ScriptCommand;
use super::settings::PersonalOptions;
use crate::access::Principal;
use crate::controls::{Control, Origin, Reading};
use crate::devices::Devices;
use crate::games::{Catalog, DebugCommand};
use crate::records::{Name, PlayerRef, StoreEvent};
use crate::scene::view::{DistributionView, JoinInfo};
use crate::text::{Language, Text};

pub enum Input {
    /// Only time has passed.
    Tick,
    Control(Origin, Control),
    Report(Report),
    /// A browser's connection has broken, so what it last sent may not have arrived.
    LinkLost(Origin),
    /// A replay's record of a lost link.
    Interrupted,
    /// A replay's record that its players shared one set of buttons.
    Shared,
    Mind(Reading),
    /// The centre light, dark until now, has really appeared on this display.
    CentreShown(Display),
    /// A replay's record of when the centre light appeared for whoever presses next.
    CentreLit,
    /// An OLED, a TV or a browser has come.
    ScreenAdded,
    ScreenRemoved,
    /// A character LCD has come, or has gone.
    Lcd(bool),
    /// The next thing to say while the wiring is being learnt.
    Wiring(WiringPrompt),
    Sound(SoundEvent),
    Store(StoreEvent),
    Devices(Box<Devices>),
    /// Makes this the first player, who wears the headset, unless a game is on.
    Seat(Name),
    Catalog(Catalog),
    Configure(ConsoleConfig),
    JoinInfo(JoinInfo),
    /// A notice that is shown in front of the menus until any press.
    Bulletin {
        title: Text,
        text: Text,
    },
    /// A line on the home page, or `None` to take it down.
    Banner(Option<Text>),
    Offer(OfferEvent),
    /// Lets a console that has never been pressed look for a gamepad by itself, just after boot.
    AllowWelcome,
    /// Skips the boot test and the menus, and adds any player who is missing.
    Start(Box<Launch>),
    /// Starts a game that a teacher has sent. One that would not wait for a press begins paused.
    Assign(Box<Launch>),
    /// A command from one of the owner's programs, which [`super::Effect::ScriptReply`] answers at once.
    Script(Principal, ScriptCommand),
    /// Gives up any game, and goes home.
    Leave,
    Class(ClassState),
    /// What guests have chosen on the device that the console belongs to.
    GuestOptions(PersonalOptions),
    /// Shows a presentation in front of the menus until any press. `None` takes it down.
    Present(Option<Presentation>),
    Debug {
        debugger: u64,
        command: DebugCommand,
    },
    /// A debugger has closed. On an own console its game ends, so that it is not in the way of the next one.
    /// In the room it pauses, unless there is a screen to play it on.
    DebuggerGone(u64),
    /// Nobody is at the console any more, so any game that would go on by itself pauses.
    Unwatched,
}

/// The number that a browser's presses come under, on all of its pages and after any reload.
pub type DeviceId = u64;

/// What a console must know of the devices in the room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClassState {
    /// The name that each device holds.
    pub claims: Arc<BTreeMap<DeviceId, Claim>>,
    /// Whether the teacher has paused everybody.
    pub is_paused: bool,
    /// Whether as many other consoles are in a first-person game as can be painted.
    pub is_crowded: bool,
}

/// A device's hold on a player's name.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub player: PlayerRef,
    /// Whether the teacher has seen that it is really them.
    pub is_confirmed: bool,
}

impl Claim {
    pub fn principal(&self) -> Principal {
        Principal::Player { row: self.player.row(), is_confirmed: self.is_confirmed }
    }
}

/// What has become of the offer to restore a backup from a USB stick.
#[derive(Clone, Debug, PartialEq)]
pub enum OfferEvent {
    Made(BackupOffer),
    Withdrawn,
    Restored,
    Failed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BackupOffer {
    /// What the answer names the backup by.
    pub key: String,
    /// The host name of the console that made the backup.
    pub console: String,
    pub players: Vec<String>,
    /// The day on which the backup was made, as in `2027-01-31`, if that was known.
    pub day: Option<String>,
}

/// What somebody is asked, or told, while the wiring is being learnt.
#[derive(Clone, Debug, PartialEq)]
pub struct WiringPrompt {
    pub title: Text,
    pub body: Text,
    /// Whether nothing more will be asked.
    pub is_last: bool,
}

/// What a teacher can put on the room's screens.
#[derive(Clone, Debug, PartialEq)]
pub enum Presentation {
    Join,
    Distribution(DistributionView),
}

/// Somewhere that the centre light can be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Display {
    Leds,
    Tv,
    Browser(Origin),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ConsoleConfig {
    pub idle: Idle,
    pub capabilities: Capabilities,
    /// The device that the console belongs to, and whose player alone it seats. The room's console has none.
    pub device: Option<DeviceId>,
    /// The language to use until the settings name another.
    pub language: Option<Language>,
}

/// What a console is connected to. By default that is nothing but its screens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Capabilities {
    /// Whether the console has wired buttons. Without them, whoever plays is looking at a screen.
    pub has_buttons: bool,
    pub can_power_off: bool,
    /// Whether controllers, a headset and browsers can be added to the console.
    pub can_pair: bool,
    pub parts: Parts,
}

impl ConsoleConfig {
    /// The room's console, before its config has been read.
    pub fn room(has_buttons: bool) -> Self {
        let capabilities = Capabilities { has_buttons, can_pair: true, ..Capabilities::default() };
        Self { capabilities, ..Self::default() }
    }
}

/// How long the OLED stays bright, and on, after the last press.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Idle {
    pub dim_after: Duration,
    pub blank_after: Duration,
}

impl Default for Idle {
    fn default() -> Self {
        Self { dim_after: Duration::from_secs(60), blank_after: Duration::from_secs(300) }
    }
}
