//! Choosing the adapter, and switching it on.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use bluer::{Adapter, Session};

use super::error::{BluetoothError, local};

/// Keys belong to one adapter, and `hci0` is whichever came up first. So the default is chosen by
/// what does not change between boots: built in before USB, and then by address.
pub async fn choose(session: &Session, wanted: Option<&str>) -> Result<Adapter, BluetoothError> {
    let mut candidates = Vec::new();
    for name in local(session.adapter_names()).await? {
        let adapter = session.adapter(&name)?;
        let address = local(adapter.address()).await?.to_string();
        let is_usb = fs::canonicalize(Path::new("/sys/class/bluetooth").join(&name))
            .is_ok_and(|path| path.to_string_lossy().contains("/usb"));
        let names = [name.as_str(), &address, if is_usb { "usb" } else { "built-in" }];
        if wanted.is_none_or(|wanted| names.iter().any(|name| name.eq_ignore_ascii_case(wanted))) {
            candidates.push(((is_usb, address), adapter));
        }
    }
    let missing =
        || wanted.map_or(BluetoothError::NoAdapter, |wanted| BluetoothError::NoSuchAdapter(wanted.into()));
    Ok(candidates.into_iter().min_by(|a, b| a.0.cmp(&b.0)).ok_or_else(missing)?.1)
}

pub async fn switch_on(adapter: &Adapter) -> Result<(), BluetoothError> {
    /// bluetoothd takes a moment to hear that the block is gone, and is then busy powering up itself.
    const TRIES: u32 = 8;
    unblock();
    let mut outcome = Ok(());
    for _ in 0..TRIES {
        outcome = local(adapter.set_powered(true)).await;
        if outcome.is_ok() {
            break;
        }
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
    outcome.map_err(|error| if is_blocked(adapter.name()) { BluetoothError::Blocked } else { error })
}

/// Raspberry Pi OS can boot with the radio blocked. If this is not allowed, powering up says so.
fn unblock() {
    const TYPE_BLUETOOTH: u8 = 2;
    const CHANGE_ALL: u8 = 3;
    // The kernel's `rfkill_event`: a four-byte index, the type, the operation, soft and hard.
    let event = [0, 0, 0, 0, TYPE_BLUETOOTH, CHANGE_ALL, 0, 0];
    let _ =
        fs::OpenOptions::new().write(true).open("/dev/rfkill").and_then(|mut file| file.write_all(&event));
}

fn is_blocked(adapter: &str) -> bool {
    let entries =
        fs::read_dir(Path::new("/sys/class/bluetooth").join(adapter)).into_iter().flatten().flatten();
    let mut switches = entries.flat_map(|entry| ["soft", "hard"].map(|file| entry.path().join(file)));
    switches.any(|file| fs::read(file).is_ok_and(|state| state.starts_with(b"1")))
}
