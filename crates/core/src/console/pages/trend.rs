//! A player's latest scores in each game and mode, as bars.

use std::borrow::Cow;

use super::{Nav, Page, turned};
use crate::access::Action;
use crate::console::context::Context;
use crate::console::principals::see_past;
use crate::console::state::State;
use crate::controls::Button;
use crate::games::{self, GameType, Registry};
use crate::records::{PlayerRef, Profile};
use crate::scene::View;
use crate::scene::view::{Icon, NoticeView, Table, TrendView};
use crate::stage::Stage;
use crate::text::{Text, text};
use crate::time::Moment;

pub struct Trend {
    player: PlayerRef,
    /// Whether the page charts all of the player's past, and not only as much as the console may show.
    is_whole: bool,
    table: usize,
}

impl Trend {
    pub fn of(player: PlayerRef) -> Self {
        Self { player, is_whole: true, table: 0 }
    }

    pub fn as_far_as_shown(player: PlayerRef) -> Self {
        Self { player, is_whole: false, table: 0 }
    }

    fn profile<'a>(&self, state: &'a State) -> Option<Cow<'a, Profile>> {
        let whole = state.players.find(&self.player)?;
        Some(if self.is_whole { Cow::Borrowed(whole) } else { state.past_of(&self.player) })
    }
}

impl Page for Trend {
    fn action(&self, _state: &State) -> Action {
        if self.is_whole || self.player.is_guest() {
            see_past(&self.player)
        } else {
            Action::SeeGamesPlayedHere(self.player.row())
        }
    }

    fn handle_press(&mut self, _at: Moment, button: Button, context: &mut Context) -> Nav {
        match (button, tables(context.games, self.profile(context).as_deref()).len()) {
            (Button::B | Button::Menu, _) => return Nav::Unused,
            (_, 0) => return Nav::Back(1),
            (_, count) => {
                self.table = turned(self.table, !matches!(button, Button::Left | Button::Up), count)
            }
        }
        Nav::Stay
    }

    fn show(&self, _stage: &mut Stage, state: &State) -> View {
        let player = self.player.name.clone();
        let profile = self.profile(state);
        let profile = profile.as_deref();
        let tables = tables(state.games, profile);
        let shown = tables.get(self.table).or(tables.last()).and_then(|&(game_type, mode)| {
            Some((
                Table { game: game_type, mode: mode.into(), has_others: tables.len() > 1 },
                profile?.tally(game_type.about.name, mode)?,
            ))
        });
        let Some((table, tally)) = shown else {
            let notice =
                NoticeView::new(Icon::Player(player.clone()), Text::from(&player), text("trend-empty"), &[]);
            return View::Notice(NoticeView { indent: 7, ..notice });
        };
        View::Trend(TrendView {
            table,
            player,
            scores: tally.recent.clone(),
            best: tally.best,
            direction: direction(&tally.recent),
        })
    }
}

fn tables(games: Registry, profile: Option<&Profile>) -> Vec<(&'static GameType, &str)> {
    profile.map(|profile| games::tables(games.iter(), |game| profile.modes(game))).unwrap_or_default()
}

/// Compares the later half of the scores with the earlier. They are steady unless they differ by more than a
/// tenth.
fn direction(scores: &[i64]) -> Text {
    let sum = |scores: &[i64]| scores.iter().map(|&score| score as f64).sum::<f64>();
    let half = scores.len() / 2;
    let earlier = sum(&scores[..half]);
    let later = sum(&scores[scores.len() - half..]);
    match later - earlier {
        _ if half < 2 => Text::EMPTY,
        gain if gain > earlier.abs() / 10.0 => text("trend-rising"),
        gain if -gain > earlier.abs() / 10.0 => text("trend-falling"),
        _ => text("trend-steady"),
    }
}
