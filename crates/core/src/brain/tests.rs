use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::machine::Cause;
use super::naive::Naive;
use super::*;

fn run(text: &str) -> Result<Machine, String> {
    let program = Program::parse(text, 1).map_err(|error| error.to_string())?;
    let mut machine = Machine::new(0);
    machine.run_frame(&program).map(|()| machine).map_err(|fault| fault.to_string())
}

#[test]
fn every_case_from_the_real_firmware() {
    let cases: Vec<Value> =
        include_str!("cases.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 52);
    for case in cases {
        let program = Program::parse(case["program"].as_str().unwrap(), 1).unwrap();
        let mut machine = Machine::new(0);
        for frame in case["frames"].as_array().unwrap() {
            for button in frame.as_array().unwrap() {
                machine.cells[["left", "up", "right", "down", "a", "b"]
                    .iter()
                    .position(|name| button == name)
                    .unwrap()] += 1;
            }
            machine.run_frame(&program).unwrap();
        }
        let expected: [i16; CELLS] =
            std::array::from_fn(|cell| case["cells"][cell.to_string()].as_i64().unwrap_or(0) as i16);
        assert_eq!(machine.cells, expected, "{}", case["name"]);
        assert_eq!(Value::from(machine.pointer()), case["pointer"].clone(), "{}", case["name"]);
    }
}

#[test]
fn what_the_original_gets_wrong_is_put_right() {
    for (text, cell) in
        [("+[!?;]++", 3), ("+++{-?!;[]{}}+", 3), ("+?!;+", 1), ("+!+", 1), ("+,", 0), ("<<>>+\0[", 1)]
    {
        assert_eq!(run(text).unwrap().cells[0], cell, "{text}");
    }
    assert_eq!(run(&format!("+{}+{}", "?".repeat(256), ";".repeat(256))).unwrap().cells[0], 2);
}

#[test]
fn mistakes_and_faults_name_their_place() {
    for (text, expected) in [
        ("+\n\té[", "line 2, column 3: this [ is never closed"),
        ("+++[-}", "line 1, column 6: this } does not match the [ at line 1, column 4"),
        ("+;", "line 1, column 2: this ; closes nothing"),
        ("?[:];", "line 1, column 3: this : is not directly inside a ?"),
        ("?::;", "line 1, column 3: the ? at line 1, column 1 already has"),
        (&"{".repeat(100_000), "line 1, column 257: blocks nest at most 256 deep"),
        ("+\n< +-", "line 2, column 3: cell -1 is off the tape"),
        ("+*", "line 1, column 2: cell -1 is off the tape"),
        (">+%", "line 1, column 3: division by zero"),
        ("+[]", "line 1, column 3: the frame is over its budget"),
    ] {
        let error = run(text).err().unwrap();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn a_quarter_of_a_million_operators_fit_and_printing_is_bounded() {
    let machine = run(&format!("{}{{{{>+#<}}}}", "+".repeat(224))).unwrap();
    assert!(machine.output().starts_with("ptr:1 #:1\nptr:1 #:2\n"));
    assert!(machine.output().len() <= 4096);
    assert_eq!(machine.cells[1], (224 * 224) as i16);
}

fn program() -> impl Strategy<Value = String> {
    let plain = prop::collection::vec(prop::sample::select(&b">>>><<++++--*/%_^,.$#! x"[..]), 0..7);
    let block = plain.prop_map(|bytes| String::from_utf8(bytes).unwrap()).prop_recursive(5, 40, 3, |inner| {
        (0..7, inner.clone(), inner).prop_map(|(shape, a, b)| match shape {
            0 => format!("[-{a}]{b}"),
            1 => format!("{a}{{{b}}}"),
            2 => format!("?{a};{b}"),
            3 => format!("?{a}:{b};"),
            _ => a + &b,
        })
    });
    block.prop_map(|block| format!(">+>++>+++>+++++{block}"))
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn running_stepping_and_the_naive_interpreter_agree(text in program(), seed in 0..1024_u64) {
        let program = Program::parse(&text, 1).unwrap();
let mut machine = Machine::new(seed);
let mut stepped = Machine::new(seed);
let mut naive = Naive::new(seed);
        for _ in 0..3 {
let ours = machine.run_frame(&program);
let theirs = naive.run_frame(text.as_bytes());
            // A folded run is refused whole, so the two run out of budget a few operators apart.
            if matches!(theirs, Err((_, Cause::Runaway))) {
                prop_assert_eq!(ours.unwrap_err().cause, Cause::Runaway);
                break;
            }
            prop_assert_eq!(ours.map_err(|fault| (fault.at.column as usize - 1, fault.cause)), theirs);
prop_assert_eq!(machine.cells, naive.cells);
prop_assert_eq!(machine.pointer(), naive.pointer);
            prop_assert!(machine.output() == naive.output || naive.output.len() > 4000);
            let mut step = stepped.step(&program);
            while stepped.is_mid_frame() {
                step = stepped.step(&program);
            }
prop_assert_eq!(step, ours);
prop_assert_eq!(stepped.cells, machine.cells);
prop_assert_eq!(stepped.pointer(), machine.pointer());
        }
    }
}
