// The Settings page, and the lock.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  api,
  card,
  choosePin,
  chooseFile,
  downloaded,
  givePin,
  PIN,
  playAs,
  press,
  pressUnderMore,
  says,
  sees,
  unlock,
  until,
} from "./actions.js";
import { lose, PHONE, school } from "./fixtures.js";
import { startProxy } from "./proxy.js";
import { open } from "./support.js";

test("behind the code, the PIN guards settings, deleting and backups, and a backup restores", async (t) => {
  const prepare = ({ sim }) => sim([...lose("memory-blink", "Ada"), ...lose("memory-blink", "Ben")]);
  const { page, folder, run, says, shoot } = await open(t, {
    path: "progress#settings",
    config: "panel.require_code = true",
    prepare,
  });
  await page
    .getByLabel("Code", { exact: true })
    .fill(readFileSync(join(folder, "panel-code"), "utf8").trim());
  await press(page, "Join");
  await press(page, "Set a PIN");
  await choosePin(page, "2091");
  await press(page, "Lock");
  await sees(page, "The PIN guards this");

  await page.getByLabel("Sound").selectOption("Muted");
  await givePin(page, "0000");
  await sees(page, "That is not the PIN");
  await shoot("pin");
  await press(page, "Cancel");
  await sees(page, "nothing was changed");
  assert.equal(await page.getByLabel("Sound").inputValue(), "on");

  await page.getByLabel("Sound").selectOption("Muted");
  await givePin(page, "2091");
  await sees(page, "No sound at all");
  const [backup, before] = [await downloaded(page, "Download a backup"), run("scores", "--json")];
  run("players", "remove", "Ada", "--yes");
  await chooseFile(page, "Restore from a file…", "cut.mindcade", backup.subarray(0, -9));
  await sees(page, "cut short");
  await chooseFile(page, "Restore from a file…", "whole.mindcade", backup);
  await sees(page, "holds 2 players");
  await shoot("restore");
  await press(page, "Restore");
  await sees(page, "before-restore-0001");
  assert.equal(run("scores", "--json"), before);
  await shoot("settings");
  await page.setViewportSize(PHONE.viewport);
  await shoot("settings-phone", true);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await says("Muted");
});

test("the page speaks the language that is chosen on it", async (t) => {
  const { page } = await open(t, { path: "progress#settings" });
  await page.getByLabel("Language").selectOption("Deutsch");
  await page.getByRole("link", { name: "Einstellungen" }).waitFor();
  await page.getByRole("heading", { name: "Sicherungen" }).waitFor();
});

test("a lock takes every name off the page, open dialogs too, even when the console cannot be heard", async (t) => {
  const { page, url } = await open(t, {
    prepare: school(["Ada King,Oak,R1"], lose("memory-blink", "Ada King")),
  });
  const link = await startProxy(t, url, 0);
  await page.clock.install();
  await page.goto(link.reach("progress#class"));
  const isWiped = () =>
    page.waitForFunction(
      () => !/Ada|Oak|R1/.test(document.body.textContent) && !document.querySelector("dialog"),
    );

  await unlock(page);
  await sees(page, "Ada King");
  await page.route("**/api/lock", (route) => route.abort(), { times: 1 });
  await press(page, "Lock");
  await isWiped();
  await sees(page, "The PIN guards this");

  await page.getByRole("link", { name: "Players" }).click();
  await unlock(page);
  await press(page, "Edit Ada King");
  await page.getByRole("dialog").waitFor();
  await api(page, "POST", "api/lock");
  await isWiped();

  await unlock(page);
  await sees(page, "Ada King");
  link.stall();
  await page.clock.fastForward("00:06");
  await sees(page, "The link to the console is lost");
  await sees(page, "Ada King");
  await page.clock.fastForward("05:00");
  await isWiped();
});

test("a reload stays unlocked, and leaving for the Play page locks", async (t) => {
  const { page, url, newDevice } = await open(t, {
    path: "progress#players",
    prepare: school(["Ada King,Oak,R1"]),
  });
  const leaver = await newDevice(`${url}progress`);
  const isUnlocked = (device) =>
    device.evaluate(() =>
      fetch("api/session")
        .then((answer) => answer.json())
        .then((session) => session.is_unlocked),
    );
  await Promise.all([unlock(page), unlock(leaver)]);
  await page.reload();
  await sees(page, "Ada King");
  await leaver.getByRole("link", { name: "Play", exact: true }).click();
  // The reload came first, so it would have locked first.
  await until("the leaver locked", async () => !(await isUnlocked(leaver).catch(() => true)));
  assert.ok(await isUnlocked(page));
});

test("the EEG page and the Devices dialog wait for the PIN, and the dialog locks again as it closes", async (t) => {
  const { page, url } = await open(t, {
    config: "bluetooth.enabled = false",
    prepare: ({ run }) => run("pin", "set", PIN),
  });
  await pressUnderMore(page, "#show-devices");
  await page.click("#search");
  await givePin(page);
  await page.locator("#advice.bad", { hasText: "turned off in the config" }).waitFor();
  await Promise.all([page.waitForResponse("**/api/lock"), press(page, "Close")]);

  await page.goto(`${url}eeg`);
  await card(page, "Recordings").getByText("The PIN guards this").waitFor();
  await press(page, "Enter the PIN");
  await givePin(page);
  await sees(page, "There is no headset");
});

test("a restore says whose game is in its way, and goes ahead once that is over", async (t) => {
  const { page, url, newDevice } = await open(t, { path: "progress#settings", players: ["Ada"] });
  const backup = await downloaded(page, "Download a backup");
  const ada = await newDevice(url.href);
  await playAs(ada, "Ada");
  await chooseFile(page, "Restore from a file…", "whole.mindcade", backup);
  await api(page, "POST", "api/class/send", { id: "1", group: null, game: "simon", options: {} });
  await says(ada, "Press to start");
  await ada.keyboard.press("a");
  await says(ada, "Round 1");
  await api(page, "PUT", "api/class/pause", { is_paused: true });
  await press(page, "Restore");
  await page.getByRole("dialog").getByRole("alert").getByText("Ada").waitFor();
  await api(page, "POST", "api/class/release", { player: null });
  await ada.getByRole("dialog", { name: "Who are you?" }).waitFor();
  await press(page, "Restore");
  await sees(page, "Restored 1 player");
});
