// Gamepads, a phone and a module, against the packaged service. Run by scripts/test-in-qemu.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pressUnderMore, READING_MS } from "../browser/actions.js";
import { eventually } from "./guest.js";
import { bootWithRadio, READ_PHONES, STOP_READING_PHONES } from "./radio.js";

const FACES = { green: "top", red: "right", yellow: "left", blue: "bottom" };

let pc, le, classic, phone;
before(async () => {
  pc = await bootWithRadio();
  [le, classic, phone] = [
    await pc.peer("LeGamepad"),
    await pc.peer("ClassicGamepad"),
    await pc.peer("Phone"),
  ];
  await pc.run("mindcade players add Zoë");
});
after(() => (pc ? pc.stop() : process.exit(1)));

const adapter = (property) =>
  pc.run(`busctl get-property org.bluez /org/bluez/hci0 org.bluez.Adapter1 ${property}`);
const isNow = (property, value) =>
  eventually(`${property} ${value}`, async () => (await adapter(property).catch(String)) === `b ${value}`);
const lastResult = async () => JSON.parse(await pc.run("mindcade scores --json")).at(-1);
const isReadable = (name) => pc.status(new RegExp(`gamepads .*${name}`));

/** Passes some rounds of Simon by the face buttons, fails the next, and returns the stored result. */
async function playSimon(tap, rounds) {
  await pc.go("Simon");
  await tap("bottom", "south", "bottom");
  await pc.says("Who");
  if (!(await pc.page.textContent("#words")).includes("> Zoë")) await tap("south");
  await tap("bottom");
  await pc.page.evaluate(() => {
    window.observer?.disconnect();
    window.observer = new MutationObserver((changes) => {
      for (const { target, oldValue } of changes) {
        // The touch controls' pads light up too, and have no `data-button`.
        const { button, shade } = target.dataset;
        if (button && shade === "255" && oldValue !== "255") window.lit.push(button);
      }
    });
    window.observer.observe(document, {
      subtree: true,
      attributeFilter: ["data-shade"],
      attributeOldValue: true,
    });
    window.lit = [];
  });
  await tap("bottom");
  for (let round = 1; round <= rounds + 1; round++) {
    await pc.says(new RegExp(`Round ${round}\\s+Your turn`));
    const shown = (await pc.page.evaluate(() => window.lit)).slice(-round).map((pad) => FACES[pad]);
    await tap(...(round <= rounds ? shown : [shown[0] === "top" ? "left" : "top"]));
  }
  await pc.says("Saved");
  const { score, source, wireless } = await lastResult();
  return [score, source, wireless];
}

test("a PC's radio is left alone; a console's is unblocked, and welcomes a gamepad but nothing else", async () => {
  assert.doesNotMatch(await pc.run("mindcade status"), /bluetooth/);
  const module = await pc.peer("Module");
  await module("wake");
  await pc.run(
    "rfkill block bluetooth && sed -i '/^\\[bluetooth\\]/a enabled = true' /etc/mindcade/config.toml && systemctl restart mindcade",
  );
  await pc.says("Welcome");
  await pc.shoot("welcome");
  await sleep(3000);
  await le("wake");
  await pc.state(le.address, "connected");
  await isNow("Discovering", false);
  await isNow("Pairable", false);
  await eventually("a battery", async () => (await pc.devices())[0].battery === 73);
  assert.deepEqual(
    (await pc.devices()).map(({ name }) => name),
    ["Couch Pad LE"],
  );
  await module("drop");
  pc.module = module;
});

test("it plays Simon with its face buttons", async () => {
  await isReadable("Couch Pad LE");
  assert.deepEqual(await playSimon((...keys) => le("tap", ...keys), 4), [4, "gamepad", true]);
});

test("outside a window, a pad cannot pair itself", async () => {
  await assert.rejects(classic("wake", pc.address));
  await classic("drop");
  assert.equal((await pc.devices()).length, 1);
});

test("one pad pairs another from the couch", async () => {
  await pc.go("Devices");
  await classic("offer");
  await le("tap", "bottom", "bottom");
  await pc.says("> Couch Pad Classic");
  await le("tap", "bottom");
  await pc.says("Couch Pad Classic is ready");
  await classic("offer", false);
  await isReadable("Couch Pad Classic");
  assert.deepEqual(await playSimon((...keys) => classic("tap", ...keys), 2), [2, "gamepad", true]);
});

