//! What is on the screen, as plain data: no pixels, and no finished sentences.

use std::sync::Arc;

use mindcade_mind::{CalibrationProgress, Electrode, Mind};

use crate::arcade::Frame;
use crate::devices::Assigning;
use crate::games::{GameType, GameView, Medal, MedalStanding, Registry, ScoreTable};
use crate::records::Name;
use crate::sprite::Sprite;
use crate::text::{Hint, Text};

#[derive(Clone, Debug, Default, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a step of a game must not allocate")]
pub enum View {
    #[default]
    Dark,
    /// Nobody has pressed for a long time. The number changes now and then, to spare a TV.
    Asleep(u32),
    Boot,
    /// A picture for checking an OLED's wiring.
    TestCard,
    /// How far the hold that switches off has come, out of [`View::SWITCH_OFF_STEPS`].
    SwitchingOff(u32),
    Goodbye,
    Home(HomeView),
    List(ListView),
    Fields(FieldsView),
    Notice(NoticeView),
    Question(QuestionView),
    Rules(RulesView),
    /// The high scores, or `None` until somebody has a result.
    Scores(Option<ScoresView>),
    Trend(TrendView),
    Calendar(CalendarView),
    Keyboard(KeyboardView),
    Pin(PinView),
    Join(JoinView),
    Distribution(DistributionView),
    Assigning(Assigning),
    Fit(FitView),
    Calibration(CalibrationView),
    Game(GameView),
    Result(ResultView),
}

impl View {
    pub const SWITCH_OFF_STEPS: u32 = 20;

