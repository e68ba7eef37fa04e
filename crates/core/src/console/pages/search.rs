//! The pairing window: open for as long as this page is, or until its time is up.

use super::widgets::device_item;
use super::{Nav, Page, write_lines};
use crate::console::context::Context;
use crate::console::list::List;
use crate::console::state::State;
use crate::controls::Button;
use crate::devices::{Device, DeviceCommand, DeviceState, SearchMode};
use crate::scene::{Ink, Sprite, Stage, area};
use crate::time::{Moment, millis};

pub struct SearchPage {
    opening: DeviceCommand,
    since: Moment,
    /// Results up to this number are old news.
    result_count: u64,
    list: List,
}

enum Step<'a> {
    Result(bool, &'a str),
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

    fn draw(&self, stage: &mut Stage, state: &State) {
        const AGAIN: [(Sprite, &str); 2] = [(Sprite::KEY_A, "Search again"), (Sprite::KEY_B, "Back")];
        let (title, text, hints): (_, &str, &[_]) = match self.step(state) {
            Step::Found(found) => {
                stage.scene.screen.heading("Choose one");
                return self.list.draw(stage, found.len(), |index| device_item(found[index]));
            }
            Step::Result(true, words) => ("Done", words, &[(Sprite::KEY_A, "OK")]),
            Step::Result(false, words) => ("Not paired", words, &AGAIN),
            Step::Closed => ("Search over", "Nothing was paired.", &AGAIN),
            Step::Pairing(device) => ("Pairing", &device.name, &[]),
            Step::Looking => ("Searching", "Hold the device's pairing button until its light flashes.", &[]),
        };
        stage.scene.screen.heading(title);
        write_lines(&mut stage.scene.screen, text, 15);
        stage.scene.screen.hints(hints);
        if hints.is_empty() {
            let lit = stage.sparkle(self.since, millis(250)) % 5;
            for dot in 0..5 {
                let reach = i32::from(dot == lit);
                let left = 47 + 8 * dot as i32 - reach;
                stage.scene.screen.fill(area(left, 58 - reach, 2 + 2 * reach, 2 + 2 * reach), Ink::On);
            }
        }
    }
}
