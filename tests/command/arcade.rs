//! Lua cartridges on the whole console, and `mindcade cartridge` with them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Home, Process, shows};

const CATCH: &str = r#"-- title: Catch
-- players: 1
local x, caught = 0, 0

function update()
  if held("right") then x += 2 end
  if pressed("a") then
    caught += 1
    score(caught)
    tone(440, 100)
  end
  light("green", 0, attention() and 255 or 20, 0)
  if pressed("b") then finish() end
end

function draw()
  rect(x, 80, 8, 8, "yellow")
  text("Caught " .. caught, 4, 4)
end
"#;

fn write(home: &Home, file: &str, text: impl AsRef<[u8]>) {
    fs::write(home.0.path().join(file), text).unwrap();
}

/// Sends each line, and returns the last answer.
fn play(sim: &mut Process, lines: &[&str]) -> Value {
    let answers: Vec<_> = lines.iter().map(|line| sim.ask(line)).collect();
    assert!(answers.iter().all(|answer| answer["error"].is_null()), "{answers:?}");
    answers.last().unwrap().clone()
}

fn last_scene(answer: &Value) -> &Value {
    answer["scenes"].as_array().unwrap().last().unwrap()
}

#[test]
fn a_cartridge_reads_presses_and_attention_and_sets_the_lights_the_tone_and_the_words() {
    let home = Home::new();
    write(&home, "catch.lua", CATCH);
    let mut sim = home.spawn(&["sim"]);
    let started = play(&mut sim, &["mind attention", "start arcade cartridge=catch.lua player=Ada"]);
    assert_eq!(last_scene(&started)["pads"]["green"], json!([0, 255, 0]));
    let pressed = play(&mut sim, &["mind neutral", "tap a", "tap p1", "wait 100"]);
    assert!(shows(&pressed, "Caught 2"));
    assert_eq!(
        (&last_scene(&pressed)["tone"], &last_scene(&pressed)["pads"]["green"]),
        (&json!(440), &json!([0, 20, 0]))
    );
    assert_eq!(play(&mut sim, &["tap b", "wait 100"])["game"]["phase"], "over");
    let result = &home.scores()[0];
    assert_eq!(
        (&result["game"], &result["mode"], &result["score"]),
        (&json!("arcade"), &json!("catch"), &json!(2))
    );
    assert_eq!(play(&mut sim, &["wait 3000", "tap a"])["game"]["score"], 0);
}

#[test]
fn each_seat_has_its_own_presses_score_and_trials_and_the_replay_gives_the_same_result() {
    let home = Home::new();
    let race = "-- players: 2-4\n-- modes: slow, fast\nfunction update()
        if time() == 0 then cue() end
        for seat = 1, players() do
            if pressed('green', seat) then
                score(score(nil, seat) + math.random(100, 199), seat)
                trial({ stimulus = '=1+1', correct = true, reaction_ms = reaction(seat) }, seat)
                measure('laps', 3, seat)
            end
        end
        if time() > 1 then finish() end
    end";
    home.put("cartridges/race.lua", race);
    let mut sim = home.spawn(&["sim"]);
    let start = "start arcade cartridge=race mode=fast player=Ada player2=Bo player3=Cy";
    assert_eq!(play(&mut sim, &[start])["game"]["phase"], "ready");
    let ended = play(
        &mut sim,
        &[
            "tap a 3",
            "wait 250",
            "tap green 2",
            "tap green 2",
            "wait 50",
            "tap green",
            "tap green 4",
            "wait 2000",
        ],
    );
    assert!(shows(&ended, "Bo wins!"));
    assert!(sim.ask("tap green 5")["error"].as_str().unwrap().contains("from 1 to 4"));
    assert!(sim.finish());
    let scores = home.scores();
    let of = |name: &str| scores.iter().find(|result| result["player"] == name).unwrap();
    assert_eq!(
        ["Ada", "Bo", "Cy"]
            .map(|name| of(name)["score"].as_i64().unwrap() / 100)
            .map(|hundreds| hundreds.min(2)),
        [1, 2, 0]
    );
    assert_eq!((&of("Bo")["mode"], &of("Bo")["won"]), (&json!("race/fast/3-players"), &json!(true)));
    let trials = home.ok(&["export", "--trials"]);
    assert!(trials.contains("250") && trials.contains("'=1+1"), "{trials}");
    assert!(home.ok(&["export"]).contains("laps"));
    let replay = home.run(&["replay"]);
    assert_eq!(String::from_utf8_lossy(&replay.stderr), "");
    assert!(String::from_utf8_lossy(&replay.stdout).contains("down green 2"));
}

