use std::time::Duration;

use mindcade_core::scene::View;
use mindcade_core::stage::Rgb;

use super::*;
use crate::web::fixture::Fixture;

fn control_in(input: Input) -> Option<(Origin, Control)> {
    match input {
        Input::Control(origin, control)
        | Input::Report(Report { origin, action: Some(PageAction::Control(control)), .. }) => {
            Some((origin, control))
        }
        _ => None,
    }
}

#[tokio::test]
async fn a_closed_tab_is_gone_and_no_other_tab_is() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}/ws", listener.local_addr().unwrap());
    let fixture = Fixture::new();
    tokio::spawn(crate::web::serve(listener, fixture.services.clone()));
    let tabs = tokio::task::spawn_blocking(move || {
        let fixture = &fixture;
        let next = || loop {
            if let Some(control) = control_in(fixture.inputs.recv_timeout(Duration::from_secs(30)).unwrap()) {
                break control;
            }
        };
        let press = || {
            let (mut socket, _) = tungstenite::connect(&url).unwrap();
            socket.send(r#"{"down":"green"}"#.into()).unwrap();
            (socket, next())
        };
        let (socket, pressed) = press();
        let (_other_socket, (other, _)) = press();
        drop(socket);
        (pressed, next(), other)
    });
    let ((origin, pressed), gone, other) = tabs.await.unwrap();
    assert_eq!(origin.source, Source::Browser(Reach::Wired));
    assert_eq!(pressed, Control::press(Button::Up));
    assert_eq!(gone, (origin, Control::Gone));
    assert_ne!(origin, other);
}

#[tokio::test]
async fn a_browser_that_shows_nothing_is_sent_three_frames_and_then_only_the_newest() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}/ws", listener.local_addr().unwrap());
    let fixture = Fixture::new();
    tokio::spawn(crate::web::serve(listener, fixture.services.clone()));
    let browser = tokio::task::spawn_blocking(move || {
        let fixture = &fixture;
        let connect = || {
            let (mut socket, _) = tungstenite::connect(&url).unwrap();
            socket.send(r#"{"view":{"controller":"keyboard","colour":true}}"#.into()).unwrap();
            socket
        };
        let next_frame = |socket: &mut tungstenite::WebSocket<_>| loop {
            if let tungstenite::Message::Binary(png) = socket.read().unwrap() {
                break png;
            }
        };
        let [mut quick, mut slow] = [connect(), connect()];
        let mut changes = Vec::new();
        next_frame(&mut quick);
        next_frame(&mut slow);
        for step in 1..=6 {
            quick.send(r#"{"shown":"frame"}"#.into()).unwrap();
            fixture.snapshot.send_modify(|snapshot| {
                snapshot.scene.view = View::SwitchingOff(step);
                snapshot.scene.lights.centre = if step == 6 { Rgb::WHITE } else { Rgb::OFF };
            });
            changes.push(next_frame(&mut quick));
            if step < 3 {
                assert_eq!(Some(&next_frame(&mut slow)), changes.last());
            }
        }
        slow.send(r#"{"shown":"frame"}"#.into()).unwrap();
        let whole = next_frame(&mut connect());
        assert_eq!(next_frame(&mut slow), whole);
        assert!(changes[5].len() < whole.len() / 3);

        let is_onset = |input: &Input| matches!(input, Input::CentreShown(Display::Browser(_)));
        assert!(!fixture.inputs.try_iter().any(|input| is_onset(&input)));
        quick.send(r#"{"shown":"frame"}"#.into()).unwrap();
        while !is_onset(&fixture.inputs.recv_timeout(Duration::from_secs(30)).unwrap()) {}
    });
    browser.await.unwrap();
}

#[test]
fn a_reloaded_page_is_the_same_device_and_its_old_socket_going_late_pauses_nothing() {
    let site = crate::web::site::Site::new(Fixture::new());
    let next = || loop {
        match site.fixture.inputs.recv_timeout(Duration::from_secs(30)).unwrap() {
            Input::ScreenRemoved => break None,
            input => {
                if let Some(control) = control_in(input) {
                    break Some(control);
                }
            }
        }
    };
    let press = |button: &str| {
        let mut socket = site.browser("phone").socket("/ws");
        socket.send(&serde_json::json!({ "down": button }));
        (socket, next().unwrap().0)
    };
    let (old, origin) = press("green");
    let (new, reloaded) = press("red");
    assert_eq!(origin, reloaded);
    drop(old);
    assert_eq!([next(), next()], [Some((origin, Control::release(Button::Up))), None]);
    drop(new);
    assert_eq!(next(), Some((origin, Control::Gone)));
}
