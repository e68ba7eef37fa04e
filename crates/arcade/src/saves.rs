//! What is kept for a player from one game to the next. A player's Arcade memo has an entry for each cartridge.

use mindcade_core::games::MemoEdit;
use mindcade_core::text::{Text, literal, text};
use mlua::{IntoLua, Lua, Value as LuaValue};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The size of a save as JSON.
const MAX_BYTES: usize = 1024;
const MAX_DEPTH: usize = 8;
/// A card wears with each write. A few saves in a row are written at once, and then one in every so many frames.
const FREE_WRITES: u32 = 8;
const FRAMES_PER_WRITE: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kept {
    pub level: u32,
    #[serde(skip_serializing_if = "Value::is_null")]
    pub save: Value,
}

impl Default for Kept {
    fn default() -> Self {
        Self { level: 1, save: Value::Null }
    }
}

impl Kept {
    /// A newcomer has no entry.
    pub fn read(entry: Option<&Value>) -> Self {
        entry.and_then(|entry| Self::deserialize(entry).ok()).unwrap_or_default()
    }
}

/// Decides when one seat's [`Kept`] is written.
pub struct Keeper {
    pub written: Kept,
    /// The frames that must pass before the writes so far are paid for.
    debt: u32,
}

impl Keeper {
    pub fn new(written: Kept) -> Self {
        Self { written, debt: 0 }
    }

    /// Call this after each frame. It returns the edit to make now, if any.
    pub fn follow(&mut self, cartridge: &str, latest: &Kept, has_stopped: bool) -> Option<MemoEdit> {
        self.debt = self.debt.saturating_sub(1);
        if *latest == self.written || !has_stopped && self.debt >= FREE_WRITES * FRAMES_PER_WRITE {
            return None;
        }
        self.debt += FRAMES_PER_WRITE;
        self.written = latest.clone();
        let (cartridge, entry) = (cartridge.to_owned(), serde_json::to_value(latest).ok()?);
        Some(MemoEdit::new(move |entries| drop(entries.insert(cartridge.clone(), entry.clone()))))
    }
}

pub fn to_json(value: &LuaValue) -> Result<Value, Text> {
    let json = convert(value, MAX_DEPTH, &mut { MAX_BYTES })?;
    if json.to_string().len() > MAX_BYTES { Err(too_large()) } else { Ok(json) }
}

fn too_large() -> Text {
    text("lua-save-size").with("most", literal(MAX_BYTES))
}

/// `room` runs out early in a table that holds itself, or holds another many times.
fn convert(value: &LuaValue, depth: usize, room: &mut usize) -> Result<Value, Text> {
    let size = value.as_string().map_or(1, |words| words.as_bytes().len());
    *room = room.checked_sub(size).filter(|_| depth > 0).ok_or_else(too_large)?;
    let unfit = || text("lua-save-kind");
    Ok(match value {
        LuaValue::Nil => Value::Null,
        LuaValue::Boolean(truth) => (*truth).into(),
        LuaValue::Integer(number) => (*number).into(),
        LuaValue::Number(number) if number.is_finite() => (*number).into(),
        LuaValue::String(words) => words.to_str().map_err(|_| unfit())?.to_string().into(),
        LuaValue::Table(table) => {
            let (mut list, mut fields) = (Vec::new(), Map::new());
            for pair in table.pairs::<LuaValue, LuaValue>() {
                let (key, item) = pair.map_err(|_| unfit())?;
                let item = convert(&item, depth - 1, room)?;
                match convert(&key, depth, room)? {
                    Value::String(name) => drop(fields.insert(name, item)),
                    place => {
                        let place = place.as_u64().filter(|place| (1..=MAX_BYTES as u64).contains(place));
                        let place = place.ok_or_else(unfit)? as usize;
                        list.resize(list.len().max(place), Value::Null);
                        list[place - 1] = item;
                    }
                }
            }
            match (list.is_empty(), fields.is_empty()) {
                (true, _) => fields.into(),
                (_, true) => list.into(),
                _ => return Err(unfit()),
            }
        }
        _ => return Err(unfit()),
    })
}

pub fn to_lua(lua: &Lua, value: &Value) -> mlua::Result<LuaValue> {
    match value {
        Value::Null => Ok(LuaValue::Nil),
        Value::Bool(truth) => truth.into_lua(lua),
        Value::Number(number) => number.as_f64().into_lua(lua),
        Value::String(words) => words.as_str().into_lua(lua),
        Value::Array(items) => {
            items.iter().map(|item| to_lua(lua, item)).collect::<mlua::Result<Vec<_>>>()?.into_lua(lua)
        }
        Value::Object(fields) => {
            let table = lua.create_table()?;
            for (name, item) in fields {
                table.raw_set(name.as_str(), to_lua(lua, item)?)?;
            }
            Ok(LuaValue::Table(table))
        }
    }
}
