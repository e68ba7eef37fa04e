//! When there is music, and who plays it.

use super::*;
use crate::console::SoundEvent;
use crate::controls::{Mind, Reading};
use crate::stage::Tune;

fn tune(bench: &Bench) -> Option<Tune> {
    let music = bench.scene().music.as_ref()?;
    Tune::ALL.into_iter().find(|tune| tune.music().score == music.score)
}

#[test]
fn the_menus_have_music_until_it_is_turned_down_or_muted_or_the_console_is_idle() {
    let mut bench = Bench::at_home(&[]);
    assert_eq!(tune(bench.play("57000")), Some(Tune::Home));
    assert_eq!(tune(bench.play("5000")), None);
    assert_eq!(bench.play("400000").console().poll_deadline(), None);
    assert_eq!(tune(bench.play("a [Settings] a [Effects: 20%]")), Some(Tune::Home));
    assert_eq!(tune(bench.play("[Music: 0%]")), None);
    assert_eq!(tune(bench.play("[Music: 20%] [Sound: Muted]")), None);
}

#[test]
fn memory_trials_have_none_and_their_last_screens_have() {
    for game in ["simon", "memory-blink", "span", "nback mode=solo", "nback mode=dual"] {
        let mut bench = Bench::playing(1, game);
        bench.station.environment.scenes.clear();
        bench.play("a 3000");
        assert!(bench.scenes().iter().all(|(_, scene)| scene.music.is_none()), "{game}");
    }
    let mut bench = Bench::playing(1, "simon");
    bench.play("a").fail_round();
    assert_eq!(tune(bench.play("4000")), Some(Tune::Results));
}

#[test]
fn the_dungeons_theme_opens_in_attention_and_stops_in_a_pause() {
    let mut bench = Bench::playing(1, "mindzone map=dungeon");
    for mind in [Mind::Neutral, Mind::Attention, Mind::Neutral] {
        bench.send(Input::Mind(Reading::new(mind, 50, true))).play("100");
        assert_eq!(tune(&bench), Some(Tune::Dungeon));
        assert_eq!(bench.scene().music.as_ref().unwrap().is_open, mind == Mind::Attention);
    }
    assert_eq!(tune(bench.play("menu")), None);
}

#[test]
fn one_page_plays_it_and_only_where_there_is_no_sound_card() {
    let phone = Origin { number: 2, source: Source::Browser(Reach::Wireless) };
    let mut bench = Bench::at_home(&[]);
    for (event, player) in [
        (SoundEvent::Buzzer(true), None),
        (SoundEvent::Page(phone, true), Some(phone)),
        (SoundEvent::Page(BROWSER, true), Some(BROWSER)),
        (SoundEvent::Card(true), None),
    ] {
        assert_eq!(bench.send(Input::Sound(event)).scene().music_page, player, "{event:?}");
    }
}
