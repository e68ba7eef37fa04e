// The panel, in play.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, goTo } from "./actions.js";
import { open } from "./support.js";

const ARROWS = { green: "ArrowUp", red: "ArrowRight", yellow: "ArrowLeft", blue: "ArrowDown" };
const PITCHES = { green: 415, red: 310, yellow: 252, blue: 209 };

test("Simon is played by key and mouse, heard, saved, and still there after a restart", async (t) => {
  const name = "<img src=x>Zoë";
  const { page, run, says, keys, shoot, stop, restart } = await open(t, { players: [name], view: "panel" });
  const watch = async (round) => {
    await says(`Round ${round} Your turn`);
    return page.evaluate((length) => window.lit.slice(-length), round);
  };
  await says("Simon");
  await choose(page, "Simon", "Options", "Mode: Standard", name);
  await says("Press to start");
  await keys("a");
  const [first] = await watch(1);
  assert.equal(await page.evaluate(() => window.heard.at(-1)), PITCHES[first]);
  await keys(ARROWS[first]);
  const [, second] = await watch(2);
  await page.click(`[data-button="${first}"]`);
  await page.click(`[data-button="${second === "red" ? "blue" : "red"}"]`);
  await says("Saved");
  assert.ok(await page.evaluate(() => window.heard.includes(42)));
  await shoot("desktop");
  const [{ player, game, score, source }] = JSON.parse(run("scores", "--json"));
  assert.deepEqual([player, game, score, source], [name, "simon", 1, "browser"]);

  await page.click("#show-rules");
  assert.match(await page.innerText("details[open]"), /^Simon\s+Watch the pads/);
  await shoot("rules");
  await keys("Escape");

  await stop();
  await page.getByText("Reconnecting").waitFor();
  await restart();
  await says(`Simon ${name}`);
  await choose(page, "Simon", "High scores");
  await says(`1. ${name} 1`);
  assert.equal(await page.locator("main img").count(), 0);
});

test("two thumbs play the duel on a 320 px phone, either way up", async (t) => {
  const phone = {
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
  };
  const { page, says, shoot } = await open(t, { ...phone, view: "panel" });
  const touch = await page.context().newCDPSession(page);
  const tap = async (...buttons) => {
    const boxes = await Promise.all(
      buttons.map((name) => page.locator(`[data-button="${name}"]`).boundingBox()),
    );
    const touchPoints = boxes.map((box, id) => ({ id, x: box.x + box.width / 2, y: box.y + box.height / 2 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  await says("Simon");
  await goTo(page, "N-back");
  for (const button of "p1 p1 p1 p1 p1 p1 p2".split(" ")) await tap(button);
  await says("1-back: ready?");
  await tap("p1", "p2");
  await says("Get set");
  await page.locator('#centre[data-shade="255"]').waitFor();
  for (const [name, width, height] of [
    ["phone", 320, 568],
    ["phone-sideways", 568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await shoot(name);
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    assert.deepEqual(size, [width, height], "nothing scrolls");
  }
});

test("the code is asked for once", async (t) => {
  const { page, run, says, shoot } = await open(t, { config: "[panel]\nrequire_code = true" });
  await page.getByLabel("Code", { exact: true }).fill("12");
  await page.keyboard.press("Enter");
  await page.getByText("That is not the code").waitFor();
  await shoot("code");
  await page.getByLabel("Code", { exact: true }).fill(JSON.parse(run("status", "--json")).daemon.code);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "As a controller" }).click();
  await says("Simon");
  await page.reload();
  await says("Simon");
});

test("a game pauses, and stores nothing, whenever its browser cannot be seen", async (t) => {
  const leavings = {
    "Rules is open": async ({ page }) => {
      await page.click("#show-rules");
      return () => page.keyboard.press("Escape");
    },
    "a link is followed": async ({ page }) => {
      await page.getByRole("link", { name: "Progress" }).click();
      return () => page.getByRole("link", { name: "Play", exact: true }).click();
    },
    "the network goes, and closes nothing": async ({ page }) => {
      await page.evaluate(() => (WebSocket.prototype.send = () => {}));
      return async () => {};
    },
  };
  for (const [name, leave] of Object.entries(leavings)) {
    const opened = await open(t, { players: ["Ada"] });
    const { run, says, keys } = opened;
    await says("Simon");
    await choose(opened.page, "Simon", "Options", "Mode: Standard", "Ada");
    await says("Press to start");
    await keys("a");
    await says("Round 1");
    const comeBack = await leave(opened);
    await comeBack();
    await says("Paused");
    assert.deepEqual(JSON.parse(run("scores", "--json")), [], name);
  }
});

test("the Sound button remembers its mute, and agrees with Settings", async (t) => {
  const { page, says, shoot } = await open(t);
  const shows = (isOn) => page.locator(`#sound[aria-pressed="${isOn}"]`).waitFor();
  await says("Simon");
  await page.click("#sound");
  await page.reload();
  await shows(false);
  const settings = await page.context().newPage();
  await settings.goto(`${page.url()}progress#settings`);
  await settings.getByRole("button", { name: "Unmute" }).click();
  await shows(true);
  await settings.getByLabel("Sound").selectOption("Muted");
  await shows(false);
  await page.click("#sound");
  await page.getByRole("dialog", { name: "The console is muted" }).waitFor();
  await shoot("muted");
  await settings.getByLabel("Sound").selectOption("On");
  await shows(true);
});

test("sound is of the kind that an iPhone plays in silent mode, until it is muted", async (t) => {
  const { page, says, keys } = await open(t);
  await says("Simon");
  // Only Safari has this.
  await page.evaluate(() => (navigator.audioSession = { type: "auto" }));
  const type = () => page.evaluate(() => navigator.audioSession.type);
  await keys("ArrowDown");
  assert.equal(await type(), "playback");
  await page.click("#sound");
  assert.equal(await type(), "ambient");
  await page.click("#sound");
  assert.equal(await type(), "playback");
});

test("the header keeps what a player needs, and groups the rest under More", async (t) => {
  const { page, says, shoot } = await open(t);
  await says("Simon");
  assert.deepEqual(await page.locator("header :is(a, button):visible").allInnerTexts(), [
    "Rules",
    "Sound",
    "More",
    "Progress",
    "",
  ]);
  await page.click("#more");
  await shoot("play-more");
  const group = (name) => page.getByRole("group", { name }).locator(":is(a, button):visible").allInnerTexts();
  assert.deepEqual(await group("This device"), ["Own console or controller…", "Panel", "Workbench"]);
  assert.deepEqual(await group("The room's console"), ["Phones", "Devices", "EEG"]);
});
