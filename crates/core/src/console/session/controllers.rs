//! Which controller may press for which seat, and what losing one does to the game.

use super::Session;
use crate::console::state::State;
use crate::controls::{Button, Origin, Source};
use crate::games::{Game, GameInput, Seating};
use crate::time::Moment;

impl Session {
    /// The button that the game sees for a press, or `None` if it is not this player's to press.
    pub fn seat_button(&mut self, origin: Origin, button: Button, state: &State) -> Option<Button> {
        if self.pause.is_some() || button == Button::Menu {
            return Some(button);
        }
        if !self.admits(origin, state) {
            return None;
        }
        let button = match (self.seats.seating, button) {
            (Seating::Alone, _) => Some(button),
            (Seating::Duel, _) if !origin.is_controller() => Some(button),
            // A controller's A and B are both the button of its seat.
            (Seating::Duel, Button::A | Button::B) => self.seats.take(origin),
            (Seating::Duel, _) => None,
            (Seating::Team, _) => self.seats.team_button(origin, button),
            (Seating::Group, Button::B) if origin.is_personal() && self.game.status().is_seating => {
                self.seats.take_or_give_up(origin);
                Some(button)
            }
            (Seating::Group, _) => Some(button),
            (Seating::Together, Button::A) if self.game.status().is_seating => {
                self.close_seating(origin, state);
                Some(button)
            }
            (Seating::Together, _) => self.sit_down(origin, state).then_some(button),
        };
        button.filter(|&button| self.may_press(origin, button, state))
    }

    /// Whoever only starts the game for the others must not use up a seat. Where the buttons can be shared, though,
    /// they take the last one, since that is what lets everybody play at once.
    fn close_seating(&mut self, starter: Origin, state: &State) {
        if !self.game.status().can_be_shared || starter.source == Source::Sim {
            return;
        }
        if self.seats.free_count() == 1 {
            self.sit_down(starter, state);
        }
        if self.seats.free_count() > 0 {
            self.share_buttons();
        }
    }

    pub fn share_buttons(&mut self) {
        if self.game.status().can_be_shared {
            self.seats.share();
            self.tell_now(GameInput::Shared);
            self.tell_now(GameInput::SeatsHeld(self.seats.held()));
        }
    }

    /// Where each player has all the buttons, seats an origin that has no seat, and returns whether it now has one.
    pub fn sit_down(&mut self, origin: Origin, state: &State) -> bool {
        if !self.is_together() {
            return true;
        }
        self.seats.sit_down(origin, |player| state.may_play_as(origin, player));
        self.seats.seat_of(origin).is_some()
    }

    pub fn is_together(&self) -> bool {
        self.seats.seating == Seating::Together
    }

    /// Tells the game whose the next input is, if it needs telling. Returns false if it is nobody's.
    pub(super) fn tell_seat(&mut self, origin: Origin) -> bool {
        if !self.is_together() {
            return true;
        }
        let Some(seat) = self.seats.seat_of(origin) else { return false };
        if std::mem::replace(&mut self.told_seat, seat) != seat {
            self.tell_now(GameInput::Seat(seat));
        }
        true
    }

    /// Whether a device may play for any of the seats. If not, it takes none and its going pauses nothing.
    pub fn admits(&self, origin: Origin, state: &State) -> bool {
        (0..).map_while(|seat| self.seats.player(seat)).any(|player| state.may_play_as(origin, player))
    }

    /// A team's second player does not steer.
    pub fn may_steer(&self, origin: Origin, state: &State) -> bool {
        if self.is_together() {
            return self.admits(origin, state);
        }
        (self.seats.seating != Seating::Team || self.seats.may_play_for(0, origin))
            && self.seats.player(0).is_none_or(|player| state.may_play_as(origin, player))
    }

    /// Notes that a controller or a browser is in use, so that losing it pauses the game.
    pub fn add_controller(&mut self, controller: Origin) {
        if self.seats.seating == Seating::Team {
            self.seats.join_team(controller);
        }
        if controller.is_personal() || self.is_together() {
            self.seats.reseat(controller);
            self.tell_now(GameInput::SeatsHeld(self.seats.held()));
        }
        // The TV's remote goes when the TV is switched off, or to another input.
        let can_go = controller.is_personal() || controller.source == Source::TvRemote;
        if can_go && !self.controllers.contains(&controller) {
            self.controllers.push(controller);
        }
    }

    /// Handles the loss of a controller, and returns whether that paused the game.
    pub fn handle_gone(&mut self, now: Moment, controller: Origin) -> bool {
        let had_seat = self.vacate(controller);
        let was_playing = had_seat || !self.seats.is_duel() && self.controllers.contains(&controller);
        let pauses = was_playing && self.is_in_play();
        if pauses {
            self.pause(now, "controller-lost");
        }
        pauses
    }

    /// Handles the loss of a browser, and returns whether that paused the game. A game that is waiting to be
    /// started has nothing to lose.
    pub fn handle_browser_gone(&mut self, now: Moment, browser: Origin, was_only_screen: bool) -> bool {
        let was_playing = self.controllers.contains(&browser);
        self.controllers.retain(|&other| other != browser);
        self.note_page_away(now, browser);
        self.vacate(browser);
        let pauses =
            (was_playing || was_only_screen) && self.is_in_play() && self.game.status().phase.has_begun();
        if pauses {
            self.pause(now, "paused");
        }
        pauses
    }

    pub(super) fn may_press(&self, origin: Origin, button: Button, state: &State) -> bool {
        let owner = self.owner(button, origin);
        let player = self.seats.place_of(button, owner).and_then(|seat| self.seats.player(seat));
        owner.is_none_or(|seat| self.seats.may_play_for(seat, origin))
            && player.is_none_or(|player| state.may_play_as(origin, player))
    }

    /// Returns whether the controller had a seat.
    fn vacate(&mut self, controller: Origin) -> bool {
        let had_seat = self.seats.vacate(controller);
        self.tell_now(GameInput::SeatsHeld(self.seats.held()));
        had_seat
    }
}
