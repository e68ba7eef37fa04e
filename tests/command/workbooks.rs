//! Workbooks, which the program reads in a child process so that none can take the console's memory.

use std::fs;
use std::io::{Cursor, Write};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

use crate::support::{Home, PATIENCE, Process};

const CLASS: &[u8] = include_bytes!("../../src/class_list/samples/merged.xlsx");

fn zipped(parts: &[(&str, String)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// An .ods with one text, which these counts repeat down and across.
fn repeated_ods(rows: &str, columns: &str, text: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:spreadsheet><table:table><table:table-row table:number-rows-repeated="{rows}">
           <table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">
           <text:p>{text}</text:p></table:table-cell></table:table-row></table:table></office:spreadsheet>"#
    );
    zipped(&[("content.xml", content)])
}

/// An .xlsx with one long text in each of 200 columns and 100 rows.
fn shared_string_xlsx() -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#)
    };
    let row = format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(200));
    zipped(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", r#"<workbook><sheets><sheet name="A" r:id="r1"/></sheets></workbook>"#.into()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml")),
        ("xl/sharedStrings.xml", format!("<sst><si><t>{}</t></si></sst>", "𠀀".repeat(200))),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{}</sheetData></worksheet>", row.repeat(100)),
        ),
    ])
}

/// Uploads a list, and returns the status and the answer.
fn upload(address: &str, bytes: &[u8]) -> (u16, Value) {
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
    let agent = config.timeout_global(Some(PATIENCE)).build().new_agent();
    let response = agent.post(format!("http://{address}/api/class-list/read")).send(bytes).unwrap();
    (response.status().as_u16(), serde_json::from_reader(response.into_body().into_reader()).unwrap())
}

#[test]
fn a_small_workbook_that_would_fill_the_memory_is_refused() {
    let home = Home::new();
    let long = "𠀀".repeat(200);
    for (bytes, why) in [
        (repeated_ods("1", "16000", &format!("x{}", " ".repeat(200_000))), "200 columns or more"),
        (repeated_ods("&#57;99999999", "&#57;99999999", &long), "over 5000 rows"),
        (repeated_ods("0", "999999999", &long), "200 columns or more"),
        (shared_string_xlsx(), "too large"),
    ] {
        fs::write(home.0.path().join("class"), bytes).unwrap();
        let said = home.refused(&["players", "import", "class", "--yes"]);
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn the_child_caps_its_memory_and_its_time_before_it_reads() {
    let home = Home::new();
    let child = home.spawn(&["read-workbook"]);
    let limit = |name: &str| {
        let limits = fs::read_to_string(format!("/proc/{}/limits", child.child.id())).unwrap();
        limits.split(name).nth(1).unwrap().split_whitespace().next().unwrap().to_owned()
    };
    let start = Instant::now();
    while limit("Max cpu time") != "4" {
        assert!(start.elapsed() < PATIENCE, "the child's time was never capped");
        std::thread::yield_now();
    }
    assert_eq!(limit("Max data size"), (96 << 20).to_string());
}

#[test]
fn the_daemon_reads_workbooks_side_by_side_even_after_its_program_was_removed() {
    let home = Home::new();
    // Until the database is there, the daemon lets nobody import.
    home.ok(&["players", "add", "Ada"]);
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join("mindcade");
    fs::hard_link(env!("CARGO_BIN_EXE_mindcade"), &program).unwrap();
    let usual = home.command(&["run", "--listen", "127.0.0.1:0"]);
    let mut command = Command::new(&program);
    command.args(usual.get_args()).current_dir(&home.0);
    command.envs(usual.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let mut daemon = Process::spawn(command);
    let address = daemon.address();
    fs::remove_file(program).unwrap();

    std::thread::scope(|scope| {
        let bomb = scope.spawn(|| upload(&address, &shared_string_xlsx()));
        let (_, plan) = upload(&address, CLASS);
        assert_eq!(plan["entries"][1]["school_id"], "S-004101", "{plan}");
        let (status, refusal) = bomb.join().unwrap();
        assert!((400..500).contains(&status), "{status}");
        assert!(refusal.to_string().contains("too large"), "{refusal}");
    });
}

#[test]
fn a_workbooks_pupils_are_matched_to_the_players_with_the_columns_that_are_chosen() {
    let home = Home::new();
    fs::write(home.0.path().join("class.xlsx"), CLASS).unwrap();
    let said = home.ok(&["players", "import", "class.xlsx", "--yes"]);
    assert!(said.contains("The groups are from column 3, then 4.\n"), "{said}");
    let said = home.ok(&["players", "import", "class.xlsx", "--group-column", "4,3", "--yes"]);
    assert!(said.contains("~ Noor Patel (A 7, id S-004103): moved from 7 A"), "{said}");
}
