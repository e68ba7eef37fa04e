//! Guesses at what an author meant.

use std::collections::BTreeSet;

use mindcade_core::arcade::{Header, LuaCartridge, mistake, no_asset};
use mindcade_core::controls::Button;
use mindcade_core::stage::Tune;
use mindcade_core::text::{Text, literal, text};

use crate::api::is_built_in_sound;
use crate::reference::FUNCTIONS;
use crate::source::{self, Word};

const MAX_WARNINGS: usize = 10;
pub const CALLBACKS: [&str; 4] = ["update", "draw", "draw_oled", "demo"];

/// What other small consoles call things, and what to write here.
const ELSEWHERE: [(&str, &str); 14] = [
    ("btn", "held"),
    ("btnp", "pressed"),
    ("circ", "circle"),
    ("circfill", "circle"),
    ("cls", "clear"),
    ("flr", "math.floor"),
    ("mget", "tile"),
    ("mset", "set_tile"),
    ("null", "nil"),
    ("random", "math.random"),
    ("rectfill", "rect"),
    ("rnd", "math.random"),
    ("sfx", "play"),
    ("spr", "sprite"),
];

/// The name among these that is a slip of the fingers away. A short name is near too many to guess.
fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |other: &str| strsim::osa_distance(&name.to_lowercase(), &other.to_lowercase());
    let reach = (name.len() / 4).min(2);
    let similar =
        known.into_iter().filter(|&other| other != name && other.len().abs_diff(name.len()) <= reach);
    similar.min_by_key(|other| distance(other)).filter(|other| distance(other) <= reach)
}

/// Says that a name has no value. `own_names` are the cartridge's variables.
pub fn no_value(name: &str, own_names: &BTreeSet<String>) -> Text {
    let name: String = name.chars().take(40).collect();
    let ours = FUNCTIONS.iter().map(|help| help.name).chain(["true", "false", "nil"]);
    let is_word = name.len() > 2 && name.parse::<Button>().is_ok() || ["white", "black"].contains(&&*name);
    let guess = match ELSEWHERE.iter().find(|&&(theirs, _)| theirs == name) {
        Some(&(_, here)) => Some(here.into()),
        None if is_word => Some(format!("\"{name}\"")),
        None => nearest(&name, ours.chain(own_names.iter().map(String::as_str))).map(String::from),
    };
    let message =
        guess.map_or(text("lua-no-value"), |guess| text("lua-did-you-mean").with("other", literal(guess)));
    message.with("name", literal(name))
}

/// The likely mistakes in code that a trial run may never reach. `is_global` knows the functions that exist.
pub fn warnings(cartridge: &LuaCartridge, is_global: impl Fn(&str) -> bool) -> Vec<Text> {
    let words = source::words(&cartridge.source);
    let assets = words.iter().filter_map(|word| Some(mistake(word.line, missing_asset(word, cartridge)?)));
    let all = misspelt_keys(&cartridge.source).chain(misspelt_names(&words, is_global)).chain(assets);
    all.take(MAX_WARNINGS).collect()
}

fn misspelt_keys(source: &str) -> impl Iterator<Item = Text> {
    Header::entries(source).filter(|(_, key, _)| !Header::KEYS.contains(&key.as_str())).filter_map(
        |(line, key, _)| {
            let other = nearest(&key, Header::KEYS)?;
            Some(mistake(
                line,
                text("lua-header-key").with("name", literal(key)).with("other", literal(other)),
            ))
        },
    )
}

fn missing_asset(word: &Word, cartridge: &LuaCartridge) -> Option<Text> {
    let name = word.quoted?;
    let (kind, is_there) = match (word.before, word.name) {
        ("." | ":", _) => return None,
        (_, "sprite") => ("sprite", cartridge.art.sprite_numbers.contains_key(name)),
        (_, "map" | "tile" | "set_tile" | "map_size") => ("map", cartridge.maps.contains_key(name)),
        (_, "play") => ("sound", cartridge.sounds.contains_key(name) || is_built_in_sound(name)),
        (_, "music") => ("music", cartridge.scores.contains_key(name) || Tune::named(name).is_some()),
        _ => return None,
    };
    let is_redefined = cartridge.source.contains(&format!("function {}(", word.name));
    (!is_there && !is_redefined).then(|| no_asset(kind, name))
}

fn misspelt_names(words: &[Word], is_global: impl Fn(&str) -> bool) -> Vec<Text> {
    const KEYWORDS: [&str; 14] = [
        "and", "do", "else", "elseif", "end", "function", "if", "in", "not", "or", "return", "then", "until",
        "while",
    ];
    let declared = words.iter().filter(|word| word.before == "function" || !word.is_called);
    let declared: BTreeSet<String> = declared.map(|word| word.name.into()).collect();
    let mut defined = BTreeSet::new();
    let mut warnings = Vec::new();
    for word in words {
        let name = word.name;
        let problem = match word.before {
            "function" if CALLBACKS.contains(&name) && !defined.insert(name) => {
                text("cartridge-twice").with("key", literal(format_args!("function {name}")))
            }
            "function" => match nearest(name, CALLBACKS) {
                Some(callback)
                    if !is_global(callback)
                        && words.iter().filter(|other| other.name == name).count() == 1 =>
                {
                    text("lua-never-called").with("name", literal(name)).with("other", literal(callback))
                }
                _ => continue,
            },
            "local" if name == "score" => text("lua-own-score"),
            "." | ":" => continue,
            _ if declared.contains(name) || KEYWORDS.contains(&name) || is_global(name) => continue,
            _ => no_value(name, &declared),
        };
        warnings.push(mistake(word.line, problem));
        if warnings.len() == MAX_WARNINGS {
            break;
        }
    }
    warnings
}
