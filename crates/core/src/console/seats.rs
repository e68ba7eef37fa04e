//! Who sits where in a game, with which controller, and where their presses came from.

use crate::controls::{Button, Origin, Source};
use crate::games::{MAX_SEATS, Seating};
use crate::records::{Name, Outcome, PlayerIndex, PlayerRef, PlayerResult};

pub struct Seats {
    pub seating: Seating,
    seats: Vec<Seat>,
}

struct Seat {
    player: PlayerRef,
    /// The source of the player's presses since the last result.
    source: Option<&'static str>,
    is_wireless: bool,
    holder: Holder,
    /// Where the last press for the seat came from.
    pressed_by: Option<Origin>,
    /// How many games the player has won in this sitting.
    wins: u32,
}

/// Who has a seat. A controller prefers a seat whose holder comes earlier in this list.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    Absent(Origin),
    Nobody,
    SharedButtons,
    Present(Origin),
}

impl Holder {
    fn is(self, controller: Origin) -> bool {
        self == Self::Present(controller) || self == Self::Absent(controller)
    }

    /// Whether the holder keeps `origin` out of the seat. A browser that has gone is probably reloading, so
    /// only the shared buttons may stand in for it. A controller's battery may be flat, so anybody may.
    fn keeps_out(self, origin: Origin) -> bool {
        match self {
            Self::Present(holder) => holder != origin,
            Self::Absent(holder) => holder.is_browser() && holder != origin && origin.is_personal(),
            Self::Nobody | Self::SharedButtons => false,
        }
    }
}

impl Seat {
    fn is_held(&self) -> bool {
        matches!(self.holder, Holder::Present(_))
    }

    fn result(&self, outcome: &Outcome) -> PlayerResult {
        PlayerResult {
            player: self.player.clone(),
            source: self.source.unwrap_or("none"),
            is_wireless: self.is_wireless,
            outcome: outcome.clone(),
        }
    }
}

impl Seats {
    pub fn new(seating: Seating, players: &[PlayerRef]) -> Self {
        let seat = |player: &PlayerRef| Seat {
            player: player.clone(),
            source: None,
            is_wireless: false,
            holder: Holder::Nobody,
            pressed_by: None,
            wins: 0,
        };
        Self { seating, seats: players.iter().map(seat).collect() }
    }

    /// Learns the ids of players who sat down before the store had given them one, and their new
    /// names. Returns false if one of them has been deleted.
    pub fn identify(&mut self, players: &PlayerIndex) -> bool {
        for seat in &mut self.seats {
            match players.find(&seat.player) {
                Some(profile) => seat.player = profile.reference(),
                None if seat.player.id.is_some() => return false,
                None => {}
            }
        }
        true
    }

    pub fn is_duel(&self) -> bool {
        self.seating == Seating::Duel
    }

    pub fn player(&self, seat: usize) -> Option<&PlayerRef> {
        Some(&self.seats.get(seat)?.player)
    }

    pub fn names(&self) -> Vec<Name> {
        self.seats.iter().map(|seat| seat.player.name.clone()).collect()
    }

    pub fn series(&self) -> Option<[u32; 2]> {
        match &self.seats[..] {
            [left, right] if self.is_duel() => Some([left.wins, right.wins]),
            _ => None,
        }
    }

    /// The button of the seat that this controller has, or now takes. A third controller gets none.
    pub fn take(&mut self, controller: Origin) -> Option<Button> {
        let is_its = |holder: Holder| holder.is(controller);
        let seats = self.seats.iter_mut().zip([Button::A, Button::B]);
        let (seat, button) = seats
            .filter(|(seat, _)| !seat.holder.keeps_out(controller))
            .min_by_key(|(seat, _)| (!is_its(seat.holder), seat.holder))?;
        seat.holder = Holder::Present(controller);
        Some(button)
    }

    /// Whatever starts a team's game has the first seat, and the next controller or browser has the second.
    /// Returns the button of its seat.
    pub fn join_team(&mut self, origin: Origin) -> Option<Button> {
        if origin.is_personal() {
            return self.take(origin);
        }
        if let Some(seat) = self.seats.first_mut().filter(|seat| seat.holder == Holder::Nobody) {
            seat.holder = Holder::SharedButtons;
        }
        Some(Button::A)
    }

    /// The second player's A and B are both B. Until they have a controller, they share the first player's.
    pub fn team_button(&mut self, origin: Origin, button: Button) -> Option<Button> {
        match (self.join_team(origin)?, button) {
            (Button::B, Button::A | Button::B) => Some(Button::B),
            (Button::B, _) => None,
            (_, Button::B) if self.seats.get(1).is_some_and(|seat| seat.holder.keeps_out(origin)) => None,
            _ => Some(button),
        }
    }

