//! The config's sections for the real parts. The default pin map lives here and nowhere else.

use std::ops::RangeInclusive;

use mindcade_core::controls::{Button, Pad};
use mindcade_core::text::{Text, literal, text};
use serde::Deserialize;

use super::Bounded;

/// Whether a part is used. `None` means that it is used only on a Raspberry Pi.
pub type Enabled = Option<bool>;

/// A GPIO by its BCM number.
pub type GpioPin = Bounded<0, 27>;

/// The header pin of each GPIO.
const HEADER: [u8; 28] = [
    27, 28, 3, 5, 7, 29, 31, 26, 24, 21, 19, 23, 32, 33, 8, 10, 36, 11, 12, 35, 38, 40, 15, 16, 18, 22, 37,
    13,
];

impl GpioPin {
    pub const SDA: Self = Self(2);
    pub const SCL: Self = Self(3);
    pub const PIXEL_DATA: Self = Self(10);

    pub fn header(self) -> u8 {
        HEADER[self.0 as usize]
    }

    pub(super) fn bus(self) -> Option<&'static str> {
        match self.0 {
            0 | 1 => Some("the HAT identity bus"),
            2 | 3 => Some("the I2C bus, which the OLED uses"),
            7..=11 => Some("the SPI bus, which the NeoPixels use"),
            14 | 15 => Some("the serial console"),
            _ => None,
        }
    }
}

impl GpioPin {
    pub fn text(self) -> Text {
        text("part-header-pin").with("pin", literal(self.header())).with("gpio", literal(self.0))
    }
}

impl std::fmt::Display for GpioPin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text().fmt(f)
    }
}

/// The buses of a board other than a Pi. Each key names a device by what it is, since numbers change between
/// boots.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [buses] section")]
pub struct Buses {
    pub gpio: Option<String>,
    pub i2c: Option<String>,
    pub spi: Option<String>,
    pub pwm: Option<String>,
}

/// A part with nothing to set but whether it is used.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a section")]
pub struct Switch {
    pub enabled: Enabled,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [buttons] section")]
pub struct Buttons {
    pub enabled: Enabled,
    green: GpioPin,
    red: GpioPin,
    yellow: GpioPin,
    blue: GpioPin,
    p1: GpioPin,
    p2: GpioPin,
    menu: GpioPin,
    pub debounce_ms: Bounded<1, 100>,
}

impl Default for Buttons {
    fn default() -> Self {
        let [green, red, yellow, blue, p1, p2, menu] = [17, 27, 22, 23, 5, 6, 26].map(Bounded);
        Self { enabled: None, green, red, yellow, blue, p1, p2, menu, debounce_ms: Bounded(20) }
    }
}

impl Buttons {
    pub fn pin(&self, button: Button) -> GpioPin {
        [self.green, self.red, self.yellow, self.blue, self.p1, self.p2, self.menu][button as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [pixels] section")]
pub struct Pixels {
    pub enabled: Enabled,
    pub order: ColourOrder,
    pub max_milliamps: Bounded<20, 60_000>,
    green: Leds,
    red: Leds,
    yellow: Leds,
    blue: Leds,
    score: [Leds; 6],
    centre: Leds,
}

impl Default for Pixels {
    fn default() -> Self {
        let one = |led| Leds(led..=led);
        let [green, red, yellow, blue, centre] = [0, 1, 2, 3, 7].map(one);
        let order = ColourOrder(vec![1, 0, 2]);
        let score = [4, 5, 6, 8, 9, 10].map(one);
        Self { enabled: None, order, max_milliamps: Bounded(400), green, red, yellow, blue, score, centre }
    }
}

impl Pixels {
    /// Each light's name and LEDs, in the order of `Lights::all`.
    pub fn lights(&self) -> Vec<(String, RangeInclusive<usize>)> {
        let pads = Pad::ALL.map(|pad| format!("{} pad", pad.name()));
        let names = pads
            .into_iter()
            .chain(["centre light".into()])
            .chain((1..=6).map(|n| format!("score light {n}")));
        let leds =
            [&self.green, &self.red, &self.yellow, &self.blue, &self.centre].into_iter().chain(&self.score);
        names.zip(leds.map(|leds| leds.0.clone())).collect()
    }
}

/// One LED of the chain or a run of them, counted from 0.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "toml::Value")]
struct Leds(RangeInclusive<usize>);

impl TryFrom<toml::Value> for Leds {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        let text = value
            .as_integer()
            .map(|led| led.to_string())
            .or(value.as_str().map(String::from))
            .unwrap_or_default();
        let (first, last) = text.split_once(['-', '–']).unwrap_or((&text, &text));
        match (first.trim().parse(), last.trim().parse()) {
            (Ok(first), Ok(last @ ..1000)) if first <= last => Ok(Self(first..=last)),
            _ => Err("give an LED's number from 0 to 999, or a range in quotes such as \"0-7\""),
        }
    }
}

/// The channels in the order that they go down the wire: 0 red, 1 green, 2 blue, 3 white.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct ColourOrder(pub Vec<usize>);

impl TryFrom<String> for ColourOrder {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        let channels: Vec<_> =
            letters.to_uppercase().chars().map(|letter| "RGBW".find(letter).unwrap_or(9)).collect();
        let is_whole = (3..=4).contains(&channels.len())
            && (0..channels.len()).all(|channel| channels.contains(&channel));
        is_whole
            .then_some(Self(channels))
            .ok_or("use R, G and B once each, and W if the LEDs have it, as in \"GRBW\"")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an [oled] section")]
pub struct Oled {
    pub enabled: Enabled,
    pub controller: OledController,
    pub address: Option<Bounded<0x3c, 0x3d>>,
    pub rotation: Rotation,
    pub column_offset: Option<Bounded<0, 4>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OledController {
    #[default]
    #[serde(alias = "SSD1306")]
    Ssd1306,
    #[serde(alias = "SH1106")]
    Sh1106,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "i64")]
pub enum Rotation {
    #[default]
    Upright,
    UpsideDown,
}

impl TryFrom<i64> for Rotation {
    type Error = &'static str;

    fn try_from(degrees: i64) -> Result<Self, Self::Error> {
        match degrees {
            0 => Ok(Self::Upright),
            180 => Ok(Self::UpsideDown),
            _ => Err("the picture is 128 wide, so use 0 or 180"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [digits] section")]
pub struct Digits {
    pub enabled: Enabled,
    pub clk: GpioPin,
    pub dio: GpioPin,
}

impl Default for Digits {
    fn default() -> Self {
        Self { enabled: None, clk: Bounded(24), dio: Bounded(25) }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [buzzer] section")]
pub struct Buzzer {
    pub enabled: Enabled,
    pub kind: BuzzerKind,
    pub pin: GpioPin,
}

impl Default for Buzzer {
    fn default() -> Self {
        Self { enabled: None, kind: BuzzerKind::Passive, pin: Bounded(12) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BuzzerKind {
    Passive,
    Active,
    ActiveLow,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [tv] section")]
pub struct Tv {
    pub enabled: Enabled,
    /// Whether the TV's own remote is used, through CEC.
    pub remote: bool,
}

impl Default for Tv {
    fn default() -> Self {
        Self { enabled: None, remote: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a [speaker] section")]
pub struct Speaker {
    pub enabled: Enabled,
    pub card: Option<String>,
}