#[test]
fn a_save_is_one_players_for_one_cartridge_and_survives_a_backup_but_holds_no_name() {
    let home = Home::new();
    let counter =
        "save({ runs = (saved() or { runs = 0 }).runs + 1, who = player_name() }) set_level(level() + 1)
        function draw() text(`{saved().who} {saved().runs} {level()}`, 0, 0) end
        function update() if pressed('b') then finish() end end";
    home.put("cartridges/one.lua", counter);
    home.put("cartridges/two.lua", counter);
    let start = |home: &Home, cartridge: &str, player: &str| {
        let mut sim = home.spawn(&["sim"]);
        let started = play(&mut sim, &[&format!("start arcade cartridge={cartridge} player={player}")]);
        play(&mut sim, &["tap b", "wait 100"]);
        assert!(sim.finish());
        last_scene(&started)["text"][0].as_str().unwrap().to_owned()
    };
    let runs = [("one", "Ada"), ("one", "Bo"), ("two", "Ada"), ("one", "Ada")]
        .map(|(cartridge, player)| start(&home, cartridge, player));
    assert_eq!(runs, ["Ada 1 2", "Bo 1 2", "Ada 1 2", "Ada 2 3"]);
    let replay = home.ok(&["replay"]);
    assert!(replay.contains("runs") && !replay.contains("Ada"), "{replay}");

    home.ok(&["backup", "all.zip"]);
    let other = Home::new();
    other.ok(&["restore", home.0.path().join("all.zip").to_str().unwrap(), "--yes"]);
    assert_eq!(start(&other, "one", "Ada"), "Ada 3 4");
}

#[test]
fn a_guests_save_and_level_last_through_playing_again_and_reach_no_later_guest() {
    let home = Home::new();
    home.put(
        "cartridges/count.lua",
        "save((saved() or 0) + 1) set_level(level() + 1)
        function draw() text(`{saved()} {level()}`, 0, 0) end
        function update() if pressed('b') then finish() end end",
    );
    let mut sim = home.spawn(&["sim"]);
    let start = ["start arcade cartridge=count"].as_slice();
    let shown = [start, &["tap b", "wait 3000", "tap a"], start]
        .map(|lines| last_scene(&play(&mut sim, lines))["text"][0].clone());
    assert_eq!(shown, ["1 2", "2 3", "1 2"]);
}

#[test]
fn a_save_that_changes_in_every_frame_is_whole_after_leaving_through_the_pause_menu() {
    let home = Home::new();
    home.put("cartridges/count.lua", "function update() save((saved() or 0) + 1) score(saved()) end");
    let mut sim = home.spawn(&["sim"]);
    let start = "start arcade cartridge=count player=Ada";
    let left_at = play(&mut sim, &[start, "wait 1500", "tap menu"])["game"]["score"].as_i64().unwrap();
    assert_eq!(play(&mut sim, &["tap down", "tap a", start])["game"]["score"], left_at + 1);
}

#[test]
fn a_fault_names_its_line_stores_nothing_and_leaves_the_console_playing() {
    let home = Home::new();
    let mut sim = home.spawn(&["sim"]);
    for source in [
        "score(5)\nfunction update() finish()\nwhile true do end end",
        "x = 1\n\nif x != 2 then end",
        "\n\n-- players: 9",
    ] {
        write(&home, "bad.lua", source);
        let game = &play(&mut sim, &["start arcade cartridge=bad.lua player=Ada", "wait 100"])["game"];
        assert_eq!(game["phase"], "fault");
        assert!(game["fault"].as_str().unwrap().starts_with("line 3: "), "{game}");
    }
    assert!(home.scores().is_empty());
    assert_eq!(play(&mut sim, &["start arcade cartridge=Snake", "wait 10000"])["game"]["phase"], "over");
}

