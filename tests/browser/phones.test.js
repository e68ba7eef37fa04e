// What phones do to a page on a home network: they go to sleep, and Safari's Private Relay blocks its socket.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, isWithinItsWidth, says, sees, startGame, until } from "./actions.js";
import { PHONE } from "./fixtures.js";
import { open } from "./support.js";

async function leaveGame(page) {
  await page.keyboard.press("Escape");
  await says(page, "Resume");
  await choose(page, "Leave");
}

test("a secure page holds a wake lock in a game, and not in the menus", async (t) => {
  const { page, url } = await open(t, { path: "icon.svg" });
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  await page.goto(url.href);
  await says(page, "Simon");
  assert.equal(await page.evaluate(() => window.locks), 0);
  await startGame(page, "Simon");
  await page.waitForFunction(() => window.locks === 1);
  await leaveGame(page);
  await page.waitForFunction(() => window.locks === 0);
});

for (const [vendor, isMuted] of [
  ["Google Inc.", true],
  ["Apple Computer, Inc.", false],
]) {
  test(`with no wake lock, a browser by ${vendor} plays the kind of video that keeps it awake`, async (t) => {
    const { page, url } = await open(t, { path: "icon.svg" });
    await page.addInitScript((vendor) => {
      delete Navigator.prototype.wakeLock;
      Object.defineProperty(navigator, "vendor", { value: vendor });
    }, vendor);
    await page.goto(url.href);
    await says(page, "Simon");
    const video = () =>
      page.locator("#keep-awake").evaluate(({ paused, muted, loop, videoWidth, srcObject }) => ({
        isPlaying: !paused && videoWidth > 0,
        traits: { muted, loop, soundTracks: srcObject.getAudioTracks().length },
      }));
    assert.equal((await video()).isPlaying, false);
    await startGame(page, "Simon");
    await until("the video plays", async () => (await video()).isPlaying);
    assert.deepEqual((await video()).traits, { muted: isMuted, loop: false, soundTracks: isMuted ? 0 : 1 });
    await leaveGame(page);
    await until("the video stops", async () => !(await video()).isPlaying);
  });
}

test("a page whose socket never opens says why, and offers the console's name with the code", async (t) => {
  const { page, url, shoot } = await open(t, { path: "icon.svg", ...PHONE });
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(window.isLetThrough ? address : address.replace("/ws", "/blocked"));
      }
    };
  });
  await page.goto(`${url}#123456`);
  await sees(page, "Switch off any VPN");

  await page.route("**/local-address", (route) => route.fulfill({ body: "mindcade2.local:8642" }));
  const link = page.getByRole("link", { name: "Open mindcade2.local:8642 instead" });
  assert.equal(await link.getAttribute("href"), "http://mindcade2.local:8642/#123456");
  await sees(page, "Private Relay does that");
  await link.tap({ trial: true });
  assert.ok(await isWithinItsWidth(page));
  await shoot("socket-blocked");

  await page.evaluate(() => (window.isLetThrough = true));
  await link.waitFor({ state: "detached" });
  await says(page, "Simon");
});
