//! OpenDocument workbooks. They are read here because the library for .xlsx keeps neither their merged
//! cells nor the text that a number is shown as, and writes out every cell that is repeated.

use std::collections::BTreeSet;
use std::io::BufRead;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::grid::{Grid, MergedArea, WorkbookError};
use super::picker::SheetPicker;
use crate::class_list::row::{MAX_COLUMNS, MAX_ROWS, Row};

type Result<T> = std::result::Result<T, WorkbookError>;

/// Offers the sheets of a `content.xml`.
pub fn offer_sheets(content: impl BufRead, picker: &mut SheetPicker) -> Result<()> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut style = String::new();
    let mut hidden_styles = BTreeSet::new();
    loop {
        buffer.clear();
        match next_event(&mut xml, &mut buffer)? {
            Event::Start(tag) => match tag.name().0 {
                "style:style" => style = attribute(&tag, "style:name")?,
                "style:table-properties" if attribute(&tag, "table:display")? == "false" => {
                    hidden_styles.insert(style.clone());
                }
                "table:table" => {
                    let name = attribute(&tag, "table:name")?;
                    if !hidden_styles.contains(&attribute(&tag, "table:style-name")?) && picker.wants(&name) {
                        picker.offer(&name, read_sheet(&mut xml)?);
                    } else {
                        skip(&mut xml, &tag)?;
                    }
                }
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "office:spreadsheet" => return Ok(()),
            _ => {}
        }
    }
}

fn read_sheet(xml: &mut Reader<impl BufRead>) -> Result<Vec<Row>> {
    let mut grid = Grid::default();
    let mut areas = Vec::new();
    let mut buffer = Vec::new();
    let (mut row, mut column) = (0_usize, 0_usize);
    let mut row_repeats = 1;
    loop {
        buffer.clear();
        match next_event(xml, &mut buffer)? {
            Event::Start(tag) => match tag.name().0 {
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated")?;
                    column = 0;
                }
                "table:table-cell" => {
                    let end = column.saturating_add(count(&tag, "table:number-columns-repeated")?);
                    let text = read_cell(xml, &tag)?;
                    // A sheet's empty rest is one cell that is repeated a billion times.
                    let filled = if text.is_empty() { 0..0 } else { column..end.min(MAX_COLUMNS) };
                    let down = count(&tag, "table:number-rows-spanned")? - 1;
                    let across = count(&tag, "table:number-columns-spanned")? - 1;
                    for column in filled {
                        for row in row..row.saturating_add(row_repeats.min(MAX_ROWS + 1)) {
                            grid.set(row, column, &text)?;
                        }
                        if down > 0 || across > 0 {
                            let rows = row..=row.saturating_add(down);
                            areas.push(MergedArea { rows, columns: column..=column.saturating_add(across) });
                        }
                    }
                    column = end;
                }
                "table:covered-table-cell" => {
                    column = column.saturating_add(count(&tag, "table:number-columns-repeated")?);
                    skip(xml, &tag)?;
                }
                "table:shapes" => skip(xml, &tag)?,
                _ => {}
            },
            Event::End(tag) if tag.name().0 == "table:table-row" => row = row.saturating_add(row_repeats),
            Event::End(tag) if tag.name().0 == "table:table" => break,
            _ => {}
        }
    }
    for area in &areas {
        grid.merge(area)?;
    }
    Ok(grid.into_rows())
}

/// Reads to the end of a cell, and returns what it shows, on one line and with single spaces.
fn read_cell(xml: &mut Reader<impl BufRead>, cell: &BytesStart) -> Result<String> {
    let mut shown = String::new();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match next_event(xml, &mut buffer)? {
            Event::Start(tag) => match tag.name().0 {
                "text:p" | "text:s" | "text:tab" | "text:line-break" => shown.push(' '),
                // Comments, drawings and a name's pronunciation are in the cell, but are not its text.
                name if !name.starts_with("text:") || name == "text:ruby-text" => skip(xml, &tag)?,
                _ => {}
            },
            Event::Text(text) => shown.push_str(&text.xml10_content()),
            Event::CData(text) => shown.push_str(&text.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref()? {
                Some(letter) => shown.push(letter),
                None => shown.push_str(resolve_xml_entity(&entity.xml10_content()).unwrap_or_default()),
            },
            Event::End(tag) if tag.name() == cell.name() => break,
            _ => {}
        }
    }
    let shown = shown.split_whitespace().collect::<Vec<_>>().join(" ");
    let number = attribute(cell, "office:value")?;
    if shown.is_empty() {
        return Ok(number + &attribute(cell, "office:string-value")?);
    }
    // As in an .xlsx, 4,101.00 and 4.1E+03 are still the id 4101.
    let is_whole = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    let is_amount = shown.contains(['.', ',', '#', '+'])
        && shown.chars().all(|letter| letter.is_ascii_digit() || ".,#+E ".contains(letter));
    Ok(if is_whole && is_amount { number } else { shown })
}

/// The next event. Each caller stops at an end tag, so the end of the file is an error.
fn next_event<'a>(xml: &mut Reader<impl BufRead>, buffer: &'a mut Vec<u8>) -> Result<Event<'a>> {
    match xml.read_event_into(buffer)? {
        Event::Eof => Err(WorkbookError::Broken("no </office:spreadsheet>".into())),
        event => Ok(event),
    }
}

fn skip(xml: &mut Reader<impl BufRead>, tag: &BytesStart) -> Result<()> {
    xml.read_to_end_into(tag.name(), &mut Vec::new())?;
    Ok(())
}

/// An attribute's value, which is empty if the tag lacks it.
fn attribute(tag: &BytesStart, name: &str) -> Result<String> {
    match tag.try_get_attribute(name)? {
        Some(attribute) => Ok(attribute.normalized_value(XmlVersion::Implicit1_0)?.into()),
        None => Ok(String::new()),
    }
}

/// A count of repeats or spans, which is at least 1.
fn count(tag: &BytesStart, name: &str) -> Result<usize> {
    match attribute(tag, name)?.trim() {
        "" => Ok(1),
        digits => Ok(digits.parse::<usize>()?.max(1)),
    }
}
