//! Any class list is either refused, or gives pupils that could be stored. Run by `scripts/fuzz`.
#![no_main]

use std::io::{Cursor, Write};

use mindcade::internals::{Choices, ClassListPlan};
use mindcade_core::records::Name;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const MAX_ROWS: usize = 5000;
const MAX_LABEL_LETTERS: usize = 64;
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A workbook's XML is fuzzed and then packed, since a checksum would stop a changed archive at once.
    let file = match bytes {
        [b'<', b'o', ..] => pack(&[("content.xml", bytes)]),
        [b'<', b'w', ..] => xlsx(bytes),
        _ => Ok(bytes.into()),
    };
    let Ok(file) = file else { return };
    let Ok(plan) = ClassListPlan::parse(&file, &Choices::default()) else { return };
    assert!(plan.entries.len() <= MAX_ROWS);
    let mut columns = plan.columns.iter().chain(&plan.group_columns).chain([&plan.id_column]);
    assert!(columns.all(|&column| column <= plan.column_labels.len()));
    let pupils: Vec<_> = plan.entries.iter().filter(|entry| entry.status.is_added()).collect();
    for pupil in &pupils {
        assert!(pupil.text.parse::<Name>().is_ok(), "{:?}", pupil.text);
        assert!(pupil.group.chars().count() <= MAX_LABEL_LETTERS);
        assert!(pupil.school_id.chars().count() <= MAX_LABEL_LETTERS);
    }
    // The plan names a column of groups or ids only if somebody has one.
    assert!(plan.group_columns.is_empty() || pupils.iter().any(|pupil| !pupil.group.is_empty()));
    assert!(plan.id_column == 0 || pupils.iter().any(|pupil| !pupil.school_id.is_empty()));
    plan.notes();
});

/// The input is a sheet, its styles and its shared strings, with a form feed between them.
fn xlsx(bytes: &[u8]) -> zip::result::ZipResult<Vec<u8>> {
    let link = |kind: &str, target: &str| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{RELATIONSHIPS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let root_links = link("officeDocument", "xl/workbook.xml");
    let sheet_links = link("worksheet", "worksheets/sheet1.xml");
    let mut parts = vec![
        ("_rels/.rels", root_links.as_bytes()),
        ("xl/_rels/workbook.xml.rels", sheet_links.as_bytes()),
        ("xl/workbook.xml", br#"<workbook><sheets><sheet name="A" r:id="r1"/></sheets></workbook>"#),
    ];
    let fuzzed = ["xl/worksheets/sheet1.xml", "xl/styles.xml", "xl/sharedStrings.xml"];
    parts.extend(fuzzed.into_iter().zip(bytes.split(|&byte| byte == b'\x0c')));
    pack(&parts)
}

fn pack(parts: &[(&str, &[u8])]) -> zip::result::ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        archive
            .start_file(*name, SimpleFileOptions::default().compression_method(CompressionMethod::Stored))?;
        archive.write_all(contents)?;
    }
    Ok(archive.finish()?.into_inner())
}
