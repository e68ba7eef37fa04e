//! Keeping a game in step with the pages that it is played through. A player is charged only for what their
//! page is known to have shown, and only for time in which they could be heard.
//!
//! With no page among its controls and screens, a game simply runs with the console's clock.

use std::time::Duration;

use super::{Exit, Session};
use crate::console::onsets::Onset;
use crate::console::scene_log::Progress;
use crate::controls::{Button, Origin};
use crate::games::{Game, GameInput, PictureKind};
use crate::time::{Moment, millis};

/// How far a game of action may run ahead of a page. Nobody could have reacted to what happens that soon.
const MAX_ACTION_LEAD: Duration = millis(250);
/// How far flashes may run ahead of a page, which shows each of them in full however late. It is less than
/// the shortest trial of n-back, so that a late answer finds its trial still open.
const MAX_STIMULI_LEAD: Duration = millis(1000);
const CLOCK_TICK: Duration = Duration::from_micros(1);

/// A press, on the game's clock.
#[derive(Clone, Copy)]
pub struct TimedPress {
    origin: Origin,
    button: Button,
    at: Moment,
    /// When the centre light appeared for whoever pressed.
    centre_lit: Option<Moment>,
    /// Whether the button has been let go while the press was waiting.
    is_released: bool,
}

/// What the game is told next, if nothing else happens first.
#[derive(Clone, Copy)]
enum Step {
    Deadline,
    HeldPress,
}

impl Session {
    /// Takes a page's word on how far it has got. The game waits for it if it is in use, or is the only screen.
    pub fn handle_progress(&mut self, now: Moment, page: Origin, progress: Progress, is_only_screen: bool) {
        if is_only_screen || self.controllers.contains(&page) || self.seats.is_one_of_several(page) {
            // A page's clock goes on while the game's stands still.
            let shown_until = progress.shown_until.min(self.clock.now());
            self.watchers.note(now, page, Progress { shown_until, ..progress });
        } else {
            self.watchers.remove(page);
        }
    }

    /// Pauses the game if it was waiting for this page, whose last presses may never arrive.
    pub fn handle_link_lost(&mut self, now: Moment, page: Origin) {
        if self.watchers.contains(page) && self.is_under_way() {
            self.tell(now, GameInput::Interrupted);
            self.pause(now, "link-lost");
        }
        self.note_page_away(now, page);
    }

    /// A game for several goes on waiting for each of its players, so that nobody loses while they are away.
    pub(super) fn note_page_away(&mut self, now: Moment, page: Origin) {
        if self.seats.is_one_of_several(page) {
            self.watchers.mark_stalled(now, page);
        } else {
            self.watchers.remove(page);
        }
    }

    /// Returns whether a pause may end. Whoever is at the console itself can stand in for a page that is away.
    pub(super) fn may_resume(&mut self, now: Moment, origin: Origin) -> bool {
        if !origin.is_browser() {
            self.watchers.remove_stalled(now);
        }
        while let Some((due, page)) = self.watchers.next_stall() {
            if due > now {
                break;
            }
            if self.seats.is_one_of_several(page) {
                return false;
            }
            self.watchers.remove(page);
        }
        true
    }

    /// When the game will count as waiting for one of its several players, unless their page reports first.
    pub(super) fn player_away_at(&self) -> Option<Moment> {
        let (due, page) = self.watchers.next_stall()?;
        self.seats.is_one_of_several(page).then_some(due)
    }

    /// Call this once every deadline up to `now` has been handled.
    pub fn advance_clock(&mut self, now: Moment) {
        if self.pause.is_none() {
            self.clock.advance(now, self.clock_limit());
        }
    }

    pub fn is_held(&self) -> bool {
        self.pause.is_none() && self.clock.is_held()
    }

    pub fn poll_deadline(&self) -> Option<Moment> {
        if self.pause.is_some() {
            return None;
        }
        let step = self.closes_at.or(self.next_step().map(|(due, _)| due));
        Moment::earliest([
            step.map(|due| self.clock.console_time(due)),
            self.next_stall().map(|(due, _)| due),
        ])
    }

    /// When a game of action has its next frame, unless that is waiting for a page.
    pub fn next_frame(&self) -> Option<Moment> {
        let has_frames = self.game.status().needs.picture != PictureKind::Stimuli;
        if !has_frames || self.pause.is_some() || self.closes_at.is_some() {
            return None;
        }
        self.next_step().map(|(due, _)| self.clock.console_time(due))
    }

    pub fn slip(&mut self, length: Duration) {
        self.clock.slip(length);
    }

    pub fn handle_deadline(&mut self, now: Moment) -> Option<Exit> {
        if self.closes_at.is_some() {
            return Some(Exit::Home);
        }
        match self.next_step().filter(|&(due, _)| self.clock.console_time(due) <= now) {
            Some((due, Step::Deadline)) => self.game.handle(due, GameInput::Deadline, &mut self.outbox),
            Some((_, Step::HeldPress)) => {
                let press = self.held_presses.remove(0);
                self.tell_press(press);
            }
            None => {
                let (_, page) = self.next_stall()?;
                // A page may have gone away before play began.
                let now = now.max(self.clock.console_time(self.clock.now()));
                self.advance_clock(now);
                self.handle_link_lost(now, page);
            }
        }
        None
    }

