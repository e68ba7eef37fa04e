//! The daily session and its calendar.

use chrono::NaiveDate;

use super::party::play_part;
use super::pictures::check;
use super::*;
use crate::records::{History, PastRound};

const TO_CALENDAR: &str = "[Today] a [Calendar] a";

/// Returns how many minutes it took.
fn play_session(bench: &mut Bench, memory: usize, is_awake: bool) -> u64 {
    bench.start("today");
    let began = bench.now;
    while bench.phase() != "over" {
        play_part(bench, memory, is_awake);
    }
    (bench.now - began + 30_000) / 60_000
}

#[test]
fn a_session_takes_about_ten_minutes_files_each_game_and_ends_against_the_usual() {
    let mut bench = Bench::at_home(&["Ada"]);
    assert!((8..=11).contains(&play_session(&mut bench, 4, false)));
    assert!(bench.says("A first mark"));
    let games: Vec<_> = bench.stored().iter().map(|game| game.game).collect();
    assert_eq!(games[..7], ["nback", "span", "nback", "simon", "nback", "memory-blink", "nback"]);
    assert_eq!(games.last(), Some(&"today"));

    let earlier = bench.stored().len();
    assert!((8..=11).contains(&play_session(&mut bench, 6, true)));
    let rounds = bench.stored()[earlier..].iter().filter(|game| game.game == "nback");
    let levels: Vec<_> = rounds.map(|game| game.rows[0].outcome.measures["level"].to_string()).collect();
    assert_eq!(levels[..3], ["1", "2", "3"], "the level goes on from one round to the next");
    assert!(bench.says("Above your usual") && bench.says("Span 6 usually 4"), "{:?}", bench.text());
    check("today-done", &bench);
    assert!(bench.play("1000 a").says("Calendar"));

    play_session(&mut bench, 2, false);
    assert!(bench.says("Below your usual"));
}

#[test]
fn it_plays_the_mode_that_the_player_does_and_leaving_keeps_what_was_finished() {
    let mut bench = Bench::playing(1, "nback mode=dual level=2");
    super::dual::round(&mut bench, 2, |_, _, matches| matches);
    bench.start("today");
    check("today-ready", &bench);
    play_part(&mut bench, 0, true);
    assert!(bench.says("N-back: 300"));
    bench.play("menu [Leave] a");
    assert_eq!(bench.stored().iter().map(|game| game.mode.as_str()).collect::<Vec<_>>(), ["dual", "dual"]);
}

#[test]
fn it_shows_the_letters_to_a_player_who_chose_that_in_n_back() {
    let mut bench = Bench::at_home(&["Ada"]);
    bench.play("[N-back] a [Options] a [Mode: Dual] [Letters: Shown too] a [Ada] a");
    super::dual::round(&mut bench, 1, |_, _, _| [false; 2]);
    // A mode with no letters is chosen in between.
    bench.play("1000 menu [N-back] a [Options] a [Mode: Solo] a").start("today");
    play_part(&mut bench, 0, false);
    let part = &bench.stored()[1];
    assert_eq!(part.options.get("letters"), "shown");
    assert_eq!(part.rows[0].outcome.measures["letters_shown"], true);
}

#[test]
fn the_calendar_shows_the_days_the_streak_and_the_level_or_says_why_not() {
    let days: Vec<_> = NaiveDate::from_ymd_opt(2026, 11, 20).unwrap().iter_days().take(42).collect();
    let played = days.iter().enumerate().filter(|&(number, _)| !matches!(number, 17 | 25 | 26 | 33 | 41));
    let round = |(number, &day): (usize, &NaiveDate), mode: &str| PastRound {
        day: Some(day),
        game: "nback".into(),
        mode: mode.into(),
        level: 1 + number as u32 / 12,
        reactions_ms: Vec::new(),
    };
    let mut rounds: Vec<_> =
        played.clone().flat_map(|day| [round(day, "dual"), round(day, "duel"), round(day, "solo")]).collect();
    rounds.push(PastRound { level: 5, ..rounds.last().unwrap().clone() });
    let games = |number: usize| [(if number.is_multiple_of(3) { "today" } else { "simon" }.into(), 1)].into();
    let history = History {
        player: Name::trusted("Ada"),
        today: days.last().copied(),
        days: played.map(|(number, &day)| (day, games(number))).collect(),
        rounds,
    };
    let mut bench = Bench::at_home(&["Ada"]);
    assert!(bench.play(TO_CALENDAR).says("Play under your name to have one."));
    bench.station.environment.store.histories = vec![history.clone()];
    bench.play("menu [Today] a [Play] a [Ada] a menu [Leave] a [Today] a [Calendar] a");
    check("calendar", &bench);
    assert_eq!(bench.text(), ["Ada", "Streak: 13", "Solo level: 4.5"]);
    assert!(bench.play("right").says("Dual level: 4.0") && bench.play("right").says("Solo level: 4.5"));
    bench.station.environment.store.histories = vec![History { today: None, ..history }];
    assert!(bench.play("b a").text()[1].starts_with("The date is not known"));
}
