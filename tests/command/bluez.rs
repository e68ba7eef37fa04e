//! Just enough of BlueZ, on a D-Bus of its own, to try what is awkward to arrange with the real one.

use std::collections::{BTreeMap, HashMap};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use dbus::arg::{PropMap, RefArg, Variant};
use dbus::channel::Channel;
use dbus::{Message, MessageType, Path};

use crate::support::{Home, PATIENCE};

pub const ADAPTER: &str = "/org/bluez/hci0";

pub struct Bus {
    daemon: Child,
    address: String,
}

impl Bus {
    /// Where `home` will look for the system bus.
    pub fn start(home: &Home) -> Self {
        let address = format!("unix:path={}", home.0.path().join("bus").display());
        let mut command = Command::new("dbus-daemon");
        command
            .args(["--session", "--nofork", "--print-address", "--address", &address])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut daemon = command.spawn().unwrap();
        BufReader::new(daemon.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        Self { daemon, address }
    }
}

impl Drop for Bus {
    fn drop(&mut self) {
        let _ = self.daemon.kill();
        let _ = self.daemon.wait();
    }
}

/// It leaves the bus when dropped, without a word, as after a crash.
pub struct Bluez(Arc<Mutex<State>>);

pub struct State {
    channel: Channel,
    objects: BTreeMap<String, HashMap<String, Box<dyn RefArg>>>,
    /// Each method called, and each property set, as `Pair` or `Trusted=1`.
    pub log: Vec<String>,
    /// The error that `Pair` ends with.
    pub refusal: Option<&'static str>,
    agent: Option<(String, Path<'static>)>,
    agent_answer: Option<bool>,
}

pub fn device_path(number: u8) -> String {
    format!("{ADAPTER}/dev_00_00_00_00_00_{number:02X}")
}

fn interface(path: &str) -> &'static str {
    if path.contains("/dev_") { "org.bluez.Device1" } else { "org.bluez.Adapter1" }
}

impl Bluez {
    pub fn start(bus: &Bus) -> Self {
        let mut channel = Channel::open_private(&bus.address).unwrap();
        channel.register().unwrap();
        let request = Message::call_with_args(
            "org.freedesktop.DBus",
            "/",
            "org.freedesktop.DBus",
            "RequestName",
            ("org.bluez", 0_u32),
        );
        channel.send_with_reply_and_block(request, PATIENCE).unwrap();
        let state = State {
            channel,
            objects: BTreeMap::new(),
            log: Vec::new(),
            refusal: None,
            agent: None,
            agent_answer: None,
        };
        let state = Arc::new(Mutex::new(state));
        let weak = Arc::downgrade(&state);
        std::thread::spawn(move || while serve(&weak).is_ok() {});
        Self(state)
    }

    pub fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn add_adapter(&self, name: &str, address: &str) {
        let path = format!("/org/bluez/{name}");
        let mut state = self.state();
        state.set(&path, "Address", address.to_owned());
        for property in ["Powered", "Pairable"] {
            state.set(&path, property, false);
        }
        let added = Message::signal(
            &"/".into(),
            &"org.freedesktop.DBus.ObjectManager".into(),
            &"InterfacesAdded".into(),
        );
        let interfaces = HashMap::from([(interface(&path), PropMap::new())]);
        state.channel.send(added.append2(Path::from(path), interfaces)).unwrap();
    }

    pub fn add_device(&self, number: u8, name: Option<&str>, class: u32) {
        let path = device_path(number);
        let mut state = self.state();
        for property in ["Paired", "Trusted", "Connected"] {
            state.set(&path, property, false);
        }
        if let Some(name) = name {
            state.set(&path, "Name", name.to_owned());
        }
        state.set(&path, "Class", class);
        state.set(&path, "RSSI", -60_i16);
    }

