// The games for groups and for training, each played on the picture by what it shows.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  ARROWS,
  changeWords,
  choose,
  goTo,
  offers,
  PHONE,
  READING_MS,
  says,
  startGame,
  tapPicture,
  until,
} from "./actions.js";
import { open } from "./support.js";

/** In the picture's own pixels. */
const PADS = { green: [160, 35], red: [215, 90], yellow: [105, 90], blue: [160, 145] };

const words = (page) => page.textContent("#words");

async function press(page, names) {
  for (const name of names.split(" ")) await page.keyboard.press(name);
}

/** The pads of the next sequence. */
async function watch(page, prompt) {
  await says(page, "Watch");
  await says(page, prompt);
  const [, length] = /Round (\d+)/.exec(await words(page));
  return page.evaluate((length) => window.lit.slice(-length), Number(length));
}

test("two phones play Add, and each counts only in its own turn", async (t) => {
  const { page, newDevice, url, shoot } = await open(t, { players: ["Ada", "Ben"], ...PHONE });
  const other = await newDevice(url.href, PHONE);
  await says(page, "Simon");
  await choose(page, "Simon", "Options", "Mode: Add", "Ada", "Ben");
  // Only the picture shows that a seat is taken.
  const seats = () =>
    page.evaluate(() =>
      String(document.querySelector("#picture").getContext("2d").getImageData(12, 34, 126, 120).data),
    );
  for (const phone of [page, other]) {
    await says(phone, "Take a seat");
    await offers(phone, [60, 90], { press: "b" });
    const before = await seats();
    await tapPicture(phone, [60, 90]);
    await until("the seat taken", async () => (await seats()) !== before);
  }
  await shoot("games-add-seats");
  await tapPicture(page, [220, 90]);
  const [first] = await watch(page, "Your turn");
  const wrong = first === "red" ? "blue" : "red";
  await tapPicture(other, PADS[wrong]);
  await tapPicture(page, PADS[first]);
  await says(page, "Add one!");
  await shoot("games-add");
  await tapPicture(page, PADS.green);
  assert.deepEqual(await watch(other, "Your turn"), [first, "green"]);
  await tapPicture(other, PADS[wrong]);
  await says(page, "Ada wins!");
  await says(page, "Saved");
});

test("two phones take the seats of a Lua cartridge, and each presses for its own", async (t) => {
  const race = `-- title: Race
    -- players: 2
    function update()
      for seat = 1, 2 do
        if pressed("green", seat) then score(score(nil, seat) + 1, seat) end
        if score(nil, seat) == 2 then finish() end
      end
    end
    function draw() pad("green", 160, 35, 30) text(score(nil, 1) .. " to " .. score(nil, 2), 4, 4) end`;
  const prepare = ({ folder }) => {
    mkdirSync(join(folder, "cartridges"), { recursive: true });
    writeFileSync(join(folder, "cartridges/race.lua"), race);
  };
  const { page, newDevice, url } = await open(t, { players: ["Ada", "Ben"], prepare, ...PHONE });
  const other = await newDevice(url.href, PHONE);
  await says(page, "Simon");
  await choose(page, "Arcade", "Other game", "Game: Race", "Ada", "Ben");
  for (const phone of [page, other]) {
    await offers(phone, [60, 90], { press: "b" });
    await changeWords(page, () => tapPicture(phone, [60, 90]));
  }
  await page.keyboard.press("a");
  for (const [phone, after] of [
    [other, "0 to 1"],
    [page, "1 to 1"],
    [other, "Ben wins!"],
  ]) {
    await offers(phone, PADS.green, { press: "up" });
    await tapPicture(phone, PADS.green);
    await says(page, after);
  }
});

test("two phones answer a quick game at once, each in its own field", async (t) => {
  const { page, newDevice, url, shoot } = await open(t, { players: ["Ada", "Ben"], ...PHONE });
  const other = await newDevice(url.href, PHONE);
  await says(page, "Simon");
  await choose(page, "Quick games", "Other game");
  await goTo(page, "Game: Sums");
  await choose(page, "Players: 2", "Ada", "Ben");
  await changeWords(page, () => page.keyboard.press("l"));
  await changeWords(page, () => other.tap('[data-touch="p2"]'));
  await page.keyboard.press("a");
  // Each field's words are its player's level, the numbers on its four cards, and its sum.
  const fields = async () => {
    const found = [...(await words(page)).matchAll(/(\d+)\n((?:\d+\n){4})(\d+) \+ (\d+)/g)];
    const read = ([whole, level, cards, a, b]) => ({
      whole,
      level: Number(level),
      pad: Object.keys(ARROWS)[cards.split("\n").indexOf(String(+a + +b))],
    });
    return found.length === 2 ? found.map(read) : null;
  };
  const [adas, bens] = await until("both sums", fields);
  // An answer that comes sooner than anybody can read is a guess.
  await sleep(READING_MS);
  await other.tap(`[data-touch="${bens.pad}"]`);
  const levels = await until("a level that has risen", async () => {
    const levels = (await fields())?.map(({ level }) => level);
    return levels?.some((level) => level > 1) && levels;
  });
  assert.deepEqual(levels, [1, 7]);
  assert.equal((await fields())[0].whole, adas.whole);
  await shoot("games-quick", false, other);
});

