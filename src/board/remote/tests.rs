//! Conversations with a TV. The console is playback device 4, on the TV's second input.

use mindcade_core::controls::{Control, Key};
use mindcade_core::time::{Moment, millis};

use super::playback::{Addresses, Output, Playback};

const OWN: Option<Addresses> = Some(Addresses { physical: 0x2000, logical: 4 });
const TAKES_SCREEN: &str = "4f:82:20:00 40:8e:00";

/// Each step is a message in hexadecimal, a wait in milliseconds, `plug` or `unplug`. What comes out is written
/// likewise, with `+button` and `-button`.
#[track_caller]
fn check_from(started_ms: u64, steps: &str, expected: &str) {
    let mut playback = Playback::new(Moment::ZERO + millis(120_000));
    let mut now = Moment::ZERO + millis(started_ms);
    for step in ["plug"].into_iter().chain(steps.split_whitespace()) {
        if let Ok(wait) = step.parse() {
            now = now + millis(wait);
            while let Some(due) = playback.poll_deadline().filter(|&due| due <= now) {
                playback.handle_time(due);
            }
        } else if step.ends_with("plug") {
            playback.handle_addresses(now, if step == "plug" { OWN } else { None });
        } else {
            let bytes: Vec<_> = step.split(':').map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect();
            playback.handle_message(now, &bytes);
        }
    }
    let outputs = std::iter::from_fn(|| playback.poll_output()).map(|output| match output {
        Output::Transmit(bytes) => {
            bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(":")
        }
        Output::Control(_, Control::Down(Key::Plain(button))) => format!("+{}", button.name()),
        Output::Control(_, Control::Up(Key::Plain(button))) => format!("-{}", button.name()),
        Output::Control(_, Control::Letter(letter, None)) => letter.into(),
        Output::Control(_, control) => format!("{control:?}"),
    });
    assert_eq!(outputs.collect::<Vec<_>>().join(" "), expected);
}

#[track_caller]
fn check(steps: &str, expected: &str) {
    check_from(1_000_000, steps, expected);
}

#[test]
fn a_console_that_is_switched_on_takes_the_screen_once_unless_something_is_being_watched() {
    check_from(9000, "2000 unplug plug 2000", &format!("4f:85 {TAKES_SCREEN}"));
    check_from(9000, "300 0f:82:00:00 2000", "4f:85");
    check_from(9000, "300 8f:82:10:00 2000", "4f:85");
    check("2000", "");
}

#[test]
fn it_answers_when_its_input_is_chosen_and_only_then() {
    for choice in ["0f:86:20:00", "0f:80:10:00:20:00", "5f:81:20:00"] {
        check(choice, TAKES_SCREEN);
    }
    check("0f:86:10:00 0f:80:20:00:30:00 0f:85", "");
    check("0f:86:20:00 0f:85", &format!("{TAKES_SCREEN} {TAKES_SCREEN}"));
    for leaving in ["0f:86:10:00", "8f:82:10:00", "0f:36", "04:36"] {
        check(&format!("0f:86:20:00 {leaving} 0f:85"), &format!("{TAKES_SCREEN} Gone"));
    }
}

#[test]
fn it_answers_questions_and_refuses_what_it_does_not_know() {
    check("04:8f", "40:90:00");
    check("04:8d:02", "40:8e:00");
    check("54:1a:01 54:1a:02", "45:1b:11");
    check("04:a0:00:00:f0:23", "40:00:a0:00");
    check("04:00:8e:00 f4:8f 0f:87:00:00:f0", "");
}

#[test]
fn a_held_key_is_one_press_and_is_let_go_if_its_release_is_lost() {
    check("04:45 04:44:01 400 04:44:01 400 04:44:01 100 04:45", "+green -green");
    check("04:45 04:44:00 549", "+p1");
    check("04:45 04:44:00 550", "+p1 -p1");
    check("04:45 04:44:03 04:44:04 unplug", "+yellow -yellow +red -red");
}

#[test]
fn on_a_tv_that_sends_no_releases_each_press_is_a_tap() {
    check("04:44:02 200 04:44:02", "+blue -blue +blue -blue");
}

#[test]
fn back_held_becomes_menu_held() {
    check("04:45 04:44:0d 500 04:44:0d 04:45", "+p2 -p2");
    check("04:45 04:44:0d 500 04:44:0d 500 04:44:0d 500 04:44:0d", "+p2 -p2 +menu");
    check("04:45 04:44:0d 500 04:44:0d 500 04:44:0d 04:45", "+p2 -p2 +menu -menu");
}

#[test]
fn colours_are_pads_digits_type_and_power_does_nothing() {
    check("04:44:71 04:44:72 04:44:73 04:44:74", "+blue -blue +red -red +green -green +yellow -yellow");
    check("04:44:20 04:44:29 04:44:2a", "0 9");
    check("04:41:25 04:8a:91 04:8b", "+menu -menu +p2 -p2");
    check("04:44:40 04:44:6c 0f:44:00", "");
}

#[test]
fn whatever_comes_no_button_stays_down_and_every_answer_fits_the_bus() {
    let mut random = fastrand::Rng::with_seed(27);
    let mut playback = Playback::new(Moment::ZERO);
    let mut now = Moment::ZERO;
    playback.handle_addresses(now, OWN);
    for _ in 0..20_000 {
        now = now + millis(random.u64(..700));
        let mut message: Vec<u8> = (0..random.usize(..7)).map(|_| random.u8(..)).collect();
        if random.bool() {
            message.splice(..0, [0x04, random.u8(0x44..=0x45), random.u8(..0x0e)]);
        }
        playback.handle_time(now);
        playback.handle_message(now, &message);
    }
    playback.handle_time(now + millis(550));
    let mut down = 0;
    while let Some(output) = playback.poll_output() {
        match output {
            Output::Transmit(bytes) => assert!((2..=16).contains(&bytes.len())),
            Output::Control(_, Control::Down(_)) => down += 1,
            Output::Control(_, Control::Up(_)) => down -= 1,
            Output::Control(..) => {}
        }
    }
    assert_eq!(down, 0);
}
