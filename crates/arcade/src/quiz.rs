//! Gives a cartridge `quiz`, which is written in Lua.

use std::sync::{Arc, LazyLock};

use mindcade_core::text::{Text, literal, text};
use mlua::chunk::ChunkMode;
use mlua::{Lua, Value};

use crate::api::describe;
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
    let refuse = lua.create_function(|_, (kind, value, others): (String, Value, Value)| {
        Err::<(), _>(raise(problem(&kind, &value, &others)?))
    })?;
    let note_call = lua.create_function(|lua, ()| {
        lua.set_app_data(CallLine(current_line(lua)));
        Ok(())
    })?;
    let bytecode = BYTECODE.clone().map_err(raise)?;
    lua.load(&*bytecode).set_name("=quiz").set_mode(ChunkMode::Binary).call((refuse, note_call))
}

/// The cartridge's line that last called `quiz`.
pub fn line_of_call(lua: &Lua) -> Option<usize> {
    lua.app_data_ref::<CallLine>().map(|line| line.0)
}

/// Words a mistake that `quiz` has found. The line is only that of its call, so the value shows which question it is.
fn problem(kind: &str, value: &Value, others: &Value) -> mlua::Result<Text> {
    let quoting = |id| text(id).with("value", literal(describe(value)));
    Ok(match kind {
        "lacks" => text("lua-quiz").with("name", literal(value.to_string()?)),
        "key" => quoting("lua-quiz-key").with("keys", literal(others.to_string()?)),
        "count" => quoting("lua-quiz-count"),
        "answer" => quoting("lua-quiz-answer").with("choices", literal(describe(others))),
        "twice" => quoting("lua-quiz-twice").with("choices", literal(describe(others))),
        _ => quoting("lua-quiz-question"),
    })
}
