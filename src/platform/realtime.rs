//! Scheduling for the threads between a press and its light.

use std::cell::Cell;
use std::num::NonZero;

use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity, set_current_timer_slack};

/// A thread's role. Each value is a real-time priority, far below the 50 of the kernel's interrupt threads.
#[derive(Clone, Copy, PartialEq)]
pub enum Priority {
    Ordinary = 0,
    Sound = 1,
    Console = 2,
    /// Presses that are waiting in the kernel were made before now, so they go before any deadline that is due.
    /// Otherwise, after a stall, a tap would count as a hold, and an answer made in time as too late.
    Input = 3,
    /// The lights are written the moment that they are handed a scene.
    Lights = 4,
}

thread_local! {
    static PRIORITY: Cell<Priority> = const { Cell::new(Priority::Ordinary) };
}

pub fn is_input_thread() -> bool {
    PRIORITY.get() == Priority::Input
}

/// Sets the calling thread's priority. Whatever the system does not allow is done without.
pub fn set_priority(priority: Priority) {
    PRIORITY.set(priority);
    if priority == Priority::Ordinary {
        return;
    }
    // By default the kernel may delay any timer by 50 µs, to batch wake-ups.
    let _ = set_current_timer_slack(NonZero::new(1));
    // On one core, passing a press along costs a context switch; across cores, waking one from sleep.
    if let Some(last) =
        sched_getaffinity(None).ok().and_then(|all| (0..CpuSet::MAX_CPU).rfind(|&core| all.is_set(core)))
    {
        let mut one = CpuSet::new();
        one.set(last);
        let _ = sched_setaffinity(None, &one);
    }
    schedule(0, priority);
}

/// Lets a process that feeds a sound card, or with 0 the calling thread, go before all ordinary work. It keeps
/// every core, so that a heavy frame on the console's does not hold it up.
pub fn hurry_sound(process: u32) {
    schedule(process, Priority::Sound);
}

/// Does work whose length somebody else decides, without keeping the buzzer or the system from the core.
pub fn at_ordinary_priority(work: impl FnOnce()) {
    let own = PRIORITY.get();
    if own == Priority::Ordinary {
        return work();
    }
    schedule(0, Priority::Ordinary);
    work();
    schedule(0, own);
}

/// Process 0 is the calling thread.
#[allow(unsafe_code)]
fn schedule(process: u32, priority: Priority) {
    let policy = if priority == Priority::Ordinary { libc::SCHED_OTHER } else { libc::SCHED_FIFO };
    // SAFETY: `sched_param` is plain data, which the call only reads.
    unsafe {
        let mut parameters: libc::sched_param = std::mem::zeroed();
        parameters.sched_priority = priority as i32;
        libc::sched_setscheduler(process as libc::pid_t, policy | libc::SCHED_RESET_ON_FORK, &parameters);
    }
}
