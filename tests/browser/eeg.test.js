// The EEG page, with recordings in a headset's place.

import assert from "node:assert/strict";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { card, pressUnderMore, sees, until } from "./actions.js";
import { open } from "./support.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");
const SIMON_MARKER = 11;

/** The left ear's electrode is not touching. */
function recording(alpha) {
  let seed = alpha;
  const noise = () => 14 * ((seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5);
  const row = (_, at) =>
    [at / 256, 0, ...[0.25, 0.26, 0.27].map((step) => alpha * Math.sin(step * at) + noise())].join();
  return ["timestamps,TP9,AF7,AF8,TP10", ...Array.from({ length: 30 * 256 }, row)].join("\n");
}

test("on a phone a headset is plotted, re-centred and recorded, until its player is deleted", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "mindcade-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [rest, sums] = [12, 3].map((alpha) => join(folder, `${alpha}.csv`));
  [
    [rest, 12],
    [sums, 3],
  ].forEach(([file, alpha]) => writeFileSync(file, recording(alpha)));
  const config = `headset.replay = ["${rest}", "${sums}"]\nbluetooth.enabled = false`;
  const {
    page,
    run,
    shoot,
    folder: data,
  } = await open(t, { config, players: ["Ada"], viewport: { width: 390, height: 800 } });
  run("eeg", "train", "--neutral", rest, "--attention", sums, "--out", join(data, "eeg/1/replay.model"));
  const press = (name) => page.getByRole("button", { name }).click();
  const record = page.getByLabel("Record this player");
  const shows = (selector, hasText) => page.locator(selector, { hasText }).waitFor();

  await pressUnderMore(page, "#show-devices");
  await shows("#known .connected", "EEG file");
  await page.click("#search");
  await shows("#advice.bad", "turned off in the config");
  await shoot("devices-phone");
  await page.keyboard.press("Escape");
  await page.addInitScript(() => delete Navigator.prototype.wakeLock);
  await pressUnderMore(page, "#show-scope");
  const isKeptAwake = () => page.locator("#keep-awake").evaluate((video) => !video.paused);

  await shows("#attention", /^not calibrated/);
  assert.ok(await record.isDisabled(), "a guest cannot be recorded");
  await page.getByLabel("Who is wearing it").selectOption("Ada");
  await shows("#calibration", "on 3 of 4 electrodes");
  await shows("#contacts .bad", "left ear: flat, not in use");
  await record.check();
  await press("Calibrate");
  await press("Keep");
  await shows("#calibration", "on 3 of 4 electrodes");
  await press("Calibrate");
  await page
    .getByRole("dialog", { name: "Replace Ada's calibration?" })
    .getByRole("button", { name: "Replace" })
    .click();
  await shows("#calibration", "Relax");
  assert.ok(await isKeptAwake());
  await press("Cancel");
  await press("Rest 15 s");
  await shows("#calibration [role=timer]", /^1[0-3]$/);
  await shoot("eeg-rest", true);
  await shows("#calibration", "suits how the headset sits");
  await shows("#attention", /^attention/);
  assert.equal(await isKeptAwake(), false);
  assert.deepEqual(
    [await page.locator("#traces polyline").count(), await page.locator("#bands progress").count()],
    [4, 4],
  );
  const brightest = await page.locator("#spectrogram canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width - 30, 0, 1, canvas.height);
    const rows = Array.from({ length: canvas.height }, (_, row) => data[4 * row] + data[4 * row + 1]);
    return canvas.height - rows.indexOf(Math.max(...rows));
  });
  assert.ok([10, 11].includes(brightest), `alpha is at ${brightest} Hz`);

  // A page that hears nothing for two seconds shows a gap of that length.
  const strokes = async () => (await page.getAttribute("#attention path", "d")).split("M").length;
  const strokesBefore = await strokes();
  await page.evaluate(() => {
    for (const end = performance.now() + 2000; performance.now() < end;);
  });
  await until("a break in the line", async () => (await strokes()) > strokesBefore);
  const gapColumns = await page.locator("#spectrogram canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width - 30, 0, 30, 1);
    return data.filter((red, at) => at % 4 === 0 && red === 0x6b && data[at + 1] === 0x4d).length;
  });
  assert.ok(gapColumns >= 7, `the gap has ${gapColumns} columns`);
  await shoot("eeg-gap", true);

  for (const [form, start] of [
    ["CSV", /^timestamps,TP9,AF7,AF8,TP10,Right AUX,Marker0\n[^]*,3\n/],
    ["EDF", /^0 {7}X X X X[^]*calibration\/end/],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(form)]);
    assert.equal(download.suggestedFilename(), `recording-0001.${form.toLowerCase()}`);
    assert.match(readFileSync(await download.path(), "latin1"), start);
  }
  await page.evaluate(AXE);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id }) => id),
    [],
  );
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await shoot("eeg-phone", true);
  await page.setViewportSize({ width: 1280, height: 800 });
  await shoot("eeg-desktop", true);

  const [file] = run("eeg", "recordings").split("  ");
  assert.match(run("eeg", "classify", "--player", "ada", "--baseline", rest, sums), /,attention,\d+\n$/);
  run("players", "remove", "Ada", "--yes");
  await page.locator("[type=checkbox]:disabled").waitFor();
  await shows("section", "None yet");
  assert.ok(!existsSync(file));
});

/** A recording as the console writes it, of 90 s in which Simon is begun. Repeating its middle only makes it larger. */
function keepRecording(folder, minBytes = 0) {
  const noon = Date.UTC(2026, 2, 5, 12) / 1000;
  const row = (second, marker) =>
    `${(noon + second).toFixed(3)},12.207,-31.250,8.789,20.020,0.000,${marker}\n`;
  const file = join(folder, "eeg/1/recording-0001.csv");
  mkdirSync(join(folder, "eeg/1"), { recursive: true });
  writeFileSync(file, `timestamps,TP9,AF7,AF8,TP10,Right AUX,Marker0\n${row(0, 0)}${row(1, SIMON_MARKER)}`);
  const middle = Buffer.from(row(45, 0).repeat(100_000));
  while (statSync(file).size < minBytes) appendFileSync(file, middle);
  appendFileSync(file, row(90, 0));
  return file;
}

test("with no headset, recordings are found from the Play page, with their date, length and game", async (t) => {
  const { page, folder, shoot } = await open(t, { players: ["Ada"], timezoneId: "UTC" });
  keepRecording(folder);
  await pressUnderMore(page, "#show-scope");
  await sees(page, "There is no headset");
  await card(page, "Recordings").getByText("#1 · 1 min 30 s · 0 MB · Simon").waitFor();
  assert.match(await card(page, "Recordings").innerText(), /Ada: Mar 5, 2026, 12:00\sPM/);
  await shoot("eeg-recordings");
});

test("a recording of 500 MB downloads while the daemon's memory stays flat", async (t) => {
  const { page, url, folder, peakMemory } = await open(t, { players: ["Ada"], path: "progress#players" });
  await sees(page, "1 player");
  const file = keepRecording(folder, 500e6);
  const before = peakMemory();
  await page.goto(`${url}eeg`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "CSV" }).click(),
  ]);
  assert.equal(statSync(await download.path()).size, statSync(file).size);
  const growth = peakMemory() - before;
  t.diagnostic(`the daemon's peak memory grew by ${(growth / 1e6).toFixed(1)} MB`);
  assert.ok(growth < 30e6);
});
