//! Choosing who plays, from a list that stays quick with hundreds of names.

use super::look::LookPage;
use super::name_entry::NameEntry;
use super::seat_options::SeatOptionsPage;
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::launch::Launch;
use crate::console::list::List;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::Seating;
use crate::records::{Name, PlayerRef, Profile};
use crate::scene::View;
use crate::scene::view::{Beside, Icon, Item, ListView};
use crate::stage::Stage;
use crate::text::{Text, text};
use crate::time::Moment;

/// The furthest that one sideways press jumps, for a class in which many names start alike.
const MAX_JUMP: usize = 12;

/// A list of players that ends in "New player". Left and right jump to the next initial.
#[derive(Default)]
pub struct Roster {
    list: List,
}

impl Roster {
    /// The selected player, or `None` if "New player" is selected.
    pub fn selected<'a>(&self, players: &[&'a Profile]) -> Option<&'a Profile> {
        players.get(self.list.selected(players.len() + 1)).copied()
    }

    pub fn select(&mut self, name: &Name, players: &[&Profile], at: Moment) {
        self.list.select(players.iter().position(|profile| profile.name == *name).unwrap_or(0), at);
    }

    pub fn handle_press(&mut self, at: Moment, button: Button, players: &[&Profile]) -> Nav {
        let length = players.len() + 1;
        let step = match button {
            Button::Right => 1,
            Button::Left => length - 1,
            _ => return Nav::stay_if(self.list.handle_press(at, button, length)),
        };
        let initial =
            |index: usize| players.get(index).and_then(|profile| profile.name.sort_key().chars().next());
        let from = self.list.selected(length);
        let mut stops = (1..=MAX_JUMP).map(|jump| (from + jump * step) % length);
        let begins_a_letter = stops.clone().find(|&index| index == 0 || initial(index) != initial(index - 1));
        self.list.select(begins_a_letter.or(stops.next_back()).unwrap_or(from), at);
        Nav::Stay
    }

    pub fn handle_choice(&mut self, at: Moment, index: usize, players: &[&Profile]) -> Option<Button> {
        self.list.handle_choice(at, index, players.len() + 1)
    }

    pub fn show(
        &self,
        stage: &mut Stage,
        title: Text,
        players: &[&Profile],
        value: impl Fn(&Profile) -> Option<Text>,
    ) -> View {
        let list = self.list.view(stage, title, players.len() + 1, |index| match players.get(index) {
            Some(profile) => Item::new(Text::from(&profile.name))
                .icon(Icon::Player(profile.name.clone()))
                .value(value(profile).unwrap_or_default()),
            None => Item::new(text("new-player")).icon(Icon::Plus),
        });
        let name = self.selected(players).map_or_else(Name::guest, |profile| profile.name.clone());
        View::List(ListView { beside: Beside::Player(name), ..list })
    }
}

/// The page that asks who is playing.
pub struct Picker {
    purpose: Purpose,
    roster: Roster,
}

enum Purpose {
    /// The player takes the next seat of a game that is about to start.
    Game(Launch),
    /// The player goes on to choose their animal.
    Look,
    /// The player takes over a browser's own console.
    ChangePlayer,
}

impl Picker {
    /// Asks for the launch's next player, or goes on if it has them all. A browser's own console asks only
    /// until it has a player, and any other seat there is a guest's.
    pub fn before(mut launch: Launch, at: Moment, state: &State) -> Nav {
        if state.claim().is_some() && launch.players.is_empty() {
            launch.players.push(state.seated(0).reference());
        }
        let seats = if state.config.device.is_some() { 1 } else { launch.game_type.seats(&launch.options) };
        if launch.players.len() >= seats {
            SeatOptionsPage::before(launch, at, state)
        } else {
            Nav::open(Self::new(Purpose::Game(launch), at, state))
        }
    }

    pub fn change_player(at: Moment, state: &State) -> Nav {
        Nav::open(Self::new(Purpose::ChangePlayer, at, state))
    }

