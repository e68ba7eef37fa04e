//! The stations together, on a simulated clock.

mod turns;

use mindcade_core::controls::{Control, Origin, Reach, Source};
use mindcade_core::games::{Catalog, Options};
use mindcade_core::records::{Change, PlayerId, PlayerIndex, Preference, Profile, StoreEvent};
use mindcade_core::scene::View;
use mindcade_core::stage::Palette;
use mindcade_core::time::millis;

use super::board::PupilState;
use super::*;
use crate::console_handle::ConsoleSnapshot;
use crate::games::registry;

struct Room {
    stations: Stations,
    saved: Browsers,
    now: Moment,
}

struct Tablet {
    id: StationId,
    snapshot: watch::Receiver<ConsoleSnapshot>,
    identity: watch::Receiver<Identity>,
}

fn device(token: &str) -> Device {
    Device { id: token.bytes().fold(0, |id, byte| id * 31 + u64::from(byte)), is_lasting: true }
}

impl Room {
    fn new(players: &[&str]) -> Self {
        let mut room = Self {
            stations: Stations::new(1, Browsers::default()),
            saved: Browsers::default(),
            now: Moment::ZERO,
        };
        room.open_store(players);
        room
    }

    fn open_store(&mut self, players: &[&str]) {
        self.stations.handle_store_event(StoreEvent::PinLock(Default::default()), self.now);
        self.set_players(players);
    }

    /// Switched off with no warning, and on again.
    fn restart(&mut self, players: &[&str]) {
        let data = tempfile::tempdir().unwrap();
        self.wait(1000);
        self.saved.save(data.path()).unwrap();
        self.stations = Stations::new(2, Browsers::load(data.path()));
        self.open_store(players);
    }

    fn set_players(&mut self, names: &[&str]) {
        let profile = |(row, name): (i64, &&str)| Profile {
            id: Some(PlayerId { database: 0, row }),
            ..Profile::new(Name::trusted(name))
        };
        let players = PlayerIndex::new(0, (1..).zip(names).map(profile).collect());
        self.stations.handle_store_event(StoreEvent::Players(players.into()), self.now);
        self.wait(0);
    }

    fn join(&mut self, token: &str) -> Option<Tablet> {
        let (id, snapshot, identity) = self.stations.join(device(token), self.now)?;
        self.stations.handle(id, self.now, Input::ScreenAdded);
        self.wait(2000);
        Some(Tablet { id, snapshot, identity })
    }

    fn join_as(&mut self, name: &str) -> Tablet {
        let tablet = self.join(name).unwrap();
        self.claim(&tablet, name);
        tablet
    }

    fn claim(&mut self, tablet: &Tablet, name: &str) {
        self.stations.claim(tablet.id, Some(&Name::trusted(name)), self.now);
        self.wait(0);
    }

    fn part(&mut self, tablet: &Tablet) {
        let browser = Origin { source: Source::Browser(Reach::Wired), number: 0 };
        self.stations.handle(tablet.id, self.now, Input::Control(browser, Control::Gone));
        self.stations.handle(tablet.id, self.now, Input::ScreenRemoved);
        self.stations.part(tablet.id, self.now);
        self.wait(0);
    }

    fn send(&mut self, game: &str, players: &[Row]) {
        let game_type = registry().find(game).unwrap();
        let launch = Launch::new(
            game_type,
            game_type.complete(Options::NONE, &Catalog::default()).unwrap(),
            Catalog::default(),
        );
        self.stations.send_game(format!("{game} {players:?}"), players, &launch, self.now);
        self.wait(0);
    }

    fn tap(&mut self, tablet: &Tablet, buttons: &str) {
        for button in buttons.split(' ').map(|name| name.parse().unwrap()) {
            for control in [Control::press(button), Control::release(button)] {
                self.stations.handle(tablet.id, self.now, Input::Control(Origin::SIM, control));
            }
            self.wait(0);
        }
    }

