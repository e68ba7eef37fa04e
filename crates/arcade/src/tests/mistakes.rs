use super::*;

#[test]
fn a_beginners_mistake_names_its_line_and_what_to_do() {
    for (code, expected) in [
        ("x = sped + 1", "sped has no value yet"),
        ("centered('a', 1, 1)", "centered has no value yet; did you mean centred?"),
        ("spr(1, 1, 1)", "spr has no value yet; did you mean sprite?"),
        ("circle(1, 2, 3, red)", "red has no value yet; did you mean \"red\"?"),
        ("text('Score: ' .. score, 1, 1)", "a function is used here without its brackets"),
        ("text('Score: ' + score(), 1, 1)", "+ adds numbers"),
        ("if score() = 1 then end", "to ask whether two things are equal"),
        ("// a note", "a comment begins with --"),
        ("text(“a”, 1, 1)", "these quotes are curly"),
        ("rect(sped, 1, 2, 3)", "sped has no value yet"),
        ("local t = {} t.x += 1", "this sum needs numbers"),
        ("local t = {} print(t[0].x)", "something here is not a table"),
        ("text('a' .. true, 1, 1)", ".. joins only words and numbers"),
        ("local t = {} if t.x < 1 then end", "< and > need two numbers"),
        ("local t = {} t:go()", "this is not a function"),
        (
            "if 1 != 2 then end",
            "Lua cannot read this, or the line before it: Unexpected '!='; did you mean '~='?",
        ),
        ("rect(1, 2, 3)", "rect cannot use nil as its height; call it like this: rect(10, 20"),
        ("rect(0/0, 2, 3, 4)", "rect cannot use NaN as its x"),
        ("rect(1, 2, 3, 4, 'purple')", "rect does not know \"purple\" as a colour; try one of red"),
        ("pressed('menu')", "pressed does not know \"menu\" as a button"),
        ("score(1, 2)", "the seat in score is 2; make it from 1 to 1"),
        ("sprite('ship', 1, 1)", "there is no sprite called ship"),
        ("play('boom')", "there is no sound called boom"),
        ("trial({ right = true })", "trial cannot use {right = true} as its facts"),
        ("for i = 1, 501 do trial({}) end", "trial keeps at most 500"),
        ("for i = 1, 17 do measure('m' .. i, i) end", "measure keeps at most 16"),
        ("save(string.rep('x', 1024))", "a save holds at most 1024"),
        ("local t = {} t[1] = t save(t)", "a save holds at most 1024"),
        ("save({ 1, a = 2 })", "save only numbers"),
        ("save(print)", "save only numbers"),
        ("error('my own words')", "my own words"),
        ("for i = 1, 5000 do rect(1, 1, 1, 1) end", "too much drawing"),
        ("for i = 1, 100 do rect(0, 0, 320, 180) end", "too much drawing"),
        ("while true do end", "too much work"),
        ("while true do pcall(function() while true do end end) end", "too much work"),
        ("local function f() return 1 + f() end f()", "a function keeps calling itself"),
        ("local function f() assert(pcall(f)) end f()", "a function keeps calling itself"),
        ("for i = 1, 300 do kept = { kept, string.rep('x', 9000) .. i } end", "too much memory"),
        ("local s = 'x' while true do s ..= s end", "too much memory"),
        ("string.rep('x', 1e9)", "too much memory"),
        ("string.rep('a', 400000):find(string.rep('a', 200000) .. 'b', 1, true)", "too much work"),
        ("string.rep('(', 400000):match('%b()')", "too much work"),
        ("string.rep('a', 400000):split(string.rep('a', 200000) .. 'b')", "too much work"),
        ("table.sort(table.create(30000, string.rep('a', 100000)))", "too much work"),
    ] {
        let fault = fault(&format!("-- title: T\nfunction update()\n  {code}\nend"));
        assert!(fault.starts_with(&format!("line 3: {expected}")), "{code} gave {fault}");
    }
}

#[test]
fn a_frame_of_few_steps_is_stopped_once_its_time_is_up() {
    let mut run = Run::start("function update()\n  math.random()\nend", 0).unwrap();
    run.frames(1).unwrap();
    run.machine.set_max_time(Duration::ZERO);
    assert!(run.frames(1).unwrap_err().in_english().starts_with("line 2: too much work"));
}

#[test]
fn a_missing_end_is_marked_where_its_block_opens() {
    assert!(
        fault("x = 1\nfunction update()\n  x = 2\n\n").starts_with("line 2: this function is never closed")
    );
    assert!(
        fault("function update()\n  if x then\n    x = 2\nend\n")
            .starts_with("line 2: this if is never closed")
    );
}

#[test]
fn a_missing_end_is_not_blamed_on_a_later_block() {
    let later = "\nfunction draw()\n  for i = 1, 2 do\n    x = i\n  end\nend\n";
    let inner = "function update()\n  if x then -- here\n    x = 1\n  if y then\n    x = 2\n  else\n    x = 3\n  end\nend\n";
    assert!(fault(&format!("{inner}{later}")).starts_with("line 2: this if is never closed"));
    assert!(
        fault(&format!("function update()\n  x = 1\n{later}"))
            .starts_with("line 1: this function is never closed")
    );
}

#[test]
fn a_sprite_with_no_end_is_not_blamed_on_the_next_block() {
    let problem = fault("function draw() end\n--[[ sprite dot\nr\n--[[ sound ding\nC4 80\n]]");
    assert!(problem.starts_with("line 2: this block has no end"), "{problem}");
}

#[test]
fn a_check_warns_of_slips_in_code_that_it_never_ran() {
    let source = "-- player: 2
        local score = 0 -- oops(1)
        function Update() play('coin') play('con') sprite('a' .. 1) end
        function draw() end
        function draw() if pressed('a') then text('no(\\'x(', 1, 1) circel(math.floor(1), 2, 3) end end";
    let warnings = crate::try_out(&load(source).unwrap()).unwrap();
    let starts = [
        "line 1: the header has no player; did you mean players?",
        "line 2: this score",
        "line 3: nothing calls Update",
        "line 5: function draw is given twice",
        "line 5: circel",
        "line 3: there is no sound called con",
    ];
    assert_eq!(warnings.len(), starts.len(), "{warnings:?}");
    for (warning, start) in warnings.iter().zip(starts) {
        assert!(warning.in_english().starts_with(start), "{warning}");
    }
}

#[test]
fn a_cartridge_that_can_never_do_anything_is_told_why() {
    assert!(fault("function Update() score(1) end").starts_with("line 1: there is no function update()"));
}

#[test]
fn there_are_no_files_or_clock_and_the_libraries_cannot_be_changed() {
    assert_eq!(
        printed("print(io, os, require, loadstring, debug, getfenv, collectgarbage)"),
        ["nil"; 7].join(" ")
    );
    assert!(fault("string.rep = nil").contains("readonly"));
}

#[test]
fn garbage_is_no_fault_even_beside_a_megabyte_in_use() {
    let source =
        "kept = string.rep('x', 900000) function update() for i = 1, 1000 do local t = { i, i } end end";
    Run::start(source, 0).unwrap().frames(200).unwrap();
}

#[test]
#[ignore = "reads ../shared"]
fn every_mistaken_program_of_the_reference_ends_at_a_line() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/lua-mistakes");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 44);
    for file in files {
        // Some of these only the real clock stops, which `try_out` has.
        let tried =
            load(&std::fs::read_to_string(&file).unwrap()).and_then(|cartridge| crate::try_out(&cartridge));
        assert!(tried.is_err_and(|fault| fault.in_english().starts_with("line ")), "{file:?}");
    }
}
