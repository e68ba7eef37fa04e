//! Flattens YAML into entries. Values stay text, so that a password such as `00123456` is kept as typed.

use std::collections::HashMap;
use std::ops::Range;

use mindcade_core::text::{Text, text};
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span};

use super::entry::ImagerValue;

/// Imager nests seven deep.
const MAX_DEPTH: usize = 16;
/// The most that the entries may hold. A few lines of aliases could otherwise fill the memory.
const MAX_EXPANDED_BYTES: usize = 1 << 20;

const INVALID: Text = text("imager-bad-yaml");

pub struct YamlError {
    pub line: usize,
    pub cause: Text,
}

/// Flattens a YAML document. The entries' places are in `original`, of which `text` is a copy with the same
/// lines.
pub fn flatten(text: &str, original: &str) -> Result<Vec<ImagerValue>, YamlError> {
    let mut flattener = Flattener {
        parser: Parser::new_from_str(text),
        lines: crate::set_up::reading::lines_with_places(original).collect(),
        line: 1,
        entries: Vec::new(),
        anchors: HashMap::new(),
        expanded_bytes: 0,
    };
    loop {
        match flattener.next()? {
            (Event::StreamEnd, _) => return Ok(flattener.entries),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, span) => flattener.node(event, span, &Position::default())?,
        }
    }
}

#[derive(Clone, Default)]
struct Position {
    path: Vec<String>,
    item: Option<usize>,
    depth: usize,
}

struct Flattener<'a> {
    parser: Parser<'a, saphyr_parser::StrInput<'a>>,
    lines: Vec<(&'a str, Range<usize>)>,
    /// The line of the latest event.
    line: usize,
    entries: Vec<ImagerValue>,
    /// For each anchor, its entries and the length of the path to it.
    anchors: HashMap<usize, (Range<usize>, usize)>,
    expanded_bytes: usize,
}

impl<'a> Flattener<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), YamlError> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => {
                self.line = span.start.line();
                Ok((event, span))
            }
            Some(Err(error)) => Err(YamlError { line: error.marker().line(), cause: INVALID }),
            None => Err(self.error(INVALID)),
        }
    }

    fn error(&self, cause: Text) -> YamlError {
        YamlError { line: self.line, cause }
    }

    fn node(&mut self, event: Event, span: Span, at: &Position) -> Result<(), YamlError> {
        if at.depth > MAX_DEPTH {
            return Err(self.error(text("imager-too-deep")));
        }
        let first = self.entries.len();
        let anchor = match event {
            Event::Alias(anchor) => return self.copy(anchor, at),
            Event::Scalar(value, style, anchor, _) => {
                let is_null = style == ScalarStyle::Plain && ["~", "null", "Null", "NULL"].contains(&&*value);
                let place = self.offset(span.start)..self.offset(span.end);
                self.push(at.path.clone(), at, if is_null { String::new() } else { value.into() }, place)?;
                anchor
            }
            Event::SequenceStart(anchor, _) => {
                self.sequence(at)?;
                anchor
            }
            Event::MappingStart(anchor, _) => {
                self.mapping(at)?;
                anchor
            }
            _ => return Err(self.error(INVALID)),
        };
        if self.entries.len() == first {
            self.push(at.path.clone(), at, String::new(), 0..0)?;
        }
        self.anchors.insert(anchor, (first..self.entries.len(), at.path.len()));
        Ok(())
    }

    fn sequence(&mut self, at: &Position) -> Result<(), YamlError> {
        for index in 0.. {
            let (event, span) = self.next()?;
            if event == Event::SequenceEnd {
                break;
            }
            let inner =
                Position { path: at.path.clone(), item: at.item.or(Some(index)), depth: at.depth + 1 };
            self.node(event, span, &inner)?;
        }
        Ok(())
    }

    fn mapping(&mut self, at: &Position) -> Result<(), YamlError> {
        loop {
            let mut inner = Position { depth: at.depth + 1, ..at.clone() };
            match self.next()?.0 {
                Event::MappingEnd => return Ok(()),
                // A merge key puts another map's entries in this one.
                Event::Scalar(key, ScalarStyle::Plain, ..) if key == "<<" => {}
                Event::Scalar(key, ..) => inner.path.push(key.into()),
                _ => return Err(self.error(text("imager-key-not-text"))),
            }
            let (event, span) = self.next()?;
            self.node(event, span, &inner)?;
        }
    }

    fn copy(&mut self, anchor: usize, at: &Position) -> Result<(), YamlError> {
        let (entries, path_length) = self.anchors.get(&anchor).cloned().ok_or(self.error(INVALID))?;
        for index in entries {
            let entry = self.entries[index].clone();
            let path = at.path.iter().chain(entry.path.iter().skip(path_length)).cloned().collect();
            self.push(path, at, entry.value, entry.place)?;
        }
        Ok(())
    }

    fn push(
        &mut self,
        path: Vec<String>,
        at: &Position,
        value: String,
        place: Range<usize>,
    ) -> Result<(), YamlError> {
        let path_bytes: usize = path.iter().map(|key| size_of::<String>() + key.len()).sum();
        self.expanded_bytes += size_of::<ImagerValue>() + path_bytes + value.len();
        if self.expanded_bytes > MAX_EXPANDED_BYTES {
            return Err(self.error(text("imager-too-many-values")));
        }
        self.entries.push(ImagerValue { path, item: at.item.unwrap_or(0), value, place });
        Ok(())
    }

    /// A marker counts lines from one, and columns in characters.
    fn offset(&self, marker: Marker) -> usize {
        let Some((line, place)) = self.lines.get(marker.line().saturating_sub(1)) else {
            return self.lines.last().map_or(0, |(_, place)| place.end);
        };
        line.char_indices().nth(marker.col()).map_or(place.end, |(column, _)| place.start + column)
    }
}
