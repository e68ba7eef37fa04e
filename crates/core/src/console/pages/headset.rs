//! Fitting a headset, and calibrating it for whoever is in the first seat.

use mindcade_mind::{CalibrationProgress, Electrode};

use super::question::Question;
use super::{Nav, Page, turned};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::state::State;
use crate::controls::{Button, Mind, Pad};
use crate::devices::{CalibrationState, DeviceCommand, Headset};
use crate::scene::View;
use crate::scene::view::{CalibrationView, FitView, Icon, NoticeView};
use crate::stage::{Digits, Melody, Rgb, Stage, Voice};
use crate::text::{Hint, Text, literal, text};
use crate::time::Moment;

const RELAX: Melody = Melody(Voice::Bell, &[(659, 120), (440, 200)]);
const WORK: Melody = Melody(Voice::Bell, &[(659, 120), (988, 200)]);

#[derive(Default)]
pub struct HeadsetPage {
    /// Varies the sums from one calibration to the next.
    seed: u64,
}

/// The message of this id, about the first electrode that has a problem.
fn worst(headset: &Headset, id: &'static str) -> Option<Text> {
    let problem = |electrode: &Electrode| {
        let problem = Text::from(electrode.contact.problem()?);
        Some(text(id).with("electrode", Text::from(&electrode.name)).with("problem", problem))
    };
    headset.electrodes.iter().find_map(problem)
}

/// The message of this id, with how many of the electrodes the wearer's model uses.
fn in_use(headset: &Headset, id: &'static str) -> Text {
    let all = headset.electrodes.len();
    text(id).with("used", all.saturating_sub(headset.left_out.len())).with("all", all)
}

fn confirm_recalibrating(state: &State) -> Question {
    let wearer = state.seated(0).reference();
    let body = text("recalibrate-question-body").with("name", &wearer.name);
    let words = [text("recalibrate-question"), body, text("keep"), text("recalibrate")];
    Question::new(Action::UseHeadset, Icon::Headset, words, move |is_sure, context| {
        if is_sure {
            context.command(DeviceCommand::Recalibrate(wearer.row()));
        }
        Nav::Back(1)
    })
}

impl Page for HeadsetPage {
    fn action(&self, _state: &State) -> Action {
        Action::UseHeadset
    }

    fn handle_close(&mut self, context: &mut Context) {
        context.command(DeviceCommand::StopCalibrating);
    }

    fn handle_press(&mut self, at: Moment, button: Button, context: &mut Context) -> Nav {
        let Some(headset) = &context.devices.headset else { return Nav::Unused };
        let command = match (button, &headset.calibration) {
            (Button::A, None) if headset.can_calibrate && headset.has_model => {
                self.seed = at.as_millis();
                return Nav::open(confirm_recalibrating(context));
            }
            (Button::A, None) if headset.can_calibrate => DeviceCommand::Calibrate,
            (Button::Down, None) if headset.can_recentre => DeviceCommand::Recentre,
            (Button::Left | Button::Right, None) => {
                let names: Vec<_> = context.players.everyone().map(|profile| profile.name.clone()).collect();
                let place = names.iter().position(|name| *name == context.seated(0).name).unwrap_or(0);
                context.seat(0, &names[turned(place, button == Button::Right, names.len())]);
                return Nav::Stay;
            }
            (Button::Left | Button::Right, Some(CalibrationState::NearChance(_))) => {
                DeviceCommand::KeepCalibration
            }
            (Button::A, Some(CalibrationState::Running(_))) => return Nav::Unused,
            (Button::A | Button::B, Some(_)) => DeviceCommand::StopCalibrating,
            _ => return Nav::Unused,
        };
        self.seed = at.as_millis();
        context.command(command);
        Nav::Stay
    }

