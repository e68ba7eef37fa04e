//! What the Class page asks for.

use mindcade_core::console::{Input, Launch, Presentation};
use mindcade_core::games::{About, Catalog, Circumstances, Options};
use mindcade_core::records::Row;
use mindcade_core::scene::view::DistributionView;
use mindcade_core::text::{Text, text};
use serde::{Deserialize, Serialize};

use super::call::{Call, Reply, unknown};
use super::failure::Result;
use crate::classroom::StationId;
use crate::games::registry;
use crate::progress;
use crate::store::Filter;
use crate::store::cartridge_dir::CartridgeDir;
use crate::web::join_card::JoinCard;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameVariant {
    game: &'static str,
    title: Text,
    /// The mode that this variant's results are filed under.
    mode: String,
    options: Options,
    name: Text,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SendGame {
    /// An id that the page makes up, so that a request which arrives twice starts the game once.
    id: String,
    /// The group to send the game to, or `None` for everybody.
    group: Option<String>,
    game: String,
    options: Options,
}

/// What the room's screens show in front of the menus.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum RoomScreen {
    Join,
    Results(ClassFilter),
    Nothing,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClassFilter {
    game: String,
    mode: String,
    group: Option<String>,
    /// The range of dates, in Unix seconds.
    from: Option<i64>,
    until: Option<i64>,
}

impl ClassFilter {
    fn parse(self) -> Result<Filter> {
        let Self { game, mode, group, from, until } = self;
        let game = Some(registry().find(&game)?.about.name);
        Ok(Filter { player: None, game, mode: Some(mode), group, from, until })
    }
}

pub fn join_card(call: &Call) -> Result<Reply> {
    Reply::json(JoinCard::new(call.services(), call.visitor.address))
}

/// Lists the games that can be sent, with their variants.
pub fn games(call: &Call) -> Result<Reply> {
    let catalog = catalog(call);
    let variants = registry().iter().flat_map(|game_type| {
        let About { name: game, title, .. } = &game_type.about;
        let variant = move |(options, name)| {
            let mode = game_type.mode(&options, Circumstances::default());
            GameVariant { game, title: title.clone(), mode, options, name }
        };
        game_type.solo_variants(&catalog).into_iter().map(variant)
    });
    Reply::json(variants.collect::<Vec<_>>())
}

/// The games and modes that have results.
pub fn tables(call: &Call) -> Result<Reply> {
    Reply::json(progress::played_tables(call.reader()?)?)
}

pub fn results(call: &Call) -> Result<Reply> {
    Reply::json(progress::class_results(call.reader()?, &call.query::<ClassFilter>()?.parse()?)?)
}

pub fn send(call: &Call) -> Result<Reply> {
    let SendGame { id, group, game, options } = call.json()?;
    if id.is_empty() {
        return Err(unknown("its id is empty"));
    }
    let game_type = registry().find(&game)?;
    let catalog = catalog(call);
    let launch = Launch::new(game_type, game_type.complete(&options, &catalog)?, catalog);
    let everybody = call.reader()?.pupils()?;
    let pupils = everybody.iter().filter(|pupil| group.as_ref().is_none_or(|group| *group == pupil.group));
    call.services().classroom.send_game(id, pupils.map(|pupil| pupil.id).collect(), launch);
    Reply::done()
}

pub fn pause(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        is_paused: bool,
    }
    call.services().classroom.pause(call.json::<Request>()?.is_paused);
    Reply::done()
}

pub fn confirm(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        claims: Vec<(StationId, Row)>,
    }
    call.services().classroom.confirm(call.json::<Request>()?.claims);
    Reply::done()
}

pub fn release(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        /// `null` releases everybody, and a request that leaves it out must not.
        #[serde(deserialize_with = "Option::deserialize")]
        player: Option<Row>,
    }
    call.services().classroom.release(call.json::<Request>()?.player);
    Reply::done()
}

pub fn show(call: &Call) -> Result<Reply> {
    let presentation = match call.json()? {
        RoomScreen::Join => Some(Presentation::Join),
        RoomScreen::Nothing => None,
        RoomScreen::Results(filter) => {
            let title = registry().find(&filter.game)?.table_title(&filter.mode);
            let bins = progress::class_results(call.reader()?, &filter.parse()?)?.bins;
            if bins.is_empty() {
                return Err(text("results-none-to-show").into());
            }
            Some(Presentation::Distribution(DistributionView { title, bins }))
        }
    };
    call.services().room.post(Input::Present(presentation));
    Reply::done()
}

pub fn show_leaderboards(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        are_shown: bool,
    }
    call.services().store.show_leaderboards(call.json::<Request>()?.are_shown)?;
    Reply::done()
}

fn catalog(call: &Call) -> Catalog {
    CartridgeDir::new(Some(&call.services().store.paths().data)).catalog()
}
