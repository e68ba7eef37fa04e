// Virtual headsets over a real bluetoothd, in real time. Run by scripts/test-in-qemu.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pressUnderMore } from "../browser/actions.js";
import { eventually } from "./guest.js";
import { bootWithRadio } from "./radio.js";

let pc, muse;
before(async () => {
  pc = await bootWithRadio();
  await pc.run("mindcade players add Zoë");
  await pc.page.setViewportSize({ width: 1366, height: 860 });
});
after(() => (pc ? pc.stop() : process.exit(1)));

/** On the EEG page, and then back to the console. */
async function switchRecording() {
  const home = pc.page.url();
  await pressUnderMore(pc.page, "#show-scope");
  await Promise.all([
    pc.page.waitForResponse("**/api/devices"),
    pc.page.getByLabel("Record this player").click(),
  ]);
  await pc.page.goto(home);
  await pc.says(/./);
}

/** Starts MindZone, is attentive, drops out, and comes back. */
async function play(headset) {
  await headset("set", "is_attentive", false);
  await pc.go("MindZone");
  await pc.keys("Enter ArrowDown Enter Enter");
  await pc.says("Damage 10");
  await headset("set", "is_attentive", true);
  await pc.says("Damage 50");
  const connections = await pc.run("busctl list | grep -c mindcade");
  await headset("drop");
  await pc.says("Headset lost");
  await headset("wake");
  await pc.says("Damage 50");
  assert.equal(
    await pc.run("busctl list | grep -c mindcade"),
    connections,
    "a reconnection leaves nothing on the bus",
  );
}

async function calibrate(headset) {
  await pc.keys("Enter");
  for (let block = 1; block <= 12; block++) {
    await pc.says(`Block ${block} of 12`);
    await headset("set", "is_attentive", block % 2 === 0);
  }
  await pc.says(/Calibrated\s+Right/);
}

async function openFit() {
  await pc.go("Devices");
  await pc.keys("Enter ArrowDown Enter Enter");
}

test("a Muse is paired from the menu, and a loose electrode is named", async () => {
  muse = await pc.peer("Muse");
  await muse("set", "is_loose", true);
  await muse("wake");
  await pc.go("Devices");
  await pc.keys("Enter Enter");
  await pc.says("> Muse-41D2");
  await pc.keys("Enter");
  await pc.says("is paired");
  await openFit();
  await pc.says(/left ear: loose[^]*Battery 64%[^]*Calibrate \(2 minutes\)/);
  await muse("set", "is_loose", false);
  await pc.says("left ear: good");
});

test("it calibrates, is kept alive, and loses no packet as its counter wraps", async () => {
  await pc.keys("ArrowRight");
  await pc.says("Zoë");
  await switchRecording();
  await calibrate(muse);
  await pc.keys("Enter");
  await pc.says("Packet loss 0%");
  assert.ok((await muse("keep_alives")) >= 10);
});

test("it powers the gun, drops out and recovers, also from silence and from a restart of bluetoothd", async () => {
  await play(muse);
  for (const upset of [
    () => muse("set", "is_streaming", false),
    () => pc.run("systemctl restart bluetooth"),
  ]) {
    await pc.go("MindZone");
    await pc.keys("Enter ArrowDown Enter Enter");
    await pc.says("Damage 50");
    await Promise.all([pc.says("Headset lost"), upset()]);
    await pc.says("Damage 50");
  }
});

test("its recording has the markers, and reads back through the same model", async () => {
  await switchRecording();
  const [file, player] = (await pc.run("mindcade eeg recordings")).split(/ +/);
  assert.equal(player, "Zoë");
  assert.equal(
    await pc.run(`tail -n +2 ${file} | cut -d, -f7 | sort -nu | grep -v ^6 | xargs`),
    "0 1 2 3 10 15 50 51 52",
  );
  const classify = `mindcade eeg classify --model /var/lib/mindcade/eeg/1/*.model ${file}`;
  assert.match(await pc.run(`${classify} >/dev/null`), /% of the signal is missing/, "for the two dropouts");
  const attentive = await pc.run(`${classify} 2>/dev/null | head -n 481 | grep -c attention`);
  assert.ok(attentive > 180 && attentive < 300, `${attentive} of the calibration's 480 windows`);
  await pc.go("Simon");
  await pc.run("mindcade bluetooth forget muse");
  await eventually("it is hung up on", async () => !(await muse("is_connected")));
  await muse("drop");
});

let athena;
test("a Muse that is paired with the service stopped is still known after a minute switched off", async () => {
  athena = await pc.peer("Athena");
  await athena("wake");
  await pc.run("systemctl stop mindcade");
  const verdict = await pc.attempt("mindcade bluetooth pair muse");
  await athena("drop");
  // BlueZ drops a device that it has only seen after 30 s.
  await sleep(60_000);
  await athena("wake");
  await pc.run("systemctl start mindcade");
  assert.match(verdict.output, /Muse-77B0 is paired/);
  await pc.state(athena.address, "connected");
});

test("an Athena is known by its GATT table, and has a model of its own", async () => {
  await openFit();
  await pc.says(/Not calibrated\s+Battery 58%[^]*Calibrate \(2 minutes\)/);
  await calibrate(athena);
  await play(athena);
  await pc.go("Simon");
  await pc.run("mindcade bluetooth forget muse");
  await athena("drop");
});

test("a MindWave plays over RFCOMM, uncalibrated", async () => {
  const mindwave = await pc.peer("MindWave");
  await mindwave("wake");
  await pc.run("mindcade bluetooth pair mindwave");
  await pc.state(mindwave.address, "connected");
  await play(mindwave);
});
