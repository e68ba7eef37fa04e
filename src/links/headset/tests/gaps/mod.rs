//! Random gaps are cut into each transport. Each must be in the recording where it was, be reported, and
//! earn nothing. Bursts, stalls and a clock that drifts must leave no gap.

mod rig;
mod wires;

use std::ops::Range;

use mindcade_core::controls::Mind;
use mindcade_core::marker::Marker;
use mindcade_eeg::recording::{Recording, Selection, edf};

use self::rig::{Link, Run, SECONDS};
use self::wires::Wire;

const SEEDS: u64 = 6;
/// How far from the truth a gap's edge or a marker may be, in seconds.
const TOLERANCE: f64 = 0.25;
/// By this time a session has found its feet, and attention has built up.
const WARM: f64 = 5.0;

#[tokio::test]
async fn gaps_are_found_over_osc() {
    check_random_links(Wire::Osc).await;
}

#[tokio::test]
async fn gaps_are_found_over_lsl() {
    check_random_links(Wire::Lsl).await;
    check_random_links(Wire::LslByDate).await;
}

#[tokio::test]
async fn gaps_are_found_from_a_muse() {
    check_random_links(Wire::Muse).await;
    check_random_links(Wire::Athena).await;
}

#[tokio::test]
async fn gaps_are_found_in_a_replayed_file() {
    check_random_links(Wire::Replay).await;
}

#[tokio::test]
async fn gaps_are_found_in_a_headsets_own_scores() {
    check_random_links(Wire::MindWave).await;
    check_random_links(Wire::Cortex).await;
}

#[tokio::test]
async fn a_signal_that_is_mostly_gaps_is_reported_as_that_and_is_never_clean() {
    let gaps = (0..14).map(|turn| 1.9 * f64::from(turn) + 0.5..1.9 * f64::from(turn + 1)).collect();
    let link = Link { gaps, markers: vec![0.2], ..Link::default() };
    for wire in [Wire::Osc, Wire::Lsl, Wire::LslByDate, Wire::Muse, Wire::Athena, Wire::Replay] {
        let run = rig::run(wire, &link).await;
        let loss = *run.losses.last().unwrap();
        assert!((60..=80).contains(&loss), "{wire:?}: {loss}%");
        assert!(run.health.ends_with(&format!("with {loss}% packet loss")), "{}", run.health);
        let readings = moments(0.0..26.0).filter_map(|time| run.reading_at(time));
        assert_eq!(
            readings.filter(|reading| !reading.is_missing && !reading.is_artefact).count(),
            0,
            "{wire:?}"
        );
        check_recording(run.csv.as_ref().unwrap(), &link, &format!("{wire:?}"));
    }
}

async fn check_random_links(wire: Wire) {
    for seed in 0..SEEDS {
        let link = random_link(wire, seed);
        let run = rig::run(wire, &link).await;
        let case = format!("{wire:?} over {link:.2?}");
        assert_eq!(run.losses.iter().any(|&loss| loss > 0), !link.gaps.is_empty(), "packet loss from {case}");
        check_rewards(&run, wire, &link, &case);
        if let Some(csv) = &run.csv {
            check_recording(csv, &link, &case);
        }
    }
}

/// One link in three has no gap.
fn random_link(wire: Wire, seed: u64) -> Link {
    let mut random = fastrand::Rng::with_seed(seed + 1000 * wire as u64);
    let mut between = |low: f64, high: f64| low + (high - low) * random.f64();
    let burst = [0.0, 0.1, 0.0, 0.5][seed as usize % 4];
    let drift = if wire == Wire::Replay { 0.0 } else { between(-0.01, 0.01) };
    let mut link = Link { seed, drift, burst, jitter: between(0.0, 0.08), ..Link::default() };
    // A link that sends in bursts loses whole ones.
    let aligned = |time: f64| if burst > 0.0 { (time / burst).ceil() * burst } else { time };
    let mut time = WARM + between(0.0, 2.0);
    while time < SECONDS - 11.0 {
        if seed % 3 == 2 || between(0.0, 1.0) < 0.25 && !link.gaps.is_empty() {
            let start = time + 1.0;
            time = start + between(0.3, 2.0);
            link.stalls.push(start..time);
            time += between(9.0, 11.0);
        } else {
            // The longest gaps drop the link, and the shortest are just over the tolerance.
            let longest = [0.6, 2.9, 5.0][between(0.0, 3.0) as usize];
            let start = aligned(time);
            time = aligned(start + between(0.35, longest));
            link.gaps.push(start..time);
            time += between(0.6, 4.0);
        }
    }
    link.markers = (1..SECONDS as u32 - 1).map(|second| f64::from(second) + between(0.0, 0.9)).collect();
    link
}

