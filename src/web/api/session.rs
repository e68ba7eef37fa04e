//! Who a browser is, and giving the code and the PIN.

use mindcade_core::access::{Action, Principal};
use mindcade_core::records::Pin;
use serde::{Deserialize, Serialize};

use super::call::{Call, Reply};
use super::failure::{ApiFailure, Result};
use crate::classroom::NamedPlayer;
use crate::platform::clock;
use crate::store::{DateOffer, DateSource, Store, Timestamp};
use crate::web::visitor::Access;

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Session {
    /// The player whose name the device has.
    player: Option<NamedPlayer>,
    is_confirmed: bool,
    has_pin: bool,
    is_unlocked: bool,
    may_set_pin: bool,
    has_class_list: bool,
    shows_leaderboards: bool,
    sees_everybody: bool,
    /// The console's time zone, in which the pages show times.
    time_zone: Option<String>,
}

impl Session {
    pub fn new(access: &Access, store: Option<&Store>) -> Self {
        let zone = store.and_then(|store| store.time_zone().ok());
        Self {
            player: access.claim.as_ref().map(|claim| (&claim.player).into()),
            is_confirmed: access.claim.as_ref().is_some_and(|claim| claim.is_confirmed),
            has_pin: access.policy.has_pin,
            is_unlocked: access.principal == Principal::Owner,
            may_set_pin: access.allows(Action::SetPin),
            has_class_list: access.policy.has_class_list,
            shows_leaderboards: access.policy.shows_leaderboards,
            sees_everybody: access.allows(Action::SeeEverybody),
            time_zone: zone.and_then(|zone| zone.name_at(Timestamp::now().unix_seconds)),
        }
    }
}

pub fn show(call: &Call) -> Result<Reply> {
    Reply::json(Session::new(&call.access, call.reader().ok()))
}

pub fn give_code(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        code: String,
    }
    let Request { code: guess } = call.json()?;
    let sessions = &call.services().sessions;
    let address = call.visitor.address;
    if let Some(code) = call.services().code_for(address) {
        sessions.check_code(&guess, &code, address, clock::now()).map_err(ApiFailure::needs_code)?;
        sessions.admit(call.visitor.device.id, code, clock::now());
    }
    Reply::done()
}

pub fn unlock(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        pin: String,
    }
    let Request { pin: guess } = call.json()?;
    let sessions = &call.services().sessions;
    let device = call.visitor.device.id;
    if call.access.policy.has_pin {
        sessions.check_pin(device, guess.parse()?, &call.access.pin, call.visitor.address, clock::now())?;
        sessions.unlock(device, call.access.pin.clone(), clock::now());
    }
    Reply::done()
}

pub fn lock(call: &Call) -> Result<Reply> {
    call.services().sessions.lock(call.visitor.device.id, clock::now());
    Reply::done()
}

/// A page calls this when somebody touches it, and when they leave it.
pub fn note_presence(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        is_here: bool,
    }
    let sessions = &call.services().sessions;
    if call.json::<Request>()?.is_here {
        sessions.prolong(call.visitor.device.id, clock::now());
    } else {
        sessions.lock_soon(call.visitor.device.id, clock::now());
    }
    Reply::done()
}

/// Offers the store the browser's time and zone. Where there is no PIN to tell who looks after the console,
/// it is whoever has the Class page open.
pub fn offer_date(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        unix_seconds: i64,
        time_zone: Option<String>,
        #[serde(default)]
        is_teachers_page: bool,
    }
    let Request { unix_seconds, time_zone, is_teachers_page } = call.json()?;
    let is_teacher =
        call.access.principal == Principal::Owner || is_teachers_page && call.access.allows(Action::Teach);
    let source = if is_teacher { DateSource::Teacher } else { DateSource::Browser };
    let device = call.visitor.device.id;
    call.services().store.offer_date(DateOffer { unix_seconds, time_zone, source, device });
    Reply::done()
}

/// Whoever has just chosen the PIN knows it, so their device is unlocked.
pub fn set_pin(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        /// `null` removes the PIN, and a request that leaves it out must not.
        #[serde(deserialize_with = "Option::deserialize")]
        pin: Option<String>,
    }
    let pin = call.json::<Request>()?.pin.as_deref().map(str::parse::<Pin>).transpose()?;
    let sealed = call.services().store.set_pin(pin)?;
    call.services().sessions.unlock(call.visitor.device.id, sealed, clock::now());
    Reply::done()
}