    /// In a group, the controller takes the first free seat, or gives up the one that it has.
    pub fn take_or_give_up(&mut self, controller: Origin) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.holder.is(controller)) {
            seat.holder = Holder::Nobody;
        } else if let Some(seat) = self.seats.iter_mut().find(|seat| !seat.holder.keeps_out(controller)) {
            seat.holder = Holder::Present(controller);
        }
    }

    /// Where each player has all the buttons, the seat that this origin plays for.
    pub fn seat_of(&self, origin: Origin) -> Option<usize> {
        if origin.source == Source::Sim {
            return Some(origin.number as usize).filter(|&seat| seat < self.seats.len());
        }
        let is_its =
            |holder: Holder| holder.is(origin) || holder == Holder::SharedButtons && !origin.is_personal();
        self.seats.iter().position(|seat| is_its(seat.holder))
    }

    /// Gives an origin with no seat the first that is free, of those whose player it may play as. All the
    /// shared buttons have one seat between them.
    pub fn sit_down(&mut self, origin: Origin, may_play_as: impl Fn(&PlayerRef) -> bool) {
        if origin.source == Source::Sim || self.seat_of(origin).is_some() {
            return;
        }
        let is_open = |holder: Holder| holder != Holder::SharedButtons && !holder.keeps_out(origin);
        let open = self.seats.iter_mut().filter(|seat| is_open(seat.holder) && may_play_as(&seat.player));
        if let Some(seat) = open.min_by_key(|seat| seat.holder != Holder::Nobody) {
            seat.holder = if origin.is_personal() { Holder::Present(origin) } else { Holder::SharedButtons };
        }
    }

    /// In a group, whoever has a seat plays for that one alone, and the rest share the other seats.
    pub fn may_play_for(&self, seat: usize, origin: Origin) -> bool {
        match self.seats.get(seat).map(|seat| seat.holder) {
            Some(holder @ (Holder::Present(_) | Holder::Absent(_))) => !holder.keeps_out(origin),
            None => true,
            Some(Holder::Nobody | Holder::SharedButtons) => {
                !self.seats.iter().any(|seat| seat.holder.is(origin))
            }
        }
    }

    /// Whether the game has several seats, and this origin holds one or was the last to press for one.
    pub fn is_one_of_several(&self, origin: Origin) -> bool {
        let is_its = |seat: &Seat| seat.holder.is(origin) || seat.pressed_by == Some(origin);
        self.seats.len() > 1 && self.seats.iter().any(is_its)
    }

    pub fn held(&self) -> [bool; MAX_SEATS] {
        let is_held = |seat: &Seat| {
            seat.is_held() || seat.holder == Holder::SharedButtons && self.seating == Seating::Together
        };
        std::array::from_fn(|seat| self.seats.get(seat).is_some_and(is_held))
    }

    pub fn free_count(&self) -> usize {
        self.seats.iter().filter(|seat| seat.holder == Holder::Nobody).count()
    }

    /// Lets any controller press for whoever's turn it is, so that those that there are can be passed round.
    pub fn share(&mut self) {
        self.seating = Seating::Group;
        for seat in &mut self.seats {
            seat.holder = Holder::Nobody;
        }
    }

    pub fn reseat(&mut self, controller: Origin) {
        let its = self.seats.iter_mut().filter(|seat| seat.holder == Holder::Absent(controller));
        for seat in its {
            seat.holder = Holder::Present(controller);
        }
    }

    /// Marks the controller as absent from its seat, and returns whether it had one.
    pub fn vacate(&mut self, controller: Origin) -> bool {
        let seat = self.seats.iter_mut().find(|seat| seat.holder == Holder::Present(controller));
        seat.map(|seat| seat.holder = Holder::Absent(controller)).is_some()
    }

    /// The seat that a press is for. `owner` is the one that the game says a group's press is for.
    pub fn place_of(&self, button: Button, owner: Option<usize>) -> Option<usize> {
        match self.seating {
            Seating::Alone => Some(0),
            Seating::Duel | Seating::Team => Some(usize::from(button == Button::B)),
            Seating::Group | Seating::Together => owner,
        }
    }

    pub fn note_press(&mut self, button: Button, owner: Option<usize>, origin: Origin) {
        let source = origin.source;
        let Some(seat) = self.place_of(button, owner).and_then(|place| self.seats.get_mut(place)) else {
            return;
        };
        let is_same = seat.source.is_none_or(|earlier| earlier == source.name());
        seat.source = Some(if is_same { source.name() } else { "mixed" });
        seat.pressed_by = Some(origin);
        seat.is_wireless |= source.is_wireless();
        if !seat.is_held() && self.seating == Seating::Duel {
            seat.holder = Holder::SharedButtons;
        }
    }

    pub fn rows(&self, outcomes: &[Outcome]) -> Vec<PlayerResult> {
        self.seats.iter().zip(outcomes).map(|(seat, outcome)| seat.result(outcome)).collect()
    }

    /// Counts a game's wins, and starts afresh for the next.
    pub fn close_game(&mut self, outcomes: &[Outcome]) {
        for (seat, outcome) in self.seats.iter_mut().zip(outcomes) {
            seat.wins += u32::from(outcome.won);
            seat.source = None;
            seat.is_wireless = false;
        }
    }
}
