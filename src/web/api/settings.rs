//! The console's settings, and opening it to other devices.

use axum::http::StatusCode;
use mindcade_core::console::settings;
use mindcade_core::games::Choice;
use mindcade_core::text::{Text, text};
use serde::{Deserialize, Serialize};

use super::call::{Call, Reply};
use super::failure::{ApiFailure, Result};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    fields: Vec<SettingField>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SettingField {
    key: &'static str,
    label: Text,
    value: String,
    choices: Vec<SettingChoice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct SettingChoice {
    value: String,
    label: Text,
    hint: Text,
}

pub fn show(call: &Call) -> Result<Reply> {
    let options = call.reader()?.preferences()?.options(settings::KEY).fitted_to(settings::FIELDS.iter());
    let choice = |Choice { value, label, hint, .. }: &Choice| SettingChoice {
        value: value.clone(),
        label: label.clone(),
        hint: hint.clone(),
    };
    let fields = settings::FIELDS.iter().map(|field| SettingField {
        key: field.key,
        label: field.label.clone(),
        value: options.get(field.key).into(),
        choices: field.choices.iter().map(choice).collect(),
    });
    Reply::json(Settings { fields: fields.collect() })
}

pub fn set(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        value: String,
    }
    let key: String = call.path("key")?;
    let Request { value } = call.json()?;
    let field = settings::FIELDS.iter().find(|field| field.key == key);
    let is_offered = field.is_some_and(|field| field.choices.iter().any(|choice| choice.value == value));
    if !is_offered {
        return Err(text("request-no-setting").into());
    }
    call.services().store.set_option(settings::KEY, key, value)?;
    Reply::done()
}

/// Only a browser on the console's own machine may open it to others, or close it again.
pub fn share(call: &Call) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Request {
        is_on: bool,
    }
    let Request { is_on } = call.json()?;
    let sharing = if call.visitor.address.is_loopback() { call.services().sharing.as_ref() } else { None };
    let words = text("sharing-elsewhere");
    let sharing = sharing.ok_or_else(|| ApiFailure::new(StatusCode::FORBIDDEN, words))?;
    (sharing.switch)(is_on);
    Reply::done()
}
