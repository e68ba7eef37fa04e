//! A class of bots at the real daemon. They play in real time, so `.ci/run` asks for the long one with `--ignored`.
#![cfg(test)]

#[path = "../benches/support/mod.rs"]
mod support;

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use support::pupil::Pupil;
use support::{daemon, mindcade, pupil_names};

fn scores(data: &std::path::Path) -> Vec<Value> {
    serde_json::from_slice(&mindcade(data).args(["scores", "--json"]).output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "takes a minute"]
fn thirty_play_at_once_beside_a_flood_and_every_result_is_right_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let names = pupil_names(30);
    assert!(mindcade(folder.path()).args(["players", "add"]).args(&names).output().unwrap().status.success());
    let (mut daemon, address) = daemon(folder.path()).unwrap();
    let levels = |number: usize| 1 + number % 3;
    let reaction = |number: usize| 300 + 10 * number as u64;
    let played = thread::scope(|scope| {
        let address = &address;
        let pupils = names.iter().enumerate().map(|(number, name)| {
            scope.spawn(move || {
                let mut pupil = Pupil::join(address, name, false)?;
                pupil.play_memory_blink(levels(number))?;
                pupil.play_nback(Duration::from_millis(reaction(number)))
            })
        });
        let pupils: Vec<_> = pupils.collect();
        let (mut flood, _) = tungstenite::connect(format!("ws://{address}/ws/own")).unwrap();
        while flood.send(r#"{"choose":0}"#.into()).is_ok() {}
        pupils.into_iter().map(|pupil| pupil.join().unwrap()).collect::<Result<Vec<_>, _>>()
    });
    daemon.kill().unwrap();
    daemon.wait().unwrap();
    played.unwrap();

    let scores = scores(folder.path());
    assert_eq!(scores.len(), 60);
    for (number, name) in names.iter().enumerate() {
        let own: Vec<_> = scores.iter().filter(|score| score["player"] == **name).collect();
        let summary = |score: &&Value| json!([score["game"], score["score"], score["reaction_ms"]]);
        let expected =
            [json!(["memory-blink", levels(number), null]), json!(["nback", 100, reaction(number) as f64])];
        assert_eq!(own.iter().map(summary).collect::<Vec<_>>(), expected, "{name}");
    }
}

#[test]
fn the_forty_first_is_told_so_and_has_a_console_once_one_is_free() {
    let folder = tempfile::tempdir().unwrap();
    let (mut daemon, address) = daemon(folder.path()).unwrap();
    let join = || {
        let (mut socket, _) = tungstenite::connect(format!("ws://{address}/ws/own")).unwrap();
        let first = socket.read().unwrap().to_text().unwrap().parse::<Value>().unwrap();
        (socket, first)
    };
    let mut class: Vec<_> = (0..40).map(|_| join()).collect();
    let refusal = join().1;
    class.pop();
    let is_let_in = (0..1000).any(|_| join().1["games"].is_array());
    daemon.kill().unwrap();
    daemon.wait().unwrap();
    assert!(class.iter().all(|(_, first)| first["games"].is_array()));
    assert!(
        serde_json::from_value::<mindcade_core::text::Text>(refusal["full"].clone())
            .unwrap()
            .in_english()
            .starts_with("All 40 consoles are in use")
    );
    assert!(is_let_in);
}
