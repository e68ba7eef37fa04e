use super::*;

fn modes() -> impl Iterator<Item = (String, [bool; 4])> {
    (0..16).map(|bits| (format!("G{bits:04b}"), [8, 4, 2, 1].map(|bit| bits & bit != 0)))
}

#[test]
fn a_bot_wins_every_mode_on_the_stated_timing() {
    for (seed, (mode, [append, forward, sound, diff])) in (0..).zip(modes()) {
        let mut bench = Bench::playing(seed, &format!("memory-blink mode={mode}"));
        let mut before = Vec::new();
        bench.play("a");
        for level in 1..=40 {
            let last_press = bench.now;
            let seen = bench.watch();
            let (flash, gap) = [(500, 125), (400, 100), (300, 75), (200, 50)][(level - 1) / 10];
            assert!(level == 1 || seen[0].at - last_press == 4000);
            assert!(
                (0..)
                    .zip(&seen)
                    .all(|(step, lit)| lit.length == flash && lit.at == seen[0].at + step * (flash + gap))
            );
            assert!(seen.len() == level);
            assert!((level < 12 || pads(&seen).starts_with(&before) == append));
            before = pads(&seen);
            let mut answer = before.clone();
            if !forward {
                answer.reverse();
            }
            bench.answer(answer);
        }
        assert_eq!(bench.play("5000").phase(), "won");
        assert_eq!(bench.score(), 40);
        let played = || {
            bench
                .scenes()
                .iter()
                .map(|(_, scene)| scene)
                .skip_while(|scene| scene.digits.to_string() == "8888")
        };
        assert_eq!(played().any(|scene| scene.note.pitch.0 > 0), sound);
        assert_eq!(
            played().flat_map(|scene| scene.lights.pads).any(|pad| pad != Rgb::OFF && pad != Rgb::WHITE),
            diff
        );
        assert_eq!(bench.stored()[0].mode, mode);
    }
}

#[test]
fn a_bot_loses_every_mode() {
    for (mode, [_, _, sound, _]) in modes() {
        let mut bench = Bench::playing(1, &format!("memory-blink mode={mode}"));
        bench.play("a").pass_round();
        assert!(bench.says("Memory Blink!"));
        assert!(bench.says(&format!("Ada ({mode}) Score:01 (HS:00)")));
        bench.fail_round();
        assert_eq!(bench.phase(), "lost");
        assert_eq!(bench.score(), 1);
        assert_eq!(bench.scene().note.pitch.0 > 0, sound);
        assert!(bench.play("a").says(&format!("Ada ({mode}) Score:00 (HS:01)")));
    }
}

#[test]
fn the_time_out_shrinks_and_restarts_at_each_press() {
    for (level, timeout) in [(2, 5000), (11, 4000), (21, 3000), (31, 2000)] {
        let mut bench = Bench::playing(1, "memory-blink");
        bench.play("a");
        for _ in 1..level {
            bench.pass_round();
        }
        let first = bench.watch()[0].what;
        bench.wait(timeout - 1);
        bench.answer([first]);
        bench.wait(timeout - 1);
        assert_eq!(bench.phase(), "answering");
        assert_eq!(bench.play("1").phase(), "lost");
        assert_eq!(bench.score(), level - 1);
    }
}

#[test]
fn with_no_screen_the_pads_choose_the_mode_and_the_digits_tell_the_scores() {
    let mut bench = Bench::new(1, false);
    let digits = |bench: &Bench| bench.scene().digits.to_string();
    assert_eq!(digits(bench.play("2000 red")), "1111");
    assert_eq!(digits(bench.play("green blue blue yellow")), "0101");
    bench.input(bench.now, down(Button::Right, Origin::SIM));
    assert_eq!(bench.play("800").phase(), "showing");
    for _ in 1..=2 {
        bench.pass_round();
    }
    assert_eq!(digits(&bench), "   2");
    bench.fail_round();
    assert_eq!(digits(bench.play("a")), "   2", "the high score");
    assert!(bench.text().is_empty());
}

/// At level 3, just as its first flash begins, and with the sequence.
fn at_third_level() -> (Bench, Vec<Pad>) {
    let reach = || {
        let mut bench = Bench::playing(1, "memory-blink");
        bench.play("a").pass_round();
        bench.pass_round();
        bench
    };
    let sequence = pads(&reach().play("1000").watch());
    let mut bench = reach();
    bench.wait(4000);
    (bench, sequence)
}

#[test]
fn an_answer_may_begin_during_the_last_flash() {
    let (mut bench, sequence) = at_third_level();
    assert!(lit_pad(bench.play("1600").scene()).is_some());
    bench.answer(sequence);
    assert_eq!((bench.phase().as_str(), bench.score()), ("showing", 3));
}

#[test]
fn pressing_along_with_the_flashes_is_too_early_and_begins_no_answer() {
    let (mut bench, sequence) = at_third_level();
    for _ in 0..3 {
        bench.tap(sequence[0].button());
        assert!(bench.says("Too early"));
        bench.wait(625);
    }
    bench.answer(sequence);
    assert_eq!((bench.phase().as_str(), bench.score()), ("showing", 3));
}
