//! Who holds which name. A station holds its name against all others. Once the station has ended the
//! name is free, and its device gets it back only if nobody has taken or released it meanwhile.

use std::collections::BTreeSet;
use std::time::Duration;

use mindcade_core::access::Action;
use mindcade_core::console::{Claim, DeviceId, Input};
use mindcade_core::records::{Name, PlayerId, PlayerRef, Profile, Row};
use mindcade_core::time::Moment;

use super::{SAVE_AFTER, Stations};
use crate::classroom::browsers::StoredClaim;
use crate::classroom::slot::{FreeName, StationId, StationSlot};

/// A class takes its names all at once, and one write serves for many. A release is saved with no delay.
const CLAIMS_SAVED_AFTER: Duration = Duration::from_secs(1);

impl Stations {
    /// Handles a page's request for a name. It is refused if the name is in use or the station may not change
    /// its own.
    pub fn claim(&mut self, id: StationId, name: Option<&Name>, now: Moment) {
        if let Some(claims) = &mut self.early_claims {
            claims.retain(|other, _| self.slots.contains_key(other));
            claims.insert(id, name.cloned());
            return;
        }
        let policy = self.policy();
        let Some(slot) = self.slots.get_mut(&id) else { return };
        slot.is_answer_due = true;
        self.has_news = true;
        if slot.claim.is_some() && !slot.may(Action::ChangeName, policy) {
            return;
        }
        let wanted = match name {
            None => None,
            Some(name) if name.is_guest() => Some(PlayerRef::guest()),
            Some(name) => match self.shared.players.named(name) {
                Some(profile) if !self.held_names().contains(name) => Some(profile.reference()),
                _ => return,
            },
        };
        self.seat(id, wanted, now);
    }

    /// The claim of a device, whether or not it has a station, with the results that it played.
    pub fn claim_of(&self, device: DeviceId) -> Option<(Claim, BTreeSet<i64>)> {
        let stored = self.browsers.claim_of(device)?;
        let player = self.profile_with(stored.player())?.reference();
        Some((Claim { player, is_confirmed: stored.is_confirmed }, stored.results.clone()))
    }

    /// Confirms names. Each station comes with the player that the teacher saw there, so that a name which
    /// has changed hands since is not confirmed unseen.
    pub fn confirm(&mut self, seen: &[(StationId, Row)], now: Moment) {
        for (id, row) in seen {
            let Some(slot) = self.slots.get_mut(id) else { continue };
            let Some(claim) = slot.claim.as_mut().filter(|claim| claim.player.row() == *row) else {
                continue;
            };
            claim.is_confirmed = true;
            self.remember_claim(*id, now);
        }
    }

    /// Frees a player's name. Whatever was sent to the player waits for whoever takes the name next.
    pub fn release(&mut self, player: Row, now: Moment) {
        for id in self.ids(|slot| slot.claim.as_ref().is_some_and(|claim| claim.player.row() == player)) {
            self.seat(id, None, now);
        }
        self.browsers.drop_claims(|claim| claim.row == player);
        self.save_by(now);
    }

    /// Ends the lesson: every device asks for a name again, a guest's and a sleeping one too.
    pub fn release_all(&mut self, now: Moment) {
        self.sent_games.clear();
        for id in self.ids(|_| true) {
            self.handle(id, now, Input::Leave);
            self.seat(id, None, now);
        }
        self.browsers.release_all();
        self.save_by(now);
    }

    /// Gives a station to a player, to a guest, or to nobody.
    pub(super) fn seat(&mut self, id: StationId, player: Option<PlayerRef>, now: Moment) {
        let Some(slot) = self.slots.get_mut(&id) else { return };
        if player.is_some() && slot.claim.as_ref().map(|claim| &claim.player) == player.as_ref() {
            return;
        }
        slot.is_guest = player.as_ref().is_some_and(PlayerRef::is_guest);
        let player = player.filter(|player| !player.is_guest());
        slot.claim = player.map(|player| Claim { player, is_confirmed: false });
        slot.delivery = None;
        slot.station.environment.result = None;
        slot.station.environment.sent_result = None;
        self.remember_claim(id, now);
    }

