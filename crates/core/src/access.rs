//! Who may do what. Every menu page, socket message and route names an [`Action`], and [`check`]
//! alone decides it.

use crate::records::{PinLock, Row};
use crate::text::{Text, text};

/// Who is asking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Principal {
    /// Whoever looks after the console: a command, or somebody who has just given the PIN.
    Owner,
    /// The console's own buttons, keyboards and controllers.
    Room,
    /// The device that holds a player's name. Anybody can tap a free name, so it proves nothing until
    /// the teacher has confirmed it.
    Player { row: Row, is_confirmed: bool },
    /// A device that holds no name.
    Guest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Doing anything that shows nobody's past and changes nothing of anybody else's.
    Play,
    /// Having results filed under a player. `is_held` says whether some device holds their name.
    PlayAs {
        row: Row,
        is_held: bool,
    },
    /// Going on from a player's level or kept run, and replacing it.
    Resume(Row),
    /// Choosing a player's animal and hat.
    ChooseLook(Row),
    /// Giving up the name that a device holds.
    ChangeName,
    /// Seeing those of a player's results that were played on the device that asks.
    SeeGamesPlayedHere(Row),
    SeePast(Row),
    SeeEverybody,
    AddPlayer,
    /// Renaming, deleting and merging players, mending their results, and seeing the school's ids.
    EditRecords,
    /// Storing a group or a school's id.
    Enrol,
    /// Taking any file away: results, a replay, a backup or a recording.
    Export,
    Restore,
    /// Installing a signed version of the system, and restarting into it.
    InstallUpdate,
    ChangeSettings,
    /// Sending games, pausing, and confirming or releasing names.
    Teach,
    /// Installing a cartridge, or running one on the room's console.
    InstallCartridge,
    ManageDevices,
    /// Seeing live EEG, recording it, calibrating, and choosing the wearer.
    UseHeadset,
    /// Setting, changing or removing the PIN.
    SetPin,
    /// Commanding the room's console, or following its events, by a way that asks for no panel code.
    Script,
}

/// The stored facts that the rules depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Policy {
    pub has_pin: bool,
    /// Whether any player has a group or a school's id.
    pub has_class_list: bool,
    /// Whether the teacher lets everybody see everybody's results.
    pub shows_leaderboards: bool,
}

/// What would let a refused action through.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("{}", self.text())]
pub enum Refusal {
    NeedsPin,
    /// There is no PIN, and the asker may choose one.
    NeedsFirstPin,
    /// There is no PIN, and the asker may not choose one.
    NeedsPinFromConsole,
}

impl Refusal {
    pub fn text(&self) -> Text {
        match self {
            Self::NeedsPin => text("needs-pin"),
            Self::NeedsFirstPin => text("needs-first-pin"),
            Self::NeedsPinFromConsole => text("needs-console-pin"),
        }
    }
}

pub fn check(principal: Principal, action: Action, policy: Policy) -> Result<(), Refusal> {
    if is_allowed(principal, action, policy) {
        Ok(())
    } else if policy.has_pin {
        Err(Refusal::NeedsPin)
    } else if is_allowed(principal, Action::SetPin, policy) {
        Err(Refusal::NeedsFirstPin)
    } else {
        Err(Refusal::NeedsPinFromConsole)
    }
}

pub fn is_allowed(principal: Principal, action: Action, policy: Policy) -> bool {
    if principal == Principal::Owner {
        return true;
    }
    let is_room = principal == Principal::Room;
    let holds = |whose| matches!(principal, Principal::Player { row, .. } if row == whose);
    let is_confirmed_as = |row| principal == Principal::Player { row, is_confirmed: true };
    let is_open = !policy.has_pin;
    let are_results_open = is_open || policy.shows_leaderboards;
    match action {
        Action::Play => true,
        Action::PlayAs { row, is_held } => is_open || !is_held || is_room || holds(row),
        Action::Resume(row) => are_results_open || is_room || is_confirmed_as(row),
        Action::ChooseLook(row) => is_open || holds(row),
        Action::SeeGamesPlayedHere(row) => are_results_open || holds(row),
        Action::SeePast(row) => are_results_open || is_confirmed_as(row),
        Action::SeeEverybody => are_results_open,
        Action::ChangeName
        | Action::AddPlayer
        | Action::ChangeSettings
        | Action::Teach
        | Action::InstallCartridge => is_open,
        Action::ManageDevices | Action::UseHeadset => is_open || is_room,
        Action::EditRecords | Action::Export | Action::Restore | Action::InstallUpdate => {
            is_open && !policy.has_class_list
        }
        Action::Script => is_room,
        Action::Enrol => false,
        Action::SetPin => is_open && (is_room || !policy.has_class_list),
    }
}

impl Action {
    /// Seeing one of a player's results. `is_played_here` says whether the device that asks played it.
    pub fn see_result(whose: Row, is_played_here: bool) -> Self {
        if is_played_here { Self::SeeGamesPlayedHere(whose) } else { Self::SeePast(whose) }
    }
}

impl Principal {
    /// The principal of a browser that has not given the PIN. One on the console's own machine counts as its
    /// own controls until there is a PIN; after that it may be a computer that pupils share.
    pub fn of_browser(holder: Option<Self>, is_on_this_machine: bool, policy: Policy) -> Self {
        if is_on_this_machine && !policy.has_pin { Self::Room } else { holder.unwrap_or(Self::Guest) }
    }
}

impl Policy {
    pub fn new(lock: &PinLock, has_class_list: bool) -> Self {
        Self { has_pin: lock.has_pin(), has_class_list, shows_leaderboards: lock.shows_leaderboards }
    }
}
