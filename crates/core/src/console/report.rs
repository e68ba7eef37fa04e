//! What a page tells the console: what it is showing, and what its player did while it showed that.

use std::time::Duration;

use crate::controls::{Control, Origin};
use crate::time::Moment;

/// A page's messages arrive in order. A report therefore also says that every earlier press has been heard.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub origin: Origin,
    /// What the page is showing. A program that plays through the socket does not say.
    pub sight: Option<Sight>,
    pub stamp: Option<Stamp>,
    pub action: Option<PageAction>,
}

/// What a page is showing, by the numbers of a [`crate::scene::SceneTag`]. Both times are by the page's own
/// clock, so the link is in neither.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    pub screen: u64,
    pub screen_shown_for: Duration,
    pub scene: u64,
    pub scene_shown_for: Duration,
}

/// When a press was made, for a game that times reactions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    /// The onset of the centre light that the page last showed, to the millisecond.
    pub onset: Moment,
    /// The time from the page's showing that onset to the press.
    pub after: Duration,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageAction {
    Control(Control),
    /// All that is now in the page's name box. Unlike an edit, it is still right after a lost message.
    Name(String),
}