    fn wait(&mut self, length: u64) {
        let end = self.now + millis(length);
        loop {
            self.stations.advance(self.now);
            if let Some(station) = self.stations.next_turn(self.now) {
                self.stations.take_turn(station, self.now);
                self.stations.charge(station, Duration::ZERO, self.now);
                continue;
            }
            if let Some(browsers) = self.stations.take_browsers_due(self.now) {
                self.saved = browsers;
            }
            if self.now == end {
                return;
            }
            self.now = self.stations.poll_deadline().map_or(end, |due| due.min(end));
        }
    }

    fn states(&self) -> Vec<PupilState> {
        self.stations.board().stations.iter().map(|row| row.state).collect()
    }
}

impl Tablet {
    fn player(&self) -> Option<String> {
        self.identity.borrow().player.clone()
    }
}

#[test]
fn a_name_is_at_one_station_until_it_is_released_and_follows_a_rename() {
    let mut room = Room::new(&["Ada", "Ben"]);
    let ada = room.join_as("Ada");
    let other = room.join("other").unwrap();
    room.claim(&other, "ada");
    room.tap(&other, "a a down a");
    assert_eq!(other.player(), None);
    assert!(other.identity.borrow().free.iter().map(|free| &free.name).eq(["Ben"]));
    room.tap(&other, "down a");
    assert_eq!(other.player().as_deref(), Some("Ben"));

    room.set_players(&["Adah", "Ben"]);
    assert_eq!(ada.player().as_deref(), Some("Adah"));
    room.stations.release(1, room.now);
    room.stations.follow_room(Change::SetPin("sealed".into()), room.now);
    room.claim(&other, "Adah");
    assert!(ada.identity.borrow().should_ask);
    assert_eq!(other.player().as_deref(), Some("Ben"), "with a PIN, a name is kept");
    room.set_players(&["Adah"]);
    assert_eq!(other.player(), None);
}

#[test]
fn a_sent_game_waits_for_a_latecomer_and_each_result_is_answered_at_its_own_station() {
    let mut room = Room::new(&["Ada", "Ben", "Cy"]);
    let [ada, _cy] = ["Ada", "Cy"].map(|name| room.join_as(name));
    room.send("memory-blink", &[1, 2]);
    let ben = room.join_as("Ben");
    room.tap(&ada, "a");
    assert_eq!(room.states(), [PupilState::Playing, PupilState::Joined, PupilState::Ready]);
    room.tap(&ben, "a");
    room.wait(20_000);
    assert_eq!(room.states(), [PupilState::Finished, PupilState::Joined, PupilState::Finished]);

    let [Change::Finish(first), Change::Finish(second)] = &room.stations.take_changes()[..] else {
        panic!("not two results")
    };
    assert_eq!([first, second].map(|game| game.rows[0].player.name.as_str()), ["Ada", "Ben"]);
    room.stations.handle_store_event(StoreEvent::Saved { ticket: second.ticket, results: vec![8] }, room.now);
    assert_eq!(
        ["Ada", "Ben"].map(|name| room.stations.claim_of(device(name).id).unwrap().1),
        [[].into(), [8].into()]
    );
    let is_saved = |tablet: &Tablet| matches!(&tablet.snapshot.borrow().scene.view, View::Result(view) if view.saving.in_english() == "Saved");
    assert_eq!([&ada, &ben].map(is_saved), [false, true]);
}

#[test]
fn a_station_waits_ten_minutes_paused_and_the_forty_first_is_refused_until_one_is_spare() {
    let mut room = Room::new(&["Ada"]);
    let ada = room.join_as("Ada");
    room.send("memory-blink", &[1]);
    room.tap(&ada, "a");
    room.part(&ada);
    let others: Vec<_> = (1..MAX_STATIONS).map(|number| room.join(&number.to_string()).unwrap()).collect();
    assert!(room.join("late").is_none());
    room.part(&others[0]);
    assert!(room.join("late").is_some());

    room.wait(500_000);
    let back = room.join("Ada").unwrap();
    assert_eq!((back.id, room.states()[0]), (ada.id, PupilState::Paused));
    room.part(&back);
    room.wait(600_000);
    assert!(others[1].identity.borrow().free.iter().any(|free| free.name == "Ada"));
    assert_eq!(room.stations.take_changes(), []);
}