#[test]
fn a_pause_stops_the_cartridges_time_and_lets_go_of_its_buttons() {
    let home = Home::new();
    write(&home, "hold.lua", "function update() if held('right') then score(score() + 1) end end");
    let mut sim = home.spawn(&["sim"]);
    let paused = play(
        &mut sim,
        &["start arcade cartridge=hold.lua", "down right", "wait 1000", "tap menu", "up right", "wait 5000"],
    );
    assert_eq!(paused["game"]["score"], 30);
    let resumed = play(&mut sim, &["tap a", "wait 5000"]);
    assert_eq!((&resumed["game"]["phase"], &resumed["game"]["score"]), (&json!("playing"), &json!(30)));
}

#[test]
fn a_new_cartridge_is_checked_run_saved_as_a_picture_installed_from_it_and_removed() {
    let home = Home::new();
    home.ok(&["cartridge", "new", "mine.lua"]);
    assert!(home.ok(&["cartridge", "check", "mine.lua"]).contains("is fine"));
    write(&home, "mine.lua", CATCH.replace("Catch", "Fänger"));
    let run = home.ok(&["cartridge", "run", "mine.lua", "--press", "2:a", "--press", "3:b"]);
    assert_eq!(run, "frame 1  score 0  Caught 0\nframe 2  score 1  Caught 1\nframe 3  score 1  Game Over\n");

    home.ok(&["cartridge", "picture", "mine.lua", "gift.png"]);
    home.ok(&["cartridge", "install", "gift.png"]);
    assert_eq!(
        fs::read_to_string(home.data("cartridges/gift.lua")).unwrap(),
        CATCH.replace("Catch", "Fänger")
    );
    assert!(home.ok(&["cartridge", "list"]).contains("Fänger (Lua)"));
    home.ok(&["cartridge", "remove", "gift", "--yes"]);
    assert!(!home.data("cartridges/gift.lua").exists());

    let mut sim = home.spawn(&["sim"]);
    play(&mut sim, &["picture plain.png"]);
    assert!(home.refused(&["cartridge", "install", "plain.png"]).contains("holds no cartridge"));
    write(&home, "bad.lua", "function update()\n  x = sped + 1\nend");
    assert!(
        home.refused(&["cartridge", "check", "bad.lua"]).contains("bad.lua, line 2: sped has no value yet")
    );
}

#[test]
fn a_file_as_notepad_saves_it_reads_like_a_clean_one_and_a_brain_cartridge_may_share_its_name() {
    let home = Home::new();
    let utf16 = format!("\u{feff}{}", CATCH.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<_>>();
    write(&home, "catch.LUA.txt", utf16);
    write(&home, "catch.cart", "+");
    for file in ["catch.LUA.txt", "catch.cart"] {
        assert_eq!(home.ok(&["cartridge", "install", file]), "Installed catch.\n");
    }
    assert_eq!(fs::read_to_string(home.data("cartridges/catch.lua")).unwrap(), CATCH);
    assert!(home.ok(&["cartridge", "run", "catch.lua"]).contains("Caught 0"));
}

#[test]
fn watching_starts_each_saved_version_but_never_in_place_of_somebody_elses_game() {
    let home = Home::new();
    let (_daemon, _) = home.daemon();
    write(&home, "catch.lua", CATCH);
    let mut watcher = home.spawn(&["cartridge", "watch", "catch.lua"]);
    assert!(watcher.line().unwrap().starts_with("Watching"));
    assert_eq!(watcher.line().unwrap(), "Started catch.lua.");
    let replace = |source: &str| {
        write(&home, "next", source);
        fs::rename(home.0.path().join("next"), home.0.path().join("catch.lua")).unwrap();
    };
    let mut save = |source: &str| {
        replace(source);
        watcher.line().unwrap()
    };
    assert!(save("function update()").contains("line 1: this function is never closed"));
    assert_eq!(
        save("function update() if time() == 1.5 then print('\\27[2Jlate') x = {} + 1 end end"),
        "Started catch.lua."
    );
    assert_eq!(watcher.line().unwrap(), " [2Jlate");
    assert!(watcher.line().unwrap().starts_with("line 1: this sum needs numbers"));
    let mut save = |source: &str| {
        replace(source);
        watcher.line().unwrap()
    };
    assert_eq!(save("function update() finish() end"), "Started catch.lua.");
    home.ok(&["start", "brainstation", "cartridge=quick-sums"]);
    assert!(save(CATCH).contains("it has not started"));
}
