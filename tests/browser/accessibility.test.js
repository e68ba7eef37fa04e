// Every page and dialog, through axe-core, in each language, on a small phone and on a desktop.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { open } from "./support.js";

const AXE = readFileSync("tests/node_modules/axe-core/axe.min.js", "utf8");
const NAME = "Maximiliana Featherstonehaugh";
const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const languages = readdirSync("locales").map((file) => file.replace(".ftl", ""));

/** Runs in the page: the words that lie over two lines. */
function brokenWords() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.closest(".spoken, h1, #editor")) continue;
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

for (const [locale, size, device] of [
  ["en", "desktop", {}],
  ...languages.map((language) => [language, "phone", PHONE]),
]) {
  test(`no page has a serious fault, overflows or breaks a word: ${locale}, ${size}`, async (t) => {
    const prepare = ({ sim }) =>
      sim([
        `start simon mode=classic player="${NAME}"`,
        "tap a",
        "wait 60000",
        `start mindzone player="${NAME}"`,
        "wait 300000",
      ]);
    const { page, says, shoot } = await open(t, { locale, prepare, ...device });
    const check = async (name) => {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate(() => window.axe.run());
      const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
      await shoot(`page-${locale}-${size}-${name}`, true);
      assert.deepEqual(
        serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        [],
        name,
      );
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        page.viewportSize().width,
        name,
      );
      assert.deepEqual(await page.evaluate(brokenWords), [], name);
    };
    await says("Simon");
    await check("play");
    for (const name of ["rules", "choice", "join", "devices", "panel", "workbench"]) {
      if (name !== "rules") await page.click("#more");
      if (name === "choice") await check("more");
      await page.click(`#show-${name}`);
      if (name === "workbench") await page.locator("#sprites button").first().waitFor();
      await check(name);
      if (await page.isVisible("dialog[open]")) await page.keyboard.press("Escape");
    }
    const home = page.url();
    for (const [name, hash, sign] of [
      ["boards", "progress", "table"],
      ["charts", `progress/${NAME}`, ".uplot"],
      ["class", "class", ".histogram"],
      ["players", "players", ".roster"],
      ["settings", "settings", "label.row"],
    ]) {
      await page.goto(`${home}progress#${hash}`);
      await page.locator(sign).first().waitFor();
      await check(name);
    }
    await page.locator(".cards section:last-child button").click();
    await check("pin");
    await page.goto(`${home}progress#players`);
    await page.locator(".roster").waitFor();
    await page.locator("input[type=file]").setInputFiles({
      name: "oak.csv",
      mimeType: "text/csv",
      buffer: Buffer.from(`Name,Class\n${NAME},Oak\nAda King,Oak`),
    });
    await page.locator(".pupil").first().waitFor();
    await check("import");
  });
}
