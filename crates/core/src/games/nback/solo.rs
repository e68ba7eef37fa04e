//! N-back for one, on colours or on places and letters: fixed-length rounds, at a level that follows
//! the player.

use std::time::Duration;

use super::NEEDS;
use super::mode::SoloMode;
use super::options::{NBackOptions, Speed};
use super::pairs::Pairs;
use super::progress::Progress;
use super::scorecard::Scorecard;
use super::stimulus::{Letters, Stimulus, StimulusSource};
use super::trials::{Length, Pace, Press, Trials};
use super::view::{DualView, SoloRound, SoloStep, SoloView, View};
use crate::controls::{Button, Pad};
use crate::games::colour_stream::Colours;
use crate::games::{
    DetailFields, Details, Game, GameEnd, GameInput, GameSetup, GameView, Needs, OptionValue, Outbox, Phase,
    Ranking, ScoreRow, ScoreTable, Status, outcome,
};
use crate::records::{MemoEdit, Name, Outcome};
use crate::stage::{Digits, Melody, Rgb, Stage, Voice};
use crate::text::{literal, text};
use crate::time::{Moment, millis};

/// Each error in the worse stream is one of twenty trials.
const JAEGGI_PERCENT_AN_ERROR: u32 = 5;
const FEEDBACK: Duration = millis(400);
/// A late press for the last colour must not skip the result.
const RESULT_STAYS: Duration = millis(700);
const RIGHT: Melody = Melody(Voice::Bell, &[(1319, 70)]);
const WRONG: Melody = Melody(Voice::Thud, &[(147, 180)]);

pub struct Solo {
    player: Name,
    mode: SoloMode,
    speed: Speed,
    letters: Letters,
    /// Whether the player can hear what is spoken.
    can_hear: bool,
    random: fastrand::Rng,
    /// The level of the round on show; `progress` already has the next one's when it is over.
    level: usize,
    progress: Progress,
    /// The player's own progress, as this sitting last knew it. A newcomer to the mode has none.
    own: Option<Progress>,
    /// Whether the sitting is at a level that was chosen by hand, and is not the player's own.
    is_by_hand: bool,
    state: State,
    /// How many stimuli this round has shown, and the last of them.
    latest: (usize, Option<Stimulus>),
    last_press: Option<Press>,
}

enum State {
    Accept { since: Moment },
    Playing(Box<Trials>),
    Over { at: Moment, score: i64 },
}

impl Solo {
    pub fn new(mode: SoloMode, options: &NBackOptions, setup: GameSetup, now: Moment) -> Self {
        let own = Progress::read(setup.memo.as_ref(), mode);
        let usual = own.unwrap_or(Progress::at(1));
        let progress = options.level.filter(|&level| level != usual.level).map_or(usual, Progress::at);
        Self {
            player: setup.player(0),
            mode,
            speed: options.speed,
            letters: options.letters,
            can_hear: true,
            random: fastrand::Rng::with_seed(setup.seed),
            level: progress.level,
            progress,
            own,
            is_by_hand: options.level.is_some(),
            state: State::Accept { since: now },
            latest: (0, None),
            last_press: None,
        }
    }

    fn is_dual(&self) -> bool {
        self.mode != SoloMode::Colours
    }

    fn length(&self) -> usize {
        self.mode.trials(self.level)
    }

    fn begin(&mut self, at: Moment) {
        self.level = self.progress.level;
        self.latest = (0, None);
        let random = self.random.fork();
        let (pace, source) = match self.mode {
            SoloMode::Colours => {
                (self.speed.pace(), StimulusSource::Colours(Colours::new(self.level, random)))
            }
            SoloMode::Dual => {
                (Pace::DUAL, StimulusSource::Pairs(Pairs::new(self.level, self.length(), random)))
            }
            SoloMode::Jaeggi => {
                (Pace::DUAL, StimulusSource::Pairs(Pairs::jaeggi(self.level, self.length(), random)))
            }
        };
        let trials = Trials::new(self.level, pace, Length::Scored(self.length()), source, at);
        self.state = State::Playing(Box::new(trials));
    }

