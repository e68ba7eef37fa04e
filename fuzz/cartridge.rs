//! Any text is either refused, or runs and draws without a panic or a hang. Run by `scripts/fuzz`.
#![no_main]

use mindcade_core::{brain, cartridge};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let Ok(loaded) = cartridge::Cartridge::parse(&text) else { return };
    cartridge::warnings(&text, loaded.program_line);
    assert_eq!(loaded.cell_names().len(), brain::CELLS);
    let mut machine = brain::Machine::new(bytes.len() as u64);
    for button in 0..3 {
        machine.cells[button] = 1;
        if machine.step(&loaded.program).and_then(|()| machine.run_frame(&loaded.program)).is_err() {
            return;
        }
        cartridge::grid(&machine.cells);
    }
});
