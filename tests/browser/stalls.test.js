// Games in real Chromium, through a relay that stalls at the worst moments.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ARROWS, choose, goTo, PHONE, READING_MS, says, tapPicture } from "./actions.js";
import { startProxy } from "./proxy.js";
import { open } from "./support.js";

const STALL_MS = 2500;
/** In the picture's own pixels. */
const LEAVE = [80, 108];

async function openThroughRelay(t, roundTripMs = 100) {
  const opened = await open(t, { path: "icon.svg", players: ["Ada"], ...PHONE });
  const link = await startProxy(t, opened.url, roundTripMs);
  await opened.page.goto(link.reach(""));
  await says(opened.page, "Simon");
  const results = () => JSON.parse(opened.run("scores", "--json"));

  /** Stalls the link for long enough to pause the game, and resumes the game afterwards. */
  async function stall(meanwhile = async () => {}, length = STALL_MS) {
    const { page } = opened;
    link.stall();
    const notice = page.locator("#link", { hasText: "Waiting for the console" });
    await Promise.all([meanwhile(), sleep(length), notice.waitFor()]);
    await opened.shoot("stall-waiting");
    link.resume();
    await says(page, "Paused: no link");
    await sleep(READING_MS);
    await opened.shoot("stall-paused");
    assert.match(await page.textContent("#words"), /Paused: no link\n> Resume/);
    assert.deepEqual(results(), []);
    await page.keyboard.press("a");
  }
  return { ...opened, link, stall, results };
}

/** Watches a sequence from its start, and gives the flashes that the page showed. */
async function watch(page, flashes) {
  await says(page, "Watch");
  const before = await page.evaluate((flashes) => window[flashes].length, flashes);
  await says(page, "Your turn");
  return page.evaluate(([flashes, before]) => window[flashes].slice(before), [flashes, before]);
}

test("Classic shows again what a stall hid, and times nobody out unheard", async (t) => {
  const { page, stall, results } = await openThroughRelay(t);
  const answer = async (pads) => {
    for (const pad of pads) await page.keyboard.press(ARROWS[pad]);
  };
  await choose(page, "Simon", "Options", "Mode: Classic", "Ada");
  await page.keyboard.press("a");
  const first = await watch(page, "lit");
  await stall(() => answer(first), 4000);
  assert.deepEqual(await watch(page, "lit"), first);
  await answer(first);

  await says(page, "Round 2");
  const shown = await page.evaluate(() => window.lit.length);
  await page.waitForFunction((shown) => window.lit.length > shown, shown);
  await stall();
  const second = await watch(page, "lit");
  assert.equal(second.length, 2);
  await answer(second);

  await says(page, "Round 3");
  await says(page, "Out of time");
  await says(page, "Saved");
  assert.deepEqual(
    results().map(({ score }) => score),
    [2],
  );
});

test("in Span a late tap leaves nothing, and a path that was cut short is replaced", async (t) => {
  const { page, stall } = await openThroughRelay(t);
  await page.evaluate(() => {
    const words = document.querySelector("#words");
    window.blocks = [];
    new MutationObserver(() => window.blocks.push(...(/Block \d/.exec(words.textContent) ?? []))).observe(
      words,
      {
        childList: true,
      },
    );
  });
  const tapBlock = async (block) => {
    const { area } = await page.evaluate(
      (block) => window.spots.find(({ action }) => action.choose === block),
      block,
    );
    await tapPicture(page, [area.left + area.width / 2, area.top + area.height / 2]);
  };
  await choose(page, "Span", "Options", "Order: Forward", "Ada");
  await page.keyboard.press("a");
  await watch(page, "blocks");
  await stall(async () => {
    await sleep(STALL_MS - 300);
    await tapBlock(1);
    await tapPicture(page, LEAVE);
  });

  await says(page, "Block");
  await stall();
  const path = await watch(page, "blocks");
  assert.equal(path.length, 2);
  for (const block of path) await tapBlock(Number(block.at(-1)));
  await says(page, "Yes!");
});

test("a perfect round of n-back is still perfect after stalls both short and long", async (t) => {
  const { page, link, stall, results } = await openThroughRelay(t);
  await choose(page, "N-back", "Options");
  await goTo(page, "Mode: Solo");
  await choose(page, "Pace: Fast", "Ada");
  await page.evaluate(() => {
    const centre = document.querySelector("#centre");
    let last = null;
    let isLit = false;
    window.colours = 0;
    new MutationObserver(() => {
      if (isLit === (isLit = centre.dataset.shade === "255") || !isLit) return;
      const colour = centre.style.getPropertyValue("--lit");
      // The countdown is three flashes.
      if (++window.colours > 4 && colour === last) {
        const press = (kind) => dispatchEvent(new KeyboardEvent(kind, { code: "Enter", key: "Enter" }));
        setTimeout(() => ["keydown", "keyup"].forEach(press), 300);
      }
      last = colour;
    }).observe(centre, { attributeFilter: ["data-shade"] });
  });
  await page.keyboard.press("a");
  const reach = (count) => page.waitForFunction((count) => window.colours >= count, count);
  for (const count of [6, 9, 12]) {
    await reach(count);
    link.stall();
    await sleep(900);
    link.resume();
  }
  await reach(15);
  await stall();
  await page.locator("#words", { hasText: "Saved" }).waitFor({ state: "attached", timeout: 60_000 });
  const [{ score, measures }] = results();
  assert.deepEqual([score, measures.misses, measures.false_alarms], [100, 0, 0]);
});

test("the name that is saved is the one in the box, whatever the link lost", async (t) => {
  const { page, link, run } = await openThroughRelay(t);
  await choose(page, "Players", "New player");
  await tapPicture(page, [33, 63]);
  const box = page.getByLabel("Type a name");
  await page.waitForFunction(() => document.querySelector("#typing input").value === "A");
  await box.fill("An");
  await says(page, "An");
  link.stall();
  await box.fill("Ann");
  link.drop();
  link.resume();
  await says(page, "Ann");
  await box.fill("Anna");
  await box.press("Enter");
  await says(page, "Ada");
  assert.deepEqual(
    JSON.parse(run("players", "list", "--json")).map(({ name }) => name),
    ["Ada", "Anna"],
  );
});
