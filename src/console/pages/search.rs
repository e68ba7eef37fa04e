//! The pairing window: open for as long as this page is, or until its time is up.

use super::devices::item;
use super::{Nav, Page, write_lines};
use crate::console::ledger::Ledger;
use crate::console::list::List;
use crate::devices::{Device, Order, State, Window};
use crate::panel::{Button, Ink, Moment, Sprite, Stage, area, millis};

pub struct Search {
    opening: Order,
    since: Moment,
    /// Those up to this number are old news.
    verdicts: u64,
    list: List,
}

enum View<'a> {
    Verdict(bool, &'a str),
    Pairing(&'a Device),
    Found(Vec<&'a Device>),
    Looking,
    Closed,
}

impl Search {
    pub fn new(opening: Order) -> Self {
        Self { opening, since: Moment::ZERO, verdicts: 0, list: List::default() }
    }

    fn view<'a>(&self, ledger: &'a Ledger) -> View<'a> {
        let devices = &ledger.devices;
        let found: Vec<_> = devices.in_state(State::Found).collect();
        match (devices.in_state(State::Pairing).next(), devices.verdict_after(self.verdicts)) {
            (Some(device), _) => View::Pairing(device),
            (_, Some(verdict)) => View::Verdict(verdict.ok, &verdict.words),
            _ if devices.window.is_none() => View::Closed,
            _ if found.is_empty() => View::Looking,
            _ => View::Found(found),
        }
    }

    fn search(&mut self, at: Moment, order: Order, ledger: &mut Ledger) {
        (self.since, self.verdicts) = (at, ledger.devices.verdicts());
        // Shown as open at once; the links correct that if it cannot be.
        ledger.devices.window = Some(Window::Attended);
        ledger.order(order);
    }
}

impl Page for Search {
    fn handle_open(&mut self, at: Moment, ledger: &mut Ledger) {
        self.search(at, self.opening.clone(), ledger);
    }

    fn handle_close(&mut self, ledger: &mut Ledger) {
        ledger.order(Order::StopSearching);
    }

    fn handle_press(&mut self, at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        match (button, self.view(ledger)) {
            (Button::A, View::Verdict(true, _)) => return Nav::Back(1),
            (Button::A, View::Verdict(..) | View::Closed) => {
                self.search(at, Order::Search(Window::Attended), ledger)
            }
            (Button::A, View::Found(found)) => {
                let id = found[self.list.selected(found.len())].id.clone();
                ledger.order(Order::Pair(id));
            }
            (_, View::Found(found)) => return Nav::stay_if(self.list.handle_press(at, button, found.len())),
            _ => return Nav::Unused,
        }
        Nav::Stay
    }

    fn draw(&self, stage: &mut Stage, ledger: &Ledger) {
        const AGAIN: [(Sprite, &str); 2] = [(Sprite::KEY_A, "Search again"), (Sprite::KEY_B, "Back")];
        let (title, text, hints): (_, &str, &[_]) = match self.view(ledger) {
            View::Found(found) => {
                stage.scene.screen.heading("Choose one");
                return self.list.draw(stage, found.len(), |index| item(found[index]));
            }
            View::Verdict(true, words) => ("Done", words, &[(Sprite::KEY_A, "OK")]),
            View::Verdict(false, words) => ("Not paired", words, &AGAIN),
            View::Closed => ("Search over", "Nothing was paired.", &AGAIN),
            View::Pairing(device) => ("Pairing", &device.name, &[]),
            View::Looking => ("Searching", "Hold the device's pairing button until its light flashes.", &[]),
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
