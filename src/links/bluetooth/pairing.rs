//! The agent that answers BlueZ's questions, and the steps of pairing one device.

use std::time::Duration;

use bluer::agent::{
    Agent, AuthorizeService, ReqError, ReqResult, RequestAuthorization, RequestConfirmation, RequestPinCode,
};
use bluer::{Adapter, Address, Device, ErrorKind};
use futures_util::future::{BoxFuture, FutureExt, ready};
use tokio::sync::{mpsc, watch};

use super::error::{BluetoothError, local, within};

const PAIRING: Duration = Duration::from_secs(25);
const CONNECTING: Duration = Duration::from_secs(15);

/// Says yes for the one device that is being paired, and no to everything else.
#[derive(Clone)]
pub struct AgentPolicy {
    pub chosen: watch::Receiver<Option<Address>>,
    /// Hears of each device that is turned down.
    pub rejections: mpsc::Sender<Address>,
}

type Handler<Request, T> = Box<dyn Fn(Request) -> BoxFuture<'static, ReqResult<T>> + Send + Sync>;

impl AgentPolicy {
    pub fn agent(&self, is_default: bool) -> Agent {
        Agent {
            request_default: is_default,
            // Devices too old for Simple Pairing, and with no keypad, all use this PIN.
            request_pin_code: Some(self.handler(|request: &RequestPinCode| request.device, "0000".into())),
            request_confirmation: Some(self.handler(|request: &RequestConfirmation| request.device, ())),
            request_authorization: Some(self.handler(|request: &RequestAuthorization| request.device, ())),
            authorize_service: Some(self.handler(|request: &AuthorizeService| request.device, ())),
            ..Agent::default()
        }
    }

    fn handler<Request: 'static, T: Clone + Send + Sync + 'static>(
        &self,
        asker: fn(&Request) -> Address,
        answer: T,
    ) -> Handler<Request, T> {
        let policy = self.clone();
        Box::new(move |request| {
            let address = asker(&request);
            if *policy.chosen.borrow() == Some(address) {
                return ready(Ok(answer.clone())).boxed();
            }
            let _ = policy.rejections.try_send(address);
            ready(Err(ReqError::Rejected)).boxed()
        })
    }
}

/// Trust is what lets a device come back by itself, with nobody there to approve it.
pub async fn bond(device: &Device) -> Result<(), BluetoothError> {
    if !local(device.is_paired()).await? {
        within(PAIRING, device.pair()).await?;
    }
    local(device.set_trusted(true)).await
}

/// Many pads hang up once paired, and are ready again a moment later.
pub async fn connect(device: &Device) -> Result<(), BluetoothError> {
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

/// Registers a device that needs no bond. BlueZ drops one that it has only seen after 30 s, even if it is
/// trusted, but keeps one that it has been told to connect to.
pub async fn register(device: &Device) -> Result<(), BluetoothError> {
    local(device.set_trusted(true)).await?;
    // BlueZ keeps it from the start of the call, so a slow or missed answer is no reason to fail.
    let _ = within(CONNECTING, device.connect()).await;
    // This also abandons a call that is still ringing.
    let _ = local(device.disconnect()).await;
    Ok(())
}

/// Asked to remove a device that is connected, BlueZ sometimes hangs up, says yes, and keeps it.
pub async fn remove(adapter: &Adapter, address: Address) -> Result<(), BluetoothError> {
    local(adapter.remove_device(address)).await?;
    if local(adapter.device_addresses()).await?.contains(&address) {
        tokio::time::sleep(Duration::from_millis(500)).await;
        local(adapter.remove_device(address)).await?;
    }
    Ok(())
}
