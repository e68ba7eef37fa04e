// What each page does when its link goes quiet or drops.

import assert from "node:assert/strict";
import { test } from "node:test";
import { press, pressUnderMore, says, sees, until } from "./actions.js";
import { startProxy } from "./proxy.js";
import { open } from "./support.js";

/** Five seconds of silence, and a little for a busy machine. */
const NOTICED_WITHIN_MS = 6500;

test("every page says soon that its link is lost, never while it is only idle, and recovers", async (t) => {
  const { url, newDevice, run } = await open(t, { path: "icon.svg" });
  const link = await startProxy(t, url, 0);
  const [play, bench, players, eeg] = await Promise.all(
    ["", "", "progress#players", "eeg"].map((path) => newDevice(link.reach(path))),
  );
  await pressUnderMore(bench, "#show-workbench");
  await Promise.all([
    says(play, "Simon"),
    sees(bench, "No mistakes"),
    sees(players, "No players yet"),
    sees(eeg, "There is no headset"),
  ]);
  const notices = [
    play.locator("#link"),
    bench.locator("#verdict"),
    players.locator("#link-lost"),
    eeg.locator("#link-lost"),
  ].map((place) => place.filter({ hasText: "Reconnecting" }));
  await assert.rejects(Promise.any(notices.map((notice) => notice.waitFor({ timeout: NOTICED_WITHIN_MS }))));

  link.stall();
  await Promise.all(notices.map((notice) => notice.waitFor({ timeout: NOTICED_WITHIN_MS })));
  run("players", "add", "Ada");
  link.resume();
  await Promise.all(notices.map((notice) => notice.waitFor({ state: "detached" })));
  await sees(players, "1 player");
});

test("a read that is never answered is given up and repeated, and a change that is lost says so", async (t) => {
  const { page, url } = await open(t, { path: "icon.svg", players: ["Ada"] });
  await page.clock.install();
  let isAnswering = false;
  await page.route("**/api/roster", (route) => isAnswering && route.continue());
  await Promise.all([page.waitForRequest("**/api/roster"), page.goto(`${url}progress#players`)]);
  await sees(page, "Loading");
  isAnswering = true;
  await page.clock.runFor(12_000);
  await sees(page, "1 player");

  await page.route("**/api/players", (route) => route.abort());
  await page.getByLabel("New player's name").fill("Ben");
  await press(page, "Add");
  await sees(page, "The link to the console dropped");
  assert.equal(await page.getByLabel("New player's name").inputValue(), "Ben");
});

test("a page that loses one of its scripts loads again", async (t) => {
  const { page, url } = await open(t, { path: "icon.svg" });
  await page.route("**/admin/roster.js", (route) => route.abort(), { times: 1 });
  await page.goto(`${url}progress`);
  await sees(page, "No results yet");
});

test("no page offers a control before it has its words and can answer it", async (t) => {
  const { page, url } = await open(t, { path: "icon.svg" });
  const controls = page.locator("a, button, input, select").filter({ visible: true });
  for (const path of ["progress", "eeg", ""]) {
    const held = [];
    await page.route("**/catalogues?*", (route) => held.push(route), { times: 1 });
    await page.goto(url.href + path);
    const route = await until("the request for the words", () => held[0]);
    assert.equal(await controls.count(), 0, `/${path}`);
    await route.continue();
    await controls.first().waitFor();
  }
  await pressUnderMore(page, "#show-choice");
  await page.getByRole("button", { name: "On my own" }).waitFor();
});
