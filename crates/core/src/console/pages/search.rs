//! The pairing window: open for as long as this page is, or until its time is up.

use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::list::List;
use crate::console::state::State;
use crate::controls::Button;
use crate::devices::{Device, DeviceCommand, DeviceKind, DeviceState, SearchMode};
use crate::scene::View;
use crate::scene::view::{Icon, Item, NoticeView};
use crate::stage::Stage;
use crate::text::{Hint, Text, literal, text};
use crate::time::{Moment, millis};

pub struct SearchPage {
    opening: DeviceCommand,
    since: Moment,
    /// Results up to this number are from before the search, and are not shown.
    result_count: u64,
    list: List,
}

enum Step<'a> {
    Result(bool, &'a Text),
    Pairing(&'a Device),
    Found(Vec<&'a Device>),
    Looking,
    Closed,
}

impl SearchPage {
    pub fn new(opening: DeviceCommand) -> Self {
        Self { opening, since: Moment::ZERO, result_count: 0, list: List::default() }
    }

    fn step<'a>(&self, state: &'a State) -> Step<'a> {
        let devices = &state.devices;
        let found: Vec<_> = devices.in_state(DeviceState::Found).collect();
        match (devices.in_state(DeviceState::Pairing).next(), devices.result_after(self.result_count)) {
            (Some(device), _) => Step::Pairing(device),
            (_, Some(result)) => Step::Result(result.ok, &result.words),
            _ if devices.search.is_none() => Step::Closed,
            _ if found.is_empty() => Step::Looking,
            _ => Step::Found(found),
        }
    }

    fn search(&mut self, at: Moment, command: DeviceCommand, context: &mut Context) {
        self.since = at;
        self.result_count = context.devices.result_count();
        context.start_search(command);
    }
}

impl Page for SearchPage {
    fn action(&self, _state: &State) -> Action {
        Action::ManageDevices
    }

    fn handle_open(&mut self, at: Moment, context: &mut Context) {
        self.search(at, self.opening.clone(), context);
    }

    fn handle_close(&mut self, context: &mut Context) {
        context.command(DeviceCommand::StopSearching);
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, self.step(context)) {
            (Button::A, Step::Result(true, _)) => return Nav::Back(1),
            (Button::A, Step::Result(..) | Step::Closed) => {
                self.search(at, DeviceCommand::Search(SearchMode::Attended), context)
            }
            (Button::A, Step::Found(found)) => {
                let id = found[self.list.selected(found.len())].id.clone();
                context.command(DeviceCommand::Pair(id));
            }
            (_, Step::Found(found)) => return Nav::stay_if(self.list.handle_press(at, button, found.len())),
            _ => return Nav::Unused,
        }
        Nav::Stay
    }

    fn handle_choice(&mut self, at: Moment, index: usize, state: &State) -> Option<Button> {
        let Step::Found(found) = self.step(state) else { return None };
        self.list.handle_choice(at, index, found.len())
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        const AGAIN: &[Hint] = &[Hint(Button::A, text("search-again")), Hint(Button::B, text("back"))];
        const OK: &[Hint] = &[Hint(Button::A, text("ok"))];
        let (title, body, hints) = match self.step(state) {
            Step::Found(found) => {
                return View::List(
                    self.list
                        .view(stage, text("search-choose"), found.len(), |index| device_item(found[index])),
                );
            }
            Step::Result(true, words) => ("search-done", words.clone(), OK),
            Step::Result(false, words) => ("search-failed", words.clone(), AGAIN),
            Step::Closed => ("search-over", text("search-over-body"), AGAIN),
            Step::Pairing(device) => ("search-pairing", literal(&device.name), &[][..]),
            Step::Looking => ("searching", text("searching-body"), &[][..]),
        };
        let waiting = hints.is_empty().then(|| stage.sparkle(self.since, millis(250)) as u32);
        View::Notice(NoticeView { waiting, ..NoticeView::new(Icon::Gamepad, text(title), body, hints) })
    }
}

/// A device as a line of a list.
pub fn device_item(device: &Device) -> Item {
    let icon = match device.kind {
        DeviceKind::Gamepad | DeviceKind::Module => Icon::Gamepad,
        DeviceKind::Phone => Icon::Phone,
        DeviceKind::Headset => Icon::Headset,
    };
    let value = match (device.state, device.battery) {
        (DeviceState::Connected, Some(percent)) => text("percent").with("percent", percent),
        (DeviceState::Connected, None) => text("device-on"),
        (DeviceState::Away, _) => text("device-off"),
        _ => Text::EMPTY,
    };
    Item::new(literal(&device.name)).icon(icon).value(value)
}
