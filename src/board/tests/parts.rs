//! Whole games through the output drivers, with and without faults.

use mindcade_core::console::{Display, Input};
use mindcade_core::controls::{Control, Origin, Sticks};
use mindcade_core::mono::Screen;
use mindcade_core::painters::paint_mono;
use mindcade_core::scene::{Glow, Scene, View};
use mindcade_core::stage::{Lights, Rgb};
use mindcade_core::time::{Moment, millis};

use super::player::{Player, scenes};
use super::*;
use crate::board::buzzer::Buzzer;
use crate::board::digits::Tm1637;
use crate::board::oled::Oled;
use crate::board::output::{Output, OutputSupervisor};
use crate::board::pixels::Pixels;
use crate::board::{PartError, tv};
use crate::config::Config;
use crate::config::board::OledController;

/// Shows every scene, and every seventh with a bus error part-way. Then pulls the plug for a while,
/// and at the end stops the daemon. `shows` says whether the chip has the scene.
pub fn check_part<T, O: Output>(
    bus: &Shared<T>,
    open: impl FnMut() -> Result<O, PartError>,
    shows: impl Fn(&T, &Scene) -> bool,
) {
    let (context, _) = context();
    let scenes = scenes();
    let mut now = Moment::ZERO;
    let mut supervisor = OutputSupervisor::new("part", open, context.clone());
    let mut health = context.health.subscribe();
    let mut random = fastrand::Rng::with_seed(1);
    let mut faults = 0;
    for (number, pair) in scenes.windows(2).enumerate() {
        bus.fail(if number % 7 == 3 {
            Failing::After(random.u32(..2) * random.u32(..200))
        } else {
            Failing::No
        });
        let due = supervisor.update(&pair[1], O::differs(&pair[0], &pair[1]), now);
        bus.fail(Failing::No);
        if !context.health.conditions()["part"].ok {
            faults += 1;
            now = due;
            supervisor.update(&pair[1], false, now);
        }
        assert!(shows(&bus.chip(), &pair[1]), "scene {number}");
    }
    assert!(faults > 0);

    bus.fail(Failing::Always);
    let mut tries = 0;
    let mut complaints = 0;
    let until = now + millis(60_000);
    while now < until {
        health.mark_unchanged();
        now = supervisor.update(&scenes[0], true, now);
        tries += 1;
        complaints += u32::from(health.has_changed().unwrap());
    }
    assert!((15..30).contains(&tries), "{tries} tries, {complaints} complaints");
    assert!(complaints == 1, "{tries} tries, {complaints} complaints");
    bus.fail(Failing::No);
    supervisor.update(&scenes[0], false, now);
    assert!(shows(&bus.chip(), &scenes[0]));
    assert!(context.health.conditions()["part"].ok);
    drop(supervisor);
    assert!(shows(&bus.chip(), &Scene::default()), "dark and silent at exit");
}

fn latched(config: &str, lights: Lights, brightness: u8) -> Vec<u8> {
    let chain = Shared::new(ws2812::Chain::default());
    let config = Config::parse(config).unwrap();
    Pixels::new(chain.clone(), &config.pixels, context().0.send_event)
        .show(&Scene { lights, brightness, ..Scene::default() })
        .unwrap();
    chain.chip().0.clone()
}

#[test]
fn the_leds_show_every_scene() {
    let chain = Shared::new(ws2812::Chain::default());
    let config = Config::parse("pixels.max_milliamps = 660").unwrap();
    let open = || Ok(Pixels::new(chain.clone(), &config.pixels, context().0.send_event));
    check_part(&chain, open, |chain, Scene { lights, .. }| {
        let in_order = [&lights.pads, &lights.score[..3], &[lights.centre], &lights.score[3..]].concat();
        let wanted = in_order.iter().flat_map(|&Rgb(red, green, blue)| [green, red, blue]);
        let is_close = |(level, &sent): (u8, &u8)| {
            (255.0 * (f64::from(level) / 255.0).powf(2.2) - f64::from(sent)).abs() < 1.0
        };
        chain.0.len() == 33 && wanted.zip(&chain.0).all(is_close)
    });
}

