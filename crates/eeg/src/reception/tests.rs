//! The timeline on links that are awkward but complete. The tests of `links::headset` cut gaps into real ones.

use super::*;

const RATE: usize = 256;

fn sample() -> HeadsetEvent {
    HeadsetEvent::Sample(vec![1.0; 4])
}

/// Delivers each sample at its arrival, with its stamp if it has one. Returns what a recording is given.
fn settle(reception: &mut Reception, deliveries: impl Iterator<Item = (f64, Option<f64>)>) -> Vec<Placed> {
    let mut placed = Vec::new();
    for (now, stamp) in deliveries {
        reception.handle_event(now, sample(), stamp.map(|time| Stamp { time, offset: None }));
        while reception.poll_prompt(now).is_some() {}
        placed.extend(std::iter::from_fn(|| reception.poll_settled(now)));
    }
    placed.extend(std::iter::from_fn(|| reception.flush()));
    placed
}

fn gaps(placed: &[Placed]) -> Vec<(usize, u32)> {
    placed.iter().map(|one| one.gap).enumerate().filter(|&(_, gap)| gap > 0).collect()
}

#[test]
fn ten_minutes_of_a_fast_or_slow_headset_in_bursts_have_no_gap_and_stay_near_the_truth() {
    for (true_rate, burst) in [(252.0, 12), (260.0, 12), (254.0, 128), (258.0, 256)] {
        let mut random = fastrand::Rng::with_seed(1);
        let taken = |number: usize| number as f64 / true_rate;
        let arrivals = (1..600 * RATE / burst).flat_map(|count| {
            std::iter::repeat_n((taken(count * burst - 1) + 0.04 * random.f64(), None), burst)
        });
        let mut reception = Reception::new(RATE, false);
        let placed = settle(&mut reception, arrivals);
        assert_eq!(gaps(&placed), [], "{true_rate} Hz");
        let errors = placed.iter().enumerate().map(|(number, one)| (one.time - taken(number)).abs());
        let worst = errors.fold(0.0, f64::max);
        assert!(worst < 0.1, "{true_rate} Hz: {worst} s");
    }
}

#[test]
fn a_backlog_that_drains_slowly_is_no_gap() {
    // The link stalls from 5 s to 7 s, and then sends half as fast again as the headset samples.
    let arrival = |taken: f64| if taken < 5.0 { taken } else { taken.max(7.0 + (taken - 5.0) / 1.5) };
    let arrivals = (0..20 * RATE).map(|number| (arrival(number as f64 / RATE as f64), None));
    assert_eq!(gaps(&settle(&mut Reception::new(RATE, false), arrivals)), []);
}

#[test]
fn even_stamps_show_one_lost_packet_and_a_clock_that_is_set_shows_none() {
    let deliveries = (0..30 * RATE).filter(|number| !(2000..2012).contains(number)).map(|number| {
        let taken = number as f64 / RATE as f64;
        let date = 1.8e9 + [0.0, 3600.0, -50.0][number / (10 * RATE)];
        (taken + 0.01, Some(date + taken))
    });
    assert_eq!(gaps(&settle(&mut Reception::new(RATE, false), deliveries)), [(2000, 12)]);
}

#[test]
fn a_counter_is_believed_only_as_far_as_time_has_passed() {
    let mut reception = Reception::new(RATE, true);
    let steady = |numbers: std::ops::Range<usize>| numbers.map(|number| (number as f64 / RATE as f64, None));
    settle(&mut reception, steady(0..1000));
    reception.handle_event(4.0, HeadsetEvent::Missing(768), None);
    assert_eq!(gaps(&settle(&mut reception, steady(1000..2000))), []);
    reception.handle_event(8.0, HeadsetEvent::Missing(12), None);
    assert_eq!(gaps(&settle(&mut reception, steady(2012..3000))), [(0, 12)]);
}

#[test]
fn packets_that_are_lost_one_by_one_add_up_to_a_loss() {
    let mut reception = Reception::new(RATE, false);
    let kept = (0..30 * RATE).filter(|number| number % 5 != 0);
    settle(&mut reception, kept.map(|number| (number as f64 / RATE as f64, None)));
    assert!((16..=21).contains(&reception.loss()), "{}%", reception.loss());
}