    /// A press waits until the game has reached it, and in a race until no rival's page can report an earlier one.
    pub(super) fn take_press(&mut self, at: Moment, button: Button, origin: Origin, onset: Option<Onset>) {
        let arrived = self.clock.game_time(at);
        let press = TimedPress {
            origin,
            button,
            at: self.answered_at(onset).map_or(arrived, |answered| answered.max(arrived)),
            centre_lit: onset.map(|onset| self.clock.game_time(onset.lit)),
            is_released: false,
        };
        let is_early = press.at > arrived.max(self.clock.now());
        if self.is_under_way() && (is_early || !self.held_presses.is_empty() || !self.are_rivals_heard(press))
        {
            let place = self.held_presses.partition_point(|earlier| earlier.at <= press.at);
            self.held_presses.insert(place, press);
        } else {
            self.tell_press(press);
        }
    }

    /// Returns whether the button's press is still waiting, in which case its release will follow it.
    pub(super) fn hold_release(&mut self, button: Button, origin: Origin) -> bool {
        let press =
            self.held_presses.iter_mut().rfind(|press| (press.button, press.origin) == (button, origin));
        if let Some(press) = press {
            press.is_released = true;
            return true;
        }
        false
    }

    /// A page goes on timing its player while the game stands still. Such a press stays within its own stimulus.
    fn answered_at(&self, onset: Option<Onset>) -> Option<Moment> {
        let answered = self.clock.game_time(onset?.answered?);
        match (self.game.status().needs.picture, self.game.poll_deadline()) {
            (PictureKind::Stimuli, Some(due)) => Some(answered.min(due - CLOCK_TICK)),
            _ => Some(answered),
        }
    }

    /// Gives the game an input. `at` is on the console's clock.
    pub(super) fn tell(&mut self, at: Moment, input: GameInput) {
        self.tell_at(self.clock.game_time(at), input);
    }

    /// An input that comes while a deadline is being kept waiting was in time for it.
    fn tell_at(&mut self, at: Moment, input: GameInput) {
        let at = self.game.poll_deadline().map_or(at, |due| at.min(due - CLOCK_TICK));
        self.game.handle(at, input, &mut self.outbox);
    }

    fn tell_press(&mut self, press: TimedPress) {
        self.tell_seat(press.origin);
        if let Some(lit) = press.centre_lit {
            self.tell_at(lit, GameInput::CentreLit);
        }
        self.tell_at(press.at, GameInput::Press(press.button));
        if press.is_released {
            self.tell_at(press.at, GameInput::Release(press.button));
        }
    }

    /// Whether the game would go on by itself.
    pub(super) fn is_under_way(&self) -> bool {
        self.is_in_play() && self.game.status().phase.has_begun()
    }

    fn are_rivals_heard(&self, press: TimedPress) -> bool {
        let heard = self.watchers.shown_until(Some(press.origin));
        !self.seats.is_duel() || heard.is_none_or(|heard| heard >= press.at)
    }

    fn next_stall(&self) -> Option<(Moment, Origin)> {
        self.watchers.next_stall().filter(|_| self.is_under_way())
    }

    /// The steps come in the order in which a replay would give them.
    fn next_step(&self) -> Option<(Moment, Step)> {
        let deadline = self.game.poll_deadline();
        let reached = self.game.reached();
        if let Some(&press) = self.held_presses.first()
            && self.are_rivals_heard(press)
            && deadline.is_none_or(|due| due > press.at.max(reached))
        {
            return Some((press.at, Step::HeldPress));
        }
        let due = deadline?;
        let may_pass = due <= reached || self.allowance().is_none_or(|allowance| due <= allowance.deadlines);
        may_pass.then_some((due, Step::Deadline))
    }

    fn clock_limit(&self) -> Option<Moment> {
        let allowance = self.allowance()?;
        let waiting = self.game.poll_deadline().filter(|&due| due > allowance.deadlines);
        Moment::earliest([Some(allowance.clock), waiting])
    }

    fn allowance(&self) -> Option<Allowance> {
        let shown_until = self.watchers.shown_until(None).filter(|_| self.is_under_way())?;
        let needs = self.game.status().needs;
        let (lead, is_beat) = match needs.picture {
            PictureKind::Stimuli => (MAX_STIMULI_LEAD, needs.steady_beat),
            PictureKind::Action | PictureKind::FirstPerson => (MAX_ACTION_LEAD, true),
        };
        let clock = (shown_until + lead).max(self.clock.now());
        Some(Allowance { clock, deadlines: if is_beat { clock } else { shown_until } })
    }
}

/// How far the pages let the game go.
struct Allowance {
    clock: Moment,
    /// A deadline that judges the player, such as a time-out, does not run ahead of the pages at all.
    deadlines: Moment,
}
