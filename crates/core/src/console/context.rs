//! The few changes that a page or a game may make. Each applies to the state at once, and queues
//! the effect that tells the store or the links.

use std::collections::VecDeque;
use std::ops::Deref;
use std::sync::Arc;

use super::effect::{Announcement, Effect, OfferAnswer};
use super::input::Claim;
use super::state::State;
use super::{news, settings};
use crate::controls::Origin;
use crate::devices::{DeviceCommand, SearchMode};
use crate::games::{MAX_SEATS, Options};
use crate::look::{AnimalCounts, Look};
use crate::records::{
    Change, FinishedGame, MemoEdit, Name, Pin, PinError, PinTries, PlayerRef, Preference, Profile,
};
use crate::time::Moment;

/// A page's or a game's handle on the console. It dereferences to the [`State`] for reading.
pub struct Context<'a> {
    state: &'a mut State,
    outbox: &'a mut ConsoleOutbox,
}

/// The effects and private values that the pages add to, and cannot read.
#[derive(Default)]
pub struct ConsoleOutbox {
    pub effects: VecDeque<Effect>,
    last_ticket: u64,
    pin_tries: PinTries,
    /// The salt for a PIN that is chosen here.
    salt: u64,
    /// Where the press that is being handled came from.
    pub origin: Option<Origin>,
    /// Whether a game's start has been announced, and its end has not.
    is_game_announced: bool,
}

impl ConsoleOutbox {
    pub fn new(seed: u64) -> Self {
        Self { salt: fastrand::Rng::with_seed(seed.swap_bytes()).u64(..), ..Self::default() }
    }

    pub fn announce(&mut self, announcement: Announcement) {
        if matches!(announcement, Announcement::Start { .. }) {
            self.announce_end();
            self.is_game_announced = true;
        }
        self.effects.push_back(Effect::Announce(announcement));
    }

    /// Announces the end of the game that was announced last, unless that has been done.
    pub fn announce_end(&mut self) {
        if std::mem::take(&mut self.is_game_announced) {
            self.announce(Announcement::End);
        }
    }

    /// Whether a ticket is this console's. The room's console also hears of the results of every other.
    pub fn has_issued(&self, ticket: u64) -> bool {
        ticket <= self.last_ticket
    }
}

impl Deref for Context<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl<'a> Context<'a> {
    pub fn new(state: &'a mut State, outbox: &'a mut ConsoleOutbox) -> Self {
        Self { state, outbox }
    }

    /// Where the latest press came from. Before any, and for a command, that is the console itself.
    pub fn origin(&self) -> Origin {
        self.outbox.origin.unwrap_or(Origin::GPIO)
    }

    /// Adds a player, unless the name is taken.
    pub fn add_player(&mut self, name: Name) {
        if self.players.named(&name).is_none() {
            // The store deals the same animal, so none changes when its answer comes.
            let mut counts: AnimalCounts =
                self.players.stored().profiles().map(|other| other.name.look().animal).collect();
            let mut profile = Profile::new(name.clone());
            profile.memos.insert(Look::MEMO.into(), counts.deal(name.look().animal).to_memo().into());
            self.state.players.insert(profile);
            self.store(Change::AddPlayer(name));
        }
    }

    pub fn rename_player(&mut self, player: &PlayerRef, to: Name) {
        let Some(old) = self.players.find(player).cloned() else { return };
        let seats: Vec<_> = (0..MAX_SEATS).filter(|&seat| self.seated(seat).name == old.name).collect();
        self.store(Change::RenamePlayer { player: old.reference(), to: to.clone() });
        self.state.players.remove(&old.name);
        self.state.players.insert(Profile { name: to.clone(), ..old });
        for seat in seats {
            self.seat(seat, &to);
        }
    }

    pub fn set_look(&mut self, player: &PlayerRef, look: Look) {
        if let Some(profile) = self.players.find(player).cloned() {
            self.store_memo(profile, Look::MEMO, MemoEdit::set_all(look.to_memo()));
        }
    }

    /// Takes down whatever news the first player is being shown.
    pub fn forget_news(&mut self) {
        if news::for_first_player(self).is_some() {
            self.store_memo(self.seated(0).clone(), news::MEMO, news::forget());
        }
    }

    pub fn remove_player(&mut self, player: &PlayerRef) {
        if let Some(player) = self.players.find(player).map(Profile::reference) {
            self.state.players.remove(&player.name);
            self.store(Change::RemovePlayer(player));
        }
    }

    /// Counts a finished game, and gives it the ticket that the store will answer, unless only guests
    /// played. `is_resumed` says whether it started from its players' stored memos.
    pub fn finish(&mut self, mut game: FinishedGame, is_resumed: bool) -> Option<u64> {
        let counted = game.rows.iter().filter(|row| !row.is_scripted());
        let overtaken: Vec<_> = counted.flat_map(|row| news::overtaken_by(&game, row, self)).collect();
        let note = news::tell(&game);
        for row in &mut game.rows {
            if row.is_scripted() {
                row.outcome.memo = None;
                continue;
            }
            let Some(mut profile) = self.players.find(&row.player).cloned() else { continue };
            let may_replace_memo = is_resumed || self.is_memo_from_here(&profile, game.game);
            self.played_here_mut(&profile).count(game.game, &game.mode, &row.outcome);
            row.outcome.memo.take_if(|_| !may_replace_memo);
            profile.count(game.game, &game.mode, &row.outcome);
            self.state.players.insert(profile);
        }
        game.rows.retain(|row| !row.player.is_guest());
        if game.rows.is_empty() {
            return None;
        }
        self.outbox.last_ticket += 1;
        let ticket = self.outbox.last_ticket;
        self.store(Change::Finish(FinishedGame { ticket, ..game }));
        for profile in overtaken {
            self.store_memo(profile, news::MEMO, note.clone());
        }
        Some(ticket)
    }

