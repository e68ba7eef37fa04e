//! The screen and jingle that end every game.

use std::time::Duration;

use crate::games::{GameEnd, GameType, Medal, MedalStanding, Ranking};
use crate::records::{Name, StoreEvent};
use crate::scene::view::{ResultOutcome, ResultView};
use crate::stage::{Melody, Rgb, Stage, Tune, Voice};
use crate::text::{Text, text};
use crate::time::millis;

// No jingle uses a pad's pitch, so none can be mistaken for one more step.
const WIN: Melody =
    Melody(Voice::Brass, &[(523, 100), (659, 100), (784, 100), (1047, 200), (784, 100), (1047, 350)]);
const RECORD: Melody =
    Melody(Voice::Bell, &[(784, 80), (988, 80), (1175, 80), (1568, 160), (0, 60), (1175, 80), (1568, 400)]);
/// The jingle waits this long after a win, so that the last pad's note can finish.
const AFTER_WIN: Duration = millis(300);
/// The jingle waits this long after a loss, so that the losing buzz can finish.
const AFTER_LOSS: Duration = millis(1300);
/// The music waits this long for the jingle.
const JINGLE: Duration = millis(1500);
const GLITTER: Duration = millis(2400);
const CONFETTI_FRAME: Duration = millis(50);

pub struct LastScreen {
    pub game: &'static GameType,
    pub ending: GameEnd,
    pub players: Vec<Name>,
    /// The player's best from before this game, unless this was their first.
    pub own_best: Option<i64>,
    /// Whether `own_best` covers only what the player has played here, so that beating it is no record.
    pub is_best_here: bool,
    /// Whether a script had a hand in the game, so that its score is nobody's best.
    pub is_scripted: bool,
    /// The console's record from before this game, unless it is private.
    pub record: Option<i64>,
    /// In a game for two, each side's wins in this sitting.
    pub series: Option<[u32; 2]>,
    pub is_by_wins: bool,
    pub medals: Option<MedalNews>,
    pub saving: Saving,
}

/// What the game did for the medals of its one player, or of its winner.
pub struct MedalNews {
    pub standing: MedalStanding,
    /// The medal that this game has earned.
    pub earned: Option<Medal>,
    pub has_new_hat: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Saving {
    Guest,
    Waiting(u64),
    Saved,
    Dropped,
}

impl Saving {
    pub fn handle_store_event(&mut self, event: &StoreEvent) {
        match *event {
            StoreEvent::Saved { ticket, .. } if *self == Self::Waiting(ticket) => *self = Self::Saved,
            StoreEvent::Dropped(ticket) if *self == Self::Waiting(ticket) => *self = Self::Dropped,
            _ => {}
        }
    }

    fn text(self, has_problem: bool) -> Text {
        text(match self {
            Self::Saved => "saved",
            Self::Waiting(_) if !has_problem => "saving",
            Self::Waiting(_) => "not-saved",
            Self::Guest | Self::Dropped => "not-kept",
        })
    }
}

impl LastScreen {
    pub fn show(&self, stage: &mut Stage, has_problem: bool) -> ResultView {
        let ending = &self.ending;
        let won = self.winner().is_some();
        let is_happy = won || self.good_news().is_some();
        let jingle_at = ending.at + ending.epilogue.max(if won { AFTER_WIN } else { AFTER_LOSS });
        if is_happy {
            stage.play(if won { WIN } else { RECORD }, jingle_at);
        }
        if !stage.is_before(jingle_at + JINGLE) {
            stage.music = Some(Tune::Results.music());
        }
        let is_glittering = is_happy && stage.is_during(jingle_at, GLITTER);
        if is_glittering && self.is_record() {
            let step = stage.sparkle(jingle_at, millis(150));
            stage.lights.score = std::array::from_fn(|light| Rgb::rainbow(step + light as u64));
        }
        let (headline, detail) = self.message();
        ResultView {
            game: self.game,
            players: self.players.clone(),
            outcome: self.outcome(&headline),
            headline,
            detail,
            saving: self.saving.text(has_problem),
            medals: self.medals.as_ref().map(|medals| medals.standing.clone()),
            glitter: is_glittering.then(|| stage.periods_since(jingle_at, CONFETTI_FRAME) as u32),
        }
    }

    /// The headline and the line under it. An ending has one message: good news takes the place of a loss.
    fn message(&self) -> (Text, Text) {
        let GameEnd { headline, detail, cause, .. } = &self.ending;
        let has_new_hat = self.medal_news().is_some_and(|medals| medals.has_new_hat);
        if self.winner().is_some() {
            let news = self.about_medal(if has_new_hat { "medal-and-hat" } else { "medal-earned" });
            return (headline.clone(), news.unwrap_or_else(|| detail.clone()));
        }
        match self.good_news() {
            Some(news) if has_new_hat => (news, text("medal-new-hat")),
            Some(news) => (news, detail.clone()),
            None => (headline.clone(), cause.clone().unwrap_or_else(|| detail.clone())),
        }
    }

    /// A game with no high scores ends with a finding, such as Calm's, which no medal may hide.
    fn medal_news(&self) -> Option<&MedalNews> {
        if self.game.is_ranked() { self.medals.as_ref() } else { None }
    }

    /// The message with this id, about the medal that the game has earned, if any.
    fn about_medal(&self, id: &'static str) -> Option<Text> {
        Some(text(id).with("medal", self.medal_news()?.earned?.name()))
    }

    fn good_news(&self) -> Option<Text> {
        self.about_medal("medal-earned").or_else(|| self.record_news())
    }

    fn record_news(&self) -> Option<Text> {
        let beats_all = self.record.is_some_and(|record| self.ending.score() > record);
        self.is_record().then(|| text(if beats_all { "new-record" } else { "new-own-record" }))
    }

    /// A first score is no record, unless it beats somebody else's.
    fn is_record(&self) -> bool {
        let to_beat = self.own_best.or(self.record.filter(|&record| record > 0));
        let counts = !self.is_by_wins && self.game.is_ranked() && !self.is_best_here && !self.is_scripted;
        counts && to_beat.is_some_and(|to_beat| self.ending.score() > to_beat)
    }

    fn winner(&self) -> Option<usize> {
        self.ending.outcomes.iter().position(|outcome| outcome.won)
    }

    fn outcome(&self, headline: &Text) -> ResultOutcome {
        match (self.series, self.ending.table.clone(), &self.ending.ranking) {
            (Some(wins), ..) => ResultOutcome::Series { wins, winner: self.winner() },
            (None, Some(table), Ranking::Places(places)) => {
                ResultOutcome::Podium { table, places: places.clone() }
            }
            (None, Some(table), _) => ResultOutcome::Table { table, is_routine: self.game.is_routine() },
            (None, None, _) => ResultOutcome::Score {
                score: self.ending.score(),
                is_record: self.is_record(),
                remark: self.remark(headline),
            },
        }
    }

    fn remark(&self, headline: &Text) -> Text {
        let best = self.own_best.unwrap_or(0).max(self.ending.score());
        match self.record_news() {
            Some(news) if news != *headline => news,
            Some(_) => text("old-record").with("score", self.own_best.or(self.record).unwrap_or(0)),
            None if self.is_scripted => text("scripted"),
            None if self.is_best_here => text("best-here").with("score", best),
            None => text("your-best").with("score", best),
        }
    }
}
