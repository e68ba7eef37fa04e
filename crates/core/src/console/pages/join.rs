//! The address and code for playing in a browser, and the hotspot.

use super::question::Question;
use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::scene::View;
use crate::scene::view::{Hotspot, Icon, JoinView, NoticeView};
use crate::stage::Stage;
use crate::text::{Hint, text};
use crate::time::Moment;

#[derive(Default)]
pub struct JoinPage {
    is_second_step: bool,
}

pub fn join_view(state: &State, is_second_step: bool, hints: Vec<Hint>) -> View {
    match &state.join_info {
        Some(info) => View::Join(JoinView { info: info.clone(), is_second_step, hints }),
        None => View::Notice(NoticeView {
            indent: 13,
            ..NoticeView::new(Icon::Phone, text("join"), text("join-no-panel"), &[])
        }),
    }
}

fn hotspot(state: &State) -> Option<&Hotspot> {
    state.join_info.as_ref()?.hotspot.as_ref()
}

impl Page for JoinPage {
    fn action(&self, _state: &State) -> Action {
        Action::Play
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, hotspot(context)) {
            (Button::A, Some(hotspot)) => Nav::open(confirm_switching(*hotspot != Hotspot::Off)),
            (Button::A, None) => Nav::Back(1),
            (Button::Left | Button::Right, Some(Hotspot::On { .. })) => {
                self.is_second_step = !self.is_second_step;
                Nav::Stay
            }
            _ => Nav::Unused,
        }
    }

    fn show(&self, _stage: &mut Stage, state: &State) -> View {
        let switch = hotspot(state).map(|_| Hint(Button::A, text("hotspot")));
        join_view(
            state,
            self.is_second_step,
            switch.into_iter().chain([Hint(Button::B, text("back"))]).collect(),
        )
    }
}

/// Asks before switching the hotspot on or off, since either drops whoever is connected by Wi-Fi.
fn confirm_switching(is_on: bool) -> Question {
    let (body, answer) =
        if is_on { ("hotspot-off-body", "hotspot-off") } else { ("hotspot-on-body", "hotspot-on") };
    let words = ["hotspot", body, "phone-no", answer].map(text);
    Question::new(Action::ChangeSettings, Icon::Phone, words, move |is_sure, context| {
        if is_sure {
            context.switch_hotspot(!is_on);
        }
        Nav::Back(1)
    })
}
