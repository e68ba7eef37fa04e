//! How both painters draw a name in a script that the fonts lack.

use super::{paint_colour, paint_mono};
use crate::colour::Canvas;
use crate::games::{BUILT_IN_GAMES, ScoreRow, ScoreTable};
use crate::look::Animal;
use crate::mono::Screen;
use crate::records::Name;
use crate::scene::view::*;
use crate::scene::{Glow, View};
use crate::style::Style;
use crate::text::{Text, text};

/// Each way in which the menus draw a name.
fn views(name: &Name) -> Vec<View> {
    let games = *BUILT_IN_GAMES;
    let game = games.iter().next().unwrap();
    let icon = Icon::Player(name.clone());
    let winner = text("duel-winner").with("name", name);
    let row = ScoreRow { player: Some(name.clone()), label: name.into(), ..ScoreRow::default() };
    let items = vec![(0, Item::new(name.into()).icon(icon.clone()))];
    vec![
        View::List(ListView { title: name.into(), length: 1, items, marquee: 6, ..ListView::default() }),
        View::Notice(NoticeView::new(icon.clone(), winner.clone(), winner.clone(), &[])),
        View::Question(QuestionView {
            icon,
            title: Text::EMPTY,
            body: text("delete-question-body").with("name", name),
            answers: Default::default(),
            is_second: false,
        }),
        View::Scores(Some(ScoresView {
            table: Table { game, mode: "classic".into(), has_others: false },
            is_by_wins: false,
            rows: vec![(1, name.clone(), 7)],
            first: 0,
            length: 1,
        })),
        View::Keyboard(KeyboardView {
            typed: name.to_string(),
            complaint: None,
            keys: Vec::new(),
            selected: 0,
        }),
        View::Home(HomeView {
            games,
            can_pair: false,
            selected: 0,
            slide: 0,
            player: name.clone(),
            banner: None,
            news: None,
            has_store_problem: false,
            is_muted: false,
            eeg_sign: None,
        }),
        View::Result(ResultView {
            game,
            players: vec![name.clone()],
            headline: winner.clone(),
            outcome: ResultOutcome::Table { table: ScoreTable(vec![row]), is_routine: false },
            detail: winner,
            saving: Text::EMPTY,
            medals: None,
            glitter: None,
        }),
    ]
}

fn paint(view: &View) -> (Screen, Canvas) {
    let (mut screen, mut canvas) = (Screen::with_words(), Canvas::default());
    paint_mono(&mut screen, view, Style::default());
    paint_colour(&mut canvas, view, Style::default(), Glow::Full);
    assert!(!screen.is_clipped && !canvas.is_clipped, "{view:?}");
    (screen, canvas)
}

/// A name that begins so, and whose animal is as wanted.
fn name_with(start: &str, is_wanted: impl Fn(Animal) -> bool) -> Name {
    let letters = || 'ก'..='ฮ';
    let names = letters().flat_map(|first| letters().map(move |second| format!("{start}{first}{second}")));
    names.map(|name| Name::trusted(&name)).find(|name| is_wanted(name.look().animal)).unwrap()
}

#[test]
fn an_unwritable_name_is_drawn_as_its_animal_alone_but_said_in_full() {
    let name = Name::trusted("محمد عبد الرحمن بن عبد العزيز آل محمد");
    let twin = name_with("สม", |animal| animal == name.look().animal);
    for (view, twins_view) in views(&name).iter().zip(&views(&twin)) {
        let ((screen, canvas), (twins_screen, twins_canvas)) = (paint(view), paint(twins_view));
        assert_eq!(screen.columns(), twins_screen.columns(), "{view:?}");
        assert!(canvas.pixels() == twins_canvas.pixels(), "{view:?}");
        let words: String = screen.words().collect();
        assert!(words.contains(name.as_str()) && !words.contains(name.look().animal.letter()), "{words}");
    }
}

#[test]
fn every_kind_of_animal_looks_different_on_both_screens() {
    let names = (0..crate::look::KINDS.len())
        .map(|kind| name_with("สม", |own| (own.kind(), own.colour()) == (kind, 0)));
    let pictures: Vec<Vec<_>> = names.map(|name| views(&name).iter().map(paint).collect()).collect();
    for (kind, own) in pictures.iter().enumerate() {
        for (own, other) in pictures[..kind].iter().flat_map(|others| own.iter().zip(others)) {
            assert!(
                own.0.columns() != other.0.columns() && own.1.pixels() != other.1.pixels(),
                "kind {kind}"
            );
        }
    }
}
