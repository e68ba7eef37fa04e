//! The controllers that the console knows, and what can be done with each.

use super::headset::HeadsetPage;
use super::search::SearchPage;
use super::widgets::device_item;
use super::{Nav, Page, draw_choice, write_lines};
use crate::console::context::Context;
use crate::console::list::{Item, List};
use crate::console::state::State;
use crate::controls::Button;
use crate::devices::{Device, DeviceCommand, DeviceKind, DeviceState, SearchMode};
use crate::scene::{Font, Pen, Sprite, Stage};
use crate::time::Moment;

#[derive(Default)]
pub struct DevicesPage {
    list: List,
}

impl Page for DevicesPage {
    fn handle_open(&mut self, _at: Moment, context: &mut Context) {
        context.command(DeviceCommand::Look);
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let length = 1 + context.devices.known().count();
        let chosen =
            self.list.selected(length).checked_sub(1).and_then(|place| context.devices.known().nth(place));
        match (button, chosen) {
            (Button::A, Some(device)) => {
                Nav::open(DevicePage { id: device.id.clone(), list: List::default() })
            }
            (Button::A, None) => Nav::open(SearchPage::new(DeviceCommand::Search(SearchMode::Attended))),
            _ => Nav::stay_if(self.list.handle_press(at, button, length)),
        }
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        let known: Vec<_> = state.devices.known().collect();
        stage.scene.screen.heading("Devices");
        self.list.draw(stage, 1 + known.len(), |index| match index.checked_sub(1) {
            Some(place) => device_item(known[place]),
            None => Item::new("Add a device").icon(Sprite::PLUS),
        });
    }
}

struct DevicePage {
    id: String,
    list: List,
}

#[derive(Clone, Copy)]
enum Action {
    Fit,
    Record(bool),
    Assign,
    PairAgain,
    Forget,
}

fn actions(device: &Device, state: &State) -> Vec<(Action, &'static str)> {
    let recording = state
        .devices
        .headset
        .as_ref()
        .filter(|headset| headset.id == device.id)
        .and_then(|headset| headset.recording);
    let offered = [
        (device.kind == DeviceKind::Headset, (Action::Fit, "Fit and calibrate")),
        (recording == Some(false), (Action::Record(true), "Record the EEG")),
        (recording == Some(true), (Action::Record(false), "Stop recording")),
        (
            device.kind == DeviceKind::Gamepad && device.state == DeviceState::Connected,
            (Action::Assign, "Assign buttons"),
        ),
        (device.bluetooth && device.kind != DeviceKind::Phone, (Action::PairAgain, "Pair again")),
        (device.bluetooth, (Action::Forget, "Forget")),
    ];
    offered.into_iter().filter_map(|(applies, action)| applies.then_some(action)).collect()
}

impl Page for DevicePage {
    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let actions =
            context.devices.find(&self.id).map(|device| actions(device, context)).unwrap_or_default();
        let id = self.id.clone();
        match (button, actions.get(self.list.selected(actions.len()))) {
            (Button::A, None) => Nav::Back(1),
            (Button::A, Some((Action::Fit, _))) => {
                context.command(DeviceCommand::Use(id));
                Nav::open(HeadsetPage::default())
            }
            (Button::A, Some(&(Action::Record(is_on), _))) => {
                context.command(DeviceCommand::Record(is_on));
                Nav::Stay
            }
            (Button::A, Some((Action::Assign, _))) => {
                context.command(DeviceCommand::Assign(id));
                Nav::Stay
            }
            (Button::A, Some(&(action, _))) => {
                Nav::open(ConfirmForget { id, is_for_good: matches!(action, Action::Forget), is_sure: false })
            }
            _ => Nav::stay_if(self.list.handle_press(at, button, actions.len())),
        }
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        let Some(device) = state.devices.find(&self.id) else {
            stage.scene.screen.heading("Devices");
            return write_lines(&mut stage.scene.screen, "That device has gone.", 28);
        };
        let actions = actions(device, state);
        stage.scene.screen.heading(&device.name);
        self.list.draw(stage, actions.len(), |index| Item::new(actions[index].1));
        if actions.len() < 4 {
            let battery = device.battery.map(|percent| format!(", battery {percent}%")).unwrap_or_default();
            let state = if device.state == DeviceState::Connected { "Connected" } else { "Away" };
            stage.scene.screen.write(&format!("{state}{battery}"), Pen::new(Font::Small, 56).centred());
        }
    }
}

/// Starts on Keep, since this may be the only controller in the house.
struct ConfirmForget {
    id: String,
    is_for_good: bool,
    is_sure: bool,
}

impl Page for ConfirmForget {
    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        match button {
            Button::A if !self.is_sure => Nav::Back(1),
            Button::A if self.is_for_good => {
                context.command(DeviceCommand::Forget(self.id.clone()));
                Nav::Back(2)
            }
            Button::A => {
                Nav::Replace(2, Box::new(SearchPage::new(DeviceCommand::PairAgain(self.id.clone()))))
            }
            Button::Left | Button::Right => {
                self.is_sure = button == Button::Right;
                Nav::Stay
            }
            _ => Nav::Unused,
        }
    }

    fn draw(&self, stage: &mut Stage, state: &State) {
        let screen = &mut stage.scene.screen;
        let name = state.devices.find(&self.id).map_or("", |device| &device.name);
        let (title, result) = if self.is_for_good {
            ("Forget?", "will stop working")
        } else {
            ("Pair again?", "is forgotten first")
        };
        screen.heading(title);
        screen.write(name, Pen::new(Font::Body, 18).centred().may_shorten());
        screen.write(result, Pen::new(Font::Body, 30).centred());
        draw_choice(screen, ["Keep", "Forget"], self.is_sure);
    }
}