#[test]
fn order_white_ranges_and_brightness_follow_the_config() {
    let lights = Lights { centre: Rgb(255, 128, 24), ..Lights::default() };
    assert_eq!(latched("pixels.order = 'BRG'", lights, 100)[21..24], [2, 255, 56]);
    assert_eq!(latched("", lights, 20)[21..24], [12, 51, 1]);
    let ring = latched("[pixels]\norder = 'grbw'\ncentre = '11-13'", lights, 100);
    assert_eq!(ring[44..56], [54, 253, 0, 2].repeat(3));
    assert!(ring[..44].iter().chain(&ring[56..]).all(|&level| level == 0));
}

#[test]
fn full_white_stays_under_the_current_cap() {
    let levels =
        latched("[pixels]\nmax_milliamps = 500\ncentre = '11-70'", Lights::from_all([Rgb::WHITE; 11]), 100);
    let milliamps: f64 = levels.iter().map(|&level| 20.0 * f64::from(level) / 255.0).sum();
    assert!((475.0..=500.0).contains(&milliamps), "{milliamps}");
}

#[test]
fn the_console_hears_when_the_centre_was_written() {
    let (context, events) = context();
    let mut pixels =
        Pixels::new(Shared::new(ws2812::Chain::default()), &Default::default(), context.send_event);
    let heard = [Rgb::OFF, Rgb::AMBER, Rgb::WHITE, Rgb::OFF, Rgb::AMBER].map(|centre| {
        pixels.show(&Scene { lights: Lights { centre, ..Lights::default() }, ..Scene::default() }).unwrap();
        matches!(events.try_recv(), Ok(BoardEvent::CentreShown(Display::Leds, _)))
    });
    assert_eq!(heard, [false, true, false, false, true]);
}

fn columns_of(scene: &Scene) -> [u64; 128] {
    let mut screen = Screen::default();
    paint_mono(&mut screen, &scene.view, scene.style);
    *screen.columns()
}

#[test]
fn either_oled_shows_every_scene_at_either_address_either_way_up() {
    for (controller, address, rotation) in
        [("ssd1306", 0x3c, 0), ("ssd1306", 0x3d, 180), ("sh1106", 0x3d, 0), ("sh1106", 0x3c, 180)]
    {
        let config = Config::parse(&format!("[oled]\ncontroller = '{controller}'\nrotation = {rotation}"))
            .unwrap()
            .oled;
        let module = Shared::new(ssd1306::Module::new(config.controller, address));
        check_part(
            &module,
            || Oled::open(module.clone(), &config),
            |module, scene| {
                let glass = module.glass();
                let columns = columns_of(scene);
                (0..128).all(|x| {
                    columns[x] == if rotation == 0 { glass[x] } else { glass[127 - x].reverse_bits() }
                })
            },
        );
    }
}

#[test]
fn the_oled_is_sent_only_changes_drifts_when_dim_and_recovers_from_a_power_dip() {
    let module = Shared::new(ssd1306::Module::new(OledController::Ssd1306, 0x3c));
    let (context, events) = context();
    let mut supervisor =
        OutputSupervisor::new("oled", || Oled::open(module.clone(), &Default::default()), context);
    let mut scene = Scene { brightness: 100, view: View::SwitchingOff(10), ..Scene::default() };
    let mut now = supervisor.update(&scene, true, Moment::ZERO);
    let before = columns_of(&scene).map(u64::to_le_bytes);
    scene.view = View::SwitchingOff(11);
    let after = columns_of(&scene).map(u64::to_le_bytes);
    let changed =
        before.as_flattened().iter().zip(after.as_flattened()).filter(|(old, new)| old != new).count();
    now = supervisor.update(&scene, true, now);
    assert!(changed > 0);
    assert_eq!(module.chip().data_bytes, 1024 + changed);

    *module.chip() = ssd1306::Module::new(OledController::Ssd1306, 0x3c);
    for _ in 0..2 {
        now = supervisor.update(&scene, false, now);
    }
    assert_eq!(module.chip().glass(), columns_of(&scene));
    assert!(matches!(
        events.try_iter().collect::<Vec<_>>()[..],
        [BoardEvent::Screen(true), BoardEvent::Screen(false), BoardEvent::Screen(true)]
    ));

    let bright = module.chip().contrast;
    scene.glow = Glow::Dim;
    for _ in 0..20 {
        now = supervisor.update(&scene, false, now);
    }
    assert!(module.chip().contrast < bright / 10);
    assert_eq!(module.chip().glass()[1..], columns_of(&scene)[..127]);
}

