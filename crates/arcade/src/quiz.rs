//! Gives a cartridge `quiz`, which is written in Lua.

use std::sync::{Arc, LazyLock};

use mindcade_core::text::{Text, literal, text};
use mlua::Lua;
use mlua::chunk::ChunkMode;

use crate::faults::raise;
use crate::sandbox;

static BYTECODE: LazyLock<Result<Arc<[u8]>, Text>> =
    LazyLock::new(|| sandbox::compile(include_str!("quiz.lua")));

pub fn add_if_used(lua: &Lua, source: &str) -> mlua::Result<()> {
    if !source.contains("quiz") {
        return Ok(());
    }
    let lacks = lua.create_function(|_, name: String| {
        Err::<(), _>(raise(text("lua-quiz").with("name", literal(name))))
    })?;
    let bytecode = BYTECODE.clone().map_err(raise)?;
    lua.load(&*bytecode).set_name("=quiz").set_mode(ChunkMode::Binary).call(lacks)
}

pub fn line_of_call(source: &str) -> Option<usize> {
    let calls =
        (1..).zip(source.lines()).filter(|(_, line)| line.contains("quiz(") || line.contains("quiz {"));
    calls.last().map(|(number, _)| number)
}
