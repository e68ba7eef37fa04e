//! Raspberry Pi Imager's `firstrun.sh`. It is written for Raspberry Pi OS, so it is read and never run:
//! each setting in it is one call of a helper, with its values as arguments.

use super::config::ProvisioningConfig;

const HELPER: &str = "/usr/lib/raspberrypi-sys-mods/imager_custom ";
const USER_HELPER: &str = "/usr/lib/userconf-pi/userconf ";

/// Returns the mistakes.
pub fn read(script: &str, config: &mut ProvisioningConfig) -> Vec<String> {
    let mut mistakes = Vec::new();
    let mut set = |key, value: &str| mistakes.extend(config.set(key, value).err());
    let mut wants_password = false;
    for call in calls(script, HELPER) {
        match call.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["set_hostname", name] => set("hostname", name),
            ["set_timezone", zone] => set("time_zone", zone),
            ["set_wlan_country", country] => set("wifi_country", country),
            ["set_wlan", .., name, password, country] => {
                [("wifi_name", name), ("wifi_password", password), ("wifi_country", country)]
                    .into_iter()
                    .for_each(|(key, value)| set(key, value))
            }
            ["enable_ssh", "-k", ref keys @ ..] => {
                keys.iter().flat_map(|keys| keys.lines()).for_each(|key| set("ssh_key", key.trim()))
            }
            ["enable_ssh", ..] => wants_password = true,
            _ => {}
        }
    }
    calls(script, USER_HELPER).filter_map(|call| call.into_iter().next()).for_each(|user| set("user", &user));
    mistakes.extend(wants_password.then_some("SSH is by key only. Put yours in mindcade.txt"));
    mistakes.into_iter().map(|remedy| format!("From Imager: {remedy}.")).collect()
}

/// The arguments of each call, which a quoted line break carries on to the next line.
fn calls(script: &str, helper: &str) -> impl Iterator<Item = Vec<String>> {
    let starts = script
        .match_indices(helper)
        .filter(|(at, _)| script[..*at].rsplit('\n').next().is_some_and(|before| before.trim().is_empty()));
    starts.filter_map(|(at, helper)| {
        let rest = &script[at + helper.len()..];
        rest.match_indices('\n')
            .map(|(end, _)| end)
            .chain([rest.len()])
            .take(32)
            .find_map(|end| shlex::split(&rest[..end]))
    })
}
