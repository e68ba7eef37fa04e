//! The functions that a cartridge calls. `mindcade.d.lua` says what each is for.
//!
//! They read Lua's values without running any metamethod, so no Lua code runs while the world is locked.

mod arguments;
mod drawing;
mod inputs;
mod outputs;
mod players;

use std::sync::{Arc, Mutex};

use mindcade_core::arcade::name_marker;
use mindcade_core::controls::MAX_SEATS;
use mindcade_core::text::Text;
use mlua::{Either, IntoLuaMulti, Lua, Value, Variadic};

use self::arguments::Arguments;
pub use self::outputs::{LOSE, WIN, is_built_in_sound};
use crate::faults::{raise, shortened};
use crate::saves;
use crate::world::{World, lock};

/// How many of a table's items are described.
const MAX_DESCRIBED: usize = 12;

/// Adds functions to a state's globals.
struct Library<'a> {
    lua: &'a Lua,
    world: &'a Arc<Mutex<World>>,
}

impl Library<'_> {
    fn add<Answer: IntoLuaMulti + 'static>(
        &self,
        name: &'static str,
        function: fn(&mut World, &Arguments) -> Result<Answer, Text>,
    ) -> mlua::Result<()> {
        let world = self.world.clone();
        let call = move |_: &Lua, values: (Value, Value, Value, Value, Value, Value, Value)| {
            function(&mut lock(&world), &Arguments { function: name, values: &<[Value; 7]>::from(values) })
                .map_err(raise)
        };
        self.lua.globals().raw_set(name, self.lua.create_function(call)?)
    }

    /// Adds a function whose first argument names a sprite or a map. A frame may make hundreds of these calls,
    /// and copying the name costs much less than the counted reference that a [`Value`] would hold.
    fn add_for_asset<Answer: IntoLuaMulti + 'static>(
        &self,
        name: &'static str,
        function: fn(&mut World, &str, &Arguments) -> Result<Answer, Text>,
    ) -> mlua::Result<()> {
        let world = self.world.clone();
        let call =
            move |_: &Lua, (asset, b, c, d, e): (Either<String, Value>, Value, Value, Value, Value)| {
                let answer = match asset {
                    Either::Left(asset) => function(
                        &mut lock(&world),
                        &asset,
                        &Arguments { function: name, values: &[Value::Nil, b, c, d, e] },
                    ),
                    Either::Right(other) => Err(Arguments { function: name, values: &[other] }.wrong(0)),
                };
                answer.map_err(raise)
            };
        self.lua.globals().raw_set(name, self.lua.create_function(call)?)
    }
}

pub fn add_functions(lua: &Lua, world: &Arc<Mutex<World>>) -> mlua::Result<()> {
    let library = Library { lua, world };
    drawing::add_to(&library)?;
    inputs::add_to(&library)?;
    outputs::add_to(&library)?;
    players::add_to(&library)?;
    let world = world.clone();
    let print = move |_: &Lua, values: Variadic<Value>| {
        let word = |value: &Value| value.as_string().map_or_else(|| describe(value), arguments::start_of);
        let words: Vec<_> = values.iter().take(MAX_DESCRIBED).map(word).collect();
        let unmarked = |line: String, seat| line.replace(name_marker(seat), &format!("Player {}", seat + 1));
        lock(&world).print(&(0..MAX_SEATS).fold(words.join(" "), unmarked));
        Ok(())
    };
    lua.globals().raw_set("print", lua.create_function(print)?)
}

/// A save on its way to Lua.
struct Saved(serde_json::Value);

impl mlua::IntoLua for Saved {
    fn into_lua(self, lua: &Lua) -> mlua::Result<Value> {
        saves::to_lua(lua, &self.0)
    }
}

/// A value as its author would write it, cut short. It never holds an address, which would differ between runs.
pub fn describe(value: &Value) -> String {
    shortened(&describe_to_depth(value, 2))
}

fn describe_to_depth(value: &Value, depth: u32) -> String {
    match value {
        Value::Boolean(truth) => truth.to_string(),
        Value::Integer(number) => number.to_string(),
        Value::Number(number) => number.to_string(),
        Value::Vector(vector) => vector.to_string(),
        Value::String(words) => format!("\"{}\"", arguments::start_of(words)),
        Value::Table(_) if depth == 0 => "{…}".into(),
        Value::Table(table) => {
            let pairs = table.pairs::<Value, Value>().flatten().take(MAX_DESCRIBED + 1);
            let items = (1..).zip(pairs).map(|(place, (key, item))| {
                match (key, describe_to_depth(&item, depth - 1)) {
                    _ if place > MAX_DESCRIBED => "…".into(),
                    (key, item) if key.as_usize() == Some(place) => item,
                    (Value::String(name), item) => format!("{} = {item}", arguments::start_of(&name)),
                    (key, item) => format!("[{}] = {item}", describe_to_depth(&key, 0)),
                }
            });
            format!("{{{}}}", items.collect::<Vec<_>>().join(", "))
        }
        other => other.type_name().into(),
    }
}