    fn percent(&self, cards: &[Scorecard; 2]) -> u32 {
        match self.mode {
            SoloMode::Colours => cards[0].percent(),
            SoloMode::Dual => Scorecard::pooled(cards).percent(),
            SoloMode::Jaeggi => {
                100_u32.saturating_sub(JAEGGI_PERCENT_AN_ERROR * cards[0].errors().max(cards[1].errors()))
            }
        }
    }

    fn finish(&mut self, now: Moment, outbox: &mut Outbox) {
        let State::Playing(trials) = &mut self.state else { return };
        let started = trials.started();
        let cards = trials.finish();
        let percent = self.percent(&cards);
        let score = self.level as i64 * i64::from(percent);
        self.progress = self.progress.after(percent, self.mode);
        let memo = self.keep_progress(percent);
        let change = match self.progress.level.cmp(&self.level) {
            std::cmp::Ordering::Greater => "solo-up",
            std::cmp::Ordering::Equal => "solo-stay",
            std::cmp::Ordering::Less => "solo-down",
        };
        let won = self.mode.is_good(percent);
        let outcome = if self.is_dual() {
            outcome(score, won, Scorecard::dual_measures(&cards, self.level, percent))
        } else {
            outcome(score, won, cards[0].measures(self.level, self.speed.key()))
        };
        self.state = State::Over { at: now, score };
        outbox.finish(GameEnd {
            started,
            at: now,
            headline: text(change).with("level", self.progress.level),
            detail: text("percent-right").with("percent", percent),
            outcomes: vec![Outcome { memo, ..outcome }],
            cause: None,
            ranking: Ranking::Percent(percent),
            table: self.is_dual().then(|| stream_table(&cards, score)),
            // B is a stream's button, so a late press of it must not leave the result either.
            epilogue: if self.is_dual() { RESULT_STAYS } else { Duration::ZERO },
        });
    }

    /// A level that was chosen by hand never replaces the player's own. It becomes a newcomer's once they show
    /// that they can play it.
    fn keep_progress(&mut self, percent: u32) -> Option<MemoEdit> {
        if self.is_by_hand && (self.own.is_some() || self.mode.is_poor(percent)) {
            return None;
        }
        self.is_by_hand = false;
        let before = self.own.replace(self.progress);
        Some(self.progress.edit(before, self.mode))
    }

    /// Writes out the letter that is on show at this moment, unless the player is to go by ear.
    fn show_letter_if_needed(&mut self, at: Moment) {
        if let State::Playing(trials) = &mut self.state
            && (self.letters == Letters::Shown || !self.can_hear)
        {
            trials.show_letter(at);
        }
    }

    fn handle_press(&mut self, at: Moment, button: Button) {
        let stream = match button {
            Button::A => 0,
            Button::B if self.is_dual() => 1,
            _ => return,
        };
        match &mut self.state {
            State::Playing(trials) => self.last_press = trials.handle_press(at, stream).or(self.last_press),
            State::Over { at: ended, .. } if at < *ended + RESULT_STAYS => {}
            State::Accept { .. } | State::Over { .. } if button == Button::A => self.begin(at),
            State::Accept { .. } | State::Over { .. } => {}
        }
    }

    fn handle_deadline(&mut self, now: Moment, outbox: &mut Outbox) {
        let length = self.length();
        match &mut self.state {
            State::Playing(trials) if trials.scored() < length => {
                trials.show_next();
                self.latest = (trials.shown(), trials.stimulus());
                self.show_letter_if_needed(now);
            }
            _ => self.finish(now, outbox),
        }
    }

