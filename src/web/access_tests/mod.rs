//! The table of who may do what. One test tries each of its rows as every principal under every
//! policy, and fails if a route, a socket's message or a menu's page has no row.

mod pages;
mod table;

use std::collections::BTreeSet;

use mindcade_core::access::Policy;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use self::table::{Attempt, TABLE};
use super::SOCKETS;
use super::api::routes::ROUTES;
use super::play::messages::PlayRequest;
use super::site::{Browser, PIN, Site};
use super::workbench::WorkbenchRequest;

/// The policies, in the order of the table's columns.
const POLICIES: [Policy; 4] = [
    Policy { has_pin: false, has_class_list: false, shows_leaderboards: false },
    Policy { has_pin: false, has_class_list: true, shows_leaderboards: false },
    Policy { has_pin: true, has_class_list: true, shows_leaderboards: false },
    Policy { has_pin: true, has_class_list: true, shows_leaderboards: true },
];

/// The principals, by the letters that the table explains.
const PRINCIPALS: &str = "ORLAaBG";

#[test]
fn every_route_message_and_page_is_open_to_exactly_those_in_the_table() {
    assert_eq!(without_a_row(), [""; 0], "add these to the table");
    let mut wrong = Vec::new();
    for (column, policy) in POLICIES.into_iter().enumerate() {
        for who in PRINCIPALS.chars().filter(|&who| who != 'O' || policy.has_pin) {
            let site = Site::with_policy(policy);
            let browser = browser_of(who, &site);
            for (attempt, allowed) in TABLE {
                let Some(is_allowed) = try_it(attempt, who, policy, browser.as_ref()) else { continue };
                if is_allowed != (allowed[column] == "*" || allowed[column].contains(who)) {
                    wrong.push(format!("{who} is allowed: {is_allowed}, for {attempt:?} under {policy:?}"));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// A principal's browser. The room's own controls have none.
fn browser_of(who: char, site: &Site) -> Option<Browser> {
    let browser = match who {
        'R' => return None,
        'L' => site.local_browser(),
        'A' | 'a' => site.browser_as("Ada", who == 'A'),
        'B' => site.browser_as("Ben", true),
        _ => site.browser("stranger"),
    };
    Some(browser)
}

/// Whether the attempt is allowed, or `None` if this principal has no way to try it.
fn try_it(attempt: &Attempt, who: char, policy: Policy, browser: Option<&Browser>) -> Option<bool> {
    if let Some(owner) = browser.filter(|_| who == 'O') {
        owner.done("POST /api/unlock", json!({ "pin": PIN }));
    }
    match *attempt {
        Attempt::Page(path) => Some(pages::opens_in_room(path, who, policy)),
        Attempt::OwnPage(path) => {
            "AaBG".contains(who).then(|| pages::opens_on_own_console(path, who, policy))
        }
        Attempt::Route(route, body) => {
            let request = route.replace("{player}", "1").replace("{result}", "1").replace(['{', '}'], "");
            let (status, answer) = browser?.send(&request, body.as_bytes());
            let answer = String::from_utf8_lossy(&answer);
            assert!(status < 500 && status != 405 && !answer.contains("no such route"), "{route}: {answer}");
            Some(status != 401)
        }
        Attempt::Message(path, message) => Some(sends(browser?, path, message.parse().unwrap())),
    }
}

fn sends(browser: &Browser, path: &str, message: Value) -> bool {
    let mut socket = browser.socket(path);
    if path == "/workbench" {
        socket.next_with("ready");
        socket.send(&message);
        return socket.next(|answer| answer != &json!({}) && answer.get("probe").is_none())["needs"]
            .is_null();
    }
    if path == "/ws/own" && message.get("claim").is_some() {
        socket.next_with("identity");
        socket.send(&message);
        return socket.next_with("identity")["player"] == message["claim"];
    }
    socket.send(&message);
    socket.is_still_open()
}

fn without_a_row() -> Vec<String> {
    let mut all: BTreeSet<_> =
        ROUTES.iter().map(|route| format!("{} {}", route.method, route.path)).collect();
    for (path, ..) in SOCKETS {
        let names =
            if path == "/workbench" { variants::<WorkbenchRequest>() } else { variants::<PlayRequest>() };
        all.extend(names.iter().map(|name| format!("{path} {name}")));
    }
    all.extend(
        variants::<mindcade_core::devices::DeviceCommand>().iter().map(|name| format!("command {name}")),
    );
    all.extend(pages::names());
    let name = |message: &str| message.split('"').nth(1).unwrap().to_owned();
    for (attempt, _) in TABLE {
        match *attempt {
            Attempt::Route(route @ "POST /api/devices", command) => {
                all.remove(route);
                all.remove(&format!("command {}", name(command)))
            }
            Attempt::Route(route, _) => all.remove(route.split('?').next().unwrap()),
            Attempt::Message(path, message) => all.remove(&format!("{path} {}", name(message))),
            Attempt::Page(path) | Attempt::OwnPage(path) => all.remove(pages::destination(path).0),
        };
    }
    all.into_iter().collect()
}

/// The names of an enum's variants, which serde lists when it meets one that it does not know.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let names: Vec<_> = error.split('`').skip(3).step_by(2).map(String::from).collect();
    assert!(names.len() > 2, "{error}");
    names
}
