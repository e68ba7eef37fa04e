//! The Devices menu and the prompts, with the links' side played by hand.

use super::pictures::check;
use super::*;
use crate::devices::{
    Assigning, CommandResult, Device, DeviceCommand, DeviceKind, DeviceState, Devices, RadioState, SearchMode,
};
use crate::text::{literal, text};

pub fn device(name: &str, kind: DeviceKind, state: DeviceState, battery: Option<u8>) -> Device {
    Device { id: name.to_uppercase(), name: name.into(), kind, state, battery, bluetooth: true }
}

impl Bench {
    pub fn links(&mut self, change: impl FnOnce(&mut Devices)) -> &mut Self {
        let mut devices = Devices { radio: RadioState::Ready, ..self.console().state.devices.clone() };
        change(&mut devices);
        self.send(Input::Devices(devices.into()));
        self.play("1")
    }

    pub fn commands(&mut self) -> Vec<DeviceCommand> {
        std::mem::take(&mut self.station.environment.commands)
    }
}

#[test]
fn a_gamepad_is_found_paired_and_forgotten() {
    let mut bench = Bench::at_home(&[]);
    check("devices-tile", bench.play("[Devices]"));
    check("searching", bench.play("a a"));
    assert_eq!(bench.commands(), [DeviceCommand::Look, DeviceCommand::Search(SearchMode::Attended)]);
    bench.links(|devices| {
        devices.list = vec![
            device("HMSoft", DeviceKind::Module, DeviceState::Found, None),
            device("Xbox Wireless Controller", DeviceKind::Gamepad, DeviceState::Found, None),
        ]
    });
    check("found", bench.play("down"));
    let id = || "XBOX WIRELESS CONTROLLER".to_owned();
    assert_eq!(bench.play("a").commands(), [DeviceCommand::Pair(id())]);
    let words = text("pairing-refused");
    check(
        "not-paired",
        bench.links(|devices| {
            devices.result = Some(CommandResult { number: 1, command: None, ok: false, words })
        }),
    );
    assert!(bench.play("a").says("Choose one"));

    bench.links(|devices| {
        devices.list = vec![
            device("Xbox Wireless Controller", DeviceKind::Gamepad, DeviceState::Connected, Some(80)),
            device("Zoë's phone", DeviceKind::Phone, DeviceState::Away, None),
        ];
        devices.result = Some(CommandResult {
            number: 2,
            command: None,
            ok: true,
            words: text("device-ready").with("name", literal("It")),
        });
    });
    check("devices", bench.play("a"));
    assert_eq!(bench.commands(), [DeviceCommand::Search(SearchMode::Attended), DeviceCommand::StopSearching]);
    check("device", bench.play("down a"));
    assert_eq!(bench.play("up a a").commands(), [], "the question starts on Keep");
    assert_eq!(bench.play("a right a").commands(), [DeviceCommand::Forget(id())]);
    assert_eq!(
        bench.play("a down a right a menu").commands(),
        [DeviceCommand::PairAgain(id()), DeviceCommand::StopSearching]
    );
}

#[test]
fn a_phone_is_accepted_only_on_purpose_and_never_interrupts_a_game() {
    let asking = |devices: &mut Devices| {
        devices.list = vec![device("Pixel 8", DeviceKind::Phone, DeviceState::Asking, None)]
    };
    let mut bench = Bench::at_home(&[]);
    check("phone-asks", bench.play("400000").links(asking));
    assert_eq!(bench.play("a").commands(), [DeviceCommand::Forget("PIXEL 8".into())]);
    assert_eq!(bench.play("right a").commands(), [DeviceCommand::Pair("PIXEL 8".into())]);

    let mut bench = Bench::playing(1, "simon");
    assert_eq!(bench.links(asking).play("right a").commands(), []);
    assert_eq!(bench.phase(), "showing");
}

#[test]
fn a_lesson_covers_the_menus() {
    let question =
        Assigning { name: "USB Joystick".into(), step: 4, steps: 9, wanted: text("assign-bottom-button") };
    let mut bench = Bench::at_home(&[]);
    check("assigning", bench.links(|devices| devices.assigning = Some(question)));
    assert_eq!(bench.play("a b").commands(), [DeviceCommand::StopAssigning]);
}

#[test]
fn only_a_console_that_nobody_can_operate_opens_the_window_by_itself() {
    let pad = || vec![device("Pad", DeviceKind::Gamepad, DeviceState::Away, None)];
    for (is_allowed, before, list, opens) in [
        (true, "3000", vec![], true),
        (false, "3000", vec![], false),
        (true, "3000 b", vec![], false),
        (true, "3000", pad(), false),
        (true, "70000", vec![], false),
    ] {
        let mut bench = Bench::new(1, true);
        if is_allowed {
            bench.send(Input::AllowWelcome);
        }
        let commands = bench.play(before).links(|devices| devices.list = list).links(|_| ()).commands();
        assert_eq!(
            commands,
            Vec::from_iter(opens.then_some(DeviceCommand::Search(SearchMode::Welcome))),
            "{before}"
        );
    }
    let mut bench = Bench::at_home(&[]);
    check("welcome", bench.links(|devices| devices.search = Some(SearchMode::Welcome)));
    assert_eq!(bench.play("a").commands(), [DeviceCommand::StopSearching]);
}

#[test]
fn a_press_is_remembered_across_a_restart() {
    let mut bench = Bench::new(1, true);
    bench.play("3000 b");
    let mut bench = bench.restarted();
    bench.send(Input::AllowWelcome);
    assert_eq!(bench.links(|_| ()).commands(), []);
}