for (const [name, pad, wake] of [
  ["LE", () => le, () => le("wake")],
  ["Classic", () => classic, () => classic("wake", pc.address)],
]) {
  /** bluetoothd turns away a call that overtakes the news of its link, and a pad then calls again. */
  const call = () =>
    eventually("the pad calls", () =>
      wake().then(
        () => true,
        () => pad()("drop"),
      ),
    );

  /** A pad's first reports can come before its node is open, so it presses until it is heard. */
  const resume = () =>
    eventually(
      "play resumes",
      async () => {
        if (await pad()("is_connected")) await pad()("tap", "right");
        return pc.says("Higher", 700).then(
          () => true,
          () => false,
        );
      },
      0,
    );

  test(`the ${name} pad drops, pauses its game and returns, twenty times running`, async () => {
    if (!(await pad()("is_connected"))) await wake();
    await pc.go("N-back");
    await pc.keys("Enter ArrowDown Enter Enter Enter");
    await pc.says("Player 1 begins");
    await resume();
    for (let time = 0; time < 20; time++) {
      await pc.says("Higher");
      await pad()("drop");
      await pc.says("Controller lost");
      await call();
      await resume();
    }
  });

  test(`the ${name} pad returns after bluetoothd is restarted, and after it is killed`, async () => {
    for (const restart of [
      "systemctl restart bluetooth",
      "systemctl kill -s KILL bluetooth; sleep 2; systemctl start bluetooth",
    ]) {
      await pc.run(restart);
      await pad()("drop");
      await pc.says("Controller lost");
      await isNow("Powered", true);
      await call();
      await resume();
      await isNow("Pairable", false);
    }
  });
}

test("a game refuses a search, and ends one", async () => {
  assert.match((await pc.attempt("mindcade bluetooth scan")).output, /Pause it or finish it first/);
  await pc.keys("Escape");
  await pressUnderMore(pc.page, "#show-devices");
  await pc.page.click("#search");
  await isNow("Discovering", true);
  await classic("tap", "start");
  await isNow("Discovering", false);
  await pc.page.click("#devices form button");
});

test("a pad with stale keys is paired again from the browser; the command line forgets and pairs", async () => {
  await pc.go("Simon");
  await le("wake");
  await pressUnderMore(pc.page, "#show-devices");
  await pc.page.getByLabel("Pair again: Couch Pad LE").click();
  await pc.page.getByText("Couch Pad LE is ready").waitFor();
  await pc.shoot("devices");
  await pc.page.click("#devices form button");

  assert.match(
    (await pc.attempt("mindcade bluetooth forget couch")).output,
    /could be .* or .*; give its address/,
  );
  assert.match(await pc.run("mindcade bluetooth forget classic"), /is forgotten/);
  await eventually("it is hung up on", async () => !(await classic("is_connected")));
  await classic("offer");
  assert.match(await pc.run("mindcade bluetooth scan --seconds 15"), /gamepad +found +Couch Pad Classic/);
  assert.match(await pc.run("mindcade bluetooth pair"), /Couch Pad Classic is ready/);
  await classic("offer", false);
});

async function searchForPhone() {
  await pc.go("Devices");
  await pc.keys("Enter Enter");
  await pc.says("Searching");
  await eventually("it advertises", async () =>
    /y 1/.test(
      (
        await pc.attempt(
          "busctl get-property org.bluez /org/bluez/hci0 org.bluez.LEAdvertisingManager1 ActiveInstances",
        )
      ).output,
    ),
  );
}

/** The console stops advertising for a moment whenever it calls a pad. */
const callAsPhone = (how) =>
  eventually("the phone connects", () =>
    phone(how, pc.address).then(
      () => true,
      () => phone("drop"),
    ),
  );

async function reconfigureBluez(command) {
  await pc.run(`${command} && systemctl restart bluetooth`);
  await isNow("Powered", true);
}

test("where BlueZ still reads phones, an iPhone is dropped and the console says why", async (t) => {
  await reconfigureBluez(READ_PHONES);
  t.after(() => reconfigureBluez(STOP_READING_PHONES));
  await searchForPhone();
  await callAsPhone("approach");
  await eventually("it is dropped", async () => !(await phone("is_connected")));
  assert.ok((await phone("pairing_requests")) > 0);
  await pc.says("iPhone");
  await pc.shoot("iphone");
});

