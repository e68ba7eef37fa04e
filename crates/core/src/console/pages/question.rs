//! A question with two answers. It starts on the first, so that pressing A again and again changes nothing.

use super::{Nav, Page};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::Button;
use crate::scene::View;
use crate::scene::view::{Icon, QuestionView};
use crate::stage::Stage;
use crate::text::Text;
use crate::time::Moment;

/// Acts on the answer. Its first argument says whether the second answer was chosen.
type Answer = Box<dyn FnOnce(bool, &mut Context) -> Nav + Send>;

pub struct Question {
    action: Action,
    view: QuestionView,
    answer: Option<Answer>,
}

impl Question {
    /// `answer` is told whether the second answer was chosen.
    pub fn new(
        action: Action,
        icon: Icon,
        [title, body, first, second]: [Text; 4],
        answer: impl FnOnce(bool, &mut Context) -> Nav + Send + 'static,
    ) -> Self {
        let view = QuestionView { icon, title, body, answers: [first, second], is_second: false };
        Self { action, view, answer: Some(Box::new(answer)) }
    }
}

impl Page for Question {
    fn action(&self, _state: &State) -> Action {
        self.action
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        match button {
            Button::A => {
                self.answer.take().map_or(Nav::Back(1), |answer| answer(self.view.is_second, context))
            }
            Button::Left | Button::Right => {
                self.view.is_second = button == Button::Right;
                Nav::Stay
            }
            _ => Nav::Unused,
        }
    }

    fn handle_choice(&mut self, _at: Moment, answer: usize, _state: &State) -> Option<Button> {
        self.view.is_second = answer == 1;
        Some(Button::A)
    }

    fn show(&self, _stage: &mut Stage, _state: &State) -> View {
        View::Question(self.view.clone())
    }
}
