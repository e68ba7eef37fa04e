//! A table for each game and mode that somebody has played.

use std::collections::BTreeSet;

use super::{Nav, Page, turned};
use crate::console::ledger::Ledger;
use crate::console::list::{Item, List};
use crate::games::Kind;
use crate::panel::{Button, Font, Ink, Moment, Pen, Sprite, Stage, WIDTH, area};
use crate::records::Name;

pub struct HighScores {
    games: Vec<&'static dyn Kind>,
    table: usize,
    list: List,
}

type Table<'a> = (&'static dyn Kind, &'a str);

impl HighScores {
    pub fn of(games: Vec<&'static dyn Kind>) -> Self {
        Self { games, table: 0, list: List::default() }
    }

    fn tables<'a>(&self, ledger: &'a Ledger) -> Vec<Table<'a>> {
        let modes = |kind: &'static dyn Kind| {
            let played = ledger.players().iter().filter_map(|profile| profile.tallies.get(kind.about().name));
            let modes: BTreeSet<_> = played.flat_map(|modes| modes.keys().map(String::as_str)).collect();
            modes.into_iter().map(move |mode| (kind, mode))
        };
        self.games.iter().copied().flat_map(modes).collect()
    }

    fn shown<'a>(&self, tables: &[Table<'a>]) -> Option<Table<'a>> {
        tables.get(self.table).or(tables.last()).copied()
    }
}

/// Best first. A game for two is ranked by wins.
fn ranking<'a>(ledger: &'a Ledger, (kind, mode): Table) -> Vec<(&'a Name, i64)> {
    let ranked = ledger.players().iter().filter_map(|profile| {
        let tally = profile.tally(kind.about().name, mode)?;
        Some((&profile.name, if kind.seats(mode) == 1 { tally.best } else { tally.wins }))
    });
    let mut ranking: Vec<_> = ranked.collect();
    ranking.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    ranking
}

impl Page for HighScores {
    fn handle_press(&mut self, at: Moment, button: Button, ledger: &mut Ledger) -> Nav {
        let tables = self.tables(ledger);
        match (button, self.shown(&tables)) {
            (Button::A, None) => Nav::Back(1),
            (Button::Left | Button::Right | Button::A, _) => {
                self.table = turned(self.table, button != Button::Left, tables.len());
                self.list.select(0, at);
                Nav::Stay
            }
            (_, Some(table)) => {
                Nav::stay_if(self.list.handle_press(at, button, ranking(ledger, table).len()))
            }
            (_, None) => Nav::Unused,
        }
    }

    fn draw(&self, stage: &mut Stage, ledger: &Ledger) {
        let (tables, screen) = (self.tables(ledger), &mut stage.scene.screen);
        let Some(table @ (kind, mode)) = self.shown(&tables) else {
            screen.heading("High scores");
            screen.write("No scores yet", Pen::new(Font::Title, 20).centred());
            screen.write("Play under your name", Pen::new(Font::Body, 38).centred());
            return screen.write("to get on the board", Pen::new(Font::Body, 48).centred());
        };
        let title = format!("{} {mode}", kind.about().title);
        screen.write(&title, Pen::new(Font::Title, 0).between(7, WIDTH - 7).centred().may_shorten());
        screen.fill(area(0, 13, WIDTH, 1), Ink::On);
        if tables.len() > 1 {
            screen.stamp(Sprite::LEFT, 0, 3, Ink::On);
            screen.stamp(Sprite::RIGHT, WIDTH - 4, 3, Ink::On);
        }
        let ranking = ranking(ledger, table);
        self.list.draw(stage, ranking.len(), |index| {
            let (name, points) = ranking[index];
            let place = 1 + ranking.partition_point(|&(_, better)| better > points);
            let item = Item::new(format!("{place}. {name}"));
            if kind.seats(mode) == 1 { item.value(points) } else { item.value(format!("{points} won")) }
        });
    }
}
