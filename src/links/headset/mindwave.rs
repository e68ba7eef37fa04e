//! A NeuroSky MindWave, over RFCOMM or a serial device. It talks without being asked.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use bluer::Address;
use bluer::rfcomm::{Socket, SocketAddr};
use rustix::fs::{Mode, OFlags};
use rustix::termios::{self, ControlModes, OptionalActions, QueueSelector};
use tokio::io::{AsyncRead, AsyncReadExt};
use tokio::net::unix::pipe;

use super::{Ending, Feed, Outlet};
use crate::eeg::wire::thinkgear::Decoder;
use crate::links::Links;

const CHANNEL: u8 = 1;
const BAUD: u32 = 57_600;
const CONNECTING: Duration = Duration::from_secs(15);

/// Each attempt has a new socket, because one that has failed stays failed.
pub async fn stream_radio(links: &Links, address: Address, outlet: &Outlet) -> Result<Infallible, Ending> {
    let (_, own_address) = links.quiet_adapter().await?;
    let connect = async {
        let socket = Socket::new()?;
        socket.bind(SocketAddr::new(own_address, 0))?;
        tokio::time::timeout(CONNECTING, socket.connect(SocketAddr::new(address, CHANNEL))).await?
    };
    let stream = connect.await.map_err(|error: io::Error| match error.kind() {
        ErrorKind::ConnectionRefused | ErrorKind::PermissionDenied => {
            "It refused the console. Choose Pair again."
        }
        _ => "It does not answer. Switch it on, and check its battery.",
    })?;
    read(stream, outlet).await
}

pub async fn stream_serial(device: &Path, outlet: &Outlet) -> Result<Infallible, Ending> {
    let line = open_raw(device).map_err(|error| {
        let remedy = match error.kind() {
            ErrorKind::PermissionDenied => "Add this user to the dialout group",
            _ => "Plug it in, or change serial under [headset]",
        };
        format!("Cannot open {}. {remedy}.", device.display())
    })?;
    read(line, outlet).await
}

fn open_raw(device: &Path) -> io::Result<pipe::Receiver> {
    let file = rustix::fs::open(
        device,
        OFlags::RDONLY | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC,
        Mode::empty(),
    )?;
    let mut settings = termios::tcgetattr(&file)?;
    settings.make_raw();
    settings.set_speed(BAUD)?;
    settings.control_modes |= ControlModes::CLOCAL | ControlModes::CREAD;
    termios::tcsetattr(&file, OptionalActions::Now, &settings)?;
    // Whatever piled up while nobody was reading is old news.
    termios::tcflush(&file, QueueSelector::IFlush)?;
    // To a reader, a raw terminal is no different from a pipe.
    pipe::Receiver::from_owned_fd_unchecked(file)
}

async fn read(mut line: impl AsyncRead + Unpin, outlet: &Outlet) -> Result<Infallible, Ending> {
    let (mut decoder, mut bytes) = (Decoder::default(), [0; 1024]);
    outlet.send(Feed::Started).await;
    loop {
        let length = line
            .read(&mut bytes)
            .await
            .ok()
            .filter(|&length| length > 0)
            .ok_or("It has hung up. Check that it is on and near.")?;
        let mut heard = Vec::new();
        decoder.decode(&bytes[..length], &mut heard);
        outlet.send(Feed::Heard(heard)).await;
    }
}
