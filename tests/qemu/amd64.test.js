// The package on a PC with a display, a sound card and, later, a USB keyboard. Run by scripts/test-in-qemu.

import assert from "node:assert/strict";
import { generateKeyPairSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { bootPc, eventually } from "./guest.js";

const CONFIG = "/etc/mindcade/config.toml";
/** Each pad's key and pitch, and its centre in the TV's 320×180 picture. */
const PADS = [
  ["up", 415, 160, 36],
  ["right", 310, 214, 90],
  ["left", 252, 106, 90],
  ["down", 209, 160, 144],
];

let pc;
before(async () => {
  pc =
    await bootPc(`-device VGA,xres=1280,yres=720 -device qemu-xhci -device intel-hda -device hda-output,audiodev=tape
    -audiodev wav,id=tape,path=target/qemu/amd64/sound.wav`);
});
after(() => pc.kill());

async function press(...keys) {
  for (const chord of keys) {
    await pc.monitor("send-key", { keys: chord.split("+").map((data) => ({ type: "qcode", data })) });
    await sleep(300);
  }
}

const shoot = (name) => pc.monitor("screendump", { filename: `${pc.work}/${name}.png`, format: "png" });

/** A function that gives the TV's colour at a point of the picture, before its enlargement. */
async function look() {
  await pc.monitor("screendump", { filename: `${pc.work}/screen.ppm` });
  const file = readFileSync(`${pc.work}/screen.ppm`);
  const [, width, height] = file.toString("latin1", 0, 20).split(/\s/).map(Number);
  const [pixels, scale] = [
    file.subarray(-3 * width * height),
    Math.floor(Math.min(width / 320, height / 180)),
  ];
  const [left, top] = [(width - 320 * scale) >> 1, (height - 180 * scale) >> 1];
  return (x, y) => [...pixels.subarray(3 * (width * (top + scale * y) + left + scale * x)).subarray(0, 3)];
}

/** The terminal is black in that corner. */
const showsConsole = async () => (await look())(2, 177).some(Boolean);
/** The greatest amplitude at one frequency, in any fifth of a second of a stereo recording. */
function loudest(tape, hertz) {
  const [rate, length] = [44_100, 8820];
  const amplitudes = [];
  for (let start = 44; start + 4 * length <= tape.length; start += length) {
    let [real, imaginary] = [0, 0];
    for (let place = 0; place < length; place++) {
      const [sample, angle] = [tape.readInt16LE(start + 4 * place), (2 * Math.PI * hertz * place) / rate];
      real += sample * Math.cos(angle);
      imaginary += sample * Math.sin(angle);
    }
    amplitudes.push((2 * Math.hypot(real, imaginary)) / length);
  }
  return Math.max(...amplitudes);
}

const property = (name) => pc.run(`systemctl show mindcade --value -p ${name}`);

test("installed on a PC, it runs unprivileged and touches no device", async () => {
  await pc.run("dpkg -i /root/mindcade.deb");
  await pc.status(/is running/);
  const pid = await property("MainPID");
  assert.equal(await pc.run(`stat -c %U /proc/${pid}`), "mindcade");
  assert.doesNotMatch(await pc.run(`ls -l /proc/${pid}/fd`), /\/dev\/(?!null)/);
  assert.equal(await showsConsole(), false);
  console.log((await pc.run("systemd-analyze security --threshold=30 mindcade")).split("\n").at(-1));
});

test("asked to, it takes the TV, and a keyboard plugged in later plays a game on it", async () => {
  await pc.run(
    `sed -i '/^\\[\\(tv\\|keyboard\\|speaker\\|power\\)\\]/a enabled = true' ${CONFIG} && systemctl reload mindcade`,
  );
  await pc.status(/keyboard +none[^]*speaker +card[^]*tv +showing at 1280×720/);
  await pc.monitor("device_add", { driver: "usb-kbd", id: "keys" });
  await pc.status(/keyboard +QEMU/);
  await shoot("home");
  await press("right", "ret", "ret", "up", "ret", "shift+z", "o", "e", "ret", "ret", "a");
  const [key, pitch] = await eventually(
    "a pad lights",
    async () => {
      const at = await look();
      return PADS.find(([, , x, y]) => Math.min(...at(x, y)) > 110);
    },
    20,
  );
  await shoot("playing");
  await sleep(800);
  await press(key);
  const [result] = await eventually("a time-out", async () => {
    const scores = JSON.parse(await pc.run("mindcade scores --json"));
    return scores.length > 0 && scores;
  });
  assert.deepEqual(
    [result.player, result.game, result.score, result.source],
    ["Zoe", "memory-blink", 1, "keyboard"],
  );
  await shoot("over");

  const tape = readFileSync(`${pc.work}/sound.wav`);
  const [heard, semitoneUp] = [pitch, 1.06 * pitch].map((hertz) => loudest(tape, hertz));
  assert.ok(heard > 500 && heard > 3 * semitoneUp, `${heard} at ${pitch} Hz, and ${semitoneUp} just above`);
});

test("the TV can be unplugged, and lent to the terminal", async () => {
  for (const [state, status] of [
    ["off", /tv +none/],
    ["on", /tv +showing at/],
  ]) {
    await pc.run(`echo ${state} > /sys/class/drm/card0-Virtual-1/status`);
    await pc.status(status);
  }
  await eventually("the picture returns", showsConsole);
  await press("ctrl+alt+t");
  await eventually("the terminal shows", async () => !(await showsConsole()));
  await press("ctrl+alt+t");
  await eventually("the picture returns", showsConsole);
  assert.equal(await pc.run("journalctl -o cat PART=tv | grep -c 'none is plugged in'"), "1");
  await pc.monitor("device_del", { id: "keys" });
  await pc.status(/keyboard +none/);
});

test("a workbook is read in a child process, inside the service's sandbox", async () => {
  const pieces = readFileSync("src/class_list/samples/merged.xlsx", "base64").match(/.{1,2000}/g);
  for (const piece of pieces) await pc.run(`echo ${piece} | base64 -d >>/root/list.xlsx`);
  const answer = await pc.run("curl -s --data-binary @/root/list.xlsx localhost:8642/api/class-list/read");
  assert.match(answer, /"group":"6 A","school_id":"S-004101"/);
});

test("the service's account can have pins saved in the config, and no other account can", async () => {
  const send = (user, buttons) =>
    pc.attempt(
      `echo '{"buttons": ${buttons}, "leds": [16, null, null, null]}' | runuser -u ${user} -- python3 -c "import socket, sys; s = socket.socket(socket.AF_UNIX); s.connect('/run/mindcade-wiring.socket'); s.send(sys.stdin.buffer.read()); s.shutdown(1); print(s.recv(999).decode())"`,
    );
  const config = () =>
    pc.run("stat -c '%U %a' /etc/mindcade/config.toml && grep -v '^#' /etc/mindcade/config.toml");
  await pc.run("cp -p /etc/mindcade/config.toml /root/before.toml");
  const before = await config();
  assert.match((await send("nobody", "[4, 27, 22, 23, 5, 6, 26]")).output, /Permission denied/);
  assert.match((await send("mindcade", "[3, 27, 22, 23, 5, 6, 26]")).output, /belongs to the I2C bus/);
  assert.equal(await config(), before);
  assert.match((await send("mindcade", "[4, 27, 22, 23, 5, 6, 26]")).output, /^saved/);
  assert.match(await config(), /^root 644[^]*\[buttons\]\s+green = 4[^]*\[leds\]\s+green = 16/);
  await pc.run("cp -p /root/before.toml /etc/mindcade/config.toml");
});

test("the watchdog leaves an idle console alone, and restarts a frozen one", async () => {
  assert.equal(await property("NRestarts"), "0");
  await pc.run(`kill -STOP ${await property("MainPID")}`);
  await eventually("a restart", async () => (await property("NRestarts")) === "1");
  await pc.status(/tv +showing at/);
});

test("set up as the manual says, the Firestore timer uploads from inside its sandbox", async () => {
  const put = (file, text) => pc.run(`echo ${btoa(text)} | base64 -d >${file}`);
  const private_key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
    type: "pkcs8",
    format: "pem",
  });
  const url = "http://127.0.0.1:8080";
  await put(
    "/root/key.json",
    JSON.stringify({
      project_id: "class",
      client_email: "mindcade@class.example",
      token_uri: url,
      private_key,
    }),
  );
  // It says yes to anything: what is sent is held to the API by scripts/check-firestore.
  await put(
    "/root/cloud.py",
    `from http.server import *
class Cloud(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.wfile.write(b'HTTP/1.0 200 OK\\r\\n\\r\\n{"access_token": "yes", "commitTime": "now"}')
HTTPServer(("127.0.0.1", 8080), Cloud).serve_forever()`,
  );
  await pc.run(
    "systemd-run -q python3 /root/cloud.py && install -m 640 -g mindcade /root/key.json /etc/mindcade/firestore.json",
  );
  await pc.run(`sed -i '/^\\[firestore\\]/a credentials = "firestore.json"\\nendpoint = "${url}"' ${CONFIG}`);
  await eventually("the stand-in listens", async () => (await pc.run("ss -ltn")).includes(":8080"));
  await pc.run("mkdir /run/systemd/system/mindcade-firestore.timer.d");
  await put(
    "/run/systemd/system/mindcade-firestore.timer.d/sooner.conf",
    "[Timer]\nOnActiveSec=1\nAccuracySec=1\n",
  );
  await pc.run("systemctl enable --now mindcade-firestore.timer");
  const log = () => pc.run("journalctl -o cat -u mindcade-firestore");
  await eventually("the upload ends", async () => /Finished|Failed/.test(await log()));
  assert.match(await log(), /Uploaded 1 document/);
});

test("upgrading and removing keep the scores and the edited config", async () => {
  await pc.run(
    "dpkg-deb -R /root/mindcade.deb /tmp/next && sed -i 's/^Version: .*/&+1/' /tmp/next/DEBIAN/control",
  );
  await pc.run("dpkg-deb -Znone -b /tmp/next /tmp/next.deb && dpkg -i /tmp/next.deb");
  await pc.status(/tv +showing at/);
  await pc.run("dpkg -r mindcade && ! systemctl is-active mindcade && dpkg -i /root/mindcade.deb");
  await pc.status(/tv +showing at/);
  assert.match(await pc.run("mindcade scores"), /memory-blink .* 1 +Zoe/);
});

test("holding Esc switches the machine off", { timeout: 180_000 }, async () => {
  await pc.monitor("device_add", { driver: "usb-kbd", id: "keys" });
  await pc.status(/keyboard +QEMU/);
  await pc.monitor("send-key", { keys: [{ type: "qcode", data: "esc" }], "hold-time": 5000 });
  await sleep(2200);
  await shoot("switching-off");
  assert.deepEqual(await pc.exited, [0, null]);
});
