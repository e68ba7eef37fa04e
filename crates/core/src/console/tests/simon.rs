use super::*;
use crate::stage::Hertz;

#[test]
fn a_bot_wins_every_mode_and_target() {
    let classics = [8, 14, 20, 31].map(|target| (format!("classic target={target}"), target));
    for (mode, target) in [("standard".into(), 10), ("retry".into(), 10)].into_iter().chain(classics) {
        let mut bench = Bench::playing(target, &format!("simon mode={mode}"));
        assert!(bench.says("Press to start"));
        bench.play("a");
        let mut before = Vec::new();
        for round in 1..=target {
            assert!(bench.says("Playing"));
            assert!(bench.says(&format!("Round {round}")));
            let seen = pads(&bench.pass_round());
            assert_eq!(seen[..seen.len() - 1], before);
            before = seen;
        }
        assert_eq!(bench.phase(), "won");
        assert_eq!(bench.score(), target as i64);
        assert!(bench.says("You win!"));
        assert!(bench.says("Saved"));
        let won_at = bench.now;
        bench.play("green red 20000");
        assert_eq!(bench.flashes(won_at + 1, lit_pad), [], "nothing is played after the win");
        assert_eq!(bench.stored().len(), 1);
    }
}

#[test]
fn a_mistake_buzzes_and_ends_the_game() {
    for mode in ["standard", "classic"] {
        let mut bench = Bench::playing(2, &format!("simon mode={mode}"));
        bench.play("a").pass_round();
        bench.fail_round();
        assert_eq!(bench.phase(), "lost");
        assert_eq!(bench.score(), 1);
        assert_eq!(bench.scene().note.pitch, Hertz(42));
        assert!(bench.says("Try again") && bench.says("Wrong pad") && !bench.says("New record!"));
        assert_eq!(bench.play("a").phase(), "showing");
    }
}

#[test]
fn retry_replays_the_round_and_counts_the_mistake() {
    let mut bench = Bench::playing(3, "simon mode=retry");
    bench.play("a").pass_round();
    let missed = pads(&bench.fail_round());
    assert_eq!(pads(&bench.pass_round()), missed);
    for _ in 3..=10 {
        bench.pass_round();
    }
    assert_eq!(bench.stored()[0].rows[0].outcome.measures["mistakes"], 1);
}

#[test]
fn standard_flashes_once_a_second_in_three_shades_and_waits_for_ever() {
    let mut bench = Bench::playing(4, "simon");
    let before_start = shade(bench.play("green 500").scene().lights.pads[0]);
    assert_eq!(bench.phase(), "ready");
    let in_play = shade(bench.play("a red").scene().lights.pads[1]);
    assert!(0 < before_start);
    assert!(before_start < in_play);
    assert!(in_play < 255);
    for _ in 1..=8 {
        bench.pass_round();
    }
    let seen = bench.watch();
    assert!(seen.windows(2).all(|pair| pair[1].at - pair[0].at == 1000 && pair[0].length == 150));
    for (_, scene) in bench.scenes() {
        assert_eq!(
            scene.note.pitch.0,
            lit_pad(scene).map_or(scene.note.pitch.0, |pad| [415, 310, 252, 209][pad as usize])
        );
    }
    bench.wait(3_600_000);
    let wrong = Pad::ALL.into_iter().find(|&pad| pad != seen[0].what);
    bench.answer(wrong);
    assert_eq!(bench.phase(), "answering", "the press that wakes the screen is not played");
    bench.answer(pads(&seen));
    assert_eq!(bench.score(), 9);
}

#[test]
fn classic_speeds_up_and_times_out() {
    let mut bench = Bench::playing(5, "simon mode=classic target=31");
    bench.play("a");
    for length in 1..=15 {
        let last_press = bench.now;
        let seen = bench.pass_round();
        let flash = [420, 320, 220][usize::from(length > 5) + usize::from(length > 13)];
        assert_eq!(seen[0].at - last_press, 800);
        assert!(
            (0..)
                .zip(&seen)
                .all(|(step, lit)| lit.length == flash && lit.at == seen[0].at + step * (flash + 50))
        );
    }
    bench.watch();
    assert_eq!(bench.play("2999").phase(), "answering");
    assert_eq!(bench.play("1").phase(), "lost");
}

#[test]
fn classic_replays_the_last_and_the_longest_sequence_in_a_later_sitting() {
    let mut bench = Bench::playing(6, "simon mode=classic");
    bench.play("a").pass_round();
    let longest = pads(&bench.pass_round());
    bench.fail_round();
    let last = pads(&bench.play("a").fail_round());
    bench.start("simon mode=classic");
    for (script, expected) in [("menu [Replay last] a 9000", last), ("menu [Replay longest] a 9000", longest)]
    {
        let since = bench.now;
        assert_eq!(pads(&bench.play(script).flashes(since + 1, lit_pad)), expected);
        assert_eq!(bench.phase(), "ready");
    }
}

#[test]
fn a_pause_hides_the_pads_and_costs_nothing() {
    let mut bench = Bench::playing(7, "simon mode=classic");
    bench.play("a").pass_round();
    assert!(lit_pad(bench.play("900").scene()).is_some());
    bench.play("menu");
    assert_eq!(bench.phase(), "paused");
    assert_eq!(bench.scene().lights.pads, [Rgb::OFF; 4]);
    let seen = pads(&bench.play("60000 a").watch());
    assert_eq!(seen.len(), 2, "playback starts again");
    bench.play("2900 menu 60000 b 2900").answer(seen);
    assert_eq!(bench.score(), 2);
    bench.fail_round();
    assert!(bench.stored()[0].duration < millis(20_000), "pauses are not playing time");
    assert_eq!(bench.play("a menu [Leave] a").phase(), "none");
    assert_eq!(bench.stored().len(), 1, "a game that was left is not stored");
}
