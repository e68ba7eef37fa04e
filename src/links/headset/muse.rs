//! Any Muse, over BLE. Its GATT table says which protocol it speaks; its name does not.

use std::convert::Infallible;
use std::time::Duration;

use bluer::{Address, Uuid};
use mindcade_core::text::text;
use mindcade_eeg::wire::{athena, muse};
use tokio::time::{Instant, interval_at, sleep};

use super::{DisconnectReason, TransportChannels, TransportEvent};
use crate::links::Links;
use crate::links::bluetooth::{BluetoothError, CONNECT_LOCK, Gatt};

const fn characteristic(number: u128) -> Uuid {
    Uuid::from_u128(0x273e0000_4c4d_454d_96be_f03bac821358 | number << 96)
}

const CONTROL: Uuid = characteristic(0x01);
const CHANNELS: [Uuid; 4] =
    [characteristic(0x03), characteristic(0x04), characteristic(0x05), characteristic(0x06)];
const TELEMETRY: Uuid = characteristic(0x0b);
const ATHENA: [Uuid; 2] = [characteristic(0x13), characteristic(0x14)];

/// Each command, and the milliseconds to wait after it. `p21` is four channels and no optics.
const START: [(&str, u64); 4] = [("h", 50), ("p21", 50), ("s", 50), ("d", 0)];
const START_ATHENA: [(&str, u64); 8] =
    [("v6", 200), ("s", 200), ("h", 200), ("p21", 200), ("s", 200), ("dc001", 50), ("dc001", 100), ("L1", 0)];
const KEEP_ALIVE_EVERY: Duration = Duration::from_secs(10);

pub async fn stream(
    links: &Links,
    address: Address,
    channels: &TransportChannels,
) -> Result<Infallible, DisconnectReason> {
    let (adapter, _) = links.idle_adapter().await?;
    let mut gatt = open(&adapter, address).await.map_err(disconnect_reason)?;
    channels.send(TransportEvent::Started).await;
    let mut classic = muse::Decoder::default();
    let mut athena = athena::Decoder::default();
    let mut keep_alive = interval_at(Instant::now() + KEEP_ALIVE_EVERY, KEEP_ALIVE_EVERY);
    let mut previous = None;
    loop {
        let notification = tokio::select! {
            notification = gatt.next() => notification.ok_or_else(|| disconnect_reason(BluetoothError::NoAnswer))?,
            _ = keep_alive.tick() => {
                gatt.write(CONTROL, &muse::command("k")).await.map_err(disconnect_reason)?;
                continue;
            }
        };
        // BlueZ repeats each notification for every program that listens. A Muse never does: its packets are
        // numbered.
        if previous.replace(notification.clone()).as_ref() == Some(&notification) {
            continue;
        }
        let mut events = Vec::new();
        let packet = &notification.value;
        match CHANNELS.iter().position(|&uuid| uuid == notification.uuid) {
            Some(channel) => classic.decode(channel, packet, &mut events),
            None if ATHENA.contains(&notification.uuid) => athena.decode(packet, &mut events),
            None if notification.uuid == TELEMETRY => events.extend(muse::battery(packet)),
            None => {}
        }
        if !events.is_empty() {
            channels.send(TransportEvent::Data(events)).await;
        }
    }
}

async fn open(adapter: &str, address: Address) -> Result<Gatt, BluetoothError> {
    let _turn = CONNECT_LOCK.lock().await;
    let mut gatt = Gatt::connect(adapter, address).await?;
    let (needed, optional, commands) = if gatt.has(ATHENA[0]) {
        (&ATHENA[..1], ATHENA[1], &START_ATHENA[..])
    } else {
        (&CHANNELS[..], TELEMETRY, &START[..])
    };
    for &uuid in [CONTROL].iter().chain(needed).chain(gatt.has(optional).then_some(&optional)) {
        gatt.subscribe(uuid).await?;
    }
    for &(command, pause) in commands {
        gatt.write(CONTROL, &muse::command(command)).await?;
        sleep(Duration::from_millis(pause)).await;
    }
    Ok(gatt)
}

fn disconnect_reason(error: BluetoothError) -> DisconnectReason {
    match error {
        BluetoothError::NoAnswer => text("headset-in-use"),
        other => other.text(),
    }
}