    /// Gives a new station what its device had when it was last here.
    pub(super) fn recall_claim(&mut self, id: StationId) {
        let Some(device) = self.slots.get(&id).map(|slot| slot.device.id) else { return };
        let claim = self.claim_of(device).map(|(claim, _)| claim);
        let is_guest = self.browsers.get(device).is_some_and(|browser| browser.is_guest);
        self.slots.entry(id).and_modify(|slot| {
            slot.claim = claim;
            slot.is_guest = is_guest;
        });
    }

    pub(super) fn note_results(&mut self, id: StationId, results: &[i64], now: Moment) {
        let Some(device) = self.slots.get(&id).map(|slot| slot.device.id) else { return };
        if self.browsers.claim_of(device).is_some()
            && let Some(claim) = &mut self.browsers.edit(device).claim
        {
            claim.add_results(results);
            self.save_by(now + SAVE_AFTER);
        }
    }

    /// A station keeps its player through a rename, and loses one who is deleted.
    pub(super) fn follow_players(&mut self, now: Moment) {
        self.has_news = true;
        if let Some(early_claims) = self.early_claims.take() {
            for id in self.ids(|_| true) {
                self.recall_claim(id);
            }
            for (id, name) in early_claims {
                self.claim(id, name.as_ref(), now);
            }
        }
        for id in self.ids(|slot| slot.claim.is_some()) {
            let Some(claim) = self.slots.get_mut(&id).and_then(|slot| slot.claim.as_mut()) else { continue };
            match self.shared.players.find(&claim.player).map(Profile::reference) {
                Some(latest) if latest.id == claim.player.id => claim.player = latest,
                // A new player is not in the store's snapshot at once.
                None if claim.player.id.is_none() => {}
                latest => self.seat(id, latest, now),
            }
        }
    }

    pub(super) fn free_names(&self) -> Vec<FreeName> {
        let held = self.held_names();
        let names = self.shared.players.profiles().map(|profile| &profile.name);
        let free = names.filter(|name| !held.contains(name));
        free.map(|name| FreeName { name: name.to_string(), animal: name.look().animal.number() }).collect()
    }

    /// Makes the remembered browsers agree with a station, and takes its name from any device that is away.
    fn remember_claim(&mut self, id: StationId, now: Moment) {
        self.has_news = true;
        let Some(StationSlot { device, claim, is_guest, .. }) = self.slots.get(&id) else { return };
        let player = claim.as_ref().and_then(|claim| claim.player.id);
        let earlier = self.browsers.claim_of(device.id).filter(|stored| Some(stored.player()) == player);
        let mut stored = earlier.cloned().or(player.map(StoredClaim::new));
        let mut has_changed = self.browsers.drop_claims(|other| Some(other.player()) == player);
        if let Some((stored, claim)) = stored.as_mut().zip(claim.as_ref()) {
            stored.is_confirmed = claim.is_confirmed;
        }
        if device.is_lasting && (stored.is_some() || *is_guest || self.browsers.get(device.id).is_some()) {
            let browser = self.browsers.edit(device.id);
            browser.claim = stored;
            browser.is_guest = *is_guest;
            has_changed = true;
        }
        if has_changed {
            self.save_by(now + CLAIMS_SAVED_AFTER);
        }
    }

    fn held_names(&self) -> BTreeSet<&Name> {
        self.slots.values().filter_map(|slot| Some(&slot.claim.as_ref()?.player.name)).collect()
    }

    fn profile_with(&self, id: PlayerId) -> Option<&Profile> {
        self.shared.players.profiles().find(|profile| profile.id == Some(id))
    }
}
