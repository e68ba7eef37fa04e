//! The stack of pages, with what they all share: going back, key repeat, clicks and notices.

use std::collections::VecDeque;
use std::time::Duration;

use super::context::Context;
use super::input::{OfferEvent, Presentation};
use super::launch::Launch;
use super::no_screen::NoScreen;
use super::pages::{Home, Nav, Notice, OfferPage, Page, Refused, in_place_of, join_view};
use super::prompts::{Prompt, Prompts};
use super::state::State;
use crate::access::{self, Action, Principal};
use crate::controls::{Button, Origin};
use crate::devices::DeviceCommand;
use crate::records::StoreEvent;
use crate::scene::View;
use crate::stage::{Melody, Stage, Tune, Voice};
use crate::time::{Moment, millis};

const REPEAT_AFTER: Duration = millis(400);
const REPEAT_EVERY: Duration = millis(90);
/// This many repeats cross any list. A button held longer is stuck, and must not keep the console busy.
const MAX_REPEATS: u32 = 300;
/// The pads glow faintly in the menus, so that the D-pad can be found in a dark room.
const PAD_SHADE: u8 = 16;

const MOVE: Melody = Melody(Voice::Pluck, &[(1568, 12)]);
const ENTER: Melody = Melody(Voice::Pluck, &[(1047, 30), (1568, 40)]);
const BACK: Melody = Melody(Voice::Pluck, &[(784, 30), (523, 40)]);

#[derive(Default)]
pub struct Menus {
    home: Home,
    /// The pages that are open above the home page.
    pages: Vec<OpenPage>,
    notices: VecDeque<Notice>,
    pub presentation: Option<Presentation>,
    pub prompts: Prompts,
    no_screen: NoScreen,
    repeat: Option<Repeat>,
    click: Option<(Melody, Moment)>,
    pages_opened: u64,
}

/// What tells one screen of the menus from another.
#[derive(Clone, Copy, PartialEq)]
pub struct MenuScreen {
    pages_opened: u64,
    depth: usize,
    notices: usize,
    has_presentation: bool,
    has_prompt: bool,
    is_held_for_calibration: bool,
}

struct OpenPage {
    page: Box<dyn Page>,
    opened_by: Origin,
    /// Whether the PIN was given for this page, or for one beneath it.
    is_unlocked: bool,
}

impl OpenPage {
    fn is_allowed(&self, state: &State) -> bool {
        self.is_unlocked || state.allows(state.principal_of(self.opened_by), self.page.action(state))
    }

    fn is_private(&self, state: &State) -> bool {
        let is_for_all = !self.page.is_secret() && state.allows(Principal::Guest, self.page.action(state));
        // Nobody else can see a console that belongs to one device.
        !is_for_all && state.config.device.is_none()
    }
}

#[derive(Clone, Copy)]
struct Repeat {
    button: Button,
    due: Moment,
    count: u32,
}

impl Menus {
    pub fn handle_press(
        &mut self,
        at: Moment,
        button: Button,
        has_screen: bool,
        context: &mut Context,
    ) -> Option<Launch> {
        self.repeat = None;
        if self.is_held_for_calibration(context) {
            if button == Button::B
                && context.allows(context.principal_of(context.origin()), Action::UseHeadset)
            {
                context.command(DeviceCommand::StopCalibrating);
            }
            return None;
        }
        if !has_screen {
            return self.no_screen.handle_press(at, button, context);
        }
        if self.presentation.take().is_some() || self.notices.pop_front().is_some() {
            return None;
        }
        if self.prompts.handle_press(button, context) {
            return None;
        }
        self.repeat = button.pad().map(|_| Repeat { button, due: at + REPEAT_AFTER, count: 0 });
        self.navigate(at, button, context)
    }

    /// Selects what was tapped. Returns the button that confirms it, if it is there.
    pub fn handle_choice(&mut self, at: Moment, index: usize, state: &State) -> Option<Button> {
        if self.is_covered(state) {
            return None;
        }
        match Prompt::of(&state.devices) {
            Some(prompt) => self.prompts.handle_choice(&prompt, index),
            None => self.top().handle_choice(at, index, state),
        }
    }

