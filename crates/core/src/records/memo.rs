//! Changing a memo. Another console may have changed it since a game read it, so a game never hands back its
//! own copy. It says how to change whichever copy is the latest.

use std::fmt;
use std::sync::Arc;

use serde_json::{Map, Value};

/// A memo's entries, by key.
pub type MemoEntries = Map<String, Value>;

/// A change to a memo. The console applies it to its own copy, and the store to what is stored by then.
#[derive(Clone)]
pub struct MemoEdit(Arc<dyn Fn(&mut MemoEntries) + Send + Sync>);

impl MemoEdit {
    /// `edit` must leave alone what it does not mean to change, and cannot assume that the entries are as the
    /// game last saw them.
    pub fn new(edit: impl Fn(&mut MemoEntries) + Send + Sync + 'static) -> Self {
        Self(Arc::new(edit))
    }

    /// An edit that replaces one entry, whatever it was.
    pub fn set(key: &'static str, value: Value) -> Self {
        Self::new(move |entries| {
            entries.insert(key.into(), value.clone());
        })
    }

    /// An edit that replaces these entries, whatever they were.
    pub fn set_all(changes: MemoEntries) -> Self {
        Self::new(move |entries| entries.extend(changes.clone()))
    }

    /// Returns the memo after this edit. A memo that is not a JSON object counts as empty.
    pub fn applied_to(&self, memo: Option<&Value>) -> Value {
        let mut entries = memo.and_then(Value::as_object).cloned().unwrap_or_default();
        (self.0)(&mut entries);
        entries.into()
    }
}

/// An edit equals only its own clones.
impl PartialEq for MemoEdit {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for MemoEdit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MemoEdit({})", self.applied_to(None))
    }
}
