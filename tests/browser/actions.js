// What the tests do on a page, in the words of whoever uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const PIN = "1234";
const ARROWS = { green: "ArrowUp", red: "ArrowRight", yellow: "ArrowLeft", blue: "ArrowDown" };

/** The last such button, which is the one in the topmost dialog. */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const says = (page, text) => page.locator("#words", { hasText: text }).waitFor({ state: "attached" });
export const card = (page, name) => page.getByRole("region", { name, exact: true });
export const tile = (page, name) => page.locator(".board li", { hasText: name });
export const isWithinItsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= screen.width);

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
    for (const pad of level > levels ? [pads[0] === "red" ? "blue" : "red"] : pads) await page.keyboard.press(ARROWS[pad]);
  }
  await says(page, "Saved");
}

/** A request from the page's own device, as another of its tabs would make it. */
export async function api(page, method, path, body) {
  const send = ([method, path, body]) => fetch(path, { method, body, headers: { "Content-Type": "application/json" } }).then(({ status }) => status);
  const status = await page.evaluate(send, [method, path, JSON.stringify(body)]);
  assert.ok(status < 300, `${method} ${path} was answered with ${status}`);
}