    /// Only Classic devices have a class.
    pub fn add_le_device(&self, number: u8, name: &str) {
        self.add_device(number, Some(name), 0);
        self.state().objects.get_mut(&device_path(number)).unwrap().remove("Class");
    }

    /// Waits for these, in this order, and then clears the log.
    #[track_caller]
    pub fn expect(&self, calls: &[&str]) {
        let start = Instant::now();
        loop {
            let log = self.state().log.clone();
            let mut rest = log.iter();
            if calls.iter().all(|call| rest.any(|logged| logged == call)) {
                return self.state().log.clear();
            }
            assert!(start.elapsed() < PATIENCE, "expected {calls:?} in {log:?}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// Whether the agent lets this device pair.
    pub fn is_let_in(&self, number: u8) -> bool {
        let mut state = self.state();
        let (owner, path) = state.agent.clone().unwrap();
        let question = Message::call_with_args(
            owner,
            path,
            "org.bluez.Agent1",
            "RequestAuthorization",
            (Path::from(device_path(number)),),
        );
        state.channel.send(question).unwrap();
        state.log.clear();
        drop(state);
        self.expect(&["answered"]);
        self.state().agent_answer.take().unwrap()
    }
}

/// Fails once the test or its bus has gone.
fn serve(state: &Weak<Mutex<State>>) -> Result<(), &'static str> {
    std::thread::sleep(Duration::from_millis(1));
    let state = state.upgrade().ok_or("the test has ended")?;
    let mut state = state.lock().or(Err("the test has failed"))?;
    state.channel.read_write(Some(Duration::ZERO)).or(Err("the bus has closed"))?;
    while let Some(message) = state.channel.pop_message() {
        match message.msg_type() {
            MessageType::MethodCall => {
                let answer = state.answer(&message);
                let error = |name: &str| message.error(&name.into(), c"as the test asked");
                state.channel.send(answer.unwrap_or_else(error)).or(Err("the bus has closed"))?;
            }
            MessageType::Signal => {}
            answer => {
                state.agent_answer = Some(answer == MessageType::MethodReturn);
                state.log.push("answered".into());
            }
        }
    }
    Ok(())
}

impl State {
    pub fn set(&mut self, path: &str, property: &str, value: impl RefArg + 'static) {
        self.objects.entry(path.into()).or_default().insert(property.into(), Box::new(value));
    }

    fn answer(&mut self, call: &Message) -> Result<Message, &'static str> {
        let path = call.path().unwrap().to_string();
        let method = call.member().unwrap().to_string();
        let done = call.method_return();
        match method.as_str() {
            "GetManagedObjects" => {
                let object = |path: &String| {
                    (Path::from(path.clone()), HashMap::from([(interface(path), PropMap::new())]))
                };
                return Ok(done.append1(self.objects.keys().map(object).collect::<HashMap<_, _>>()));
            }
            "Get" => {
                let properties = self.objects.get(&path).ok_or("org.freedesktop.DBus.Error.UnknownObject")?;
                let value = properties
                    .get(call.read2::<&str, &str>().unwrap().1)
                    .ok_or("org.freedesktop.DBus.Error.InvalidArgs")?;
                return Ok(done.append1(Variant(value.box_clone())));
            }
            "Set" => {
                let (_, property, Variant(value)) = call.read3::<&str, &str, Variant<bool>>().unwrap();
                self.log.push(format!("{property}={}", u8::from(value)));
                self.set(&path, property, value);
                return Ok(done);
            }
            "RegisterAgent" => {
                self.agent =
                    Some((call.sender().unwrap().to_string(), call.read1::<Path>().unwrap().into_static()))
            }
            "Pair" => self.refusal.map_or(Ok(()), Err).map(|()| self.set(&path, "Paired", true))?,
            "Connect" => self.set(&path, "Connected", true),
            "RemoveDevice" => drop(self.objects.remove(&call.read1::<Path>().unwrap().to_string())),
            _ => {}
        }
        self.log.push(method);
        Ok(done)
    }
}
