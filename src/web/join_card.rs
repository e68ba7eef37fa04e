//! How others can join, for a page to show.

use std::net::IpAddr;

use axum::extract::State;
use mindcade_core::console::JoinInfo;
use mindcade_core::qr::Qr;
use serde::Serialize;
use tokio::sync::watch;

use super::services::Services;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct JoinCard {
    address: String,
    code: Option<String>,
    /// The QR code of the panel's link. It is absent until other devices can join.
    link: Option<QrPicture>,
    /// The hotspot's name, password and QR code. They are absent unless it is on.
    network: Option<(String, String, QrPicture)>,
    /// Whether the panel is open to other devices, if this browser may change that.
    is_shared: Option<bool>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct QrPicture {
    size: i32,
    dark: Vec<(i32, i32)>,
}

/// The panel's `.local` name and port, or nothing if it has none. It needs no code, since mDNS tells everybody.
pub async fn local_address(State(join_info): State<watch::Receiver<JoinInfo>>) -> String {
    let join_info = join_info.borrow();
    if join_info.local_name().is_some() { join_info.address.clone() } else { String::new() }
}

impl JoinCard {
    pub fn new(services: &Services, browser: IpAddr) -> Self {
        let info = services.join_info.borrow();
        let picture = |text: &str| {
            Qr::of(text).map(|qr| QrPicture { size: qr.size(), dark: qr.dark_squares().collect() })
        };
        Self {
            address: info.numeric.as_ref().unwrap_or(&info.address).clone(),
            code: info.code.clone(),
            link: info.link().and_then(|link| picture(&link)),
            network: info
                .network()
                .and_then(|(name, password, wifi)| Some((name.into(), password.into(), picture(&wifi)?))),
            is_shared: if browser.is_loopback() {
                services.sharing.as_ref().map(|sharing| sharing.is_on)
            } else {
                None
            },
        }
    }
}