    fn show(&self, stage: &mut Stage, state: &State) -> View {
        const AGAIN: Hint = Hint(Button::A, text("try-again"));
        const OK: Hint = Hint(Button::A, text("ok"));
        let absent = Headset::default();
        let headset = state.devices.headset.as_ref().unwrap_or(&absent);
        let (title, body, hints) = match &headset.calibration {
            Some(CalibrationState::Running(progress)) => {
                return View::Calibration(self.show_block(stage, progress, state.block_began, headset));
            }
            Some(CalibrationState::Done(percent)) => {
                let id = if headset.left_out.is_empty() { "calibrated-body" } else { "calibrated-without" };
                ("calibrated", in_use(headset, id).with("percent", *percent), vec![OK])
            }
            Some(CalibrationState::Recentred) => ("recentred", text("recentred-body"), vec![OK]),
            Some(CalibrationState::NearChance(percent)) => (
                "near-chance",
                text("near-chance-body").with("percent", *percent),
                vec![AGAIN, Hint(Button::Left, text("keep-it"))],
            ),
            Some(CalibrationState::Failed(words)) if headset.accuracy.is_some() => {
                ("still-calibrated", words.clone(), vec![AGAIN])
            }
            Some(CalibrationState::Failed(words)) => ("not-calibrated", words.clone(), vec![AGAIN]),
            None if headset.is_streaming => return View::Fit(show_fit(stage, headset, state)),
            None => ("connecting", headset.problem.clone().unwrap_or(text("connecting-body")), Vec::new()),
        };
        View::Notice(NoticeView::new(Icon::Headset, text(title), body, &hints))
    }
}

impl HeadsetPage {
    fn show_block(
        &self,
        stage: &mut Stage,
        progress: &CalibrationProgress,
        began: Moment,
        headset: &Headset,
    ) -> CalibrationView {
        let mut random = fastrand::Rng::with_seed(self.seed + progress.block as u64);
        let sum = format!("{} - {1} - {1} ...", random.u32(400..1000), [7, 13, 17][random.usize(..3)]);
        let (title, task, advice) = match progress.is_attention {
            true => ("count-down", sum, "count-down-advice"),
            // A rest is compared with no other block, so its screen may change.
            false if progress.is_rest() => ("relax", progress.seconds_left.to_string(), "relax-advice"),
            false => ("relax", "+".into(), "relax-advice"),
        };
        stage.play(if progress.is_attention { WORK } else { RELAX }, began);
        stage.digits = Digits::number(progress.seconds_left.into());
        CalibrationView {
            progress: progress.clone(),
            title: text(title),
            task: literal(task),
            advice: worst(headset, "electrode-problem-short").unwrap_or(text(advice)),
        }
    }
}

fn show_fit(stage: &mut Stage, headset: &Headset, state: &State) -> FitView {
    let problem = worst(headset, "electrode-problem");
    let reading = state.reading.filter(|reading| !matches!(reading.mind, Mind::Lost(_)));
    if reading.is_some_and(|reading| reading.mind == Mind::Attention) {
        stage.lights.centre = stage.appearance.palette.colour(Pad::Blue);
    } else if problem.is_some() {
        stage.lights.centre = Rgb::AMBER;
    }
    let facts = [
        Some(
            headset
                .accuracy
                .map_or(text("not-calibrated"), |percent| text("fit-accuracy").with("percent", percent)),
        ),
        match headset.left_out.is_empty() {
            true => headset.battery.map(|percent| text("fit-battery").with("percent", percent)),
            false => Some(in_use(headset, "fit-electrodes")),
        },
        Some(text("fit-loss").with("percent", headset.loss)),
    ];
    let calibrate = text(if headset.can_recentre { "calibrate-again" } else { "calibrate" });
    let offered = [
        (headset.can_recentre, Hint(Button::Down, text("recentre"))),
        (headset.can_calibrate, Hint(Button::A, calibrate)),
    ];
    FitView {
        player: state.seated(0).name.clone(),
        electrodes: headset.electrodes.clone(),
        facts: facts.into_iter().flatten().collect(),
        mind: reading.map(|reading| (reading.mind, reading.strength)),
        problem,
        left_out: headset
            .electrodes
            .iter()
            .map(|electrode| headset.left_out.contains(&electrode.name))
            .collect(),
        hints: offered.into_iter().filter_map(|(applies, hint)| applies.then_some(hint)).collect(),
    }
}