    pub fn before_look(at: Moment, state: &State) -> Nav {
        Nav::open(Self::new(Purpose::Look, at, state))
    }

    fn new(purpose: Purpose, at: Moment, state: &State) -> Self {
        let mut picker = Self { purpose, roster: Roster::default() };
        picker.roster.select(&state.seated(picker.seated().len()).name, &picker.candidates(state), at);
        picker
    }

    fn launch(&self) -> Option<&Launch> {
        if let Purpose::Game(launch) = &self.purpose { Some(launch) } else { None }
    }

    fn seated(&self) -> &[PlayerRef] {
        self.launch().map_or(&[], |launch| &launch.players)
    }

    /// The players who are not seated yet. Those at other consoles are listed too, so that nobody's row moves
    /// under a finger.
    fn candidates<'a>(&self, state: &'a State) -> Vec<&'a Profile> {
        let seated: Vec<_> = self.seated().iter().filter_map(|player| state.players.find(player)).collect();
        let is_free = |profile: &&Profile| {
            profile.name.is_guest() || seated.iter().all(|other| other.name != profile.name)
        };
        state.players.everyone().filter(is_free).collect()
    }

    fn seating(&self) -> Seating {
        let Some(Launch { game_type, options, .. }) = self.launch() else { return Seating::Alone };
        game_type.seating_with(options)
    }

    fn remark(&self, profile: &Profile, state: &State) -> Option<Text> {
        if state.is_in_use(&profile.reference()) {
            return Some(text("name-in-use"));
        }
        if !state.allows(state.audience(), Action::SeeEverybody) {
            return None;
        }
        let launch = self.launch().filter(|launch| launch.game_type.is_ranked())?;
        let mode = state.mode_now(launch.game_type, &launch.options, Some(profile));
        let tally = profile.tally(launch.game_type.about.name, &mode)?;
        Some(if self.seating().is_by_wins() {
            text("wins").with("count", tally.wins)
        } else {
            text("high-score").with("score", tally.best)
        })
    }
}

impl Page for Picker {
    fn action(&self, state: &State) -> Action {
        if self.launch().is_none() && state.claim().is_some() { Action::ChangeName } else { Action::Play }
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let candidates = self.candidates(context);
        if button != Button::A {
            return self.roster.handle_press(at, button, &candidates);
        }
        let Some(player) = self.roster.selected(&candidates).map(Profile::reference) else {
            return Nav::open(NameEntry::new(None));
        };
        // Two devices never hold one name, even where anybody may play as anybody.
        let is_taken = context.config.device.is_some() && context.is_held_elsewhere(&player);
        if is_taken || !context.may_play_as(context.origin(), &player) {
            return Nav::Unused;
        }
        context.seat(self.seated().len(), &player.name);
        match &self.purpose {
            Purpose::Game(launch) => {
                let mut launch = launch.clone();
                launch.players.push(player);
                Self::before(launch, at, context)
            }
            Purpose::Look if !player.name.is_guest() => Nav::Replace(1, Box::new(LookPage::of(player))),
            Purpose::Look | Purpose::ChangePlayer => Nav::Back(1),
        }
    }

    fn handle_name(&mut self, at: Moment, name: Name, context: &mut Context) {
        context.add_player(name.clone());
        self.roster.select(&name, &self.candidates(context), at);
    }

    fn handle_choice(&mut self, at: Moment, index: usize, state: &State) -> Option<Button> {
        self.roster.handle_choice(at, index, &self.candidates(state))
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        let title = match (self.seating(), self.seated().len()) {
            (Seating::Alone, _) => text("who-plays"),
            (Seating::Duel, 0) => text("left-player"),
            (Seating::Duel, _) => text("right-player"),
            (Seating::Team, 0) => text("team-first"),
            (Seating::Team, _) => text("team-second"),
            (Seating::Group | Seating::Together, seat) => text("player-number").with("number", seat + 1),
        };
        self.roster.show(stage, title, &self.candidates(state), |profile| self.remark(profile, state))
    }
}
