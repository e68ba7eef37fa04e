//! All seven buttons together. One button's bounce is tested beside the debouncer.

use std::os::fd::{AsFd, BorrowedFd};

use mindcade_core::controls::{Button, Control, Origin};
use mindcade_core::time::{Moment, millis};

use super::*;
use crate::board::buttons::Buttons;
use crate::board::{Edge, Lines};

/// The buttons that are down.
struct Levels(Vec<Button>);

impl AsFd for Levels {
    fn as_fd(&self) -> BorrowedFd<'_> {
        panic!("nothing waits here")
    }
}

impl Lines for Levels {
    fn read_edge(&mut self) -> io::Result<Edge> {
        panic!("edges are handed over directly")
    }

    fn is_down(&mut self, button: Button) -> io::Result<bool> {
        Ok(self.0.contains(&button))
    }
}

#[test]
fn a_stuck_button_is_reported_presses_nothing_and_blocks_nobody() {
    let (context, events) = context();
    let mut levels = Levels(vec![Button::Menu]);
    let heard = || -> Vec<_> {
        events
            .try_iter()
            .filter_map(|event| {
                if let BoardEvent::Control(_, Origin::GPIO, control) = event { Some(control) } else { None }
            })
            .collect()
    };
    let at = |ms| Moment::ZERO + millis(ms);
    let mut buttons = Buttons::new(&mut levels, &Default::default(), context.clone(), at(0)).unwrap();
    buttons.reread(&mut levels, at(2000)).unwrap();
    assert!(context.health.conditions()["buttons"].detail.contains("stuck down: menu on header pin 37"));
    buttons.handle_edge(&Edge { button: Button::A, is_down: true, at: at(2100) });
    assert_eq!(heard(), vec![Control::press(Button::A)]);
    assert_eq!(buttons.poll_deadline(), at(2120));

    // No edge comes for any of this.
    buttons.reread(&mut Levels(vec![Button::B]), at(3000)).unwrap();
    assert_eq!(
        heard(),
        [Control::release(Button::A), Control::press(Button::B), Control::release(Button::Menu)]
    );
    assert!(context.health.conditions()["buttons"].ok);
    drop(buttons);
    assert_eq!(heard(), [Control::release(Button::B)], "a failed chip releases what it held");
}
