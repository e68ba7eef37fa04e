//! Whatever a file on the card holds, set-up settles at the first boot, and stores no login that a stranger's
//! server could ask for. Run by `scripts/fuzz`.
#![no_main]

use std::collections::BTreeMap;

use mindcade::internals::set_up_in_memory;

const NAMES: [&str; 8] = [
    "mindcade.txt",
    "wpa_supplicant.conf",
    "firstrun.sh",
    "user-data",
    "network-config",
    "custom.toml",
    "userconf.txt",
    "cmdline.txt",
];
const CERTIFICATE: &str = "-----BEGIN CERTIFICATE-----\nMAA=\n-----END CERTIFICATE-----\n";

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in NAMES {
        let mut boot =
            BTreeMap::from([(name.into(), bytes.into()), ("school.pem".into(), CERTIFICATE.into())]);
        let mut state = BTreeMap::new();
        set_up_in_memory(&mut boot, &mut state);
        let first = (boot.clone(), state.clone());
        set_up_in_memory(&mut boot, &mut state);
        assert!(first.0 == boot && first.1 == state, "a second boot changed something, with {name}");

        let networks = String::from_utf8_lossy(state.get("wpa_supplicant.conf").map_or(&[], Vec::as_slice));
        for network in networks.split("\nnetwork={").skip(1) {
            let value = |key| network.lines().filter_map(|line| line.trim().strip_prefix(key)).next_back();
            let can_log_in = value("key_mgmt=").is_none_or(|kinds| kinds.contains("EAP"));
            assert!(!can_log_in || value("ca_cert=").is_some() || value("identity=").is_none(), "{network}");
        }
    }
});
