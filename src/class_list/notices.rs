//! Telling whoever imports a list of the names, groups and ids that were not read.

use mindcade_core::text::{Text, literal, text};

use super::entries::ClassListEntry;

#[derive(Clone, Copy)]
pub enum Label {
    Group,
    SchoolId,
}

pub struct Notices<'a> {
    pub entries: &'a [ClassListEntry],
    pub column_labels: &'a [String],
}

impl Notices<'_> {
    /// Says how many pupils lack the label, and that the columns `others`, counted from 0, might hold it.
    pub fn about(&self, label: Label, others: &[usize]) -> Option<Text> {
        let (none_found, some_lack, passed_over) = match label {
            Label::Group => {
                (text("import-no-groups"), text("import-lack-group"), text("import-other-groups"))
            }
            Label::SchoolId => (text("import-no-ids"), text("import-lack-id"), text("import-other-ids")),
        };
        let lacks = |entry: &&ClassListEntry| match label {
            Label::Group => entry.group.is_empty(),
            Label::SchoolId => entry.school_id.is_empty(),
        };
        let pupils = self.entries.iter().filter(|entry| entry.status.is_added());
        let mut sentences = match (pupils.clone().filter(lacks).count(), pupils.count()) {
            (_, 0) => return None,
            (0, _) => Vec::new(),
            (lacking, all) if lacking == all => vec![none_found],
            (lacking, _) => vec![some_lack.with("count", lacking)],
        };
        sentences.extend(self.about_columns(passed_over, others));
        (!sentences.is_empty()).then(|| Text::joined("sentences", sentences))
    }

    /// Names these columns in the message, unless there are none.
    pub fn about_columns(&self, message: Text, columns: &[usize]) -> Option<Text> {
        let named = Text::joined("list", columns.iter().map(|&column| self.column_name(column)));
        (!columns.is_empty()).then(|| message.with("count", columns.len()).with("columns", named))
    }

    fn column_name(&self, column: usize) -> Text {
        match self.column_labels.get(column) {
            Some(label) if !label.is_empty() => literal(format_args!("{} ({label})", column + 1)),
            _ => literal(column + 1),
        }
    }
}