    /// Returns `None` if the page on show has no use for letters, or else any button that the letter leads
    /// to.
    pub fn handle_letter(&mut self, at: Moment, letter: char, state: &State) -> Option<Option<Button>> {
        if self.is_covered(state) || Prompt::of(&state.devices).is_some() {
            return None;
        }
        let then = self.top().handle_letter(letter)?;
        self.click = Some((MOVE, at));
        Some(then)
    }

    pub fn handle_name_box(&mut self, at: Moment, typed: &str, state: &State) {
        if !self.is_covered(state)
            && Prompt::of(&state.devices).is_none()
            && self.top().handle_name_box(typed)
        {
            self.click = Some((MOVE, at));
        }
    }

    pub fn handle_release(&mut self, button: Button) {
        self.repeat.take_if(|repeat| repeat.button == button);
    }

    pub fn poll_deadline(&self) -> Option<Moment> {
        Some(self.repeat?.due)
    }

    pub fn handle_deadline(&mut self, now: Moment, context: &mut Context) {
        if let Some(Repeat { button, count, .. }) =
            self.repeat.take().filter(|repeat| repeat.count < MAX_REPEATS)
        {
            self.repeat = Some(Repeat { button, due: now + REPEAT_EVERY, count: count + 1 });
            self.navigate(now, button, context);
        }
    }

    /// Call this before the state has been updated from the event.
    pub fn handle_store_event(&mut self, event: &StoreEvent, state: &State) {
        match *event {
            StoreEvent::Recovered(source) => self.post(Notice::Recovered(source)),
            StoreEvent::ScoresInBackup => self.post(Notice::ScoresInBackup),
            StoreEvent::StillInBackups(count) => self.post(Notice::StillInBackups(count)),
            StoreEvent::Problem(Some(problem)) if state.store_problem.is_none() => {
                self.notices.push_back(Notice::NotSaving(problem))
            }
            StoreEvent::Problem(None) => {
                self.notices.retain(|notice| !matches!(notice, Notice::NotSaving(_)))
            }
            _ => {}
        }
    }

    /// Whatever has become of an offer, its page goes, with any that was opened from it.
    pub fn handle_offer(&mut self, at: Moment, event: OfferEvent, context: &mut Context) {
        if let Some(first) = self.pages.iter().position(|open| open.page.is_offer()) {
            self.close(self.pages.len() - first, context);
        }
        match event {
            OfferEvent::Made(offer) => {
                // A held button must not answer a question that its player has not seen.
                self.repeat = None;
                self.open(at, Box::new(OfferPage::new(offer)), context);
            }
            OfferEvent::Withdrawn => {}
            OfferEvent::Restored => self.post(Notice::BackupRestored),
            OfferEvent::Failed => self.post(Notice::BackupNotRestored),
        }
    }

    pub fn post(&mut self, notice: Notice) {
        self.notices.push_back(notice);
    }

    pub fn refuse_without_screen(&mut self, at: Moment) {
        self.no_screen.refuse(at);
    }

