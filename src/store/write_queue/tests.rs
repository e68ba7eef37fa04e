//! The snapshots that the queue publishes, held to the database.

use std::time::Duration;

use mindcade_core::records::{
    FinishedGame, MemoEdit, Name, Options, Outcome, PlayerRef, PlayerResult, ReplayEntry,
};

use super::*;

fn name(text: &str) -> Name {
    text.parse().unwrap()
}

fn outcome(score: i64) -> Outcome {
    Outcome {
        score,
        won: score % 2 == 0,
        measures: Default::default(),
        memo: Some(MemoEdit::set("score", score.into())),
    }
}

fn finish(player: PlayerRef, mode: &str, score: i64) -> Change {
    let row = PlayerResult { player, source: "sim", is_wireless: false, outcome: outcome(score) };
    let mode = mode.into();
    let rows = vec![row];
    Change::Finish(FinishedGame {
        ticket: 1,
        game: "game",
        mode,
        options: Options::default(),
        duration: Duration::ZERO,
        rows,
        replay: None,
    })
}

/// Returns the snapshot that follows the change.
fn apply(queue: &mut WriteQueue, change: Change) -> Arc<PlayerIndex> {
    queue.submit(change);
    let snapshot = |event| if let StoreEvent::Players(players) = event { Some(players) } else { None };
    queue.flush().into_iter().filter_map(snapshot).next_back().unwrap()
}

fn plays(players: &PlayerIndex, who: &str) -> i64 {
    players.named(&name(who)).unwrap().tally("game", "mode").map_or(0, |tally| tally.plays)
}

#[test]
fn after_any_changes_the_snapshot_is_what_reading_everything_would_give() {
    let mut queue = WriteQueue::new(None, Repair::Allowed);
    let mut random = fastrand::Rng::with_seed(1);
    let mut latest = Arc::<PlayerIndex>::default();
    for _ in 0..600 {
        let [one, other] = [(); 2].map(|()| name(["Ada", "ADA", "Ben", "Cy", "Dee"][random.usize(..5)]));
        let player = latest.named(&one).map_or(one.clone().into(), |profile| profile.reference());
        let mode = ["easy", "hard"][random.usize(..2)];
        let score = random.i64(-3..9);
        let mut counted = None;
        let change = match random.u8(..40) {
            0 => Change::RemovePlayer(player),
            1..4 => Change::RenamePlayer { player, to: other },
            4..8 => Change::AddPlayer(one.clone()),
            _ => {
                counted = latest.find(&player).cloned();
                finish(player, mode, score)
            }
        };
        latest = apply(&mut queue, change);
        assert_eq!(format!("{latest:?}"), format!("{:?}", queue.store().unwrap().profiles().unwrap()));
        if let Some(mut counted) = counted {
            counted.count("game", mode, &outcome(score));
            assert_eq!(latest.named(&one), Some(&counted), "the store agrees with a console's own count");
        }
    }
}

#[test]
fn a_result_rebuilds_no_profile_but_its_own() {
    let mut queue = WriteQueue::new(None, Repair::Allowed);
    apply(&mut queue, Change::AddPlayer(name("Ada")));
    let before = apply(&mut queue, Change::AddPlayer(name("Ben")));
    let after = apply(&mut queue, finish(name("Ada").into(), "mode", 1));
    assert_eq!(plays(&after, "Ada"), 1);
    assert!(std::ptr::eq(before.named(&name("Ben")).unwrap(), after.named(&name("Ben")).unwrap()));
}

#[test]
fn a_result_goes_to_whoever_played_and_never_to_a_newcomer_of_that_name() {
    let mut queue = WriteQueue::new(None, Repair::Allowed);
    let player = apply(&mut queue, Change::AddPlayer(name("Ada"))).named(&name("Ada")).unwrap().reference();
    apply(&mut queue, Change::RenamePlayer { player: player.clone(), to: name("Ada L") });
    apply(&mut queue, Change::AddPlayer(name("Ada")));
    let players = apply(&mut queue, finish(player.clone(), "mode", 1));
    assert_eq!([plays(&players, "Ada L"), plays(&players, "Ada")], [1, 0]);

    apply(&mut queue, Change::RemovePlayer(player.clone()));
    queue.submit(finish(player, "mode", 1));
    assert_eq!(queue.flush()[0], StoreEvent::Dropped(1));
}

