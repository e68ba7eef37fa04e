//! Who is at a console and who is looking at it, in the terms of [`crate::access`], and how much of
//! a player's past that lets it use.

use std::borrow::Cow;

use super::input::Claim;
use super::state::State;
use crate::access::{self, Action, Policy, Principal};
use crate::controls::Origin;
use crate::records::{PlayerRef, Profile};

impl State {
    pub fn policy(&self) -> Policy {
        Policy::new(&self.pin_lock, self.players.stored().has_class_list())
    }

    pub fn allows(&self, principal: Principal, action: Action) -> bool {
        access::is_allowed(principal, action, self.policy())
    }

    /// The claim of the device that the console belongs to.
    pub fn claim(&self) -> Option<&Claim> {
        self.class.claims.get(&self.config.device?)
    }

    pub fn principal_of(&self, origin: Origin) -> Principal {
        if origin == Origin::SCRIPT {
            return Principal::Guest;
        }
        if self.config.device.is_some() || !origin.is_browser() {
            return self.audience();
        }
        let holder = self.class.claims.get(&origin.number).map(Claim::principal);
        Principal::of_browser(holder, origin.is_at_console(), self.policy())
    }

    /// The principal that a game is shown to, whoever is pressing.
    pub fn audience(&self) -> Principal {
        match self.config.device {
            Some(_) => self.claim().map_or(Principal::Guest, Claim::principal),
            None => Principal::Room,
        }
    }

    /// Whether a device other than the one that the console belongs to holds the player's name.
    pub fn is_held_elsewhere(&self, player: &PlayerRef) -> bool {
        let mut others = self.class.claims.iter().filter(|(device, _)| Some(**device) != self.config.device);
        others.any(|(_, claim)| claim.player.name == player.name)
    }

    /// Whether to mark a name as in use. The room's own controls may still choose it, but browsers see
    /// the same list.
    pub fn is_in_use(&self, player: &PlayerRef) -> bool {
        let play_as = Action::PlayAs { row: player.row(), is_held: true };
        let is_exclusive = self.config.device.is_some() || !self.allows(Principal::Guest, play_as);
        is_exclusive && self.is_held_elsewhere(player)
    }

    pub fn may_play_as(&self, origin: Origin, player: &PlayerRef) -> bool {
        let player = self.profile(player).reference();
        let action = Action::PlayAs { row: player.row(), is_held: self.is_held_elsewhere(&player) };
        self.allows(self.principal_of(origin), action)
    }

    pub fn shows_past_of(&self, player: &PlayerRef) -> bool {
        self.allows(self.audience(), see_past(player))
    }

    /// A device that holds a name, and may not see everybody's results, is shown no other player.
    pub fn shows_hats(&self) -> bool {
        self.allows(self.audience(), Action::SeeEverybody)
            || self.claim().is_some_and(|claim| self.shows_past_of(&claim.player))
    }

    pub fn resumes(&self, player: &PlayerRef) -> bool {
        player.is_guest() || self.allows(self.audience(), Action::Resume(player.row()))
    }

    /// The player as the audience may see them: whole, or with only what they have played here.
    pub fn past_of(&self, player: &PlayerRef) -> Cow<'_, Profile> {
        let whole = self.profile(player);
        if self.shows_past_of(&whole.reference()) {
            return Cow::Borrowed(whole);
        }
        match self.played_here.get(&whole.row()) {
            Some(here) if here.name == whole.name => Cow::Borrowed(here),
            here => {
                let here = here.cloned().unwrap_or_else(|| Profile::new(whole.name.clone()));
                Cow::Owned(Profile { id: whole.id, name: whole.name.clone(), ..here })
            }
        }
    }

    /// The profile that a game starts from: the player's past, with their levels and kept runs if they may go
    /// on from those.
    pub fn starting_profile(&self, player: &PlayerRef) -> Cow<'_, Profile> {
        let mut past = self.past_of(player);
        let whole = self.profile(player);
        if self.resumes(&whole.reference()) && past.memos != whole.memos {
            past.to_mut().memos.clone_from(&whole.memos);
        }
        past
    }

    /// The best that anybody has done, if the audience may know it.
    pub fn record(&self, game: &str, mode: &str) -> Option<i64> {
        let is_known = self.allows(self.audience(), Action::SeeEverybody);
        is_known.then(|| self.players.record(game, mode).unwrap_or(0))
    }

    fn profile(&self, player: &PlayerRef) -> &Profile {
        self.players.find(player).unwrap_or(self.players.guest())
    }
}

/// The action of seeing a player's past. Anybody may see a guest's, which is only what was played at the
/// console itself.
pub fn see_past(player: &PlayerRef) -> Action {
    if player.is_guest() { Action::Play } else { Action::SeePast(player.row()) }
}