#[test]
fn a_station_that_faults_starts_afresh_and_harms_no_other() {
    let mut room = Room::new(&["Ada", "Ben"]);
    let [ada, ben] = ["Ada", "Ben"].map(|name| room.join_as(name));
    room.send("simon", &[1, 2]);
    room.tap(&ben, "a");
    room.stations.guarded(ada.id, room.now, |_| panic!("a fault, on purpose"));
    room.wait(3000);
    assert_eq!(room.states(), [PupilState::Joined, PupilState::Playing]);
    assert!(matches!(&ada.snapshot.borrow().scene.view, View::Home(home) if home.player.as_str() == "Ada"));
}

#[test]
fn eight_play_mindzone_at_half_rate_and_the_ninth_starts_when_a_tablet_is_closed() {
    let names = ["A", "B", "C", "D", "E", "F", "G", "H", "I"];
    let mut room = Room::new(&names);
    let tablets = names.map(|name| room.join_as(name));
    room.send("mindzone", &[1, 2, 3, 4]);
    assert!(!tablets[0].snapshot.borrow().is_slowed);
    room.send("mindzone", &[1, 2, 3, 4, 5, 6, 7, 8, 9]);
    assert!(tablets[0].snapshot.borrow().is_slowed);
    assert_eq!(room.states(), [&[PupilState::Paused; 8][..], &[PupilState::Joined]].concat());
    room.part(&tablets[0]);
    assert_eq!(room.states(), [&[PupilState::Away], &[PupilState::Paused; 8][..]].concat());
}

#[test]
fn settings_are_the_rooms_until_a_guest_changes_them_and_then_stay_with_the_device() {
    let mut room = Room::new(&[]);
    let [first, second] = ["first", "second"].map(|token| room.join(token).unwrap());
    let (owner, options) =
        (mindcade_core::console::settings::KEY.into(), [("sound", "muted")].into_iter().collect());
    room.stations.follow_room(Change::Prefer(Preference::Options { owner, options }), room.now);
    room.tap(&first, "left a a");
    assert_eq!([&first, &second].map(|tablet| tablet.snapshot.borrow().scene.is_muted), [false, true]);
    room.tap(&first, "down down down down a");
    assert_eq!(room.stations.take_changes(), []);
    room.stations.release_all(room.now);
    room.restart(&[]);
    let palettes =
        ["first", "second"].map(|token| room.join(token).unwrap().snapshot.borrow().scene.style.palette);
    assert_eq!(palettes, [Palette::ColourBlind, Palette::Standard]);
}

#[test]
fn a_pause_waits_in_an_empty_room_and_holds_newcomers_until_the_room_has_emptied() {
    let mut room = Room::new(&[]);
    room.stations.pause(true, room.now);
    room.wait(500_000);
    let first = room.join("first").unwrap();
    room.wait(500_000);
    let second = room.join("second").unwrap();
    assert!(matches!(second.snapshot.borrow().scene.view, View::Notice(_)));
    room.part(&first);
    room.part(&second);
    room.wait(600_000);
    assert!(matches!(room.join("third").unwrap().snapshot.borrow().scene.view, View::Home(_)));
}

#[test]
fn a_name_that_is_claimed_before_the_store_has_opened_is_given_once_it_has() {
    let mut room = Room {
        stations: Stations::new(1, Browsers::default()),
        saved: Browsers::default(),
        now: Moment::ZERO,
    };
    let first = room.join_as("Ada");
    let second = room.join("second").unwrap();
    room.claim(&second, "Ada");
    room.open_store(&["Ada"]);
    assert_eq!(first.identity.borrow().player.as_deref(), Some("Ada"));
    assert_eq!(second.identity.borrow().player, None);
}

