//! Controllers and the headset.

use axum::http::StatusCode;
use axum::response::IntoResponse;
use mindcade_core::access::Action;
use mindcade_core::console::Input;
use mindcade_core::devices::DeviceCommand;
use mindcade_core::records::{Name, Row};
use mindcade_core::text::text;
use serde::{Deserialize, Serialize};

use super::call::{Call, Reply};
use super::failure::{ApiFailure, Result};
use crate::classroom::NamedPlayer;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wearers {
    players: Vec<NamedPlayer>,
    /// The player who wears the headset, or `None` for a guest.
    chosen: Option<Row>,
}

/// Answers once the command has been carried out, which for pairing takes many seconds.
pub fn command(call: &Call) -> Result<Reply> {
    let command = call.json()?;
    call.require(action(&command))?;
    let pending = call.services().links.send(command);
    Ok(Reply::Later(Box::pin(async {
        pending.wait().await.map_err(ApiFailure::conflict)?;
        Ok(StatusCode::NO_CONTENT.into_response())
    })))
}

fn action(command: &DeviceCommand) -> Action {
    use DeviceCommand::*;
    match command {
        Look => Action::Play,
        Search(_) | StopSearching | Pair(_) | Forget(_) | PairAgain(_) | Assign(_) | StopAssigning => {
            Action::ManageDevices
        }
        Use(_) | Calibrate | Recalibrate(_) | Recentre | StopCalibrating | KeepCalibration | Record(_) => {
            Action::UseHeadset
        }
    }
}

pub fn wearers(call: &Call) -> Result<Reply> {
    let players = call.reader()?.players()?.into_iter().map(|(id, name)| NamedPlayer { id, name }).collect();
    let chosen = call.services().room.snapshot.borrow().activity.wearer;
    Reply::json(Wearers { players, chosen })
}

pub fn choose_wearer(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        /// The player who is to wear the headset, or `None` for a guest.
        player: Option<Row>,
    }
    let name = match call.json::<Request>()?.player {
        Some(id) => call.reader()?.player_by_id(id)?.name,
        None => Name::guest(),
    };
    let room = &call.services().room;
    if room.snapshot.borrow().activity.game.is_some() {
        return Err(ApiFailure::conflict(text("game-under-way")));
    }
    room.post(Input::Seat(name));
    Reply::done()
}
