//! How the SD image's scripts speak on the console. Each file in one folder is a title and a
//! sentence, shown once; the file `banner` is a line on the home page for as long as it is there.
//! Each line names a message of the catalogues, as [`Text::from_line`] reads it.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use mindcade_core::console::Input;
use mindcade_core::text::Text;

use super::handles::Handles;
use crate::platform::text_file;

const FOLDER: &str = "/run/mindcade-bulletins";
const LOOK_EVERY: Duration = Duration::from_secs(1);
const MAX_FILES: usize = 16;
/// A file this large has room for some two hundred set-up mistakes, as JSON.
const MAX_FILE_BYTES: usize = 64 * 1024;

/// Shows bulletins as they are posted. It ends at once if their folder does not exist.
pub(super) async fn watch(handles: Handles) {
    let mut shown = BTreeMap::<String, String>::new();
    while let Ok(entries) = Path::new(FOLDER).read_dir() {
        let read = |entry: std::fs::DirEntry| {
            Some((
                entry.file_name().into_string().ok()?,
                text_file::read(&entry.path(), MAX_FILE_BYTES).ok()?,
            ))
        };
        let posted: BTreeMap<_, _> = entries
            .flatten()
            .take(MAX_FILES)
            .filter_map(read)
            .filter(|(_, text)| text.ends_with('\n'))
            .collect();
        if posted.get("banner") != shown.get("banner") {
            handles.engine.post(Input::Banner(posted.get("banner").map(|text| Text::from_line(text.trim()))));
        }
        for name in shown.keys().filter(|name| !posted.contains_key(*name)) {
            handles.health.forget(name);
        }
        for (name, text) in
            posted.iter().filter(|&(name, text)| name != "banner" && shown.get(name) != Some(text))
        {
            let mut lines = text.lines().map(Text::from_line);
            let title = lines.next().unwrap_or_default();
            for line in lines.clone().take(3) {
                handles.engine.post(Input::Bulletin { title: title.clone(), text: line });
            }
            handles.health.failing(name, Text::joined("sentences", lines));
        }
        shown = posted;
        tokio::time::sleep(LOOK_EVERY).await;
    }
}
