//! A game's definition with its types hidden. This is the edge at which options and modes become strings.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::{
    About, Catalog, Circumstances, Game, GameDefinition, GameInput, GameSetup, Goals, HeadsetUse, Medium,
    OptionError, OptionField, OptionValue, Options, Outbox, RememberedOptions, Role, SeatedPlayer, Seating,
    Surroundings,
};
use crate::arcade::Frame;
use crate::colour::Canvas;
use crate::records::Profile;
use crate::text::{Text, literal, text};
use crate::time::Moment;

pub struct GameType {
    pub about: About,
    fields: fn(&Options, &Catalog) -> Vec<OptionField>,
    seat_fields: fn(&Options, &[SeatedPlayer]) -> Vec<OptionField>,
    suggested: fn(Surroundings) -> Options,
    goals: fn(&str, &Catalog) -> Option<Goals>,
    mode: fn(&Options, Circumstances) -> String,
    mode_name: fn(&str) -> Option<Text>,
    seating: fn(&str) -> Option<Seating>,
    medium: fn(&str, &Catalog) -> Option<Medium>,
    memo: fn(&Options, &[&Profile], RememberedOptions) -> Option<Value>,
    preview: fn(&Options, &Catalog, u32) -> Option<Arc<Frame>>,
    demo: fn(&mut Canvas, &str, u32),
    start: fn(&Options, GameSetup, Moment) -> Box<dyn Game>,
}

impl GameType {
    pub(super) fn of<D: GameDefinition>() -> Self {
        Self {
            about: D::about(),
            fields: |options, catalog| D::fields(&D::read_options(options), catalog),
            seat_fields: |options, players| D::seat_fields(&D::read_options(options), players),
            suggested: D::suggested,
            goals: |mode, catalog| D::goals(&D::Mode::parse(mode)?, catalog),
            mode: |options, circumstances| D::mode(&D::read_options(options), circumstances).key().into(),
            mode_name: |mode| Some(D::Mode::parse(mode)?.label()),
            seating: |mode| Some(D::seating(&D::Mode::parse(mode)?)),
            medium: |mode, catalog| Some(D::medium(&D::Mode::parse(mode)?, catalog)),
            memo: |options, players, remembered| D::memo(&D::read_options(options), players, remembered),
            preview: |options, catalog, frame| D::preview(&D::read_options(options), catalog, frame),
            demo: |canvas, mode, frame| {
                if let Some(mode) = D::Mode::parse(mode) {
                    D::demo(canvas, &mode, frame);
                }
            },
            start: |options, setup, now| D::start(D::read_options(options), setup, now),
        }
    }

    /// See [`GameDefinition::fields`].
    pub fn fields(&self, options: &Options, catalog: &Catalog) -> Vec<OptionField> {
        (self.fields)(options, catalog)
    }

    /// See [`GameDefinition::seat_fields`].
    pub fn seat_fields(&self, options: &Options, players: &[SeatedPlayer]) -> Vec<OptionField> {
        (self.seat_fields)(options, players)
    }

    /// See [`GameDefinition::suggested`].
    pub fn suggested(&self, surroundings: Surroundings) -> Options {
        (self.suggested)(surroundings)
    }

    /// See [`GameDefinition::goals`].
    pub fn goals(&self, mode: &str, catalog: &Catalog) -> Option<Goals> {
        (self.goals)(mode, catalog)
    }

    /// Checks options from outside the menus, and fills in the defaults.
    pub fn complete(&self, options: &Options, catalog: &Catalog) -> Result<Options, OptionError> {
        let mut fields = self.fields(options, catalog);
        fields.extend(self.seat_fields(options, &[]));
        options.checked_against(&fields)
    }

