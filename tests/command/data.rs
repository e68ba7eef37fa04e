//! `players`, `scores`, `status` and `config check`.

use serde_json::json;

use crate::support::Home;

#[test]
fn players_are_added_renamed_and_removed_with_their_scores() {
    let home = Home::new();
    let hostile = "Robert'); DROP TABLE players;-- <b>";
    home.ok(&["players", "add", "Zoë", hostile]);
    home.spawn(&["sim"]).lose_a_game("ZOE\u{308}");
    home.ok(&["players", "rename", "zoë", "Émile"]);
    assert_eq!(
        home.ok(&["players", "list", "--json"]).trim(),
        json!([{"name": "Émile"}, {"name": hostile}]).to_string()
    );
    let score = &home.scores()[0];
    for (field, value) in
        [("player", "Émile"), ("game", "memory-blink"), ("mode", "G1111"), ("source", "sim")]
    {
        assert_eq!(score[field], value);
    }
    assert!(score["score"] == 0);
    assert!(score["duration_ms"] == 7000);
    assert!(score["clock_set"].is_boolean());
    assert_eq!(home.ok(&["scores", "--json", "--game", "simon"]), "[]\n");
    assert_eq!(home.ok(&["scores", "--json", "--player", hostile]), "[]\n");
    assert!(home.ok(&["scores", "--player", "émile"]).contains("memory-blink"));

    assert!(home.refused(&["players", "remove", "Émile"]).contains("--yes"));
    let mut asking = home.spawn(&["players", "remove", "Émile"]);
    asking.send("y");
    assert!(asking.finish());
    assert!(home.scores().is_empty());
}

#[test]
fn refusals_name_the_cause_and_change_nothing() {
    let home = Home::new();
    home.ok(&["players", "add", "Ada", "Ben"]);
    for (arguments, expected) in [
        (&["players", "add", "Cy", "ADA"][..], "already a player called Ada; choose another"),
        (&["players", "add", "Cy", " "], "cannot be empty"),
        (&["players", "add", "guest"], "Guest is kept"),
        (&["players", "rename", "Ada", "ben"], "already a player called Ben"),
        (&["players", "remove", "Cy", "--yes"], "no player called Cy"),
        (&["scores", "--player", "Cy"], "no player called Cy"),
        (&["scores", "--game", "chess"], "no game \"chess\"; use simon"),
    ] {
        assert!(home.refused(arguments).contains(expected), "{arguments:?}");
    }
    assert_eq!(home.ok(&["players", "list"]), "Ada\nBen\n");
}

#[test]
fn commands_can_race_on_a_new_folder() {
    let home = Home::new();
    let racers: Vec<_> = (0..8).map(|n| home.spawn(&["players", "add", &format!("Pupil {n}")])).collect();
    assert!(racers.into_iter().all(|racer| racer.finish()));
    assert_eq!(home.ok(&["players", "list"]).lines().count(), 8);
}

#[test]
fn the_config_is_checked() {
    let home = Home::new();
    home.configure("\u{feff}[console]\r\ndim_after = 30\r\n");
    assert!(home.ok(&["config", "check"]).contains("is fine"));
    home.configure("\u{feff}[console]\r\n\r\ndim_afer = 30\r\n");
    for command in [&["config", "check"][..], &["run"]] {
        assert!(home.refused(command).contains("config.toml, line 3 (dim_afer = 30): unknown key"));
    }
    home.configure(&"#".repeat(70_000));
    assert!(home.refused(&["config", "check"]).contains("limit of 64 KiB"));
}
