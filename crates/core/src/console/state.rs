//! What the pages and the game in play can see. They change it only through a `Context`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use chrono::NaiveDate;
use serde_json::Value;

use super::input::{ClassState, ConsoleConfig, WiringPrompt};
use super::players::Players;
use super::settings::{self, PersonalOptions, Settings};
use crate::controls::{Mind, Reading};
use crate::devices::Devices;
use crate::games::{Catalog, Circumstances, GameType, Options, Registry, Role, Surroundings};
use crate::records::{History, Name, PinLock, Preferences, Profile, Row, StoreProblem};
use crate::scene::view::JoinInfo;
use crate::text::{Language, Text};
use crate::time::Moment;

#[derive(Default)]
pub struct State {
    pub config: ConsoleConfig,
    pub games: Registry,
    pub players: Players,
    pub preferences: Preferences,
    /// Whether the store has said what the preferences are.
    pub are_preferences_loaded: bool,
    pub pin_lock: PinLock,
    /// The choices of the device's player, or of its guests. The room's console has none.
    pub personal: PersonalOptions,
    pub guest_options: PersonalOptions,
    /// What each player has done at this console since they came to it.
    pub played_here: BTreeMap<Row, Profile>,
    pub today: Option<NaiveDate>,
    pub catalog: Catalog,
    pub devices: Devices,
    /// The headset's latest reading.
    pub reading: Option<Reading>,
    /// When the current calibration block began.
    pub block_began: Moment,
    pub store_problem: Option<StoreProblem>,
    pub join_info: Option<JoinInfo>,
    pub banner: Option<Text>,
    /// The latest word from whatever is learning the wiring.
    pub wiring_prompt: Option<WiringPrompt>,
    pub class: ClassState,
    /// The histories that the page on show has asked for. Each is `None` until it comes.
    pub histories: BTreeMap<Name, Option<Arc<History>>>,
}

impl State {
    /// The player of the device that the console belongs to, or else whoever sat here last.
    pub fn seated(&self, seat: usize) -> &Profile {
        let profile = match self.config.device {
            Some(_) if seat > 0 => None,
            Some(_) => self.claim().and_then(|claim| self.players.find(&claim.player)),
            None => self.preferences.seat(seat).and_then(|name| self.players.named(name)),
        };
        profile.unwrap_or(self.players.guest())
    }

    /// Call this when the console's device has another player.
    pub fn change_player(&mut self) {
        self.played_here.clear();
        self.histories.clear();
        let profile = self.seated(0);
        self.personal = if profile.name.is_guest() {
            self.guest_options.clone()
        } else {
            settings::personal_options(profile)
        };
    }

    pub fn history(&self, player: &Name) -> Option<&History> {
        self.histories.get(player)?.as_deref()
    }

    /// Keeps a history, but only if this console asked for it.
    pub fn note_history(&mut self, history: Arc<History>) {
        if let Some(wanted) = self.histories.get_mut(&history.player) {
            *wanted = Some(history);
        }
    }

    /// What was last chosen for a game, or for the settings: by the player, or else in the room, or else what
    /// suits this console.
    pub fn options(&self, owner: &str) -> Cow<'_, Options> {
        let mut options = self.options_before_personal(owner);
        for (key, value) in self.personal.get(owner).into_iter().flat_map(Options::iter) {
            options.to_mut().set(key, value);
        }
        options
    }

    fn options_before_personal(&self, owner: &str) -> Cow<'_, Options> {
        let in_room = self.preferences.options(owner);
        let is_own_console = self.config.device.is_some();
        let Some(game) = self.games.iter().find(|game| game.about.name == owner) else {
            // A room of thirty tablets must not play thirty tunes.
            let is_quiet =
                is_own_console && self.policy().has_class_list && in_room.get(settings::MUSIC).is_empty();
            if !is_quiet {
                return Cow::Borrowed(in_room);
            }
            return Cow::Owned(in_room.iter().chain([(settings::MUSIC, "0")]).collect());
        };
        let has_headset = self.devices.headset.is_some() || self.reading_for_new_game().is_some();
        let suggested = game.suggested(Surroundings { has_headset, is_own_console });
        let mut options = suggested.clone();
        options.set_all(in_room);
        // A device has one player, so it does not follow the room into a game for several.
        Cow::Owned(if is_own_console && game.seats(&options) > 1 { suggested } else { options })
    }

    /// The options, with today's date filled in for a challenge.
    pub fn dated(&self, game_type: &GameType, options: &Options) -> Options {
        let mut dated = options.clone();
        if let Some(today) = self.today
            && game_type.about.role == Role::Challenge
            && ["", Options::TODAY].contains(&options.get(Options::DAY))
        {
            dated.set(Options::DAY, &today.to_string());
        }
        dated
    }

    /// What a game is told of these players' past. The first player's own options hold on any console.
    pub fn memo(&self, game_type: &GameType, options: &Options, players: &[&Profile]) -> Option<Value> {
        game_type.memo(options, players, &|game| {
            let mut options = self.options(game).into_owned();
            let personal = players.first().and_then(|first| settings::personal_options(first).remove(game));
            options.set_all(&personal.unwrap_or_default());
            options
        })
    }

    /// The reading that a game begins with. A headset that has been put away is not one to wait for.
    pub fn reading_for_new_game(&self) -> Option<Reading> {
        let reading = self.reading?;
        let is_put_away = match &self.devices.headset {
            Some(headset) => !headset.is_streaming,
            None => reading.is_live && matches!(reading.mind, Mind::Lost(_)),
        };
        if is_put_away { None } else { Some(reading) }
    }

    /// The mode that a game would be filed under, if it began now. With no player, it is the mode for a
    /// newcomer.
    pub fn mode_now(&self, game_type: &GameType, options: &Options, player: Option<&Profile>) -> String {
        let options = &self.dated(game_type, options);
        let memo = player.and_then(|profile| self.memo(game_type, options, &[profile]));
        game_type.mode(options, Circumstances { memo: memo.as_ref(), reading: self.reading_for_new_game() })
    }

    pub fn settings(&self) -> Settings {
        Settings::from_options(&self.options(settings::KEY))
    }

    pub fn language(&self) -> Language {
        self.settings().language.or(self.config.language).unwrap_or_default()
    }
}
