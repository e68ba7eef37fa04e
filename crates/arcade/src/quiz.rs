//! Gives a cartridge `quiz`, which is written in Lua.

use std::sync::{Arc, LazyLock};

use mindcade_core::text::{Text, literal, text};
use mlua::Lua;
use mlua::chunk::ChunkMode;

use crate::faults::raise;
use crate::guard::current_line;
use crate::sandbox;

static BYTECODE: LazyLock<Result<Arc<[u8]>, Text>> =
    LazyLock::new(|| sandbox::compile(include_str!("quiz.lua")));

struct CallLine(usize);

pub fn add_if_used(lua: &Lua, source: &str) -> mlua::Result<()> {
    if !source.contains("quiz") {
        return Ok(());
    }
    let lacks = lua.create_function(|_, name: String| {
        Err::<(), _>(raise(text("lua-quiz").with("name", literal(name))))
    })?;
    let note_call = lua.create_function(|lua, ()| {
        lua.set_app_data(CallLine(current_line(lua)));
        Ok(())
    })?;
    let bytecode = BYTECODE.clone().map_err(raise)?;
    lua.load(&*bytecode).set_name("=quiz").set_mode(ChunkMode::Binary).call((lacks, note_call))
}

/// The cartridge's line that last called `quiz`.
pub fn line_of_call(lua: &Lua) -> Option<usize> {
    lua.app_data_ref::<CallLine>().map(|line| line.0)
}