test("a browser plays the home page's tune from its score, and none of it during Simon", async (t) => {
  const { page } = await open(t);
  const score = readFileSync("music/home.score", "utf8").replaceAll(/^#.*/gm, "");
  const hertz = ([, letter, octave]) => 440 * 2 ** (("C D EF G A B".indexOf(letter) - 9) / 12 + (octave - 4));
  const pitches = new Set([...score.matchAll(/([A-G])(\d)/g)].map((note) => hertz(note).toFixed(2)));
  const notesHeard = async () =>
    (await page.evaluate(() => window.heard.splice(0))).filter((pitch) => !Number.isInteger(pitch));
  await says(page, "Simon");
  await page.keyboard.press("l");
  await page.waitForFunction(() => window.heard.length > 12);
  const heard = await notesHeard();
  assert.ok(heard.length > 5 && heard.every((pitch) => pitches.has(pitch.toFixed(2))), heard.join());
  await startGame(page, "Simon");
  await page.keyboard.press("a");
  await says(page, "Watch");
  await notesHeard();
  await says(page, "Your turn");
  assert.deepEqual(await notesHeard(), []);
});

test("dual n-back speaks its letters in the page's language, and has half the picture for each stream", async (t) => {
  const { page, shoot } = await open(t, { locale: "de-DE", ...PHONE });
  const fetched = [];
  page.on(
    "response",
    (response) => response.url().endsWith(".wav") && fetched.push(new URL(response.url()).pathname),
  );
  await page.evaluate(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.spoken = [];
    AudioBufferSourceNode.prototype.start = function () {
      if (!this.loop) window.spoken.push(this.buffer.duration);
      start.call(this);
    };
  });
  await says(page, "Simon");
  await choose(page, "N-back", "Optionen", "Modus: Dual", "Gast");
  await says(page, "Dual 1-back");
  await offers(page, [160, 90], { press: "a" });
  await tapPicture(page, [160, 90]);
  await page.waitForFunction(() => window.spoken.length === 1);
  // A tap counts only once the picture has shown the trial.
  await page.waitForFunction(
    (before) => window.framesDrawn > before,
    await page.evaluate(() => window.framesDrawn),
  );
  await tapPicture(page, [280, 60]);
  await says(page, "Nein");
  await shoot("games-dual");
  await page.waitForFunction(() => window.spoken.length === 2);
  assert.ok((await page.evaluate(() => window.spoken)).every((seconds) => seconds > 0.15 && seconds < 0.5));
  assert.deepEqual(
    fetched.sort(),
    [..."CHKLQRST"].map((letter) => `/letters/de/${letter}.wav`),
  );
  assert.equal(await page.locator("#touch .player:visible").count(), 2);
});

test("dual n-back shows its letter while the page's Sound is off", async (t) => {
  const { page, shoot } = await open(t, { viewport: PHONE.viewport });
  await says(page, "Simon");
  await choose(page, "N-back", "Options", "Mode: Dual", "Guest");
  await says(page, "Dual 1-back");
  // Each trial's words are noted as they come, since they last only half a second.
  await page.evaluate(() => {
    const words = document.querySelector("#words");
    window.letters = [];
    const note = () => window.letters.push(...(words.textContent.match(/^[CHKLQRST]$/gm) ?? []));
    new MutationObserver(note).observe(words, { childList: true });
  });
  await page.keyboard.press("a");
  await says(page, "19 left");
  assert.deepEqual(await page.evaluate(() => window.letters), []);
  await page.click("#sound");
  await says(page, "18 left");
  await shoot("games-dual-letter");
  assert.notDeepEqual(await page.evaluate(() => window.letters), []);
  await page.click("#sound");
  await says(page, "17 left");
  await page.evaluate(() => (window.letters = []));
  await says(page, "16 left");
  assert.deepEqual(await page.evaluate(() => window.letters), []);
});

