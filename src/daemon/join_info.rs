//! The address and the code that let a browser in.

use std::fs::{self, File};
use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::os::unix::fs::OpenOptionsExt;

use anyhow::{Result, anyhow};
use mindcade_core::console::JoinInfo;

use super::hotspot;
use crate::platform::files::give_to_folder_owner;
use crate::platform::network;
use crate::store::DataDir;

const CODE_FILE: &str = "panel-code";

pub fn compose(address: SocketAddr, always_ask: bool, folder: &DataDir) -> Result<JoinInfo> {
    let needs_code = always_ask || !address.ip().is_loopback();
    let mut join_info = JoinInfo {
        address: address.to_string(),
        numeric: None,
        hotspot: None,
        code: needs_code.then(|| code(folder)).transpose()?,
    };
    follow_network(&mut join_info, address, &network::host_name());
    Ok(join_info)
}

/// Notes this machine's name on its network, and its address once it has one, if the panel is served there.
pub fn follow_network(join_info: &mut JoinInfo, address: SocketAddr, name: &str) {
    if address.ip().is_unspecified() {
        join_info.address = format!("{name}.local:{}", address.port());
        let (hotspot, on_hotspot) = hotspot::state().unzip();
        let own = on_hotspot.flatten().or_else(|| Some(network::own_address()?.to_string()));
        join_info.numeric = own.map(|own| format!("{own}:{}", address.port()));
        join_info.hotspot = hotspot;
    }
}

/// The address for a browser on this machine.
pub fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

/// The code is kept across restarts, so that phones reconnect by themselves.
fn code(folder: &DataDir) -> Result<String> {
    let file = folder.path().join(CODE_FILE);
    let kept = fs::read_to_string(&file).unwrap_or_default().trim().to_owned();
    if kept.len() == 6 && kept.bytes().all(|digit| digit.is_ascii_digit()) {
        return Ok(kept);
    }
    let random = getrandom::u64().map_err(|error| anyhow!("cannot make a panel code: {error}"))?;
    let code = format!("{:06}", random % 1_000_000);
    // On a disk that cannot be written, the code simply lasts for this run.
    let created = File::options().write(true).create(true).truncate(true).mode(0o600).open(&file);
    if created.and_then(|mut file| writeln!(file, "{code}")).is_ok() {
        give_to_folder_owner(&file);
    }
    Ok(code)
}
