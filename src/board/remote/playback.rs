//! The console as a CEC playback device: what it answers, and which keys it takes. This does no I/O.
//!
//! A TV sends its remote's keys only to the "active source", and some only while that says that its menu is open.

use std::collections::VecDeque;
use std::time::Duration;

use mindcade_core::controls::{Button, Control, Pad};
use mindcade_core::time::Moment;

/// A held key is repeated within 500 ms, so the standard takes this much silence for its release.
const RELEASE_AFTER: Duration = Duration::from_millis(550);
/// Many remotes pass on only the arrows, OK and Back, so Back held for this long is Menu.
const BACK_AS_MENU: Duration = Duration::from_secs(1);
/// A device must answer within a second, and a busy bus takes a little longer.
const ANSWER_PATIENCE: Duration = Duration::from_millis(1500);

const TV: u8 = 0;
/// This address is everybody as a destination, and a device with no address as a sender.
const BROADCAST: u8 = 15;

const FEATURE_ABORT: u8 = 0x00;
const GIVE_DECK_STATUS: u8 = 0x1a;
const DECK_STATUS: u8 = 0x1b;
const STANDBY: u8 = 0x36;
const PLAY: u8 = 0x41;
const DECK_CONTROL: u8 = 0x42;
const USER_CONTROL_PRESSED: u8 = 0x44;
const USER_CONTROL_RELEASED: u8 = 0x45;
const ROUTING_CHANGE: u8 = 0x80;
const ROUTING_INFORMATION: u8 = 0x81;
const ACTIVE_SOURCE: u8 = 0x82;
const REQUEST_ACTIVE_SOURCE: u8 = 0x85;
const SET_STREAM_PATH: u8 = 0x86;
const VENDOR_REMOTE_BUTTON_DOWN: u8 = 0x8a;
const VENDOR_REMOTE_BUTTON_UP: u8 = 0x8b;
const MENU_REQUEST: u8 = 0x8d;
const MENU_STATUS: u8 = 0x8e;
const GIVE_POWER_STATUS: u8 = 0x8f;
const REPORT_POWER_STATUS: u8 = 0x90;

const POWER_ON: u8 = 0;
const MENU_ACTIVATED: u8 = 0;
const DECK_PLAYING: u8 = 0x11;
const STATUS_REQUEST_OFF: u8 = 2;
const UNRECOGNISED_OPCODE: u8 = 0;
/// Samsung's own code for its Return key.
const SAMSUNG_RETURN: u8 = 0x91;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Addresses {
    /// The way from the TV to this socket, with the number of one input in each of the four nibbles.
    pub physical: u16,
    pub logical: u8,
}

#[derive(Debug, PartialEq)]
pub enum Output {
    Transmit(Vec<u8>),
    Control(Moment, Control),
}

pub struct Playback {
    addresses: Option<Addresses>,
    introduction: Introduction,
    is_active_source: bool,
    has_heard_tv: bool,
    /// Some TVs never say that a key is up. Until this one has, each press is a whole tap.
    reports_releases: bool,
    held: Option<HeldKey>,
    outputs: VecDeque<Output>,
}

/// A console that has just been switched on asks for the screen, unless something else is being watched.
#[derive(Clone, Copy)]
enum Introduction {
    AllowedUntil(Moment),
    AskedUntil(Moment),
    Over,
}

struct HeldKey {
    code: u8,
    /// The button that is down for this key, if any.
    button: Option<Button>,
    since: Moment,
    last_heard: Moment,
}

impl Playback {
    pub fn new(may_introduce_until: Moment) -> Self {
        Self {
            addresses: None,
            introduction: Introduction::AllowedUntil(may_introduce_until),
            is_active_source: false,
            has_heard_tv: false,
            reports_releases: false,
            held: None,
            outputs: VecDeque::new(),
        }
    }

    /// Which of the TV's inputs the console is behind, from 1.
    pub fn tv_input(&self) -> Option<u16> {
        self.addresses.map(|addresses| addresses.physical >> 12)
    }

    pub fn has_heard_tv(&self) -> bool {
        self.has_heard_tv
    }

    pub fn handle_addresses(&mut self, at: Moment, addresses: Option<Addresses>) {
        self.addresses = addresses;
        match (addresses, self.introduction) {
            (None, _) => self.release(at),
            (Some(_), Introduction::AllowedUntil(until)) if at < until => {
                self.introduction = Introduction::AskedUntil(at + ANSWER_PATIENCE);
                self.send(BROADCAST, &[REQUEST_ACTIVE_SOURCE]);
            }
            (Some(_), _) => {}
        }
    }

    pub fn handle_message(&mut self, at: Moment, message: &[u8]) {
        let (Some(own), [header, body @ ..]) = (self.addresses, message) else { return };
        let (sender, destination) = (header >> 4, header & 0x0f);
        self.has_heard_tv |= sender == TV;
        if destination == BROADCAST {
            self.handle_broadcast(at, own.physical, body);
        } else if sender != BROADCAST {
            self.handle_request(at, sender, body);
        }
    }

    pub fn handle_time(&mut self, now: Moment) {
        if self.held.as_ref().is_some_and(|held| now >= held.last_heard + RELEASE_AFTER) {
            self.release(now);
        }
        if matches!(self.introduction, Introduction::AskedUntil(until) if now >= until) {
            self.take_screen();
        }
    }

    pub fn poll_deadline(&self) -> Option<Moment> {
        let release = self.held.as_ref().map(|held| held.last_heard + RELEASE_AFTER);
        match self.introduction {
            Introduction::AskedUntil(until) => Some(release.map_or(until, |release| release.min(until))),
            Introduction::AllowedUntil(_) | Introduction::Over => release,
        }
    }

