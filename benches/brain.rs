//! The Brain machine beside the naive interpreter. `LISTING=FILE` measures that cartridge too.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use mindcade_core::brain::naive::Naive;
use mindcade_core::brain::{Machine, Program};
use mindcade_core::cartridge::Cartridge;

const ROUNDS: usize = 31;

/// The median and the worst of some rounds, in nanoseconds a call.
fn time(calls: u32, mut call: impl FnMut()) -> (f64, f64) {
    let mut rounds = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        for _ in 0..calls {
            call();
        }
        start.elapsed().as_nanos() as f64 / f64::from(calls)
    });
    rounds.sort_by(f64::total_cmp);
    (rounds[ROUNDS / 2], rounds[ROUNDS - 1])
}

fn frame(name: &str, text: &str) -> Result<(), Box<dyn Error>> {
    let cartridge = Cartridge::parse(text)?;
    let source: String = text.split_inclusive('\n').skip(cartridge.program_line as usize - 1).collect();
    let operators: String =
        source.chars().filter(|&letter| "<>^+-*/%_[]{}?:;!.$#,".contains(letter)).collect();
    // Each machine restarts at game over, as it would on the console.
    let mut machine = Machine::new(1);
    let (ours, _) = time(2000, || {
        if black_box(machine.run_frame(&cartridge.program)).is_err() || machine.cells[6] == 1 {
            machine.cells.fill(0);
        }
    });
    println!("{name}: {ours:.0} ns a frame");
    for (given, text) in [("as written", source), ("without comments", operators)] {
        let mut naive = Naive::new(1);
        let (theirs, _) = time(2000, || {
            if black_box(naive.run_frame(text.as_bytes())).is_err() || naive.cells[6] == 1 {
                naive.cells.fill(0);
            }
        });
        assert_eq!(naive.cells, machine.cells, "both must have done the same work");
        println!("  naive, {given}: {theirs:.0} ns, {:.1}× as long", theirs / ours);
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    frame("Human Jump", include_str!("../cartridges/human-jump.cart"))?;
    if let Ok(file) = std::env::var("LISTING") {
        frame(&file, &std::fs::read_to_string(&file)?)?;
    }
    for text in ["+[]", "+[>+<]", "+[#]", "+[>________<]", "+>+[////////]"] {
        let program = Program::parse(text, 1)?;
        let (ours, worst) = time(1, || assert!(Machine::new(1).run_frame(&program).is_err()));
        let (theirs, _) = time(1, || assert!(Naive::new(1).run_frame(text.as_bytes()).is_err()));
        println!(
            "runaway {text:14} stopped in {:.2} ms, at worst {:.2}; naive {:.1}× as long",
            ours / 1e6,
            worst / 1e6,
            theirs / ours
        );
    }
    Ok(())
}