test("Span is tapped on a phone, however quickly, and reaches the charts and the calendar", async (t) => {
  const { page, url, shoot } = await open(t, { players: ["Ada"], ...PHONE });
  await says(page, "Simon");
  await choose(page, "Span", "Options", "Order: Forward", "Ada");
  await press(page, "a");
  // The lit block is the only large patch of yellow on the board.
  const litBlock = (isAwaited) => {
    const { data } = document.querySelector("#picture").getContext("2d").getImageData(0, 0, 240, 180);
    const lit = [...Array(240 * 180).keys()].filter(
      (pixel) => data[4 * pixel] > 240 && data[4 * pixel + 2] < 160,
    );
    if (!isAwaited) return lit.length < 400;
    return (
      lit.length > 400 &&
      [lit.at(0), lit.at(-1)].reduce(([x, y], pixel) => [x + (pixel % 240) / 2, y + pixel / 480], [0, 0])
    );
  };
  for (const [length, isRight] of [
    [2, true],
    [2, true],
    [2, false],
    [3, false],
    [3, false],
  ]) {
    await says(page, "Watch");
    const path = [];
    while (path.length < length) {
      path.push(await (await page.waitForFunction(litBlock, true)).jsonValue());
      if (path.length === 3) await shoot("games-span");
      await page.waitForFunction(litBlock, false);
    }
    await says(page, "Your turn");
    for (const place of isRight ? path : path.reverse()) await tapPicture(page, place);
    await says(page, isRight ? "Yes!" : /No|Saved/);
  }
  await says(page, "Saved");
  assert.match(await words(page), /Score 2[^]*Total score 2/);

  await page.goto(`${url.href}progress#progress/Ada`);
  await page.getByText("Streak: 1").waitFor();
  assert.equal(await page.locator("table.calendar td.played").count(), 1);
  await page.getByText("The span times the number of right tries.").waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  await shoot("games-calendar", true);
});

test("knockout on one keyboard ends when a player's colours are out", async (t) => {
  const { page } = await open(t);
  await says(page, "Simon");
  await choose(page, "Simon", "Options", "Mode: Knockout", "Guest", "Guest");
  await press(page, "a");
  const mine = ["yellow", "green"];
  let hasPressed = false;
  while (!/wins|Nobody/.test(await words(page))) {
    const sequence = await watch(page, "Your colours");
    // The left player plays well. The right one presses nothing, and so loses a colour whenever one is due.
    const played = sequence.slice(
      0,
      [...sequence, "end"].findIndex((pad) => !mine.includes(pad)),
    );
    for (const pad of played) await press(page, ARROWS[pad]);
    hasPressed ||= played.length > 0;
    if (played.length < sequence.length) await says(page, /Out: |wins|Nobody/);
  }
  assert.match(await words(page), hasPressed ? /Player 1 wins!/ : /Nobody played/);
});

test("in the dungeon one phone walks while the other is the mind", async (t) => {
  const { page, newDevice, url, shoot } = await open(t, { players: ["Ada", "Ben"], ...PHONE });
  const mind = await newDevice(url.href, PHONE);
  await says(page, "Simon");
  await choose(page, "MindZone", "Options");
  await goTo(page, "Map: Dungeon");
  await choose(page, "Players: 2", "Ada");
  await says(page, "Who is the mind?");
  await choose(page, "Ben");
  await says(page, "Floor 1");
  await says(mind, "Damage 10");
  for (const [name, width, height] of [
    ["sideways", 780, 360],
    ["upright", 390, 760],
  ]) {
    await page.setViewportSize({ width, height });
    await shoot(`games-dungeon-${name}`);
  }
  await page.keyboard.down("ArrowUp");
  // Each colour lights the centre, so two alike in a row are a match.
  await mind.evaluate(
    () =>
      new Promise((resolve) => {
        const centre = document.querySelector("#centre");
        const colours = [];
        let shown = "";
        setInterval(() => {
          const colour = centre.dataset.shade === "0" ? "" : centre.getAttribute("style");
          if (colour && !shown && colours.push(colour) > 1 && colours.at(-2) === colour) resolve();
          shown = colour;
        }, 30);
      }),
  );
  await mind.locator('#touch [data-touch="p2"]').tap();
  await says(page, "Damage 50");
  await shoot("games-dungeon-attention");
});
