//! The agent that answers BlueZ's questions, and the steps of pairing one device.

use std::time::Duration;

use bluer::agent::{Agent, ReqError, ReqResult};
use bluer::{Adapter, Address, Device, ErrorKind};
use futures_util::future::{BoxFuture, FutureExt, ready};
use tokio::sync::watch;

use super::trouble::{Trouble, local, within};

const PAIRING: Duration = Duration::from_secs(25);
const CONNECTING: Duration = Duration::from_secs(15);

/// Says yes for the one device that is being paired, and no to everything else.
pub fn agent(chosen: &watch::Receiver<Option<Address>>, is_default: bool) -> Agent {
    fn judge<Request: 'static, T: Clone + Send + Sync + 'static>(
        chosen: &watch::Receiver<Option<Address>>,
        asker: fn(&Request) -> Address,
        answer: T,
    ) -> Box<dyn Fn(Request) -> BoxFuture<'static, ReqResult<T>> + Send + Sync> {
        let chosen = chosen.clone();
        Box::new(move |request| {
            let is_chosen = *chosen.borrow() == Some(asker(&request));
            ready(if is_chosen { Ok(answer.clone()) } else { Err(ReqError::Rejected) }).boxed()
        })
    }

    Agent {
        request_default: is_default,
        // Devices too old for Simple Pairing, and with no keypad, all use this.
        request_pin_code: Some(judge(
            chosen,
            |request: &bluer::agent::RequestPinCode| request.device,
            "0000".into(),
        )),
        request_confirmation: Some(judge(
            chosen,
            |request: &bluer::agent::RequestConfirmation| request.device,
            (),
        )),
        request_authorization: Some(judge(
            chosen,
            |request: &bluer::agent::RequestAuthorization| request.device,
            (),
        )),
        authorize_service: Some(judge(chosen, |request: &bluer::agent::AuthorizeService| request.device, ())),
        ..Agent::default()
    }
}

/// Trust is what lets a device come back by itself, with nobody there to approve it.
pub async fn bond(device: &Device) -> Result<(), Trouble> {
    if !local(device.is_paired()).await? {
        within(PAIRING, device.pair()).await?;
    }
    local(device.set_trusted(true)).await
}

/// Many pads hang up once paired, and are ready again a moment later.
pub async fn connect(device: &Device) -> Result<(), Trouble> {
    let attempt = async || match device.connect().await {
        Err(error) if error.kind == ErrorKind::AlreadyConnected => Ok(()),
        outcome => outcome,
    };
    if within(CONNECTING, attempt()).await.is_ok() {
        return Ok(());
    }
    tokio::time::sleep(Duration::from_secs(1)).await;
    within(CONNECTING, attempt()).await
}

/// Asked to remove a device that is connected, BlueZ sometimes hangs up, says yes, and keeps it.
pub async fn remove(adapter: &Adapter, address: Address) -> Result<(), Trouble> {
    local(adapter.remove_device(address)).await?;
    if local(adapter.device_addresses()).await?.contains(&address) {
        tokio::time::sleep(Duration::from_millis(500)).await;
        local(adapter.remove_device(address)).await?;
    }
    Ok(())
}
