//! How other devices can reach this machine.

use std::fs;
use std::net::Ipv4Addr;

use nix::ifaddrs::getifaddrs;
use ring::digest::{Context, SHA256};

/// This machine's name, without its domain.
pub fn host_name() -> String {
    let system = rustix::system::uname();
    system.nodename().to_string_lossy().split('.').next().unwrap_or_default().to_lowercase()
}

/// Sixteen digits that tell this machine from any other, even one with the same name or a copy of its card.
/// They are a digest, because the machine's id is not for the network to see.
pub fn machine_tag() -> String {
    let mut digest = Context::new(&SHA256);
    digest.update(b"mindcade");
    digest.update(host_name().as_bytes());
    for file in ["/etc/machine-id", "/sys/firmware/devicetree/base/serial-number"] {
        digest.update(&fs::read(file).unwrap_or_default());
    }
    digest.finish().as_ref().iter().take(8).map(|byte| format!("{byte:02x}")).collect()
}

/// This machine's address on its network, if it has one yet. One that it made up for itself comes last.
pub fn own_address() -> Option<Ipv4Addr> {
    let addresses = own_addresses().into_iter().filter(|address| !address.is_loopback());
    addresses.min_by_key(|address| (address.is_link_local(), *address))
}

pub fn own_addresses() -> Vec<Ipv4Addr> {
    let interfaces = getifaddrs().into_iter().flatten();
    interfaces.filter_map(|interface| Some(interface.address?.as_sockaddr_in()?.ip())).collect()
}

/// The broadcast address of each network that this machine is on.
pub fn broadcast_addresses() -> Vec<Ipv4Addr> {
    let interfaces = getifaddrs().into_iter().flatten();
    interfaces.filter_map(|interface| Some(interface.broadcast?.as_sockaddr_in()?.ip())).collect()
}
