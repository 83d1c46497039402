//! Finding the address at which a home network reaches this machine.

use std::net::{IpAddr, Ipv4Addr};

/// This machine's likeliest address on a home network.
pub fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(if_addrs::Interface::is_oper_up);
    let addresses = interfaces.filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) if !address.is_loopback() => Some((interface.is_p2p(), address)),
        _ => None,
    });
    // Home routers hand out 192.168.x.x or 10.x.x.x; tunnels are point to point, and containers use 172.x.x.x.
    let unlikeliness = |&(is_tunnel, address): &(bool, Ipv4Addr)| {
        (is_tunnel, !address.is_private(), address.octets()[0] != 192, address.octets()[0] != 10)
    };
    addresses.min_by_key(unlikeliness).map(|(_, address)| address.into())
}
