//! The daemon and its panel's guards, over loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use rustix::process::Signal;

use crate::support::{Home, Tab};

fn status_line(address: &str, headers: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET / HTTP/1.1\r\n{headers}\r\nConnection: close\r\n\r\n").unwrap();
    let mut response = [0; 12];
    stream.read_exact(&mut response).unwrap();
    String::from_utf8_lossy(&response).into()
}

#[test]
fn it_reports_its_status_follows_the_command_line_and_stops_cleanly() {
    let home = Home::new();
    let (daemon, address) = home.daemon();
    assert!(home.refused(&["run", "--listen", "127.0.0.1:0"]).contains("already running"));
    assert!(Home::new().refused(&["run", "--listen", &address]).contains("--listen"));
    let mut tab = Tab::open(&address).unwrap();
    tab.until("[\"Simon\"").unwrap();
    tab.tap("a a");
    home.ok(&["players", "add", "Ada"]);
    tab.until("\"Ada\"").unwrap();
    let status = home.ok(&["status"]);
    assert!(status.contains(&address), "{status}");
    assert!(status.contains("scores    being saved"), "{status}");
    let version_line = home.ok(&["--version"]).trim().replace("mindcade ", "\nversion   ");
    assert!(status.contains(&version_line), "{status}");
    daemon.signal(Signal::TERM);
    assert!(daemon.finish());
    let status = home.ok(&["status"]);
    assert!(status.contains("not running") && status.contains(&version_line), "{status}");
}

#[test]
fn host_and_origin_are_checked() {
    let home = Home::new();
    let (_daemon, address) = home.daemon();
    assert_eq!(status_line(&address, &format!("Host: {address}")), "HTTP/1.1 200");
    assert_eq!(status_line(&address, "Host: rebound.example"), "HTTP/1.1 403");
    assert_eq!(
        status_line(&address, &format!("Host: {address}\r\nOrigin: http://other.example")),
        "HTTP/1.1 403"
    );
}

#[test]
fn the_code_is_required_kept_and_rate_limited() {
    let home = Home::new();
    home.configure("[panel]\nrequire_code = true");
    let code =
        |daemon: &mut crate::support::Process| daemon.line().unwrap().split(' ').nth(2).unwrap().to_owned();
    let first = code(&mut home.daemon().0);
    let (mut daemon, address) = home.daemon();
    assert_eq!(code(&mut daemon), first);
    let offer = |message: String, expected: &str| {
        let mut tab = Tab::open(&address).unwrap();
        tab.send(message);
        tab.until(expected).is_some()
    };
    let right = || format!(r#"{{"code":"{first}"}}"#);
    assert!(offer(right(), "scene"));
    assert!(!offer(r#"{"down":"a"}"#.into(), "scene"));
    assert!((0..5).all(|_| offer(r#"{"code":"nope"}"#.into(), "not the code")));
    assert!(offer(right(), "Too many"));
}

#[test]
fn clients_and_messages_are_bounded() {
    let home = Home::new();
    let (_daemon, address) = home.daemon();
    for (message, times) in
        [(format!("{:2000}", r#"{"up":"a"}"#), 1), ("{".into(), 1), (r#"{"up":"a"}"#.into(), 2000)]
    {
        let mut tab = Tab::open(&address).unwrap();
        for _ in 0..times {
            tab.send(&message);
        }
        assert!(tab.until("never sent").is_none());
    }
    // None of these ever reads, and the first must not be held up by them.
    let mut tabs: Vec<_> = (0..70).filter_map(|_| Tab::open(&address)).collect();
    assert_eq!(tabs.len(), 64);
    tabs[0].until("[\"Simon\"").unwrap();
    tabs[0].tap("right");
    tabs[0].until("[\"MemoryBlink\"").unwrap();
}

#[test]
fn sighup_reloads_the_config_but_a_bad_file_keeps_the_old_one() {
    let home = Home::new();
    let (mut daemon, address) = home.daemon();
    let mut tab = Tab::open(&address).unwrap();
    home.configure("[buttons]\nred = 2");
    daemon.signal(Signal::HUP);
    tab.until("the old settings are kept: config.toml, line 2").unwrap();
    home.configure("[panel]\nrequire_code = true");
    daemon.signal(Signal::HUP);
    assert!(tab.until("never sent").is_none(), "a browser that gave no code is dropped");
    let address = daemon.address();
    assert!(Tab::open(&address).unwrap().until(r#""ask":"code""#).is_some());
}

#[test]
fn systemd_hears_ready_and_the_watchdog() {
    let home = Home::new();
    let systemd = std::os::unix::net::UnixDatagram::bind(home.0.path().join("notify")).unwrap();
    systemd.set_read_timeout(Some(crate::support::PATIENCE)).unwrap();
    let mut command = Command::new("sh");
    let daemon = home.command(&["run", "--listen", "127.0.0.1:0"]);
    command
        .args(["-c", "WATCHDOG_PID=$$ exec \"$0\" \"$@\""])
        .arg(daemon.get_program())
        .args(daemon.get_args());
    command
        .current_dir(&home.0)
        .env("NOTIFY_SOCKET", home.0.path().join("notify"))
        .env("WATCHDOG_USEC", "30000");
    let _daemon = crate::support::Process::spawn(command);
    let mut heard = String::new();
    let start = std::time::Instant::now();
    while !heard.contains("READY=1") || heard.matches("WATCHDOG=1").count() < 3 {
        // The watchdog alone would keep this loop from ever timing out.
        assert!(start.elapsed() < crate::support::PATIENCE, "systemd heard only {heard}");
        let mut message = [0; 64];
        let length = systemd.recv(&mut message).unwrap();
        heard += str::from_utf8(&message[..length]).unwrap();
    }
}
