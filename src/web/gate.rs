//! Who may use the panel: the `Host` and `Origin` checks, and the limit on guessing the code.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use axum::http::uri::Authority;
use mindcade_core::text::{Text, text};
use mindcade_core::time::Moment;

use crate::platform::network::host_name;

/// At twenty guesses a minute, finding a six-digit code takes 17 days on average.
const GUESS_WINDOW: Duration = Duration::from_secs(60);
const GUESSES_PER_ADDRESS: usize = 5;
const GUESSES_IN_ALL: usize = 20;
const MAX_REMEMBERED: usize = 256;

/// A strange `Host` is how a page reaches us by DNS rebinding; a strange `Origin`, how it does so
/// directly. Programs other than browsers send no `Origin`.
///
/// `extra` has the names from the config, and the one that the machine is published under.
pub fn check<'a>(
    host: Option<&str>,
    origin: Option<&str>,
    local: IpAddr,
    mut extra: impl Iterator<Item = &'a str>,
) -> Result<(), &'static str> {
    let host = host.unwrap_or_default();
    let is_ours = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']).trim_end_matches('.').to_lowercase();
        match name.parse::<IpAddr>() {
            Ok(address) if address.is_loopback() || address.is_unspecified() || address == local => true,
            _ if extra.any(|known| known.eq_ignore_ascii_case(&name)) => true,
            _ => name == "localhost" || name.strip_suffix(".local").unwrap_or(&name) == host_name(),
        }
    });
    if !is_ours || host.contains('@') {
        return Err(
            "Mindcade does not know this host name. Use its address, or add the name to hosts in its config.",
        );
    }
    match origin.map(|origin| origin.split_once("://")) {
        None => Ok(()),
        Some(Some(("http" | "https", site))) if site.eq_ignore_ascii_case(host) => Ok(()),
        Some(_) => Err("Other sites may not use the panel. Open Mindcade's own address."),
    }
}

#[derive(Default)]
pub struct Guesses {
    /// When each recent wrong code was given, and from which address.
    wrong: VecDeque<(Moment, IpAddr)>,
    /// The latest addresses to give the right code. Other people's guesses do not lock these out.
    joined: VecDeque<IpAddr>,
}

impl Guesses {
    /// Checks a guess. Over the limit even the right code is refused, or the limit would not slow a guesser.
    pub fn check(&mut self, guess: &str, code: &str, from: IpAddr, now: Moment) -> Result<(), Text> {
        self.wrong.retain(|&(at, _)| now - at < GUESS_WINDOW);
        let own = self.wrong.iter().filter(|&&(_, address)| address == from).count();
        let is_stranger = !self.joined.contains(&from);
        if own >= GUESSES_PER_ADDRESS || is_stranger && self.wrong.len() >= GUESSES_IN_ALL {
            return Err(text("code-too-many"));
        }
        if guess.split_whitespace().collect::<String>() == code {
            self.joined.retain(|&address| address != from);
            self.joined.push_front(from);
            self.joined.truncate(MAX_REMEMBERED);
            return Ok(());
        }
        self.wrong.push_back((now, from));
        Err(text("code-wrong"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_names_and_pages_get_in() {
        let own = format!("{}.local:80", host_name());
        for (host, origin, allowed) in [
            ("localhost:8642", Some("http://localhost:8642"), true),
            ("[::1]:8642", None, true),
            ("192.0.2.7:8642", Some("http://192.0.2.7:8642"), true),
            (&own, None, true),
            ("Games.School.example", Some("https://games.school.example"), true),
            ("192.0.2.8:8642", None, false),
            ("localhost.evil.example", None, false),
            ("evil.example@localhost", None, false),
            ("", None, false),
            ("localhost:8642", Some("http://localhost:3000"), false),
            ("localhost:8642", Some("null"), false),
        ] {
            let result =
                check(Some(host), origin, [192, 0, 2, 7].into(), ["games.school.example"].into_iter());
            assert_eq!(result.is_ok(), allowed, "{host} {origin:?}");
        }
    }

    #[test]
    fn guessing_is_limited_for_each_address_and_in_all_and_then_forgiven() {
        let mut guesses = Guesses::default();
        let mut try_code = |guess, from: u8, seconds| {
            guesses
                .check(guess, "123456", [192, 0, 2, from].into(), Moment::ZERO + Duration::from_secs(seconds))
                .is_ok()
        };
        assert!((0..5).all(|_| !try_code("000000", 1, 0)));
        assert!(!try_code("123456", 1, 1));
        assert!(try_code("123 456", 2, 1));
        assert!((10..25).all(|from| !try_code("000000", from, 2)));
        assert!(!try_code("123456", 3, 3));
        assert!(try_code("123456", 2, 3), "whoever has joined before is not locked out by others");
        assert!(try_code("123456", 1, 62));
    }
}