    pub fn poll_output(&mut self) -> Option<Output> {
        self.outputs.pop_front()
    }

    fn handle_broadcast(&mut self, at: Moment, physical: u16, body: &[u8]) {
        match *body {
            [SET_STREAM_PATH | ROUTING_INFORMATION, high, low, ..]
            | [ROUTING_CHANGE, _, _, high, low, ..] => {
                if u16::from_be_bytes([high, low]) == physical {
                    self.take_screen()
                } else {
                    self.lose_screen(at)
                }
            }
            [ACTIVE_SOURCE | STANDBY, ..] => self.lose_screen(at),
            [REQUEST_ACTIVE_SOURCE, ..] if self.is_active_source => self.take_screen(),
            _ => {}
        }
    }

    fn handle_request(&mut self, at: Moment, sender: u8, body: &[u8]) {
        match *body {
            [USER_CONTROL_PRESSED, code, ..] => self.handle_key(at, code),
            [USER_CONTROL_RELEASED, ..] => {
                self.reports_releases = true;
                self.release(at);
            }
            [VENDOR_REMOTE_BUTTON_DOWN, SAMSUNG_RETURN, ..] => self.tap(at, Button::B),
            // Some TVs send their Play, Pause and Stop keys as commands to a recorder.
            [PLAY | DECK_CONTROL, ..] => self.tap(at, Button::Menu),
            [GIVE_POWER_STATUS, ..] => self.send(sender, &[REPORT_POWER_STATUS, POWER_ON]),
            [MENU_REQUEST, ..] => self.send(sender, &[MENU_STATUS, MENU_ACTIVATED]),
            [GIVE_DECK_STATUS, STATUS_REQUEST_OFF, ..] => {}
            [GIVE_DECK_STATUS, ..] => self.send(sender, &[DECK_STATUS, DECK_PLAYING]),
            // The console stays on when the TV goes off, since phones may be playing on it.
            [STANDBY, ..] => self.lose_screen(at),
            [] | [FEATURE_ABORT | VENDOR_REMOTE_BUTTON_UP, ..] => {}
            [opcode, ..] => self.send(sender, &[FEATURE_ABORT, opcode, UNRECOGNISED_OPCODE]),
        }
    }

    fn handle_key(&mut self, at: Moment, code: u8) {
        if let Some(held) = self.held.as_mut().filter(|held| held.code == code) {
            held.last_heard = at;
            if held.button == Some(Button::B) && at >= held.since + BACK_AS_MENU {
                held.button = Some(Button::Menu);
                self.control(at, Control::release(Button::B));
                self.control(at, Control::press(Button::Menu));
            }
            return;
        }
        self.release(at);
        let button = button(code);
        self.held = Some(HeldKey { code, button, since: at, last_heard: at });
        if let Some(control) = button.map(Control::press).or(digit(code)) {
            // The TV shows the console, though it may have said so before the service last started.
            self.is_active_source = true;
            self.control(at, control);
        }
        if !self.reports_releases {
            self.release(at);
        }
    }

    fn release(&mut self, at: Moment) {
        if let Some(HeldKey { button: Some(button), .. }) = self.held.take() {
            self.control(at, Control::release(button));
        }
    }

    fn tap(&mut self, at: Moment, button: Button) {
        self.control(at, Control::press(button));
        self.control(at, Control::release(button));
    }

    fn take_screen(&mut self) {
        self.introduction = Introduction::Over;
        let Some(Addresses { physical, .. }) = self.addresses else { return };
        let [high, low] = physical.to_be_bytes();
        self.is_active_source = true;
        self.send(BROADCAST, &[ACTIVE_SOURCE, high, low]);
        self.send(TV, &[MENU_STATUS, MENU_ACTIVATED]);
    }

    fn lose_screen(&mut self, at: Moment) {
        self.introduction = Introduction::Over;
        self.release(at);
        if std::mem::take(&mut self.is_active_source) {
            self.control(at, Control::Gone);
        }
    }

    fn control(&mut self, at: Moment, control: Control) {
        self.outputs.push_back(Output::Control(at, control));
    }

    fn send(&mut self, destination: u8, body: &[u8]) {
        if let Some(Addresses { logical, .. }) = self.addresses {
            self.outputs.push_back(Output::Transmit([&[logical << 4 | destination], body].concat()));
        }
    }
}

/// The button that one of CEC's "UI commands" stands for.
fn button(code: u8) -> Option<Button> {
    Some(match code {
        // Select and Enter.
        0x00 | 0x2b => Button::A,
        0x01 => Button::Up,
        0x02 => Button::Down,
        0x03 => Button::Left,
        0x04 => Button::Right,
        0x0d | SAMSUNG_RETURN => Button::B,
        // The five kinds of menu; then Play, Stop, Pause and Play/Pause.
        0x09..=0x0b | 0x10 | 0x11 | 0x44..=0x46 | 0x61 => Button::Menu,
        0x71 => Pad::Blue.button(),
        0x72 => Pad::Red.button(),
        0x73 => Pad::Green.button(),
        0x74 => Pad::Yellow.button(),
        _ => return None,
    })
}

/// The number keys type the PIN.
fn digit(code: u8) -> Option<Control> {
    const ZERO: u8 = 0x20;
    let digit = char::from_digit(code.checked_sub(ZERO)?.into(), 10)?;
    Some(Control::Letter(digit, None))
}