    /// Takes down the notice that the room is too crowded, since a game has started.
    pub fn withdraw_crowded(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::Crowded(_)));
    }

    pub fn go_home(&mut self, context: &mut Context) {
        self.close(self.pages.len(), context);
    }

    /// Call this when a game takes over from the menus.
    pub fn stop_sounds_and_repeats(&mut self) {
        self.repeat = None;
        self.click = None;
    }

    pub fn show(&self, stage: &mut Stage, state: &State) -> View {
        if !stage.appearance.has_screen {
            self.no_screen.show(stage, state);
            return View::Dark;
        }
        stage.lights.shade_pads(stage.appearance.palette, PAD_SHADE);
        if let Some((melody, at)) = self.click {
            stage.play(melody, at);
        }
        // Music would change the very EEG that a calibration learns from, and talk over a teacher.
        if state.devices.calibration_block().is_none() && self.presentation.is_none() {
            stage.music = Some(Tune::Home.music());
        }
        if self.is_held_for_calibration(state) {
            return View::Notice(Notice::Calibrating.view());
        }
        match &self.presentation {
            Some(Presentation::Join) => return join_view(state, false, Vec::new()),
            Some(Presentation::Distribution(view)) => return View::Distribution(view.clone()),
            None => {}
        }
        let notice = self.notices.front().map(|notice| View::Notice(notice.view()));
        notice.or_else(|| self.prompts.view(state)).unwrap_or_else(|| self.shown().show(stage, state))
    }

    pub fn screen(&self, state: &State) -> MenuScreen {
        MenuScreen {
            pages_opened: self.pages_opened,
            depth: self.pages.len(),
            notices: self.notices.len(),
            has_presentation: self.presentation.is_some(),
            has_prompt: Prompt::of(&state.devices).is_some(),
            is_held_for_calibration: self.is_held_for_calibration(state),
        }
    }

    pub fn top_name(&self) -> &'static str {
        self.shown().name()
    }

    /// Who opened the first of the pages that not everybody may see, if any is open.
    pub fn private_opener(&self, state: &State) -> Option<Origin> {
        self.pages.iter().find(|open| open.is_private(state)).map(|open| open.opened_by)
    }

    pub fn close_private(&mut self, context: &mut Context) {
        if let Some(first) = self.pages.iter().position(|open| open.is_private(context)) {
            self.close(self.pages.len() - first, context);
            self.repeat = None;
        }
    }

    pub fn close_forbidden(&mut self, context: &mut Context) {
        if let Some(first) = self.pages.iter().position(|open| !open.is_allowed(context)) {
            self.close(self.pages.len() - first, context);
        }
    }

    /// Opens a page, and is the one way onto the stack. A page that its opener may not have is replaced by
    /// what would let them, such as the PIN's.
    pub fn open(&mut self, at: Moment, page: Box<dyn Page>, context: &mut Context) {
        if self.pages.last().is_some_and(|open| open.is_unlocked) {
            self.push(at, page, true, context);
            return;
        }
        let principal = context.principal_of(context.origin());
        let page = match access::check(principal, page.action(context), context.policy()) {
            Ok(()) => page,
            Err(refusal) => in_place_of(page, refusal, context),
        };
        // A script may neither guess the PIN nor choose one.
        let is_refused = page.is_secret() && context.origin() == Origin::SCRIPT;
        let page = if is_refused { Box::new(Refused::ASK_OWNER) } else { page };
        self.push(at, page, false, context);
    }

    fn push(&mut self, at: Moment, mut page: Box<dyn Page>, is_unlocked: bool, context: &mut Context) {
        page.handle_open(at, context);
        self.pages_opened += 1;
        self.pages.push(OpenPage { page, opened_by: context.origin(), is_unlocked });
    }

    /// Whether the menus are blocked because a game or a change of player would spoil a calibration. The
    /// headset's own page shows the calibration instead.
    fn is_held_for_calibration(&self, state: &State) -> bool {
        state.devices.calibration_block().is_some() && self.shown().action(state) != Action::UseHeadset
    }

    fn is_covered(&self, state: &State) -> bool {
        self.presentation.is_some() || !self.notices.is_empty() || self.is_held_for_calibration(state)
    }

    fn close(&mut self, pages: usize, context: &mut Context) {
        let kept = self.pages.len().saturating_sub(pages);
        for mut open in self.pages.drain(kept..).rev() {
            open.page.handle_close(context);
        }
    }

    fn shown(&self) -> &dyn Page {
        self.pages.last().map_or(&self.home, |open| open.page.as_ref())
    }

    fn top(&mut self) -> &mut dyn Page {
        self.pages.last_mut().map_or(&mut self.home, |open| open.page.as_mut())
    }

    fn navigate(&mut self, at: Moment, button: Button, context: &mut Context) -> Option<Launch> {
        let nav = match (self.top().handle_press(at, button, context), button) {
            (Nav::Unused, Button::B) if !self.pages.is_empty() => Nav::Back(1),
            (Nav::Unused, Button::Menu) if !self.pages.is_empty() => Nav::Back(self.pages.len()),
            (nav, _) => nav,
        };
        let click = match nav {
            Nav::Unused => return None,
            Nav::Stay => MOVE,
            Nav::Open(page) => {
                self.open(at, page, context);
                ENTER
            }
            Nav::Replace(pages, page) => {
                self.close(pages, context);
                self.open(at, page, context);
                ENTER
            }
            Nav::Unlocked(page) => {
                self.close(1, context);
                self.push(at, page, true, context);
                ENTER
            }
            Nav::Back(pages) => {
                self.close(pages, context);
                BACK
            }
            Nav::Named(name) => {
                self.pages.pop();
                self.top().handle_name(at, name, context);
                ENTER
            }
            Nav::Play(launch) => return Some(launch),
        };
        self.click = Some((click, at));
        None
    }
}