fn moments(span: Range<f64>) -> impl Iterator<Item = f64> {
    (0..).map(move |step| span.start + 0.02 * f64::from(step)).take_while(move |&time| time < span.end)
}

fn check_rewards(run: &Run, wire: Wire, link: &Link, case: &str) {
    // The last signal before a gap is still on its way, or being waited on, for this long.
    let packet_seconds = wire.samples_in_packet() as f64 / wire.rate() as f64;
    let allowance = TOLERANCE + link.burst + link.jitter + packet_seconds;
    for time in link.gaps.iter().flat_map(|gap| moments(gap.start + allowance..gap.end)) {
        let reading = run.reading_at(time);
        let is_barren = reading.is_none_or(|reading| reading.is_missing && reading.mind != Mind::Attention);
        assert!(is_barren, "{reading:?} at {time:.2} s from {case}");
    }
    let troubles = || link.gaps.iter().chain(&link.stalls);
    let is_undisturbed = |time: &f64| !troubles().any(|span| (span.start..span.end + WARM).contains(time));
    for time in moments(WARM..SECONDS - 1.0).filter(is_undisturbed) {
        let reading = run.reading_at(time);
        assert!(
            reading.is_some_and(|reading| reading.mind == Mind::Attention),
            "{reading:?} at {time:.2} s from {case}"
        );
    }
}

fn check_recording(csv: &str, link: &Link, case: &str) {
    let rows: Vec<Vec<f64>> =
        csv.lines().skip(1).map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect()).collect();
    assert!(rows.is_sorted_by(|a, b| a[0] < b[0]), "the times from {case}");
    let marked = |id: usize| {
        let code = f64::from(Marker::result(id as i64).unwrap().0);
        rows.iter().find(|row| row.last() == Some(&code)).unwrap_or_else(|| panic!("marker {id} from {case}"))
            [0]
    };
    let date = marked(0) - link.markers[0];
    for (id, time) in link.markers.iter().enumerate() {
        assert!((marked(id) - date - time).abs() < 0.01, "marker {id} from {case}");
    }
    let times: Vec<_> = rows.iter().filter(|row| row[1].is_finite()).map(|row| row[0] - date).collect();
    let gaps = times.windows(2).filter(|pair| pair[1] - pair[0] > 0.006).map(|pair| pair[0]..pair[1]);
    check_gaps(&gaps.collect::<Vec<_>>(), link, &format!("the CSV from {case}"));

    let open = || Recording::open(csv.as_bytes(), &Selection::as_recorded()).unwrap();
    let mut file = Vec::new();
    edf::write(open(), &edf::EdfLayout::of(open(), |code| Marker(code).to_string()).unwrap(), &mut file)
        .unwrap();
    // An EDF counts time in samples, so it runs as the headset's clock does.
    let true_time = |seconds: f64| seconds / (1.0 + link.drift);
    let annotations = String::from_utf8_lossy(&file);
    for (id, time) in link.markers.iter().enumerate() {
        let (before, _) = annotations.split_once(&format!("\x14result/{id}\x14")).unwrap();
        let onset = true_time(before.rsplit_once('+').unwrap().1.parse().unwrap());
        assert!((onset - time).abs() < TOLERANCE, "marker {id} is at {onset} s in the EDF from {case}");
    }
    let mut gaps: Vec<Range<f64>> = Vec::new();
    let mut last = 0;
    for (number, sample) in Recording::open(&file[..], &Selection::as_recorded()).unwrap().enumerate() {
        if sample.unwrap().is_some() {
            if number > last + 1 {
                gaps.push(true_time(last as f64 / 256.0)..true_time(number as f64 / 256.0));
            }
            last = number;
        }
    }
    check_gaps(&gaps, link, &format!("the EDF from {case}"));
}

fn check_gaps(found: &[Range<f64>], link: &Link, case: &str) {
    let is_near = |(found, cut): (&Range<f64>, &Range<f64>)| {
        (found.start - cut.start).abs() < TOLERANCE && (found.end - cut.end).abs() < TOLERANCE
    };
    assert!(
        found.len() == link.gaps.len() && found.iter().zip(&link.gaps).all(is_near),
        "{found:.2?} in {case}"
    );
}
