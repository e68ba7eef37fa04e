//! The pictures that browsers are sent. Each is painted once for all who see it alike, and only while
//! somebody does.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use axum::body::Bytes;
use mindcade_core::colour::{Canvas, Colour};
use mindcade_core::controls::Origin;
use mindcade_core::mono::Screen;
use mindcade_core::painters::{paint_colour, paint_mono};
use mindcade_core::scene::{Scene, View};
use mindcade_core::stage::Rgb;
use mindcade_core::style::{Controller, Style};
use mindcade_core::text::Language;
use tokio::sync::{Semaphore, watch};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until};

use super::messages::Layout;
use super::timing::{Tag, Timing};
use crate::console_handle::ConsoleSnapshot;
use crate::pictures::{change_png, colour_png};

/// The time between frames, at thirty a second.
const FRAME: Duration = Duration::from_micros(33_333);

/// How many frames are painted at once. A Pi has four cores, and the games need some of them.
static PAINTERS: Semaphore = Semaphore::const_new(2);

/// What sets one browser's picture apart from another's.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Audience {
    /// The browser's own language, if there is a catalogue for it.
    pub language: Option<Language>,
    pub controller: Controller,
    /// The browser itself, only while it is shown a page that others are not.
    pub insider: Option<Origin>,
}

/// One scene, as an audience sees it. Scenes that look alike share a picture.
#[derive(Clone)]
pub struct Frame {
    pub tag: Tag,
    pub timing: Option<Timing>,
    pub picture: Arc<Picture>,
}

pub struct Picture {
    /// The picture's number within its feed.
    pub number: u64,
    pub layout: Layout,
    pub is_centre_lit: bool,
    /// The PNG for a browser that has the picture before.
    pub change: Bytes,
    pixels: Vec<Colour>,
    whole: OnceLock<Bytes>,
}

/// The newest frame for one audience, once there is any.
pub type Feed = watch::Receiver<Option<Frame>>;
type PaintedView = (View, Arc<Screen>);
type FeedSender = watch::Sender<Option<Frame>>;

#[derive(Clone, Default)]
pub struct Painting {
    feeds: Arc<Mutex<Vec<(Audience, FeedSender)>>>,
    /// The latest one-bit picture in each language, and what it is of.
    screens: Arc<Mutex<Vec<PaintedView>>>,
}

impl Picture {
    /// The PNG for a browser that has just come, or has skipped. The first call does the encoding.
    pub fn whole(&self) -> Bytes {
        self.whole.get_or_init(|| colour_png(&self.pixels).unwrap_or_default().into()).clone()
    }
}

impl Painting {
    pub fn screen(&self, scene: &Scene, language: Language) -> Arc<Screen> {
        let style = Style { language, ..scene.style };
        let mut screens = lock(&self.screens);
        if let Some((_, screen)) =
            screens.iter().find(|(view, screen)| screen.style == style && *view == scene.view)
        {
            return screen.clone();
        }
        let mut screen = Screen::with_words();
        paint_mono(&mut screen, &scene.view, style);
        let screen = Arc::new(screen);
        screens.retain(|(_, old)| old.style.language != language);
        screens.push((scene.view.clone(), screen.clone()));
        screen
    }

    pub fn feed(&self, audience: Audience, snapshot: &watch::Receiver<ConsoleSnapshot>) -> Feed {
        let mut feeds = lock(&self.feeds);
        let mut feed = match feeds.iter().find(|(other, _)| *other == audience) {
            Some((_, sender)) => sender.subscribe(),
            None => {
                let (sender, feed) = watch::channel(None);
                feeds.push((audience, sender.clone()));
                let shared = self.feeds.clone();
                let snapshot = snapshot.clone();
                tokio::spawn(async move {
                    tokio::select! {
                        () = paint_frames(audience, snapshot, &sender) => {}
                        () = sender.closed() => {}
                    }
                    lock(&shared).retain(|(other, _)| *other != audience);
                });
                feed
            }
        };
        feed.mark_changed();
        feed
    }
}

/// Paints one audience's frames until the console ends.
async fn paint_frames(
    audience: Audience,
    mut snapshot: watch::Receiver<ConsoleSnapshot>,
    sender: &FeedSender,
) {
    let mut painted: Option<Scene> = None;
    let mut due = Instant::now();
    snapshot.mark_changed();
    while snapshot.changed().await.is_ok() {
        let latest = snapshot.borrow_and_update().clone();
        let timing = Timing::of(&latest);
        let ConsoleSnapshot { scene, is_slowed, .. } = latest;
        let mut scene = scene.for_browser(audience.insider);
        scene.style = Style {
            language: scene.language_for(audience.language),
            controller: audience.controller,
            ..scene.style
        };
        let tag = scene.tag.into();
        let before = sender.borrow().as_ref().map(|frame| frame.picture.clone());
        if let Some(picture) = before.clone()
            && painted
                .as_ref()
                .is_some_and(|old| old.looks_like(&scene) && old.lights.centre == scene.lights.centre)
        {
            sender.send_replace(Some(Frame { tag, timing, picture }));
            continue;
        }
        painted = Some(scene.clone());
        // After a rest, a second frame may follow at once, so that a press just after a change is not kept waiting.
        // Stimuli change seldom, and are never kept waiting.
        let interval = if timing.is_some() { Duration::ZERO } else { FRAME * (1 + u32::from(is_slowed)) };
        due = (due + interval).max(Instant::now());
        let turn = PAINTERS.acquire().await;
        let Ok(picture) = spawn_blocking(move || paint_picture(&scene, before)).await else { return };
        drop(turn);
        sender.send_replace(Some(Frame { tag, timing, picture }));
        sleep_until(due).await;
    }
}

/// Paints a picture, or returns the one before if it would be the same.
fn paint_picture(scene: &Scene, before: Option<Arc<Picture>>) -> Arc<Picture> {
    let mut canvas = Canvas::default();
    paint_colour(&mut canvas, &scene.view, scene.style, scene.glow);
    let layout = Layout { spots: canvas.spots().into(), touch: canvas.touch };
    let is_centre_lit = scene.lights.centre != Rgb::OFF;
    let change = match &before {
        Some(old)
            if old.pixels == canvas.pixels()
                && old.layout == layout
                && old.is_centre_lit == is_centre_lit =>
        {
            return old.clone();
        }
        // Encoding into memory cannot fail.
        Some(old) => change_png(&old.pixels, canvas.pixels()).unwrap_or_default().into(),
        None => Bytes::new(),
    };
    let number = before.map_or(0, |old| old.number + 1);
    Arc::new(Picture {
        number,
        layout,
        is_centre_lit,
        change,
        pixels: canvas.pixels().into(),
        whole: OnceLock::new(),
    })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
