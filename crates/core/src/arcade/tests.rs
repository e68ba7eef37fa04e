//! Reading a Lua cartridge's header and assets.

use super::*;
use crate::stage::Hertz;
use crate::text::Language;

#[test]
fn a_mistake_in_the_header_or_an_asset_names_its_line() {
    let wall = "--[[ sprite wall\nrr\nrr\n]]\n";
    for (source, expected) in [
        ("-- title: T\n-- players: 5".into(), "line 2: give the players"),
        ("-- modes: easy, easy".into(), "line 1: give up to 8 different modes"),
        ("-- modes: 2-players".into(), "line 1: give up to 8 different modes"),
        ("\n-- wants: cake".into(), "line 2: a cartridge can want"),
        (format!("-- title: {}", "x".repeat(41)), "line 1: this holds at most 40"),
        ("--[[ sprite a\nrr\nr\n]]".into(), "line 3: this row must be 2 wide"),
        ("--[[ sprite a\nrz\n]]".into(), "line 2: z is not a colour"),
        ("--[[ sprite a\n]]".into(), "line 1: a sprite is from 1 to 32"),
        ("x = 1\n--[[ sprite a\nrr".into(), "line 2: this block has no end"),
        (format!("{wall}{wall}"), "line 5: sprite wall is given twice"),
        (format!("{wall}--[[ map m\n# = wal\n\n##\n]]"), "line 6: there is no sprite called wal"),
        (format!("{wall}--[[ map m\n# = wall\n##\n]]"), "line 5: a map has lines such as"),
        (format!("{wall}--[[ map m\né = wall\n\n##\n]]"), "line 6: a map has lines such as"),
        ("--[[ sound s\nC4 80, H4 80\n]]".into(), "line 2: H4 80 is not a note"),
        ("--[[ sound s kazoo\nC4 80\n]]".into(), "line 1: the voices are chip, pluck"),
        ("--[[ words la\n]]".into(), "line 1: the languages are en, de"),
        ("--[[ words de\nHello\n]]".into(), "line 2: write the English"),
        (" ".repeat(MAX_BYTES + 1), "a cartridge holds at most 64 KiB"),
    ] {
        let problem = LuaCartridge::parse(&source).err().unwrap().in_english();
        assert!(problem.starts_with(expected), "{problem}");
    }
}

#[test]
fn other_comments_are_left_alone() {
    let source =
        "-- author: Ada\n-- Title: Mine\nx = 1\n-- players: 9\n--[[ map of the ideas\n]]\n--[[ sound off ]]";
    let cartridge = LuaCartridge::parse(source).unwrap();
    assert_eq!((cartridge.header.title.as_deref(), cartridge.header.players), (Some("Mine"), 1..=1));
    assert!(cartridge.maps.is_empty() && cartridge.sounds.is_empty());
}

#[test]
fn notes_have_their_pitches_in_equal_temperament() {
    for (name, hertz) in
        [("A4", 440), ("C4", 262), ("F#5", 740), ("bb3", 233), ("C1", 33), ("B8", 7902), ("-", 0)]
    {
        assert_eq!(Hertz::named(name), Some(Hertz(hertz)), "{name}");
    }
    for name in ["", "C", "C0", "Cb1", "B#8", "C9", "19", "é4"] {
        assert_eq!(Hertz::named(name), None, "{name}");
    }
}

#[test]
fn the_headers_words_are_in_each_language_that_has_them() {
    let cartridge = LuaCartridge::parse("--[[ words de\nCatch = Fangen\n]]").unwrap();
    let title = cartridge.translated("Catch");
    let titles: Vec<_> = Language::all().map(|language| title.in_language(language)).collect();
    assert_eq!(titles, ["Catch", "Fangen", "Catch", "Catch"]);
}