    /// The key of every option that the game can have. Each choice is tried on each set of fields that it
    /// appears among, since it may bring more fields.
    pub fn option_keys(&self) -> Vec<&'static str> {
        let catalog = Catalog::default();
        let mut keys = Vec::new();
        let mut tried = BTreeSet::new();
        let mut unexplored = vec![Options::default()];
        while let Some(options) = unexplored.pop() {
            let mut fields = self.fields(&options, &catalog);
            fields.extend(self.seat_fields(&options, &[]));
            let page: Vec<_> = fields.iter().map(|field| field.key).collect();
            for field in &fields {
                if !keys.contains(&field.key) {
                    keys.push(field.key);
                }
                for choice in &field.choices {
                    if tried.insert((page.clone(), field.key, choice.value.clone())) {
                        let mut next = options.clone();
                        next.set(field.key, &choice.value);
                        unexplored.insert(0, next);
                    }
                }
            }
        }
        keys
    }

    /// Returns, in words, each option that sets a game apart from the usual ones of its mode. An option that
    /// is chosen afresh for each sitting, such as the level to begin at, does not.
    pub fn unusual_options(&self, options: &Options, catalog: &Catalog) -> Vec<Text> {
        let mode = |options: &Options| self.mode(options, Circumstances::default());
        let describe = |field: &OptionField| {
            let mut usual = options.clone();
            usual.set(field.key, &field.choices.first()?.value);
            if !field.is_remembered || field.position(options) == 0 || mode(&usual) != mode(options) {
                return None;
            }
            let choice = field.chosen(options)?.label.clone();
            Some(text("labelled").with("label", field.label.clone()).with("value", choice))
        };
        self.fields(options, catalog).iter().filter_map(describe).collect()
    }

    /// See [`GameDefinition::mode`].
    pub fn mode(&self, options: &Options, circumstances: Circumstances) -> String {
        (self.mode)(options, circumstances)
    }

    /// Returns a mode in words. A mode that only a later release knows is shown as it was stored.
    pub fn mode_name(&self, mode: &str) -> Text {
        (self.mode_name)(mode).unwrap_or_else(|| literal(mode))
    }

    /// The game and one of its modes, as a heading.
    pub fn table_title(&self, mode: &str) -> Text {
        text("table").with("game", self.about.title.clone()).with("mode", self.mode_name(mode))
    }

    pub fn seating(&self, mode: &str) -> Seating {
        (self.seating)(mode).unwrap_or(Seating::Alone)
    }

    pub fn medium(&self, mode: &str, catalog: &Catalog) -> Medium {
        (self.medium)(mode, catalog).unwrap_or(Medium::Picture)
    }

    /// Returns the seating for these options. Two players who choose a mode for one play it as a team.
    pub fn seating_with(&self, options: &Options) -> Seating {
        match self.seating(&self.mode(options, Circumstances::default())) {
            Seating::Alone if options.players() == Some(2) => Seating::Team,
            seating => seating,
        }
    }

    pub fn seats(&self, options: &Options) -> usize {
        self.seating_with(options).seats(options)
    }

    pub fn is_routine(&self) -> bool {
        self.about.role == Role::Routine
    }

    /// Whether the game's scores are compared, with a player's own best or with anybody else's.
    pub fn is_ranked(&self) -> bool {
        match self.about.role {
            Role::Game | Role::CartridgePlayer | Role::LuaPlayer | Role::Challenge => true,
            Role::Routine | Role::Exercise => false,
        }
    }

    /// See [`GameDefinition::memo`].
    pub fn memo(
        &self,
        options: &Options,
        players: &[&Profile],
        remembered: RememberedOptions,
    ) -> Option<Value> {
        (self.memo)(options, players, remembered)
    }

    /// See [`GameDefinition::preview`].
    pub fn preview(&self, options: &Options, catalog: &Catalog, frame: u32) -> Option<Arc<Frame>> {
        (self.preview)(options, catalog, frame)
    }

    /// See [`GameDefinition::demo`].
    pub fn demo(&self, canvas: &mut Canvas, mode: &str, frame: u32) {
        (self.demo)(canvas, mode, frame);
    }

    /// Starts a game, and returns it with the mode that its results are filed under.
    pub fn start(
        &self,
        options: &Options,
        setup: GameSetup,
        now: Moment,
        outbox: &mut Outbox,
    ) -> (Box<dyn Game>, String) {
        let mode = self.mode(options, Circumstances { memo: setup.memo.as_ref(), reading: None });
        let mut game = (self.start)(options, setup, now);
        game.handle(now, GameInput::Start, outbox);
        (game, mode)
    }

    /// Each way in which one player with no headset can be sent to play, with its name. Only the first
    /// option varies, and the others stay at their defaults.
    pub fn solo_variants(&self, catalog: &Catalog) -> Vec<(Options, Text)> {
        let default_fields = self.fields(Options::NONE, catalog);
        let mut variants: Vec<(Options, Text)> = Vec::new();
        if default_fields.is_empty() {
            let mode = self.mode(Options::NONE, Circumstances::default());
            variants.push((Options::default(), self.mode_name(&mode)));
        }
        // Several fields can make up one mode, so each variant that is found may lead to more.
        let mut unexplored = vec![Options::NONE.fitted_to(&default_fields)];
        while let Some(options) = unexplored.pop() {
            let mut fields = self.fields(&options, catalog);
            let first_key = fields.first().map(|field| field.key);
            fields.retain(|field| Some(field.key) == first_key);
            for field in &fields {
                for choice in &field.choices {
                    let mut variant = Options::default();
                    variant.set(field.key, &choice.value);
                    if variants.iter().all(|(known, _)| *known != variant) {
                        let name = if fields.len() > 1 {
                            self.mode_name(&choice.value)
                        } else {
                            choice.label.clone()
                        };
                        variants.push((variant.clone(), name));
                        unexplored.insert(0, variant);
                    }
                }
            }
        }
        let is_for_one =
            |options: &Options| self.seats(&options.fitted_to(&self.fields(options, catalog))) == 1;
        variants.retain(|(options, _)| is_for_one(options) && self.about.needs.headset != HeadsetUse::Waves);
        variants
    }
}

/// A registry has only one game of each name.
impl PartialEq for GameType {
    fn eq(&self, other: &Self) -> bool {
        self.about.name == other.about.name
    }
}

impl fmt::Debug for GameType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.about.name)
    }
}
