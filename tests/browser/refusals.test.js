// The daemon's refusals, in the language of the page that shows them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PIN, chooseFile, press, pressUnderMore, sees } from "./actions.js";
import { open } from "./support.js";

test("a German page words a wrong PIN and a bad class list in German, and a program gets English", async (t) => {
  const prepare = ({ run }) => run("pin", "set", PIN);
  const { page, url, shoot } = await open(t, { locale: "de-DE", path: "progress#players", prepare });
  const givePin = async (pin) => {
    await page.getByRole("dialog").getByLabel("PIN").fill(pin);
    await press(page, "Entsperren");
  };
  await press(page.locator("header"), "Entsperren");
  await givePin("0000");
  await sees(page, "Das ist nicht die PIN");
  await shoot("refusal-pin-de");
  await givePin(PIN);
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await chooseFile(page, "Klassenliste importieren…", "list.csv", "%PDF-1.7");
  await sees(page, "weder");
  await shoot("refusal-list-de");

  const { error } = await (await fetch(new URL("api/players", url))).json();
  assert.equal(error, "that needs the PIN; give it, or ask whoever looks after the console");
});

test("a cartridge's mistake is worded in German, and still marked at its place", async (t) => {
  const { page, shoot } = await open(t, { locale: "de-DE" });
  await pressUnderMore(page, "#show-workbench");
  await page.locator(".CodeMirror-linenumber", { hasText: /^12$/ }).waitFor();
  await page.locator(".CodeMirror").evaluate((box) => box.CodeMirror.setValue("+\n  ["));
  await sees(page, "Zeile 2, Spalte 3: dieses [ wird nie geschlossen");
  await page.locator(".mark.wrong", { hasText: /^\[$/ }).waitFor();
  await shoot("refusal-cartridge-de");
});
