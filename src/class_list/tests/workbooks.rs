//! Workbooks, read in this process. The command's tests try the child process and its limits.

use std::io::{Cursor, Write};

use super::*;

/// The sample workbook with one of its parts edited.
fn rezipped(name: &str, part: &str, edit: impl Fn(&str) -> String) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(sample(name))).unwrap();
    let text = std::io::read_to_string(archive.by_name(part).unwrap()).unwrap();
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let edited = archive.index_for_name(part);
    for index in (0..archive.len()).filter(|&index| Some(index) != edited) {
        writer.raw_copy_file(archive.by_index_raw(index).unwrap()).unwrap();
    }
    writer.start_file(part, zip::write::SimpleFileOptions::default()).unwrap();
    assert_ne!(edit(&text), text);
    writer.write_all(edit(&text).as_bytes()).unwrap();
    writer.finish().unwrap().into_inner()
}

/// An .ods whose rows have these cells.
fn ods(rows: &[&[&str]]) -> Vec<u8> {
    let cell = |cell: &&str| match *cell {
        "" => "<table:covered-table-cell/>".to_owned(),
        xml if xml.starts_with("<table:") => xml.to_owned(),
        text => format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"),
    };
    let row = |cells: &&[&str]| {
        format!("<table:table-row>{}</table:table-row>", cells.iter().map(cell).collect::<String>())
    };
    let rows: String = rows.iter().map(row).collect();
    rezipped("two-classes.ods", "content.xml", |_| {
        format!("<office:spreadsheet><table:table>{rows}</table:table></office:spreadsheet>")
    })
}

fn cell_with(attribute: &str, text: &str) -> String {
    format!("<table:table-cell {attribute}><text:p>{text}</text:p></table:table-cell>")
}

/// openpyxl wrote the .xlsx, and LibreOffice saved it as the .ods. Each has a hidden sheet, a sheet of notes,
/// a title, two rows of headings, merged years and classes, a pupil with two parents' rows, and a comment.
#[test]
fn merged_cells_and_number_formats_read_as_a_spreadsheet_shows_them() {
    for file in ["merged.xlsx", "merged.ods"] {
        let plan = plan(sample(file));
        assert_eq!(
            records(&plan),
            "Ida Moss/6 A/S-004101|Zoë O'Neil & Co/6 A/S-004102|Noor Patel/7 A/S-004103"
        );
        assert_eq!(plan.count(Status::LeftOut), 0, "{file}");
        assert_eq!(plan.origin.sheets, ["Notes", "Pupils"], "{file}");
    }
}

#[test]
fn a_heading_that_spans_columns_takes_the_name_from_them_all() {
    let heading = cell_with(r#"table:number-columns-spanned="2""#, "Name");
    let bytes =
        ods(&[&[&heading, "", "Class"], &["Mary Jane", "van Dam", "7A"], &["Ana Luz", "de Wit", "7A"]]);
    assert_eq!(records(&plan(bytes)), "Mary Jane van Dam/7A/|Ana Luz de Wit/7A/");
}

#[test]
fn a_heading_that_spans_a_year_and_a_section_joins_them() {
    let heading = cell_with(r#"table:number-columns-spanned="2""#, "Class");
    let bytes = ods(&[&[&heading, "", "Name"], &["6", "A", "Ida"], &["7", "A", "Sam"]]);
    assert_eq!(records(&plan(bytes)), "Ida/6 A/|Sam/7 A/");
}

#[test]
fn an_ods_cell_is_read_as_it_is_shown_unless_it_is_shown_as_an_amount() {
    for (shown, expected) in [("004101", "004101"), ("4,101.00", "4101"), ("4.1E+03", "4101"), ("", "4101")] {
        let id = cell_with(r#"office:value="4101""#, shown);
        let name = "Zo&#235;<text:s text:c=\"999999999\"/><text:span>Li</text:span>";
        assert_eq!(records(&plan(ods(&[&["UPN", "Name"], &[&id, name]]))), format!("Zoë Li//{expected}"));
    }
}

#[test]
fn cells_and_merges_far_beyond_the_list_cost_nothing() {
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let merges = r#"<mergeCells><mergeCell ref="Z9:XFD1048576"/></mergeCells>"#;
    let bytes = rezipped("workbook.xlsx", "xl/worksheets/sheet1.xml", |xml| {
        xml.replace("</sheetData>", &format!("{far}{merges}"))
    });
    assert_eq!(joined(&plan(bytes)), "Ida Moss|Zoë Müller");
    let class = cell_with(&format!(r#"table:number-rows-spanned="{}""#, usize::MAX), "7A");
    assert_eq!(records(&plan(ods(&[&["Name", "Class"], &["Ida", &class], &["Sam"]]))), "Ida/7A/|Sam/7A/");
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    let bytes = rezipped("merged.ods", "content.xml", |xml| xml[..xml.find("Patel").unwrap()].into());
    assert!(refusal(&bytes, &Choices::default()).contains("not a whole"));
}

#[test]
fn a_line_that_is_merged_across_the_table_is_no_pupil() {
    let banner = cell_with(r#"table:number-columns-spanned="2""#, "Late joiners");
    let rows: [&[&str]; 4] = [&["Name", "Class"], &["Ida Moss", "7A"], &[&banner, ""], &["Sam Reed", "7B"]];
    assert_eq!(records(&plan(ods(&rows))), "Ida Moss/7A/|Sam Reed/7B/");
}
