//! Brain programs are often published inside an Arduino sketch, as the string given to `setCode`.

const CALL: &str = "setCode";

pub fn is_sketch(text: &str) -> bool {
    let has_call = |name| text.split(name).skip(1).any(|rest| rest.trim_start().starts_with('('));
    has_call("void setup") || has_call(".setCode")
}

/// The sketch with all but the program's string blanked out, so that every operator keeps its line and
/// column.
pub fn program(sketch: &str) -> Option<String> {
    let mut rest = sketch;
    while !rest.starts_with(CALL) {
        let length = comment_length(rest).or_else(|| string_length(rest));
        rest = &rest[length.or_else(|| Some(rest.chars().next()?.len_utf8()))?..];
    }
    rest = skip_blanks(&rest[CALL.len()..]).strip_prefix('(')?;
    let mut program = blanked(&sketch[..sketch.len() - rest.len()]);
    let mut has_string = false;
    // C joins strings that follow one another.
    loop {
        let next = skip_blanks(rest);
        program += &blanked(&rest[..rest.len() - next.len()]);
        let Some(length) = string_length(next) else {
            return (has_string && next.starts_with(')')).then_some(program);
        };
        program += &next[..length];
        rest = &next[length..];
        has_string = true;
    }
}

fn blanked(text: &str) -> String {
    text.replace(|letter| letter != '\n', " ")
}

fn skip_blanks(mut text: &str) -> &str {
    while let Some(length) = comment_length(text.trim_start()) {
        text = &text.trim_start()[length..];
    }
    text.trim_start()
}

/// The length in bytes of the comment that the text begins with, if it does.
fn comment_length(text: &str) -> Option<usize> {
    let end = match text.get(..2)? {
        "//" => "\n",
        "/*" => "*/",
        _ => return None,
    };
    Some(text[2..].find(end).map_or(text.len(), |at| 2 + at + end.len()))
}

/// The length in bytes of the string that the text begins with, if it does. One that is never closed runs to
/// the end.
fn string_length(text: &str) -> Option<usize> {
    let mut letters = text.strip_prefix('"')?.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '"' => return Some(at + 2),
            '\\' => _ = letters.next(),
            _ => {}
        }
    }
    Some(text.len())
}

#[cfg(test)]
mod tests {
    use crate::cartridge::Cartridge;

    use super::*;

    #[test]
    fn only_the_string_is_the_program() {
        for (call, expected) in [
            (r#"brain.setCode(">>?:+;");"#, ">>?:+;"),
            ("// b.setCode(\"-\");\n/* é. */ b.setCode (\n\">\" // right.\n \"+\\\n+\");", ">++"),
            (r#"print("setCode(-)"); b.setCode("\"+");"#, "+"),
        ] {
            let sketch = format!("#include <Brain.h>\nvoid setup() {{ {call} }}");
            let operators = program(&sketch)
                .unwrap()
                .replace(|letter: char| letter.is_whitespace() || "\"\\".contains(letter), "");
            assert_eq!(operators, expected);
            assert!(Cartridge::parse(&sketch).is_ok(), "{sketch}");
        }
    }

    #[test]
    fn a_mistake_names_its_place_in_the_sketch() {
        let error = Cartridge::parse("void setup() {\n  b.setCode(\"+]\");\n}").unwrap_err();
        assert!(error.to_string().starts_with("line 2, column 15: this ]"), "{error}");
    }

    #[test]
    fn a_sketch_with_no_such_string_is_explained() {
        for sketch in ["void setup() {}", "b.setCode(code);", "b.setCode(\"+\" MORE);", "b.setCode(\"+"] {
            assert!(Cartridge::parse(sketch).unwrap_err().to_string().contains("Arduino sketch"), "{sketch}");
        }
    }
}
