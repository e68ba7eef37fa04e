//! What a screen costs to paint with a long or foreign name, beside the same screen with a short Latin one.

use std::hint::black_box;
use std::time::Instant;

use mindcade_core::colour::Canvas;
use mindcade_core::mono::Screen;
use mindcade_core::painters::{paint_colour, paint_mono};
use mindcade_core::records::Name;
use mindcade_core::scene::view::{CalendarView, Icon, Item, ListView, NoticeView};
use mindcade_core::scene::{Glow, View};
use mindcade_core::style::Style;
use mindcade_core::text::text;

const ROUNDS: usize = 101;
const CALLS: u32 = 5;
/// The names to paint. The first is the baseline for the others.
const NAMES: [(&str, &str); 6] = [
    ("short Latin", "Ada Byron"),
    ("48 Latin", "Maximiliana Wilhelmina Featherstonehaugh-Smythes"),
    ("30 Cyrillic", "Александра Константинопольская"),
    ("48 Cyrillic", "Александра Вячеславовна Константинопольская-Щука"),
    ("CJK", "勅使河原さくら子と長宗我部ゆうたろう"),
    ("Arabic", "محمد عبد الرحمن بن عبد العزيز"),
];

/// The name in every row of a list, inside a sentence, and as a heading.
fn views(name: &Name) -> [View; 3] {
    let item = Item::new(name.into()).icon(Icon::Player(name.clone()));
    let items: Vec<_> = (0..ListView::VISIBLE).map(|index| (index, item.clone())).collect();
    let headline = text("duel-winner").with("name", name);
    [
        View::List(ListView { title: text("players"), length: items.len(), items, ..ListView::default() }),
        View::Notice(NoticeView::new(Icon::Star, headline, text("trend-empty"), &[])),
        View::Calendar(CalendarView { player: name.clone(), days: Vec::new(), streak: 3, table: None }),
    ]
}

/// The median of some rounds, in microseconds a call.
fn time(mut call: impl FnMut()) -> f64 {
    let mut rounds = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        (0..CALLS).for_each(|_| call());
        start.elapsed().as_secs_f64() * 1e6 / f64::from(CALLS)
    });
    rounds.sort_by(f64::total_cmp);
    rounds[ROUNDS / 2]
}

fn compare(title: &str, mut paint: impl FnMut(&View)) {
    println!("{title:<12}{:>20}{:>20}{:>20}", "list", "sentence", "heading");
    let costs =
        NAMES.map(|(_, name)| views(&Name::trusted(name)).map(|view| time(|| paint(black_box(&view)))));
    for ((label, _), row) in NAMES.iter().zip(costs) {
        let cells =
            row.iter().zip(costs[0]).map(|(cost, short)| format!("{cost:>10.1} µs {:>5.1}×", cost / short));
        println!("{label:<12}{}", cells.collect::<String>());
    }
}

fn main() {
    let mut screen = Screen::default();
    compare("OLED", |view| paint_mono(black_box(&mut screen), view, Style::default()));
    let mut canvas = Canvas::default();
    compare("colour", |view| paint_colour(black_box(&mut canvas), view, Style::default(), Glow::default()));
}