    /// The game that a page of the menus is about.
    pub fn game(&self) -> Option<&'static GameType> {
        match self {
            Self::Home(home) => home.games.iter().nth(home.selected),
            Self::List(ListView {
                beside: Beside::Demo { game, .. } | Beside::Preview { game, .. }, ..
            })
            | Self::Fields(FieldsView {
                beside: Beside::Demo { game, .. } | Beside::Preview { game, .. },
                ..
            })
            | Self::Rules(RulesView { game, .. }) => Some(game),
            Self::Scores(Some(ScoresView { table, .. })) | Self::Trend(TrendView { table, .. }) => {
                Some(table.game)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    pub games: Registry,
    /// Whether there are tiles for pairing devices and for inviting browsers.
    pub can_pair: bool,
    /// The selected tile's index in [`Tile::all`].
    pub selected: usize,
    /// How far the row still has to slide, in [`Self::SLIDE_FRAMES`]ths of a tile.
    pub slide: i32,
    pub player: Name,
    pub banner: Option<Text>,
    /// Who has beaten the player's record, and in which game.
    pub news: Option<(Name, Text)>,
    pub has_store_problem: bool,
    pub is_muted: bool,
    /// The words that say that the EEG is being recorded, or is leaving the console.
    pub eeg_sign: Option<Text>,
}

impl HomeView {
    pub const SLIDE_FRAMES: u32 = 5;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Game(&'static GameType),
    Animal,
    Devices,
    Players,
    HighScores,
    Settings,
    Browser,
}

impl Tile {
    pub fn all(games: Registry, can_pair: bool) -> Vec<Self> {
        let games = games.iter().map(Self::Game);
        let others =
            [Self::Animal, Self::Devices, Self::Players, Self::HighScores, Self::Settings, Self::Browser];
        games
            .chain(others)
            .filter(|tile| can_pair || !matches!(tile, Self::Devices | Self::Browser))
            .collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ListView {
    pub title: Text,
    pub length: usize,
    pub selected: usize,
    /// The first of the [`Self::VISIBLE`] items that the OLED has room for.
    pub first_visible: usize,
    /// The visible items and, for a larger screen, their neighbours, each with its place in the list.
    pub items: Vec<(usize, Item)>,
    /// How many steps the selected item's label has had to slide past, if it is long.
    pub marquee: u32,
    pub footnote: Option<Text>,
    pub beside: Beside,
}

impl ListView {
    pub const VISIBLE: usize = 4;
    pub const MAX_ITEMS: usize = 6;
    /// How many steps a marquee rests at each end.
    pub const MARQUEE_REST: u32 = 4;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Item {
    pub icon: Option<Icon>,
    pub label: Text,
    pub value: Text,
}

impl Item {
    pub fn new(label: Text) -> Self {
        Self { label, ..Self::default() }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn value(self, value: Text) -> Self {
        Self { value, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Icon {
    Play,
    Book,
    Star,
    Plus,
    Gamepad,
    Phone,
    Headset,
    Warning,
    Person,
    Sliders,
    Medal(Medal),
    Player(Name),
}

/// What a large screen shows beside a menu.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Beside {
    #[default]
    Nothing,
    Demo {
        game: &'static GameType,
        mode: String,
        frame: u32,
    },
    /// A frame of a Lua cartridge's demonstration.
    Preview {
        game: &'static GameType,
        frame: Arc<Frame>,
    },
    Player(Name),
    /// The pads, as the settings make them look.
    Pads,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FieldsView {
    pub title: Text,
    /// The title for a small screen, where that needs another.
    pub short_title: Option<Text>,
    /// Each field's label and value.
    pub fields: Vec<(Text, Text)>,
    /// The picture of each field's value, if it has one.
    pub pictures: Vec<Option<Sprite>>,
    pub selected: usize,
    /// What the selected field's value means.
    pub explanation: Text,
    /// What A does, unless it changes the field too.
    pub next: Option<Text>,
    pub beside: Beside,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NoticeView {
    pub icon: Icon,
    pub title: Text,
    pub body: Text,
    /// How many pixels lower than usual the body begins on the OLED, which suits a short one.
    pub indent: i32,
    pub hints: Vec<Hint>,
    /// Whether no button does anything.
    pub is_fixed: bool,
    /// The beat of a row of dots, while something is being waited for.
    pub waiting: Option<u32>,
}

impl NoticeView {
    pub fn new(icon: Icon, title: Text, body: Text, hints: &[Hint]) -> Self {
        Self { icon, title, body, indent: 0, hints: hints.into(), is_fixed: false, waiting: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionView {
    pub icon: Icon,
    pub title: Text,
    /// The question, in two lines, the first of which is a name.
    pub body: Text,
    /// The two answers, the harmless one first.
    pub answers: [Text; 2],
    pub is_second: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RulesView {
    pub game: &'static GameType,
    /// How far the rules have been scrolled, and how far they can be. Each screen scrolls in that proportion.
    pub scrolled: usize,
    pub most_scrolled: usize,
}

impl RulesView {
    /// How many lines the OLED has room for.
    pub const LINES: usize = 5;
    pub const LINE_WIDTH: i32 = 124;

    /// How much of the rules is above the window, in whatever unit the two lengths have.
    pub fn above_window(&self, length: usize, window: usize) -> usize {
        length.saturating_sub(window) * self.scrolled / self.most_scrolled.max(1)
    }
}

/// A game and one of its modes.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub game: &'static GameType,
    pub mode: String,
    /// Whether left and right lead to other tables.
    pub has_others: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScoresView {
    pub table: Table,
    pub is_by_wins: bool,
    /// Each row's place, name and points.
    pub rows: Vec<(usize, Name, i64)>,
    pub first: usize,
    pub length: usize,
}

impl ScoresView {
    pub const ROWS: usize = 5;
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrendView {
    pub table: Table,
    pub player: Name,
    /// The player's latest scores, oldest first.
    pub scores: Vec<i64>,
    pub best: i64,
    pub direction: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarView {
    pub player: Name,
    /// The days from a Monday to today.
    pub days: Vec<CalendarDay>,
    pub streak: usize,
    /// The game and mode that the days' levels are from.
    pub table: Option<Table>,
}

impl CalendarView {
    pub const WEEKS: usize = 5;

    pub fn latest_level(&self) -> Option<f64> {
        self.days.iter().rev().find_map(|day| day.level)
    }

    /// The level at the top of the chart.
    pub fn top_level(&self) -> f64 {
        self.days.iter().filter_map(|day| day.level).fold(3.0, f64::max).ceil()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalendarDay {
    /// The day of the month.
    pub number: u32,
    pub is_played: bool,
    pub has_routine: bool,
    /// The mean level that was played on the day.
    pub level: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyboardView {
    pub typed: String,
    pub complaint: Option<Text>,
    pub keys: Vec<KeyView>,
    pub selected: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyView {
    pub label: Text,
    pub column: i32,
    pub row: i32,
    /// The key's width in columns. Only the keys that are not letters span several.
    pub span: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PinView {
    pub title: Text,
    /// Which of the four digits is being chosen, and what it stands at.
    pub place: usize,
    pub digit: u8,
}

/// How to join from a browser.
#[derive(Clone, Debug, PartialEq)]
pub struct JoinInfo {
    pub address: String,
    /// The address by number, for phones that cannot find a `.local` name.
    pub numeric: Option<String>,
    pub code: Option<String>,
    /// The hotspot's state, on a console that can make a network of its own.
    pub hotspot: Option<Hotspot>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Hotspot {
    Off,
    /// The name and the password have only letters, digits and hyphens.
    On {
        name: String,
        password: String,
    },
}

impl JoinInfo {
    /// What the QR code holds, if other devices can join. No browser sends on the part after the `#`.
    pub fn link(&self) -> Option<String> {
        Some(format!("http://{}/#{}", self.numeric.as_ref().unwrap_or(&self.address), self.code.as_ref()?))
    }

    /// The `.local` name that the panel is served at, without its port.
    pub fn local_name(&self) -> Option<&str> {
        self.address.rsplit_once(':').map(|(host, _)| host).filter(|host| host.ends_with(".local"))
    }

    /// The hotspot's name and password, and the text of the QR code that joins it, while it is on.
    pub fn network(&self) -> Option<(&str, &str, String)> {
        let Some(Hotspot::On { name, password }) = &self.hotspot else { return None };
        Some((name, password, format!("WIFI:T:WPA;S:{name};P:{password};;")))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct JoinView {
    pub info: JoinInfo,
    /// Whether a small screen shows the address's code. It has room for one, and shows the hotspot's first.
    pub is_second_step: bool,
    pub hints: Vec<Hint>,
}

/// A class's results, with no names.
#[derive(Clone, Debug, PartialEq)]
pub struct DistributionView {
    pub title: Text,
    pub bins: Vec<Bin>,
}

/// How many players have a score from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bin {
    pub from: i64,
    pub to: i64,
    pub players: usize,
}

impl DistributionView {
    pub const MAX_BINS: i64 = 10;
}

#[derive(Clone, Debug, PartialEq)]
pub struct FitView {
    pub player: Name,
    pub electrodes: Vec<Electrode>,
    /// The calibration, the battery and the link, a line each.
    pub facts: Vec<Text>,
    /// The wearer's state of mind, with its strength in percent.
    pub mind: Option<(Mind, u8)>,
    /// What is wrong with an electrode.
    pub problem: Option<Text>,
    /// For each electrode, whether the wearer's model does without it.
    pub left_out: Vec<bool>,
    /// What the buttons do. There are no hints while too few electrodes touch.
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CalibrationView {
    pub progress: CalibrationProgress,
    pub title: Text,
    pub task: Text,
    pub advice: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ResultView {
    pub game: &'static GameType,
    pub players: Vec<Name>,
    pub headline: Text,
    pub detail: Text,
    pub saving: Text,
    pub outcome: ResultOutcome,
    /// The medals in this game of its one player or its winner.
    pub medals: Option<MedalStanding>,
    /// The beat of the confetti, while there is any.
    pub glitter: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ResultOutcome {
    Score {
        score: i64,
        is_record: bool,
        remark: Text,
    },
    /// Each side's wins in this sitting, and which has won this game.
    Series {
        wins: [u32; 2],
        winner: Option<usize>,
    },
    /// Each player's row, and their place from 1.
    Podium {
        table: ScoreTable,
        places: Vec<usize>,
    },
    Table {
        table: ScoreTable,
        is_routine: bool,
    },
}
