//! Gamepads and the wired buttons on a whole console, which `sim` cannot stand in for.

use mindcade_core::console::{Console, ConsoleConfig, Input, Launch};
use mindcade_core::controls::{Button, Control, Origin, Reach, Source, Sticks};
use mindcade_core::games::{BUILT_IN_GAMES, Catalog, LuaEntry, Options};
use mindcade_core::time::millis;

use super::*;
use crate::Arcade;

#[test]
fn each_controller_holds_and_steers_for_its_own_seat_and_one_too_many_has_none() {
    let source = "-- players: 3\n-- wants: sticks\nfunction update() for seat = 1, 3 do
        score((held('up', seat) and 100 or 0) + 10 * stick(seat), seat) end end";
    let games = BUILT_IN_GAMES.with::<Arcade<AtOnce>>().unwrap();
    let (arcade, catalog) =
        (games.lua_player().unwrap(), Catalog::of_lua(LuaEntry::new("mine", Ok(source.into()))));
    let launch = Launch::new(arcade, arcade.complete(Options::NONE, &catalog).unwrap(), catalog);
    let mut now = Moment::ZERO;
    let mut console = Console::new(0, ConsoleConfig::room(false), games, now);
    console.handle(now, Input::Start(launch.into()));
    let mut scores_after = |origin, controls: &[Control]| {
        for &control in controls {
            now = now + millis(1000);
            console.handle(now, Input::Control(origin, control));
        }
        now = now + millis(100);
        console.handle(now, Input::Tick);
        console.game().unwrap().1.to_json().get("scores").map(ToString::to_string).unwrap_or_default()
    };
    let [first, second, spare] =
        [1, 2, 3].map(|number| Origin { number, source: Source::Gamepad(Reach::Wireless) });
    let wired = Origin { number: 4, source: Source::Gpio };
    for (origin, button) in [(first, Button::B), (second, Button::B), (spare, Button::A), (wired, Button::B)]
    {
        scores_after(origin, &[Control::press(button), Control::release(button)]);
    }
    let up = [Control::press(Button::Up)];
    assert_eq!(scores_after(spare, &up), "[0,0,0]");
    assert_eq!(scores_after(second, &up), "[0,100,0]");
    assert_eq!(scores_after(wired, &up), "[0,100,100]");
    assert_eq!(scores_after(second, &[Control::release(Button::Up)]), "[0,0,100]");
    assert_eq!(
        scores_after(first, &[Control::Sticks(Sticks { rightward: 0.5, ..Sticks::default() })]),
        "[5,0,100]"
    );
}

#[test]
fn with_no_screen_player_twos_button_starts_the_game_of_lights() {
    let games = BUILT_IN_GAMES.with::<Arcade<AtOnce>>().unwrap();
    let mut console = Console::new(0, ConsoleConfig::room(true), games, Moment::ZERO);
    let wired = Origin { number: 1, source: Source::Gpio };
    console.handle(Moment::ZERO + millis(5000), Input::Control(wired, Control::press(Button::B)));
    assert_eq!(console.game().unwrap().1.to_json()["cartridge"], "whack-a-light");
}