#[test]
fn an_id_from_another_database_is_not_believed() {
    let [mut before, mut restored] = [(); 2].map(|()| WriteQueue::new(None, Repair::Allowed));
    let player = apply(&mut before, Change::AddPlayer(name("Ada"))).named(&name("Ada")).unwrap().reference();
    apply(&mut restored, Change::AddPlayer(name("Ben")));
    apply(&mut restored, Change::AddPlayer(name("Ada")));
    let players = apply(&mut restored, finish(player, "mode", 1));
    assert_eq!([plays(&players, "Ada"), plays(&players, "Ben")], [1, 0]);
}

#[test]
fn another_programs_change_is_in_the_next_snapshot_even_if_it_says_nothing() {
    let data = tempfile::tempdir().unwrap();
    let folder = DataDir::new(data.path());
    let mut queue = WriteQueue::new(Some(folder.clone()), Repair::Allowed);
    apply(&mut queue, Change::AddPlayer(name("Ada")));
    folder.open(Repair::Forbidden).unwrap().0.add_players(&[name("Ben")]).unwrap();
    assert_eq!(apply(&mut queue, finish(name("Ada").into(), "mode", 1)).profiles().len(), 2);
}

#[test]
fn a_date_that_is_taken_is_followed_by_a_snapshot_and_one_that_is_not_by_nothing() {
    let mut queue = WriteQueue::new(None, Repair::Allowed);
    apply(&mut queue, Change::AddPlayer(name("Ada")));
    let unset = Timestamp { unix_seconds: 1000, clock_set: false, uptime: 10, boot: "this" };
    let source = crate::store::DateSource::Browser;
    let offer = crate::store::DateOffer { unix_seconds: 1_800_000_000, time_zone: None, source, device: 1 };
    for is_taken in [true, false] {
        queue.learn_date(|store| store.offer_date(&offer, unset));
        assert_eq!(queue.flush().iter().any(|event| matches!(event, StoreEvent::Players(_))), is_taken);
    }
}

fn finish_with_replay(inputs: usize) -> Change {
    let mut replay = Replay::new("game", Options::NONE, 1, None, true);
    for _ in 0..inputs {
        replay.push(ReplayEntry { reached: Duration::ZERO, late: Duration::ZERO, input: None });
    }
    let Change::Finish(finished) = finish(name("Ada").into(), "mode", 1) else { unreachable!() };
    Change::Finish(FinishedGame { replay: Some(replay.clone()), ..finished })
}

#[test]
fn a_class_that_finishes_during_one_slow_write_keeps_every_replay() {
    let mut queue = WriteQueue::new(None, Repair::Allowed);
    apply(&mut queue, Change::AddPlayer(name("Ada")));
    for _ in 0..40 {
        queue.submit(finish_with_replay(500));
    }
    queue.flush();
    assert_eq!(queue.store().unwrap().replays().unwrap().len(), 40);
}

#[test]
fn replays_that_wait_for_a_disk_take_limited_memory_and_the_largest_go_first() {
    let mut queue = WriteQueue::new(None, Repair::Allowed);
    queue.submit(finish_with_replay(10));
    for _ in 0..12 {
        queue.submit(finish_with_replay(39_000));
    }
    let bytes = queue.queue.iter().map(|(change, _)| match change {
        Change::Finish(FinishedGame { replay: Some(replay), .. }) => replay.bytes(),
        _ => 0,
    });
    let bytes: Vec<_> = bytes.collect();
    assert!(bytes.iter().sum::<usize>() <= MAX_QUEUED_REPLAY_BYTES);
    assert!(bytes[0] > 0);
}

#[test]
fn two_consoles_edits_of_one_memo_both_stand() {
    let mut queue = WriteQueue::new(None, Repair::Allowed);
    apply(&mut queue, Change::AddPlayer(name("Ada")));
    let memo = MemoEdit::set("hard", 3.into());
    queue.submit(Change::Remember { player: name("Ada").into(), game: "game", memo });
    let players = apply(&mut queue, finish(name("Ada").into(), "mode", 1));
    assert_eq!(
        players.named(&name("Ada")).unwrap().memos["game"],
        serde_json::json!({ "hard": 3, "score": 1 })
    );
}