#[test]
fn the_digits_show_every_scene_and_are_missed_when_unplugged() {
    let chip = Shared::new(tm1637::Chip::default());
    let open = || Ok(Tm1637::new(chip.released(), &Default::default()));
    check_part(&chip, open, |chip, scene| chip.segments() == scene.digits.segments());
    chip.chip().is_unplugged = true;
    assert!(
        open().unwrap().show(&Scene::default()).unwrap_err().to_string().contains("CLK on header pin 18")
    );
}

#[test]
fn either_buzzer_sounds_every_scene() {
    let channel = Shared::new(pwm::Channel::default());
    check_part(
        &channel,
        || Ok(Buzzer::passive(Box::new(channel.clone()))),
        |channel, scene| channel.hertz() == scene.note.pitch.0,
    );

    let pin = Shared::new(false);
    let open = || {
        let pin = pin.clone();
        Ok(Buzzer::active(Box::new(move |on| pin.operate().map(|mut level| *level = on))))
    };
    check_part(&pin, open, |&is_on, scene| is_on == (scene.note.pitch.0 > 0));
}

#[test]
fn only_a_buzzer_with_notes_counts_as_a_way_to_speak() {
    let events_of = |open: &dyn Fn() -> Buzzer| {
        let (context, events) = context();
        OutputSupervisor::new("buzzer", || Ok(open()), context).update(&Scene::default(), true, Moment::ZERO);
        events.try_iter().collect::<Vec<_>>()
    };
    let passive = || Buzzer::passive(Box::new(Shared::new(pwm::Channel::default())));
    assert_eq!(events_of(&passive), [BoardEvent::Buzzer(true), BoardEvent::Buzzer(false)]);
    assert_eq!(events_of(&|| Buzzer::active(Box::new(|_| Ok(())))), []);
}

#[test]
fn mindzone_gets_thirty_frames_a_second_through_the_bus() {
    for game in ["mindzone", "mindzone map=dungeon difficulty=hard"] {
        let module = Shared::new(ssd1306::Module::new(OledController::Ssd1306, 0x3c));
        let mut oled = Oled::open(module.clone(), &Default::default()).unwrap();
        let mut player = Player::new();
        player.start(game);
        let sticks = Sticks { forward: 1.0, rightward: 0.0, turn: 0.37 };
        player.station.handle(Moment::ZERO, Input::Control(Origin::SIM, Control::Sticks(sticks)));
        let clocks = (0..2000).map(|_| {
            module.chip().clocks = 0;
            player.play("33");
            oled.show(player.station.console().scene()).unwrap();
            module.chip().clocks
        });
        assert!((3000..400_000 / 30).contains(&clocks.max().unwrap()));
    }
}

/// Shows each picture at the next multiple of 20 ms.
struct Refreshing(Moment);

impl tv::Video for Refreshing {
    fn sound_port(&self) -> Option<usize> {
        None
    }

    fn describe(&self) -> String {
        String::new()
    }

    fn flip_to(&mut self, _: &[mindcade_core::colour::Colour]) -> std::io::Result<Moment> {
        self.0 = self.0 + millis(20);
        Ok(self.0)
    }

    fn is_still_there(&self) -> std::io::Result<bool> {
        Ok(true)
    }
}

#[test]
fn the_console_hears_at_which_flip_the_centre_reached_the_tv() {
    let (context, events) = context();
    let mut tv =
        tv::Tv::open(|| Ok(Refreshing(Moment::ZERO)), Default::default(), context.send_event).unwrap();
    for centre in [Rgb::OFF, Rgb::AMBER, Rgb::WHITE, Rgb::OFF, Rgb::AMBER] {
        tv.show(&Scene { lights: Lights { centre, ..Lights::default() }, ..Scene::default() }).unwrap();
    }
    let expected = [40, 100].map(|at| BoardEvent::CentreShown(Display::Tv, Moment::ZERO + millis(at)));
    assert_eq!(events.try_iter().collect::<Vec<_>>(), expected);
}
