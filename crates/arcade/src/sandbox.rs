//! A Luau state with no files, network or clock, whose sums come out the same on every processor.

use std::sync::Arc;
use std::thread;

use mindcade_core::arcade::LuaCartridge;
use mindcade_core::text::{Text, text};
use mlua::chunk::Compiler;
use mlua::{Lua, LuaOptions, StdLib, Value};

use crate::faults::{self, raise};
use crate::{guard, hints, source};

/// What other Luas have. These read as nil, so that a cartridge can ask whether they are there.
const ABSENT: [&str; 16] = [
    "buffer",
    "collectgarbage",
    "debug",
    "dofile",
    "gcinfo",
    "getfenv",
    "io",
    "load",
    "loadfile",
    "loadstring",
    "newproxy",
    "os",
    "package",
    "require",
    "setfenv",
    "socket",
];

type OfOne = fn(f64) -> f64;
type OfTwo = fn(f64, f64) -> f64;

/// The C library's versions of these differ in the last bit from one processor to another.
const MATHS_OF_ONE: [(&str, OfOne); 11] = [
    ("acos", libm::acos),
    ("asin", libm::asin),
    ("atan", libm::atan),
    ("cos", libm::cos),
    ("cosh", libm::cosh),
    ("exp", libm::exp),
    ("log10", libm::log10),
    ("sin", libm::sin),
    ("sinh", libm::sinh),
    ("tan", libm::tan),
    ("tanh", libm::tanh),
];
const MATHS_OF_TWO: [(&str, OfTwo); 2] = [("atan2", libm::atan2), ("pow", libm::pow)];

/// Luau's compiler recurses as deeply as the source nests, up to a thousand levels.
const COMPILER_STACK: usize = 16 << 20;

/// Compiles a cartridge, the first time that it is asked for.
pub fn bytecode_of(cartridge: &LuaCartridge) -> Result<Arc<[u8]>, Text> {
    cartridge.bytecode.get_or_init(|| compile(&cartridge.source)).clone()
}

pub fn compile(source: &str) -> Result<Arc<[u8]>, Text> {
    let names = MATHS_OF_ONE.map(|(name, _)| name).into_iter().chain(MATHS_OF_TWO.map(|(name, _)| name));
    let compiler =
        Compiler::new().set_disabled_builtins(names.chain(["log"]).map(|name| format!("math.{name}")));
    let compiled = thread::scope(|scope| {
        let builder = thread::Builder::new().name("lua-compiler".into()).stack_size(COMPILER_STACK);
        builder.spawn_scoped(scope, || compiler.compile(source)).ok()?.join().ok()
    });
    compiled.ok_or(text("lua-memory"))?.map(Arc::from).map_err(|error| faults::of_syntax(&error, source))
}

/// Makes a state for this source. `add_functions` gives it ours, before its globals are frozen.
pub fn new_state(
    source: &str,
    seed: i32,
    add_functions: impl FnOnce(&Lua) -> mlua::Result<()>,
) -> mlua::Result<Lua> {
    let libraries = StdLib::COROUTINE
        | StdLib::TABLE
        | StdLib::STRING
        | StdLib::UTF8
        | StdLib::BIT
        | StdLib::MATH
        | StdLib::VECTOR;
    let lua = Lua::new_with(libraries, LuaOptions::new())?;
    lua.gc_stop();
    for name in ABSENT {
        lua.globals().raw_remove(name)?;
    }
    replace_maths(&lua, seed)?;
    let refuse = lua.create_function(|_, ()| Err::<(), _>(raise(text("lua-too-much-work"))))?;
    lua.load(include_str!("sandbox.lua")).set_name("=sandbox").call::<()>(refuse)?;
    add_functions(&lua)?;
    catch_misspellings(&lua, source)?;
    lua.sandbox(true)?;
    lua.set_memory_limit(guard::MAX_BYTES)?;
    Ok(lua)
}

fn replace_maths(lua: &Lua, seed: i32) -> mlua::Result<()> {
    let maths: mlua::Table = lua.globals().get("math")?;
    for (name, function) in MATHS_OF_ONE {
        maths.set(name, lua.create_function(move |_, x| Ok(function(x)))?)?;
    }
    for (name, function) in MATHS_OF_TWO {
        maths.set(name, lua.create_function(move |_, (x, y)| Ok(function(x, y)))?)?;
    }
    let log = |_: &Lua, (x, base): (f64, Option<f64>)| {
        Ok(match base {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        })
    };
    maths.set("log", lua.create_function(log)?)?;
    maths.get::<mlua::Function>("randomseed")?.call(seed)
}

/// Reading a global that the source never sets is a mistake. Lua would give nil, and fail somewhere else.
fn catch_misspellings(lua: &Lua, source: &str) -> mlua::Result<()> {
    let assigned = source::assigned_globals(source);
    let own_names = assigned
        .iter()
        .cloned()
        .chain(source::top_level_locals(source).into_iter().map(String::from))
        .collect();
    let read = lua.create_function(move |_, (_, name): (Value, String)| {
        if assigned.contains(&name) || ABSENT.contains(&name.as_str()) {
            return Ok(Value::Nil);
        }
        Err(raise(hints::no_value(&name, &own_names)))
    })?;
    let metatable = lua.create_table_from([("__index", read)])?;
    metatable.set_readonly(true);
    lua.globals().set_metatable(Some(metatable))
}
