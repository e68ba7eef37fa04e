//! Where a game stands, and what it needs of the console just now.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::controls::Button;

#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub phase: Phase,
    pub score: i64,
    pub needs: Needs,
    pub owners: ButtonOwners,
    /// Whether a gamepad or a phone can now take a seat in a group.
    pub is_seating: bool,
    /// Whether the game can go on with one set of buttons, if some seat is still free when it is started.
    pub can_be_shared: bool,
    /// The message ids of the game's own items in the pause menu.
    pub pause_items: &'static [&'static str],
    pub details: &'a dyn Details,
}

impl Status<'_> {
    /// A status with no needs and no details.
    pub fn new(phase: Phase, score: i64) -> Self {
        Self {
            phase,
            score,
            needs: Needs::NONE,
            owners: ButtonOwners::Anybody,
            is_seating: false,
            can_be_shared: false,
            pause_items: &[],
            details: &(),
        }
    }

    /// The `game` object of the `sim` protocol, without its name.
    pub fn to_json(&self) -> Map<String, Value> {
        let mut fields = DetailFields(Map::new());
        self.details.write(&mut fields);
        fields.set("phase", self.phase).set("score", self.score);
        fields.0
    }
}

/// Where a game stands. `sim` prints the phases in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The game waits for a press to begin.
    Ready,
    /// A duel waits for its first player.
    Init,
    /// A duel's level is being chosen.
    Setup,
    /// The game waits for each player to accept its level.
    Accept,
    Countdown,
    /// A sequence is being shown.
    Showing,
    Answering,
    /// A headset's baseline is being measured.
    Baseline,
    /// The game waits for a headset's signal.
    Waiting,
    Playing,
    /// The player is between two floors.
    Stairs,
    /// A playlist is between two games.
    Between,
    Paused,
    Won,
    Lost,
    Over,
    /// The game cannot go on. The console closes it after a while, or at any press.
    Fault,
}

impl Phase {
    /// Whether the game is past the screens on which it waits for its players.
    pub fn has_begun(self) -> bool {
        !matches!(self, Self::Ready | Self::Init | Self::Setup | Self::Accept)
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Over)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Needs {
    pub controls: ControlScheme,
    pub headset: HeadsetUse,
    pub picture: PictureKind,
    /// Whether the game times reactions, and so wants to know when the centre light was really shown.
    pub centre_lit: bool,
    /// Whether the next deadline only keeps a rhythm. Any other waits until a browser has shown the game up to
    /// it and its presses have been heard, since it may end the player's turn.
    pub steady_beat: bool,
    /// Whether the lights alone are too little, even though the game has a shortcut.
    pub screen: bool,
    /// Whether the game speaks, and so wants to know whether its player can hear.
    pub hearing: bool,
    /// Whether the console must keep its own clicks and jingles quiet too.
    pub silence: bool,
    /// Whether the screen must stay on, since the game is being played though nothing is pressed.
    pub wakefulness: bool,
}

impl Needs {
    pub const NONE: Self = Self {
        controls: ControlScheme::Buttons,
        headset: HeadsetUse::None,
        picture: PictureKind::Stimuli,
        centre_lit: false,
        steady_beat: false,
        screen: false,
        hearing: false,
        silence: false,
        wakefulness: false,
    };
    pub const PADS: Self = Self { controls: ControlScheme::Pads, ..Self::NONE };
}

/// What a gamepad's face buttons and left stick are to a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ControlScheme {
    /// The face buttons are A and B, and the left stick is a second D-pad.
    Buttons,
    /// The face buttons are the four pads, by position.
    Pads,
    /// The sticks steer, and press nothing.
    Sticks,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeadsetUse {
    None,
    /// The game follows attention if there is a headset, and can be played without one.
    Attention,
    /// The game follows the bands and artefacts too, and cannot be played without a headset.
    Waves,
}

/// How a game's picture is best carried to a browser.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PictureKind {
    /// Each flash must be shown, and for its whole time, even if that makes it late.
    Stimuli,
    /// Only the newest frame matters.
    Action,
    /// Only the newest frame matters, and every frame is new all over, so few can be painted at once.
    FirstPerson,
}

/// In a group, the seat for which each button would now be pressed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonOwners {
    Anybody,
    /// Every button is this seat's.
    Seat(usize),
    /// A is the first of these seats', and B the second's.
    Sides([usize; 2]),
    /// Each pad may have an owner, and the other buttons are anybody's.
    Pads([Option<usize>; 4]),
}

impl ButtonOwners {
    pub fn of(self, button: Button) -> Option<usize> {
        match self {
            Self::Anybody => None,
            Self::Seat(seat) => Some(seat),
            Self::Sides([first, second]) => match button {
                Button::A => Some(first),
                Button::B => Some(second),
                _ => None,
            },
            Self::Pads(owners) => owners[button.pad()? as usize],
        }
    }
}

/// What bots may know of a game, besides its phase and score. It is written only when `sim` asks.
pub trait Details {
    fn write(&self, fields: &mut DetailFields);
}

impl Details for () {
    fn write(&self, _fields: &mut DetailFields) {}
}

pub struct DetailFields(Map<String, Value>);

impl DetailFields {
    pub fn set(&mut self, name: &str, value: impl Serialize) -> &mut Self {
        self.0.insert(name.into(), serde_json::to_value(value).unwrap_or_default());
        self
    }
}
