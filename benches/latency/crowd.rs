//! Thirty-two browsers, well-behaved and not, in a process of their own.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, sleep};
use std::time::Duration;

use tungstenite::WebSocket;

use crate::support::Result;

type Visit = fn(&str, &mut fastrand::Rng) -> Result<()>;

const CROWD: [(&str, usize, Visit); 4] = [
    ("watching", 16, watch),
    ("reading charts", 4, read_charts),
    ("stalled", 6, stall),
    ("sending garbage", 6, babble),
];

/// Runs the browsers until standard input ends. Each comes back as soon as it has left or been dropped.
pub fn run(address: &str) -> Result<()> {
    static VISITS: [[AtomicU64; 2]; 4] = [const { [const { AtomicU64::new(0) }; 2] }; 4];
    for ((_, count, visit), visits) in CROWD.into_iter().zip(&VISITS) {
        for seed in 0..count {
            let address = address.to_owned();
            let mut random = fastrand::Rng::with_seed(seed as u64);
            thread::spawn(move || {
                loop {
                    visits[usize::from(visit(&address, &mut random).is_err())]
                        .fetch_add(1, Ordering::Relaxed);
                    sleep(Duration::from_millis(random.u64(50..150)));
                }
            });
        }
    }
    io::stdin().read_to_end(&mut Vec::new())?;
    for ((name, count, _), [whole, cut]) in CROWD.iter().zip(&VISITS) {
        println!("  {count:2} {name}: {whole:?} visits ended by the browser, {cut:?} by the daemon");
    }
    Ok(())
}

fn connect(address: &str, path: &str) -> Result<WebSocket<TcpStream>> {
    let stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(Duration::from_secs(20)))?;
    Ok(tungstenite::client(format!("ws://{address}/{path}"), stream)?.0)
}

fn watch(address: &str, random: &mut fastrand::Rng) -> Result<()> {
    let mut socket = connect(address, "ws")?;
    socket.send(r#"{"view":{"controller":"keyboard","colour":true}}"#.into())?;
    for _ in 0..random.u32(100..1000) {
        if socket.read()?.is_binary() {
            socket.send(r#"{"shown":"frame"}"#.into())?;
        }
    }
    Ok(())
}

fn read_charts(address: &str, random: &mut fastrand::Rng) -> Result<()> {
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let player = random.u32(3..200);
    let progress = format!("players/{player}/progress");
    let export = format!("export?format=csv&rows=trials&player={player}");
    for route in ["roster", "leaderboards", &progress, &export] {
        let answer = agent.get(format!("http://{address}/api/{route}")).call()?;
        io::copy(&mut answer.into_body().into_reader(), &mut io::sink())?;
        sleep(Duration::from_secs(2));
    }
    Ok(())
}

/// Reads nothing until long after the daemon should have given up.
fn stall(address: &str, random: &mut fastrand::Rng) -> Result<()> {
    let mut socket = connect(address, ["ws", "workbench"][random.usize(..2)])?;
    sleep(Duration::from_secs(20));
    (0..10_000).try_for_each(|_| Ok(socket.read().map(drop)?))
}

fn babble(address: &str, random: &mut fastrand::Rng) -> Result<()> {
    let noise: Vec<u8> = (0..1 << random.u8(..17)).map(|_| random.u8(..)).collect();
    let mut socket = connect(address, ["ws", "workbench"][random.usize(..2)])?;
    match random.u8(..5) {
        0 => TcpStream::connect(address)?.write_all(&noise)?,
        1 => TcpStream::connect(address)?.write_all(b"GET / HTTP/1.1\r\nHost: loc")?,
        2 => socket.get_mut().write_all(&noise)?,
        3 => socket.send("[".repeat(noise.len()).into())?,
        _ => socket.send(String::from_utf8_lossy(&noise).into_owned().into())?,
    }
    (0..4).try_for_each(|_| Ok(socket.read().map(drop)?))
}
