//! The two-player duel, which needs nothing but two buttons and seven lights.

use std::time::Duration;

use super::NEEDS;
use super::handicap::{Handicap, TOP_DUEL_LEVEL};
use super::options::{NBackOptions, Speed};
use super::stimulus::StimulusSource;
use super::trials::{Length, Press, Trials};
use super::tug::Tug;
use super::view::{DuelStep, DuelView, View};
use crate::controls::{Button, Pad};
use crate::games::colour_stream::{Colours, UnevenColours};
use crate::games::seating::seat_name;
use crate::games::{
    DetailFields, Details, Game, GameEnd, GameInput, GameSetup, GameView, OptionValue, Outbox, Phase, Status,
    outcome,
};
use crate::records::Name;
use crate::stage::{Digits, Melody, Rgb, Stage, Voice};
use crate::text::{Text, literal, text};
use crate::time::{Moment, millis};

const BLINK: Duration = millis(250);
const CELEBRATION: Duration = millis(5000);
const PULL_FRAME: Duration = millis(35);
const STEP: Melody = Melody(Voice::Pluck, &[(880, 60)]);
const POINT_WON: Melody = Melody(Voice::Bell, &[(988, 60), (1319, 120)]);
const POINT_LOST: Melody = Melody(Voice::Thud, &[(147, 220)]);

pub struct Duel {
    players: [Name; 2],
    speed: Speed,
    random: fastrand::Rng,
    state: State,
    /// The level of both players, or of player 1 if there is a handicap.
    level: usize,
    handicap: Option<Handicap>,
    tug: Tug,
    /// The lead before the rope last moved, and when it did.
    pulled: (i64, Moment),
    /// When this sitting began, which times the demonstration.
    began: Moment,
    /// The centre light's answer to the last press before play.
    blink: Option<(Pad, Moment)>,
    sound: Option<(Melody, Moment)>,
}

enum State {
    Init { since: Moment },
    Setup,
    Accept { ready: [bool; 2] },
    Playing(Box<Trials>),
    Over { at: Moment },
}

impl Duel {
    pub fn new(options: &NBackOptions, setup: &GameSetup, now: Moment) -> Self {
        let mut duel = Self {
            handicap: options.handicap,
            players: [0, 1].map(|seat| setup.player(seat)),
            speed: options.speed,
            random: fastrand::Rng::with_seed(setup.seed),
            state: State::Init { since: now },
            level: 0,
            tug: Tug::default(),
            pulled: (0, Moment::ZERO),
            began: now,
            blink: None,
            sound: None,
        };
        duel.reset(now);
        duel
    }

    /// Goes back to before play. A handicap has its levels already, so there is nothing to agree.
    fn reset(&mut self, now: Moment) {
        self.tug = Tug::default();
        if let Some(handicap) = self.handicap {
            self.state = State::Accept { ready: [false; 2] };
            self.level = handicap.levels[0];
        } else {
            self.state = State::Init { since: now };
            self.level = 0;
        }
    }

    fn levels(&self) -> [usize; 2] {
        self.handicap.map_or([self.level; 2], |handicap| handicap.levels)
    }

    fn level_text(&self) -> Text {
        match self.levels() {
            [first, second] if first != second => literal(format_args!("{first}/{second}")),
            _ => literal(self.level),
        }
    }

    fn name(&self, seat: usize) -> Text {
        seat_name(&self.players, seat)
    }

    fn begin(&mut self, at: Moment) {
        let levels @ [first, second] = self.levels();
        let source = if first == second {
            StimulusSource::Colours(Colours::new(first, self.random.fork()))
        } else {
            StimulusSource::UnevenColours(UnevenColours::new(levels, self.random.fork()))
        };
        self.state = State::Playing(Box::new(Trials::new(
            first.max(second),
            self.speed.pace(),
            Length::Open,
            source,
            at,
        )));
        self.blink = None;
        self.sound = None;
    }

    fn pull(&mut self, mut press: Press) {
        if press.is_shared
            && let Some(handicap) = self.handicap
        {
            press.at = press.at + handicap.delay_of(press.seat, self.random.f64());
        }
        self.tug.handle_press(press);
    }

    fn finish(&mut self, now: Moment, winner: usize, outbox: &mut Outbox) {
        let State::Playing(trials) = &mut self.state else { return };
        let started = trials.started();
        trials.cut_short();
        let cards = trials.finish();
        let outcomes = [(0, self.tug.lead), (1, -self.tug.lead)].map(|(seat, lead)| {
            let mut measures = cards[seat].measures(self.levels()[seat], self.speed.key());
            measures.head_start_ms = self.handicap.map(|handicap| handicap.head_start_of(seat));
            outcome(lead, seat == winner, measures)
        });
        outbox.finish(GameEnd {
            started,
            at: now,
            headline: text("duel-winner").with("name", self.name(winner)),
            detail: text("duel-detail")
                .with("level", self.level_text())
                .with("left", cards[0].hits)
                .with("right", cards[1].hits),
            outcomes: outcomes.into(),
            ..GameEnd::default()
        });
        self.state = State::Over { at: now };
    }

