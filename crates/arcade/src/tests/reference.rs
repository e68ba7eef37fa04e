//! Holds the functions, their stubs, the manual and the linter's list to one another. After a deliberate change,
//! run the tests with `REDRAW=1`.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::sync::{Arc, Mutex};

use super::*;
use crate::api;
use crate::reference::FUNCTIONS;

fn in_checkout(file: &str) -> String {
    format!("{}/../../{file}", env!("CARGO_MANIFEST_DIR"))
}

fn hold(file: &str, generated: &str) {
    if std::env::var_os("REDRAW").is_some() {
        fs::write(in_checkout(file), generated).unwrap();
    }
    assert!(
        fs::read_to_string(in_checkout(file)).unwrap() == generated,
        "{file} is out of date; run with REDRAW=1"
    );
}

#[test]
fn every_function_has_a_stub_whose_example_runs() {
    let lua = mlua::Lua::new_with(mlua::StdLib::NONE, mlua::LuaOptions::new()).unwrap();
    lua.globals().clear().unwrap();
    api::add_functions(&lua, &Arc::new(Mutex::new(World::with_defaults(load("").unwrap())))).unwrap();
    let added = lua.globals().pairs::<String, mlua::Value>().map(|pair| pair.unwrap().0).collect::<Vec<_>>();
    let added: BTreeSet<_> = added.iter().map(String::as_str).chain(["phrase", "quiz", "shuffled"]).collect();
    assert_eq!(FUNCTIONS.iter().map(|help| help.name).collect::<BTreeSet<_>>(), added);
    let assets = "--[[ sprite ship\nr\n]]\n--[[ map cave\n# = ship\n\n####\n####\n]]";
    for help in FUNCTIONS.iter() {
        assert!(
            help.example.contains(&format!("{}(", help.name)) && help.about.ends_with('.'),
            "{}",
            help.name
        );
        Run::start(&format!("function update() {} end\n{assets}", help.example), 0)
            .unwrap()
            .frames(1)
            .unwrap();
    }
}

#[test]
fn the_manuals_reference_is_made_from_the_stubs() {
    let mut page = String::from(
        "<!-- Generated from crates/arcade/mindcade.d.lua. Do not edit. -->\n\n# Lua functions\n\n\
         These are the functions that a [Lua cartridge](lua.md) can call. You can leave out a value that is marked with `?`.\n\
         Colours, buttons, sprites and the limits are described in [the cartridge's file](lua-file.md).\n",
    );
    for section in FUNCTIONS.chunk_by(|one, next| one.section == next.section) {
        writeln!(page, "\n## {}\n\n| Function | What it does | Example |\n|---|---|---|", section[0].section)
            .unwrap();
        for help in section {
            writeln!(
                page,
                "| `{}({})` | {} | `{}` |",
                help.name,
                help.parameters.join(", "),
                help.about,
                help.example
            )
            .unwrap();
        }
    }
    hold("docs/making-games/lua-functions.md", &page);
}

#[test]
fn selenes_list_is_made_from_the_stubs() {
    let mut list =
        String::from("# Generated from crates/arcade/mindcade.d.lua. Do not edit.\nbase: luau\nglobals:\n");
    // Selene's own list has not caught up with vectors of two numbers.
    list += "  vector.create: { args: [{ type: number }, { type: number }, { type: number, required: false }] }\n";
    for callback in crate::hints::CALLBACKS {
        writeln!(list, "  {callback}: {{ property: full-write }}").unwrap();
    }
    for help in FUNCTIONS.iter() {
        let argument = |&name: &&str| match name {
            "..." => "{ type: \"...\", required: false }",
            _ if name.ends_with('?') => "{ type: any, required: false }",
            _ => "{ type: any }",
        };
        let arguments: Vec<_> = help.parameters.iter().map(argument).collect();
        writeln!(list, "  {}: {{ args: [{}] }}", help.name, arguments.join(", ")).unwrap();
    }
    hold("cartridges/mindcade.yml", &list);
}

/// A listing that begins with a title is a whole cartridge. Any other is added to the end of the one before.
#[test]
fn every_listing_in_the_manual_runs() {
    let mut count = 0;
    for page in ["lua.md", "lua-file.md", "quick-games.md"] {
        let page = fs::read_to_string(in_checkout(&format!("docs/making-games/{page}"))).unwrap();
        let mut source = String::new();
        for listing in page.split("```lua\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            if listing.starts_with("-- title:") {
                source.clear();
            }
            source += listing;
            let mut run = Run::start(&source, 0).unwrap_or_else(|fault| panic!("{fault} in\n{source}"));
            for button in mindcade_core::controls::Button::ALL.repeat(10) {
                run.machine.world().tap(0, button, run.now);
                run.frames(10).unwrap_or_else(|fault| panic!("{fault} in\n{source}"));
            }
            count += 1;
        }
    }
    assert!(count >= 8, "{count}");
}
