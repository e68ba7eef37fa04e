//! Cortex's errors and warnings in a player's words. Its own messages are never passed on, since they
//! may quote a secret.

use mindcade_core::text::{Text, literal, text};

use crate::links::headset::DisconnectReason;

pub const BAD_TOKEN: [i64; 2] = [-32014, -32015];
pub const CLOUD_TOKEN_REFRESHING: i64 = -32130;
pub const NO_HEADSET: Text = text("cortex-no-headset");
pub const NOT_APPROVED: Text = text("cortex-not-approved");
pub const LOG_IN: Text = text("cortex-log-in");

pub fn error(method: &str, code: i64) -> DisconnectReason {
    match code {
        -32000 | CLOUD_TOKEN_REFRESHING => text("cortex-cloud-busy"),
        -32002 | -32024 => text("cortex-licence"),
        -32003 => text("cortex-offline"),
        -32001 | -32004 | -32152 => NO_HEADSET,
        -32005 | -32007 | -32012 => text("cortex-session-lost"),
        -32016 => text("cortex-no-commands"),
        -32019 => text("cortex-no-sessions"),
        -32021 => text("cortex-bad-credentials"),
        -32033 => LOG_IN,
        -32046 => text("cortex-profile-held"),
        -32102 => NOT_APPROVED,
        -32142 => text("cortex-other-account"),
        _ => text("cortex-refused").with("method", literal(method)).with("code", literal(code)),
    }
}

/// Why this warning ends the link, or `None` if it does not.
pub fn warning(code: i64) -> Option<Text> {
    Some(match code {
        0 | 1 | 103 => text("cortex-dropped-out"),
        3 => LOG_IN,
        10 => NOT_APPROVED,
        11 | 15 => text("cortex-restarted"),
        100..=102 => text("cortex-cannot-connect"),
        _ => return None,
    })
}