    fn light_scores(&self, stage: &mut Stage) {
        let on = |lit: bool| if lit { Rgb::AMBER } else { Rgb::OFF };
        let lights: [usize; 6] = std::array::from_fn(|light| light);
        stage.lights.score = match &self.state {
            State::Init { since } => {
                let spread = [0, 1, 2, 1][(stage.sparkle(*since, millis(250)) % 4) as usize];
                lights.map(|light| on(light == 2 - spread || light == 3 + spread))
            }
            State::Setup => lights.map(|light| on(light < 3 && self.level >> (2 - light) & 1 == 1)),
            State::Accept { ready } => {
                lights.map(|light| on(light == 0 && ready[0] || light == 5 && ready[1]))
            }
            State::Playing(_) => lights.map(|light| on(Some(light) == self.tug.light())),
            State::Over { .. } => lights.map(|light| on(Some(light / 3) == self.tug.winner())),
        };
    }

    fn view(&self, stage: &mut Stage) -> Option<DuelView> {
        let step = match &self.state {
            State::Init { .. } => DuelStep::Init { frame: stage.demo_frame(self.began) },
            State::Setup => DuelStep::Setup { frame: stage.demo_frame(self.began) },
            State::Accept { ready } => DuelStep::Accept { ready: *ready },
            State::Playing(trials) => DuelStep::Playing(trials.show(stage)),
            State::Over { .. } => return None,
        };
        let (before, since) = self.pulled;
        let moved = i64::from(stage.frames_since(since, PULL_FRAME, DuelView::STEPS_A_POINT));
        Some(DuelView {
            players: self.players.clone(),
            names: [self.name(0), self.name(1)],
            level: self.level,
            level_text: self.level_text(),
            handicap: self.handicap,
            lead: self.tug.lead,
            rope: before * i64::from(DuelView::STEPS_A_POINT) + (self.tug.lead - before) * moved,
            step,
        })
    }

    fn handle_press(&mut self, at: Moment, button: Button) {
        let seat = match button {
            Button::A => 0,
            Button::B => 1,
            _ => return,
        };
        match (&mut self.state, seat) {
            (State::Init { .. }, 0) => {
                self.state = State::Setup;
                self.blink = Some((Pad::Green, at));
            }
            (State::Setup, 0) => {
                self.level = self.level % TOP_DUEL_LEVEL + 1;
                self.blink = Some((Pad::Blue, at));
            }
            (State::Setup, _) if self.level > 0 => self.state = State::Accept { ready: [false; 2] },
            (State::Accept { ready }, _) if !ready[seat] => {
                ready[seat] = true;
                if *ready == [true; 2] {
                    self.begin(at);
                    return;
                }
            }
            (State::Playing(trials), _) => {
                if let Some(press) = trials.handle_press(at, seat) {
                    self.pull(press);
                }
                return;
            }
            _ => return,
        }
        self.sound = Some((STEP, at));
    }

    fn handle_deadline(&mut self, now: Moment, outbox: &mut Outbox) {
        match &mut self.state {
            State::Playing(_) if self.tug.poll_deadline().is_some_and(|due| due <= now) => {
                let before = self.tug.lead;
                if let Some(won) = self.tug.settle() {
                    self.pulled = (before, now);
                    self.sound = Some((if won { POINT_WON } else { POINT_LOST }, now));
                }
                if let Some(winner) = self.tug.winner() {
                    self.finish(now, winner, outbox);
                }
            }
            State::Playing(trials) => trials.show_next(),
            _ => self.reset(now),
        }
    }
}

impl Game for Duel {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match (input, &mut self.state) {
            (GameInput::Press(button), _) => self.handle_press(at, button),
            (GameInput::CentreLit, State::Playing(trials)) => trials.handle_centre_lit(at),
            (GameInput::Interrupted, State::Playing(trials)) => trials.handle_interrupted(),
            (GameInput::Resume(_), State::Playing(trials)) => trials.handle_resume(),
            (GameInput::Deadline, _) => self.handle_deadline(at, outbox),
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        match &self.state {
            State::Playing(trials) => Moment::earliest([Some(trials.next_onset()), self.tug.poll_deadline()]),
            State::Over { at } => Some(*at + CELEBRATION),
            _ => None,
        }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        self.light_scores(stage);
        let view = self.view(stage);
        if let Some((colour, at)) = self.blink
            && let Some(shade) = stage.flash(at, BLINK)
        {
            stage.lights.centre = stage.appearance.palette.colour(colour).shaded(shade);
        }
        if let State::Over { at } = self.state {
            stage.lights.centre = Rgb::rainbow(stage.sparkle(at, millis(200)));
        }
        if let Some((melody, at)) = self.sound {
            stage.play(melody, at);
        }
        if !matches!(self.state, State::Init { .. }) {
            stage.digits = Digits::word(&format!("n- {}", self.level));
        }
        view.map_or(GameView::LastScreen, |view| GameView::NBack(View::Duel(view)))
    }

    fn status(&self) -> Status<'_> {
        let phase = match &self.state {
            State::Init { .. } => Phase::Init,
            State::Setup => Phase::Setup,
            State::Accept { .. } => Phase::Accept,
            State::Playing(trials) => trials.phase(),
            State::Over { .. } => Phase::Over,
        };
        Status { needs: NEEDS, details: self, ..Status::new(phase, self.tug.lead) }
    }
}

impl Details for Duel {
    fn write(&self, fields: &mut DetailFields) {
        fields.set("level", self.level).set("lead", self.tug.lead);
        if let Some(handicap) = self.handicap {
            fields.set("level2", handicap.levels[1]);
        }
    }
}