    /// Keeps a game's memo, with no result. `is_resumed` is as for [`Self::finish`].
    pub fn remember(&mut self, player: &PlayerRef, game: &'static str, memo: MemoEdit, is_resumed: bool) {
        let Some(profile) = self.players.find(player).cloned() else { return };
        let may_replace_memo = is_resumed || self.is_memo_from_here(&profile, game);
        self.played_here_mut(&profile).edit_memo(game, &memo);
        if may_replace_memo {
            self.store_memo(profile, game, memo);
        }
    }

    pub fn announce(&mut self, announcement: Announcement) {
        self.outbox.announce(announcement);
    }

    /// Asks the store for these players' histories, and forgets any others.
    pub fn read_histories(&mut self, players: &[PlayerRef]) {
        self.state.histories.clear();
        for player in players.iter().filter(|player| !player.is_guest()) {
            self.state.histories.insert(player.name.clone(), None);
            self.store(Change::ReadHistory(player.clone()));
        }
    }

    /// Puts a player in a seat. On a console that belongs to a device, the device takes the name.
    pub fn seat(&mut self, seat: usize, name: &Name) {
        let Some(device) = self.config.device else {
            self.prefer(Preference::Seat { seat, name: name.clone() });
            return;
        };
        let Some(player) = self.players.named(name).map(Profile::reference) else { return };
        if player.name != self.seated(0).name {
            let claims = Arc::make_mut(&mut self.state.class.claims);
            claims.remove(&device);
            if !player.is_guest() {
                claims.insert(device, Claim { player: player.clone(), is_confirmed: false });
            }
            self.state.change_player();
        }
        self.outbox.effects.push_back(Effect::Claim(player));
    }

    /// `owner` is a game's name, or the settings' key. On a console that belongs to a device the choice
    /// is its player's, or its guests'. An option that is not given stays as it was.
    pub fn set_options(&mut self, owner: &str, options: Options) {
        let before = self.options(owner).into_owned();
        if self.config.device.is_none() {
            let mut all = before;
            all.set_all(&options);
            self.prefer(Preference::Options { owner: owner.into(), options: all });
            return;
        }
        let changes: Options = options.iter().filter(|&(key, value)| before.get(key) != value).collect();
        if changes == *Options::NONE {
            return;
        }
        self.state.personal.entry(owner.into()).or_default().set_all(&changes);
        let profile = self.seated(0).clone();
        if profile.name.is_guest() {
            self.state.guest_options = self.personal.clone();
            self.outbox.effects.push_back(Effect::GuestOptions(self.personal.clone()));
        } else {
            self.store_memo(profile, settings::MEMO, settings::memo_edit(owner, changes));
        }
    }

    pub fn note_press(&mut self) {
        self.prefer(Preference::Pressed);
    }

    pub fn try_pin(&mut self, guess: Pin, now: Moment) -> Result<(), PinError> {
        self.outbox.pin_tries.check(guess, &self.state.pin_lock.sealed, now)
    }

    pub fn set_pin(&mut self, pin: Pin) {
        self.state.pin_lock.sealed = pin.sealed(&format!("{:016X}", self.outbox.salt));
        self.store(Change::SetPin(self.pin_lock.sealed.clone()));
    }

    pub fn command(&mut self, command: DeviceCommand) {
        self.outbox.effects.push_back(Effect::Device(command));
    }

    pub fn switch_hotspot(&mut self, is_on: bool) {
        self.outbox.effects.push_back(Effect::Hotspot(is_on));
    }

    pub fn learn_wiring(&mut self, is_on: bool) {
        self.state.wiring_prompt = None;
        self.outbox.effects.push_back(Effect::LearnWiring(is_on));
    }

    pub fn answer_offer(&mut self, answer: OfferAnswer) {
        self.outbox.effects.push_back(Effect::AnswerOffer(answer));
    }

    /// Sends a command that opens a search, and shows it as open at once. The links correct that if
    /// it cannot be.
    pub fn start_search(&mut self, command: DeviceCommand) {
        self.state.devices.search = Some(SearchMode::Attended);
        self.command(command);
    }

    /// Whether replacing a player's stored memo would lose nothing that was played elsewhere.
    fn is_memo_from_here(&self, profile: &Profile, game: &str) -> bool {
        let here = self.played_here.get(&profile.row()).and_then(|here| here.memos.get(game));
        profile.memos.get(game).is_none_or(|stored| Some(stored) == here)
    }

    fn played_here_mut(&mut self, profile: &Profile) -> &mut Profile {
        let blank = || Profile { id: profile.id, ..Profile::new(profile.name.clone()) };
        self.state.played_here.entry(profile.row()).or_insert_with(blank)
    }

    fn store_memo(&mut self, mut profile: Profile, game: &'static str, memo: MemoEdit) {
        let player = profile.reference();
        profile.edit_memo(game, &memo);
        self.state.players.insert(profile);
        if !player.is_guest() {
            self.store(Change::Remember { player, game, memo });
        }
    }

    fn prefer(&mut self, preference: Preference) {
        if self.state.preferences.apply(&preference) {
            self.store(Change::Prefer(preference));
        }
    }

    fn store(&mut self, change: Change) {
        self.outbox.effects.push_back(Effect::Store(change));
    }
}
