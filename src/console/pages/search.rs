//! The pairing window: open for as long as this page is, or until its time is up.

use super::devices::item;
use super::{Nav, Page, write_lines};
use crate::console::ledger::Ledger;
use crate::console::list::List;
use crate::controls::Button;
use crate::devices::{Device, DeviceCommand, DeviceState, SearchMode};
use crate::scene::{Ink, Sprite, Stage, area};
use crate::time::{Moment, millis};

pub struct SearchPage {
    opening: DeviceCommand,
    since: Moment,
    /// Those up to this number are old news.
    result_count: u64,
    list: List,
}

enum Step<'a> {
    Verdict(bool, &'a str),
    Pairing(&'a Device),
    Found(Vec<&'a Device>),
    Looking,
    Closed,
}

impl SearchPage {
    pub fn new(opening: DeviceCommand) -> Self {
        Self { opening, since: Moment::ZERO, result_count: 0, list: List::default() }
    }

    fn view<'a>(&self, ledger: &'a Ledger) -> Step<'a> {
        let devices = &ledger.devices;
        let found: Vec<_> = devices.in_state(DeviceState::Found).collect();
        match (devices.in_state(DeviceState::Pairing).next(), devices.result_after(self.result_count)) {
            (Some(device), _) => Step::Pairing(device),
            (_, Some(result)) => Step::Verdict(result.ok, &result.words),
            _ if devices.search.is_none() => Step::Closed,
            _ if found.is_empty() => Step::Looking,
            _ => Step::Found(found),
        }
    }

    fn search(&mut self, at: Moment, command: DeviceCommand, ledger: &mut Ledger) {
        (self.since, self.result_count) = (at, ledger.devices.result_count());
        // Shown as open at once; the links correct that if it cannot be.
        ledger.devices.search = Some(SearchMode::Attended);
        ledger.command(command);
    }
}

impl Page for SearchPage {
    fn handle_open(&mut self, at: Moment, ledger: &mut Ledger) {
        self.search(at, self.opening.clone(), ledger);
    }

    fn handle_close(&mut self, ledger: &mut Ledger) {
        ledger.command(DeviceCommand::StopSearching);
    }

    fn handle_press(&mut self, at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        match (button, self.view(ledger)) {
            (Button::A, Step::Verdict(true, _)) => return Nav::Back(1),
            (Button::A, Step::Verdict(..) | Step::Closed) => {
                self.search(at, DeviceCommand::Search(SearchMode::Attended), ledger)
            }
            (Button::A, Step::Found(found)) => {
                let id = found[self.list.selected(found.len())].id.clone();
                ledger.command(DeviceCommand::Pair(id));
            }
            (_, Step::Found(found)) => return Nav::stay_if(self.list.handle_press(at, button, found.len())),
            _ => return Nav::Unused,
        }
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, ledger: &Ledger) {
        const AGAIN: [(Sprite, &str); 2] = [(Sprite::KEY_A, "Search again"), (Sprite::KEY_B, "Back")];
        let (title, text, hints): (_, &str, &[_]) = match self.view(ledger) {
            Step::Found(found) => {
                stage.scene.screen.heading("Choose one");
                return self.list.draw(stage, found.len(), |index| item(found[index]));
            }
            Step::Verdict(true, words) => ("Done", words, &[(Sprite::KEY_A, "OK")]),
            Step::Verdict(false, words) => ("Not paired", words, &AGAIN),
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
