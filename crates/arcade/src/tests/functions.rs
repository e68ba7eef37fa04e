use mindcade_core::arcade::Shape;
use mindcade_core::colour::{Area, Colour};
use mindcade_core::controls::Button;
use mindcade_core::time::millis;
use serde_json::json;

use super::*;
use crate::saves::{Keeper, Kept};

#[test]
fn each_press_is_seen_by_one_update_and_the_shortest_tap_is_held() {
    let mut run =
        Run::start("function update() print(pressed('a'), held('p1'), pressed('a', 2)) end", 0).unwrap();
    run.frames(1).unwrap();
    run.machine.world().tap(0, Button::A, run.now);
    run.machine.world().tap(0, Button::A, run.now);
    run.frames(3).unwrap();
    assert_eq!(
        run.output(),
        ["false false false", "true true false", "true true false", "false false false"]
    );
}

#[test]
fn a_reaction_is_timed_from_the_display_that_showed_the_cue() {
    let source =
        "function update() if time() == 0 then cue() end if pressed('a') then print(reaction()) end end";
    let mut run = Run::start(source, 0).unwrap();
    run.frames(1).unwrap();
    // The first report is too late to be of this cue, and the last press comes with none.
    for shown in [Some(9000), Some(120), None] {
        if let Some(shown) = shown {
            run.machine.world().note_centre_shown(0, Moment::ZERO + millis(shown));
        }
        run.machine.world().tap(0, Button::A, Moment::ZERO + millis(431));
        run.frames(1).unwrap();
    }
    assert_eq!(run.output(), ["431", "311", "311"]);
}

#[test]
fn the_camera_moves_shapes_and_a_negative_size_reaches_back() {
    let mut run = Run::start("function draw() camera(10, -5) rect(20.9, 0, -4, 3) end", 0).unwrap();
    run.frames(2).unwrap();
    assert_eq!(run.frame.shapes, [Shape::Rectangle(Area::new(6, 5, 4, 3), Colour::WHITE)]);
}

#[test]
fn a_map_is_read_and_changed_and_has_nothing_outside_it() {
    let map = "--[[ sprite wall\nr\n]]\n--[[ map m\n# = wall\n\n#o\n#\n]]\n";
    let code = "set_tile('m', 0, 1, 'x') print(tile('m', 1, 0), tile('m', 0, 1), tile('m', 1, 1), tile('m', -0.5, 0), map_size('m'))";
    assert_eq!(printed(&format!("{map}{code}")), "o x . nil 2 2");
}

#[test]
fn a_save_comes_back_as_it_was_and_as_a_copy() {
    let code = "local t = { n = 1.5, list = { 'é', true, { 3 } }, gaps = { [3] = 1 } } save(t) t.n = 0 saved().n = 0 \
                local s = saved() print(s.n, s.list, s.gaps[2], s.gaps[3])";
    assert_eq!(printed(code), "1.5 {\"é\", true, {3}} nil 1");
}

#[test]
fn a_save_in_every_frame_is_written_every_two_seconds_and_at_the_end() {
    let mut keeper = Keeper::new(Kept::default());
    let kept = |frame: u32| Kept { level: 1, save: frame.into() };
    let writes = (0..6000).filter(|&frame| keeper.follow("mine", &kept(frame), false).is_some()).count();
    assert!((100..=110).contains(&writes), "{writes}");
    let last = keeper.follow("mine", &kept(6000), true).unwrap();
    assert_eq!(
        last.applied_to(Some(&json!({ "other": 1 }))),
        json!({ "other": 1, "mine": { "level": 1, "save": 6000 } })
    );
}

#[test]
fn a_seed_decides_the_whole_run() {
    let source = "t = {} function update() t[math.random(50)] = { math.sin(math.random()) } \
                  local sum = 0 for key, item in t do sum = sum / 2 + key * item[1] end print(sum) end";
    let output = |seed| {
        let mut run = Run::start(source, seed).unwrap();
        run.frames(300).unwrap();
        run.output()
    };
    assert_eq!(output(1), output(1));
    assert_ne!(output(1), output(2));
}

#[test]
fn a_debugger_sees_globals_and_top_level_locals() {
    let source = "local x, ship = 1, { y = 2 }\nname = 'a'\nlocal function f() end\nfunction update() x += 1 end -- last";
    let mut machine = Machine::new(World::with_defaults(load(source).unwrap()), &[], 0, true).unwrap();
    machine.run_frame(Moment::ZERO).unwrap();
    let variables: Vec<_> =
        machine.variables().into_iter().map(|(name, value)| format!("{name} {value}")).collect();
    assert_eq!(variables, ["name \"a\"", "ship {y = 2}", "x 2"]);
}