test("a phone controls nothing until it is accepted, keeps its link for a minute, and cannot bond by itself", async () => {
  await searchForPhone();
  await callAsPhone("wake");
  await phone("send", "bt2");
  await pc.says("Let it play?");
  await phone("send", "bt2bt4");
  await sleep(1500);
  await pc.says("> No");
  await pc.keys("ArrowRight Enter");
  await pc.says("is ready");
  await sleep(60_000);
  assert.ok(await phone("is_connected"));
  assert.equal(await phone("pairing_requests"), 0);
  await pc.go("BrainStation");
  await phone("send", "\xff!B", "!B1", "1:!B10;bt", "4", "xxbt4bt4");
  await pc.says("Human Jump");
  await phone("send", "gmo");
  await pc.says("Saved");
  await phone("send", "gms", "bt1");
  await assert.rejects(phone("bond"));
  await phone("drop");
  await pc.says("Controller lost");
  await phone("wake", pc.address);
  await sleep(READING_MS);
  await phone("send", "!B219", "bt1gmo");
  await pc.says("Saved");
  const { source, wireless } = await lastResult();
  assert.deepEqual([source, wireless], ["phone", true]);
  await phone("drop");
});

test("an HM-10 is paired with the service stopped, and then called whenever it is there", async () => {
  const { module } = pc;
  await module("wake");
  await pc.run("systemctl stop mindcade");
  assert.match(await pc.run("mindcade bluetooth pair hmsoft"), /HMSoft is ready/);
  await pc.run("systemctl start mindcade");
  for (const upset of [() => {}, () => module("drop"), () => pc.run("systemctl restart bluetooth")]) {
    await upset();
    await module("wake");
    await pc.state(module.address, "connected");
    await pc.go("Simon");
    await eventually("it is heard", async () => {
      await module("send", "tb", "b", "t2");
      return pc.says("MemoryBlink", 1500).then(
        () => true,
        () => false,
      );
    });
  }
  await pc.run("mindcade bluetooth forget hmsoft");
  await module("drop");
});

const tap = (...keys) => pc.run(`echo ${keys.join(" ")} >/tmp/pad`);

async function startPad(script, name) {
  await pc.attempt("systemctl stop pad; systemctl reset-failed pad");
  await pc.run(
    `rm -f /tmp/pad; mkfifo /tmp/pad; systemd-run -u pad -E PYTHONPATH=/root/python sh -c 'python3 /root/${script} <>/tmp/pad'`,
  );
  await isReadable(name);
}

/** From Simon's tile: points with the D-pad and the stick, plays, and is pulled out of the next game. */
async function playAndUnplug(isWireless) {
  await tap("east", "lean-east");
  await pc.says("N-back");
  assert.deepEqual(await playSimon(tap, 3), [3, "gamepad", isWireless]);
  await sleep(1000);
  await tap("bottom");
  await pc.says("Round 1");
  await pc.run("systemctl stop pad");
  await pc.says("Controller lost");
}

for (const family of [
  "Xbox",
  "Switch",
  "8BitDo-SN30",
  "8BitDo-Ultimate",
  "Left-Joy-Con",
  "Right-Joy-Con",
  "Unknown",
]) {
  test(`${family}: its codes play, and its game pauses when it is pulled out`, async () => {
    const plug = () => startPad(`uinput.py ${family}`, `${family} pad`);
    await pc.go("Simon");
    await plug();
    if (family === "Unknown") {
      await tap("top", "north", "east", "south", "west");
      await pc.says("bottom button");
      await tap("bottom", "right", "left", "top", "start");
      await pc.says("Simon");
      await pc.run("systemctl stop pad; systemctl restart mindcade");
      await pc.go("Simon");
      await plug();
    }
    await playAndUnplug(false);
  });
}

for (const model of [
  "PS4ControllerUSB",
  "PS4ControllerBluetooth",
  "PS5ControllerUSB",
  "PS5ControllerBluetooth",
]) {
  test(`${model}: under the kernel's driver it is one pad, whose motion and touchpad press nothing`, async () => {
    await pc.go("Simon");
    await startPad(`uhid.py ${model}`, "Wireless");
    const hid = "/sys/bus/hid/drivers/playstation/*:054C:*";
    await eventually(
      "three nodes",
      async () => (await pc.attempt(`ls -d ${hid}/input/*/event* | wc -l`)).output === "3",
    );
    assert.match(
      await pc.run(`cat ${hid}/input/*/name`),
      /Motion Sensors[^]*Touchpad|Touchpad[^]*Motion Sensors/,
    );
    // Long enough for the daemon to have looked at each node.
    await sleep(2000);
    await tap("fidget", "east");
    await pc.says("MemoryBlink");
    await tap("west");
    await pc.says("Simon");
    const listed = async () => (await pc.devices()).filter(({ name }) => name.includes("Wireless"));
    assert.equal((await listed()).length, 1);
    // The driver gives the middle of the pad's step of ten.
    await eventually("its battery", async () => (await listed())[0].battery === 65, 2000);
    await playAndUnplug(model.endsWith("Bluetooth"));
  });
}
