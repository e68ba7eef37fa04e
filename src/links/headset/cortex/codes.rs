//! Cortex's errors and warnings in a player's words. Its own messages are never passed on, since they
//! may quote a secret.

use crate::links::headset::DisconnectReason;

pub const BAD_TOKEN: [i64; 2] = [-32014, -32015];
pub const CLOUD_TOKEN_REFRESHING: i64 = -32130;
pub const NO_HEADSET: &str =
    "Cortex sees no headset. Switch it on beside the computer that runs the Launcher.";
pub const NOT_APPROVED: &str = "Approve Mindcade in the EMOTIV Launcher.";
pub const LOG_IN: &str = "Log in to the EMOTIV Launcher.";

pub fn error(method: &str, code: i64) -> DisconnectReason {
    let words = match code {
        -32000 | CLOUD_TOKEN_REFRESHING => "Emotiv's cloud is busy. Wait a minute.",
        -32002 | -32024 => "The Emotiv licence is not valid. Check it in your Emotiv account.",
        -32003 => "Cortex needs the internet for its first sign-in. Connect its computer.",
        -32001 | -32004 | -32152 => NO_HEADSET,
        -32005 | -32007 | -32012 => "Cortex has lost the session. Close other Emotiv apps.",
        -32016 => "Cortex will not stream mental commands. Check the licence.",
        -32019 => "The Emotiv licence has no sessions left. Check it in your Emotiv account.",
        -32021 => "Cortex refuses the client id or secret. Check the credentials file.",
        -32033 => LOG_IN,
        -32046 => "Another app holds the profile. Close it.",
        -32102 => NOT_APPROVED,
        -32142 => "Log in to the Launcher with the account that owns the credentials.",
        _ => return format!("Cortex refused {method} with error {code}. Restart or update the Launcher."),
    };
    words.into()
}

/// `None` for a warning that ends nothing.
pub fn warning(code: i64) -> Option<&'static str> {
    Some(match code {
        0 | 1 | 103 => "The headset has dropped out. Check that it is on and near the Launcher.",
        3 => LOG_IN,
        10 => NOT_APPROVED,
        11 | 15 => "Cortex has started afresh. Wait a moment.",
        100..=102 => "Cortex cannot connect the headset. Switch it off and on.",
        _ => return None,
    })
}
