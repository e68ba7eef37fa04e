//! How other devices can reach this machine.

use std::net::Ipv4Addr;

use nix::ifaddrs::getifaddrs;

/// This machine's name, without its domain.
pub fn host_name() -> String {
    let system = rustix::system::uname();
    system.nodename().to_string_lossy().split('.').next().unwrap_or_default().to_lowercase()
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