#[test]
fn a_name_and_its_confirmation_outlast_a_restart_and_a_release_does_too() {
    let players = ["Ada", "Ben", "Cy"];
    let mut room = Room::new(&players);
    let [ada, ben, _] = players.map(|name| room.join_as(name));
    let guest = room.join_as("Guest");
    assert!(!guest.identity.borrow().should_ask);
    room.stations.confirm(&[(ada.id, 1), (ben.id, 3)], room.now);
    room.restart(&players);
    room.stations.release(3, room.now);
    let identities = |room: &mut Room| {
        ["Ada", "Ben", "Cy", "Guest"].map(|token| {
            let identity = room.join(token).unwrap().identity.borrow().clone();
            format!("{:?} {} {}", identity.player, identity.is_confirmed, identity.should_ask)
        })
    };
    assert_eq!(
        identities(&mut room),
        ["Some(\"Ada\") true false", "Some(\"Ben\") false false", "None false true", "None false false"]
    );
    room.restart(&players);
    room.stations.release_all(room.now);
    room.restart(&players);
    assert_eq!(identities(&mut room), ["None false true"; 4]);
}

#[test]
fn a_name_that_another_device_takes_is_lost_to_the_one_that_was_away() {
    let mut room = Room::new(&["Ada"]);
    let ada = room.join_as("Ada");
    room.stations.confirm(&[(ada.id, 1)], room.now);
    room.part(&ada);
    room.wait(600_000);
    let other = room.join("other").unwrap();
    room.claim(&other, "Ada");
    assert!(!other.identity.borrow().is_confirmed);
    assert_eq!(room.stations.claim_of(device("Ada").id), None);
    assert_eq!(room.join("Ada").unwrap().player(), None);
}

#[test]
fn a_sent_game_follows_its_player_through_a_rename_and_a_corrected_name_and_is_sent_once() {
    let mut room = Room::new(&["Ada", "Ben"]);
    let tablet = room.join_as("Ben");
    room.send("simon", &[1, 2]);
    room.set_players(&["Adah", "Benji"]);
    assert_eq!(room.states(), [PupilState::Ready]);
    room.stations.release(2, room.now);
    room.wait(0);
    room.claim(&tablet, "Adah");
    room.join_as("Benji");
    assert_eq!(room.states(), [PupilState::Ready; 2]);
    room.tap(&tablet, "a");
    room.send("simon", &[1, 2]);
    assert_eq!(room.states(), [PupilState::Playing, PupilState::Ready]);
}

#[test]
fn only_the_sent_game_counts_as_finished_however_it_is_started() {
    let mut room = Room::new(&["Ada"]);
    let ada = room.join_as("Ada");
    room.send("memory-blink", &[1]);
    let row = |room: &Room| {
        let row = &room.stations.board().stations[0];
        (row.state, row.is_other_game)
    };
    room.tap(&ada, "menu down a a a a a");
    assert_eq!(row(&room), (PupilState::Playing, true));
    for pad in ["green", "red", "blue"] {
        room.wait(5000);
        room.tap(&ada, pad);
    }
    assert_eq!(
        room.stations.take_changes().iter().filter(|change| matches!(change, Change::Finish(_))).count(),
        1
    );
    assert_eq!(row(&room), (PupilState::Joined, true));
    room.tap(&ada, "menu right a a a a");
    room.wait(20_000);
    assert_eq!(row(&room), (PupilState::Finished, false));
}

#[test]
fn only_a_game_that_has_begun_on_an_open_tablet_stands_in_the_way_of_a_restore() {
    let mut room = Room::new(&["Ada", "Ben", "Cy"]);
    let [ada, ben, _] = ["Ada", "Ben", "Cy"].map(|name| room.join_as(name));
    room.send("simon", &[1, 2, 3]);
    room.tap(&ada, "a");
    room.tap(&ben, "a");
    room.part(&ada);
    assert_eq!(room.stations.playing(), [Name::trusted("Ben")]);
}

#[test]
fn in_a_full_room_a_closed_tablet_makes_way_and_has_its_name_again_when_it_returns() {
    let mut room = Room::new(&["Ada"]);
    let ada = room.join_as("Ada");
    let others: Vec<_> = (1..MAX_STATIONS).map(|number| room.join(&number.to_string()).unwrap()).collect();
    room.part(&ada);
    assert!(room.join("late").is_some());
    room.part(&others[0]);
    assert_eq!(room.join("Ada").unwrap().player().as_deref(), Some("Ada"));
}
