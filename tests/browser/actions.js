// What the tests do on a page, in the words of whoever uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export const PIN = "1234";
/** A time limit that only a failing test reaches. */
const PATIENCE_MS = 60_000;
/** Just after play has stopped, a press is taken for part of it and does nothing. This is longer than that. */
export const READING_MS = 800;
const POLL_MS = 50;
/** More presses than it takes to go round any menu of the tests. */
const MAX_PRESSES = 40;
export const PHONE = {
  viewport: { width: 390, height: 760 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const ARROWS = { green: "ArrowUp", red: "ArrowRight", yellow: "ArrowLeft", blue: "ArrowDown" };

/** Presses the last button with this name, which is the one in the topmost dialog. */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const says = (page, text) => page.locator("#words", { hasText: text }).waitFor({ state: "attached" });
export const card = (page, name) => page.getByRole("region", { name, exact: true });
export const tile = (page, name) => page.locator(".board li", { hasText: name });
export const isWithinItsWidth = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth <= screen.width);

/** Waits for something that Playwright cannot, and gives the first truthy answer of `check`. */
export async function until(what, check) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(POLL_MS)) {
    const answer = await check();
    if (answer) return answer;
  }
  assert.fail(`never saw ${what}`);
}

/** Does something, and waits until the console's words have changed. */
export async function changeWords(page, action) {
  const before = await page.textContent("#words");
  await action();
  await page.waitForFunction((before) => document.querySelector("#words").textContent !== before, before);
}

/** Returns what is selected. A list marks its item, and the home page begins with the name of its tile. */
export function selection(words) {
  const lines = words.split("\n");
  return lines.find((line) => line.startsWith("> "))?.slice(2) ?? lines[0];
}

/** Selects a tile, an item or a field of the console's menus. "Mode: Dual" also turns the field to that value. */
export async function goTo(page, name) {
  const label = (text) => text.split(": ")[0];
  for (let presses = 0; presses < MAX_PRESSES; presses++) {
    const selected = selection(await page.textContent("#words"));
    if (selected === name) return;
    await changeWords(page, () =>
      page.keyboard.press(label(selected) === label(name) ? "ArrowRight" : "ArrowDown"),
    );
  }
  assert.fail(`there is no ${name} in ${await page.textContent("#words")}`);
}

/** Goes to each name in turn, and presses A on it. */
export async function choose(page, ...names) {
  for (const name of names) {
    await goTo(page, name);
    await changeWords(page, () => page.keyboard.press("a"));
  }
}

/** Starts a game from the home page, with whatever its menus offer first. */
export async function startGame(page, title) {
  await choose(page, title);
  while (!(await page.evaluate(() => window.game))) await changeWords(page, () => page.keyboard.press("a"));
}

/** Waits until a tap at this place in the picture would do this. The picture comes later than the words. */
export function offers(page, [x, y], action) {
  const isOffered = ([x, y, action]) => {
    const isUnder = ({ area: { left, top, width, height } }) =>
      x >= left && x < left + width && y >= top && y < top + height;
    return JSON.stringify(window.spots.findLast(isUnder)?.action) === JSON.stringify(action);
  };
  return page.waitForFunction(isOffered, [x, y, action]);
}

/** Taps a place that is given in the picture's own pixels. */
export async function tapPicture(page, [x, y]) {
  const box = await page.locator("#picture").boundingBox();
  const scale = Math.min(box.width / 320, box.height / 180);
  await page.touchscreen.tap(
    box.x + box.width / 2 + (x - 160) * scale,
    box.y + box.height / 2 + (y - 90) * scale,
  );
}

/** Waits until the picture has drawn every frame that has come. */
export const drawn = (page) =>
  page.waitForFunction(() => window.framesDrawn > 0 && window.framesDue.length === 0);

/** Presses one of the Play page's buttons that fold away. */
export async function pressUnderMore(page, selector) {
  await page.click("#more");
  await page.click(selector);
}

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

export async function chooseFile(page, button, name, contents) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
}

/** Answers the dialog that asks for the PIN. */
export async function givePin(page, pin = PIN) {
  const dialog = page.getByRole("dialog", { name: "Enter the PIN" });
  await dialog.getByLabel("PIN").fill(pin);
  await press(dialog, "Unlock");
}

/** Unlocks by the header's button. */
export async function unlock(page, pin = PIN) {
  await press(page.locator("header"), "Unlock");
  await givePin(page, pin);
  await page.getByRole("button", { name: "Lock", exact: true }).waitFor();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Answers the dialog that asks for a new PIN. */
export async function choosePin(page, pin = PIN) {
  for (const label of ["New PIN", "The same again"]) await page.getByLabel(label).fill(pin);
  await press(page, "Set");
}

/** Moves a Play page to a console of its own, and picks a name there. */
export async function playAs(page, name) {
  await pressUnderMore(page, "#show-choice");
  await page.getByRole("button", { name: "On my own" }).click();
  await press(page, name);
  await says(page, name === "A guest" ? "Simon" : name);
}

/** Passes this many levels of MemoryBlink, and fails the next. */
export async function playMemoryBlink(page, levels) {
  await page.keyboard.press("a");
  for (let level = 1; level <= levels + 1; level++) {
    await says(page, "Watch");
    await says(page, "Your turn");
    const pads = await page.evaluate((length) => window.lit.slice(-length), level);
    for (const pad of level > levels ? [pads[0] === "red" ? "blue" : "red"] : pads)
      await page.keyboard.press(ARROWS[pad]);
  }
  await says(page, "Saved");
  await sleep(READING_MS);
}

/** A request from the page's own device, as another of its tabs would make it. */
export async function api(page, method, path, body) {
  const send = ([method, path, body]) =>
    fetch(path, { method, body, headers: { "Content-Type": "application/json" } }).then(
      ({ status }) => status,
    );
  const status = await page.evaluate(send, [method, path, JSON.stringify(body)]);
  assert.ok(status < 300, `${method} ${path} was answered with ${status}`);
}