    fn show_round(&self, stage: &mut Stage, trials: &Trials) -> SoloRound {
        let left = self.length() - trials.scored();
        stage.digits = Digits::number(left as i64);
        let feedback = self.last_press.filter(|press| stage.is_during(press.at, FEEDBACK));
        if let Some(press) = feedback {
            let colour = match press.is_hit {
                true => stage.appearance.palette.colour(Pad::Green),
                // On plain LEDs red would look just like green.
                false if stage.appearance.has_plain_score => Rgb::OFF,
                false => stage.appearance.palette.colour(Pad::Red),
            };
            if self.is_dual() {
                // The feedback makes no sound, which would cover the letter.
                stage.lights.score[3 * press.seat..][..3].fill(colour);
            } else {
                stage.play(if press.is_hit { RIGHT } else { WRONG }, press.at);
                stage.lights.score = [Rgb::OFF, Rgb::OFF, colour, colour, Rgb::OFF, Rgb::OFF];
            }
        }
        SoloRound {
            light: trials.show(stage),
            scored: trials.scored(),
            length: self.length(),
            feedback: feedback.map(|press| press.is_hit),
            is_warming_up: trials.is_warming_up(),
        }
    }
}

fn stream_table(cards: &[Scorecard; 2], score: i64) -> ScoreTable {
    let streams = cards.iter().zip(["dual-places", "dual-letters"]).map(|(card, label)| ScoreRow {
        label: text(label),
        remark: card
            .median_reaction()
            .map(|time| text("milliseconds").with("count", literal(time.round())))
            .unwrap_or_default(),
        value: text("percent").with("percent", card.percent()),
        ..ScoreRow::default()
    });
    let total = ScoreRow { label: text("dual-score"), value: literal(score), ..ScoreRow::default() };
    ScoreTable(streams.chain([total]).collect())
}

impl Game for Solo {
    fn handle(&mut self, at: Moment, input: GameInput, outbox: &mut Outbox) {
        match (input, &mut self.state) {
            (GameInput::Press(button), _) => self.handle_press(at, button),
            (GameInput::CentreLit, State::Playing(trials)) => trials.handle_centre_lit(at),
            (GameInput::Interrupted, State::Playing(trials)) => trials.handle_interrupted(),
            (GameInput::Resume(_), State::Playing(trials)) => trials.handle_resume(),
            (GameInput::Hearing(can_hear), _) => {
                self.can_hear = can_hear;
                self.show_letter_if_needed(at);
            }
            (GameInput::Deadline, _) => self.handle_deadline(at, outbox),
            _ => {}
        }
    }

    fn poll_deadline(&self) -> Option<Moment> {
        if let State::Playing(trials) = &self.state { Some(trials.next_onset()) } else { None }
    }

    fn show(&self, stage: &mut Stage) -> GameView {
        let step = match &self.state {
            State::Accept { since } => SoloStep::Start { frame: stage.demo_frame(*since) },
            State::Playing(trials) => SoloStep::Playing(self.show_round(stage, trials)),
            State::Over { score, .. } => {
                stage.digits = Digits::number(*score);
                return GameView::LastScreen;
            }
        };
        let view = SoloView { player: self.player.clone(), best: stage.high_score, level: self.level, step };
        if !self.is_dual() {
            return GameView::NBack(View::Solo(view));
        }
        GameView::NBack(View::Dual(DualView {
            solo: view,
            verdicts: if let State::Playing(trials) = &self.state { trials.verdicts() } else { [None; 2] },
            shows_letters: matches!(&self.state, State::Playing(trials) if trials.is_letter_shown()),
        }))
    }

    fn status(&self) -> Status<'_> {
        let (phase, score) = match &self.state {
            State::Accept { .. } => (Phase::Accept, 0),
            State::Playing(trials) => (trials.phase(), 0),
            State::Over { score, .. } => (Phase::Over, *score),
        };
        // The end of the last trial closes the round, so a late answer to it must be heard first.
        let steady_beat = matches!(&self.state, State::Playing(trials) if trials.scored() < self.length());
        Status {
            needs: Needs { screen: self.is_dual(), hearing: self.is_dual(), steady_beat, ..NEEDS },
            details: self,
            ..Status::new(phase, score)
        }
    }
}

impl Details for Solo {
    fn write(&self, fields: &mut DetailFields) {
        fields.set("level", self.level).set("next_level", self.progress.level).set("lead", 0);
        if self.is_dual() {
            let (place, letter) = match self.latest.1 {
                Some(Stimulus::Pair { place, letter }) => (Some(place), Some(letter.to_string())),
                _ => (None, None),
            };
            fields.set("trial", self.latest.0).set("place", place).set("letter", letter);
        }
    }
}
