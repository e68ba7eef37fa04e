//! The `sim` protocol.

use serde_json::json;

use crate::support::{Home, shows};

#[test]
fn answers_have_the_documented_shape() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    assert_eq!(sim.ask("wait 2000")["game"], json!(null));
    let answer = sim.ask("start nback player=\"Ada L\" player2=x=y\r");
    assert_eq!(answer["game"], json!({"name": "nback", "phase": "init", "score": 0, "level": 0, "lead": 0}));
    assert!(shows(&answer, "Ada L"));
    assert!(shows(&answer, "x=y"));
    let scene = &sim.ask("tap p1")["scenes"][0];
    assert!(scene["at"] == 2000);
    assert!(scene["centre"] == json!([0, 255, 0]));
    assert!(scene["pads"]["red"] == json!([0, 0, 0]));
    assert!(scene["score_lights"][5].is_array());
    assert!(scene["tone"].is_u64());
    assert!(scene["digits"] == "n- 0");
    assert_eq!(sim.ask("mind lost")["scenes"], json!([]));
    sim.ask("screenshot my screen.png");
    assert!(std::fs::read(home.0.path().join("my screen.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_bad_line_is_refused_and_changes_nothing() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    let before = sim.ask("start simon")["game"].clone();
    for (line, expected) in [
        ("jump", "no command"),
        ("tap purple", "no button"),
        ("wait -1", "give milliseconds"),
        ("wait NaN", "give milliseconds"),
        ("wait 99999999999", "a day"),
        ("start chess", "no game"),
        ("start simon mode=hard player=Cy", "standard, retry, classic"),
        ("start simon mode=classic target=9", "8, 14, 20, 31"),
        ("start simon speed=2", "does not apply"),
        ("start simon player=\"Cy", "close it"),
        ("start simon player2=Cy", "for one player"),
        ("start nback player=Cy player2=cy", "both sides"),
        ("start memory-blink mode=G2111", "G1111"),
        ("screenshot /no/such/folder.png", "cannot write"),
        ("start simon player:=Cy", "JSON string"),
        (&"x".repeat(5000), "4096 bytes"),
        (&"x".repeat(100_000), "4096 bytes"),
        (&format!("start simon memo={}", "x".repeat(60_000)), "a memo is JSON"),
        (&format!("start simon memo={}", "x".repeat(100_000)), "65536 bytes"),
    ] {
        assert!(sim.ask(line)["error"].as_str().unwrap().contains(expected), "{expected}");
    }
    assert_eq!(sim.ask("wait 0"), json!({"now": 0, "scenes": [], "game": before}));
    assert_eq!(home.ok(&["players", "list", "--json"]), "[]\n");
}

#[test]
fn the_seed_decides_everything() {
    let play = |seed| {
        let home = Home::new();
        let mut sim = home.spawn(&["sim", "--seed", seed]);
        ["start nback mode=solo", "tap a", "wait 60000"].map(|line| sim.ask(line))
    };
    assert!(play("1") == play("1"));
    assert!(play("1") != play("2"));
}

#[test]
fn without_a_data_folder_nothing_is_kept() {
    let home = tempfile::tempdir().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mindcade"));
    command.arg("sim").env_clear().env("HOME", home.path()).current_dir(&home);
    let mut sim = crate::support::Process::spawn(command);
    assert_eq!(sim.lose_a_game("Ada")["game"]["phase"], "lost");
    assert!(sim.finish());
    assert!(home.path().read_dir().unwrap().next().is_none());
}
