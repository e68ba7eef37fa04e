// The Progress page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { api, card, downloaded, isWithinItsWidth, press, sees } from "./actions.js";
import { lose, PHONE, sql } from "./fixtures.js";
import { open } from "./support.js";

const ZOE = "<img src=x>Zoë";

const rowsOf = (table) =>
  table
    .locator("tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")));

/** Real games of every kind, played blind. */
function playSome({ sim }) {
  const mash = (times, ms) =>
    Array(times)
      .fill(["tap a", `wait ${ms}`])
      .flat();
  sim([
    ...["Ada", "Ben", "Cy", "Dee", "Eli", `"${ZOE}"`].flatMap((name) => [
      `start memory-blink player=${name}`,
      "tap a",
      "wait 9000",
    ]),
    "start simon mode=classic player=Ada",
    "tap a",
    "wait 9000",
    "start nback mode=solo player=Ada",
    ...mash(30, 1700),
    "wait 30000",
    ...["Ben", "Ben", "Guest"].flatMap((name) => [
      `start nback player=Ada player2=${name}`,
      "tap a",
      "tap a",
      "tap b",
      "tap a",
      "tap b",
      ...mash(1, 3000),
      ...mash(40, 1100),
      "tap menu",
    ]),
    "start mindzone player=Ada",
    ...[1, 2, 3].flatMap(() => ["mind attention", ...mash(7, 500), "mind neutral", ...mash(5, 500)]),
    "wait 200000",
  ]);
}

/** Ada's games again and again, with made-up figures, on the days of a term and among 200 players. */
const grow = (results) => (places) => {
  playSome(places);
  sql(
    places.folder,
    `
    INSERT INTO players (name, key) SELECT 'Pupil ' || value, 'pupil ' || value FROM generate_series(1, 194);
    INSERT INTO results (play, player, game, mode, score, won, duration_ms, source, wireless, measures, finished_at, clock_set)
    SELECT 1000 + value, iif(value % 2, 1, 1 + value / 2 % 199), game, mode, 3 + 9 * value / ${results} + value * value % 7 % 3, value % 3 = 0, duration_ms, source, value % 11 < 3,
      json_replace(measures, '$.level', 1 + 3 * value / ${results}, '$.d_prime', 1 + 1.5 * value / ${results} + value * value % 13 / 20.0,
        '$.reaction_ms', json_array(620 - 150 * value / ${results} + 60 * (value % 11 < 3) + value * value % 41), '$.attention_share', 0.3 + 0.3 * value / ${results} + value * value % 17 / 99.0),
      1798761600 + value * 7000000 / ${results}, 1
    FROM generate_series(1, ${results}) JOIN results ON id = (json_array(1, 7, 8, (SELECT max(id) FROM results WHERE game = 'mindzone' AND play < 1000), 7) ->> (value % 5));
    DELETE FROM results WHERE play < 1000 AND mode != 'duel';
    UPDATE results SET clock_set = 1, finished_at = 1798761600 + id * 86400 WHERE play < 1000;`,
  );
};

test("with nothing stored, each page says what to do next", async (t) => {
  const { page, shoot } = await open(t, PHONE);
  await page.click("#more");
  await page.getByRole("link", { name: "Progress" }).click();
  await sees(page, "No results yet");
  await shoot("progress-empty");
  await page.getByRole("link", { name: "Add a player" }).click();
  await sees(page, "No players yet");
  await page.getByLabel("New player's name").fill("Guest");
  await press(page, "Add");
  await sees(page, "The name Guest is kept");
  await page.getByLabel("New player's name").fill("Ada/100%");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Ada/100%" }).click();
  await sees(page, "Ada/100% has not finished a game yet");
});

test("leaderboards, charts, duels and downloads show what was played", async (t) => {
  const { page, run, shoot } = await open(t, { path: "progress", prepare: playSome });
  await press(page, "Show all 6");
  assert.equal((await rowsOf(card(page, "MemoryBlink: Standard")))[0], `1|${ZOE}|0|1`);
  await page.getByLabel("Player").selectOption("Ada");
  await card(page, "Attention through one game").getByRole("img").waitFor();
  await shoot("progress-first-games", true);

  const scores = JSON.parse(run("scores", "--json"));
  const against = (name) =>
    scores.filter(
      ({ player, mode, play }) =>
        player === "Ada" &&
        mode === "duel" &&
        scores.some((other) => other.play === play && other.player === name),
    );
  const won = against("Ben").filter((score) => score.won).length;
  const duels = await rowsOf(card(page, "Head to head"));
  assert.equal(duels[0], `Ben|Duel|${won}|${against("Ben").length - won}`);
  assert.match(duels[1], /^Guests/);
  const summary = (name) => card(page, name).getByRole("img").getAttribute("aria-label");
  const { measures } = scores.find(({ game }) => game === "mindzone");
  assert.ok(
    (await summary("Share of attention")).endsWith(`to ${Math.round(100 * measures.attention_share)}%`),
  );
  assert.equal(await summary("Attention through one game"), "Attentive: from 100% to 0%");
  assert.match(await summary("N-back level"), /N-back: Solo: from 1 to 1/);
  assert.equal(await page.locator("canvas").count(), 8);

  assert.equal(
    `${await downloaded(page, "Trials as CSV")}`,
    `\ufeff${run("export", "--trials", "--player", "Ada")}`,
  );
  const [replay] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Replay" }).first().click(),
  ]);
  assert.equal(readFileSync(await replay.path(), "utf8"), run("replay"));
});

test("games that a script played are all listed, though they are in no chart", async (t) => {
  const prepare = ({ sim, folder }) => {
    sim(Array(30).fill(lose("memory-blink", "Ada")).flat());
    sql(folder, "UPDATE results SET source = 'script'");
  };
  const { page, shoot } = await open(t, { path: "progress#progress/Ada", prepare, ...PHONE });
  await page.getByText("Played by a script").first().waitFor();
  await shoot("progress-scripted", true);
  await page.getByRole("button", { name: "Older games" }).waitFor();
  assert.equal(await page.locator(".u-over").count(), 0);
});

test("a term's charts fit a desktop and a phone", async (t) => {
  for (const [name, device] of [
    ["desktop", {}],
    ["phone", PHONE],
  ]) {
    const { page, shoot } = await open(t, { path: "progress#progress/Ada", prepare: grow(240), ...device });
    await sees(page, "N-back: Solo, wireless");
    assert.equal(await page.getByLabel("Across").inputValue(), "date");
    await shoot(`progress-${name}`, true);
    assert.ok(await isWithinItsWidth(page));
    await page.getByLabel("Across").selectOption("By game");
    await card(page, "Memory span").getByText("Game", { exact: true }).waitFor();
    await card(page, "Attention through one game").getByRole("img").waitFor();
    assert.equal(await page.locator("canvas").count(), 8);
  }
});

test("100,000 results are charted from a sample, and exported whole", async (t) => {
  const { page, shoot } = await open(t, { path: "progress", prepare: grow(100_000) });
  await sees(page, "Show the top 100");
  await shoot("leaderboards");
  const lines = `${await downloaded(page, "Results as CSV")}`.trimEnd().split("\n");
  assert.equal(lines.filter((line) => line.split(",")[1] > 1000).length, 100_000);
  await page.getByRole("link", { name: "Ada" }).first().click();
  await sees(page, "an even sample");
  await shoot("progress-sampled");
  await press(page, "Older games");
  await card(page, "Older games").locator("tbody tr").nth(49).waitFor();
  await press(page, "Newer games");
  await card(page, "Older games").waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Players" }).click();
  await page.getByLabel("Find a player").fill("ZOE");
  assert.equal(await page.locator("tbody tr:visible").count(), 1);
});

test("a chart's read-out has no value for a mode that was not played there", async (t) => {
  const prepare = ({ sim }) =>
    sim(
      ["simon mode=classic", "memory-blink", "memory-blink", "memory-blink"].flatMap((game) =>
        lose(game, "Ada"),
      ),
    );
  const { page } = await open(t, { path: "progress#progress/Ada", prepare });
  // Results that are dated while the test runs would rightly redraw the chart.
  await api(page, "POST", "api/date", { unix_seconds: Math.floor(Date.now() / 1000) });
  await api(page, "POST", "api/players", { name: "Di" });
  await page.reload();
  const chart = card(page, "Memory span");
  await chart.waitFor();
  if (await page.getByLabel("Across").isVisible()) await page.getByLabel("Across").selectOption("By game");
  await chart.getByText("Game", { exact: true }).waitFor();
  const { width } = await chart.locator(".u-over").boundingBox();
  await chart.locator(".u-over").hover({ position: { x: width - 2, y: 50 } });
  await chart.locator(".u-series", { hasText: /MemoryBlink.*0$/ }).waitFor();
  assert.equal(await chart.locator(".u-series", { hasText: "Simon" }).locator(".u-value").textContent(), "–");
});

test("a result is given to the pupil who played it, and another is deleted", async (t) => {
  const prepare = ({ sim }) => sim([...lose("memory-blink", "Ada"), ...lose("simon mode=classic", "Ada")]);
  const { page, run, shoot } = await open(t, {
    path: "progress#progress/Ada",
    prepare,
    players: ["Ben"],
    ...PHONE,
  });
  const stored = () =>
    JSON.parse(run("scores", "--json"))
      .map(({ player, game }) => `${player} ${game}`)
      .sort();
  await page.getByRole("button", { name: /^Move: MemoryBlink/ }).click();
  await page.getByRole("dialog").getByLabel("Player").selectOption("Ben");
  await shoot("result-give");
  await press(page, "Move");
  await sees(page, "The result is now Ben's.");
  assert.deepEqual(stored(), ["Ada simon", "Ben memory-blink"]);
  await page.getByRole("button", { name: /^Delete: Simon/ }).click();
  await press(page, "Delete");
  await sees(page, "Ada has not finished a game yet");
  assert.deepEqual(stored(), ["Ben memory-blink"]);
});

test("a chart keeps its zoom while others change, and a late answer replaces no newer one", async (t) => {
  const prepare = ({ sim }) =>
    sim(["Ada", "Ada", "Ada", "Ada", "Ada", "Ben"].flatMap((name) => lose("memory-blink", name)));
  const { page } = await open(t, { path: "progress#progress/Ada", prepare });
  const chart = card(page, "Memory span");
  await chart.waitFor();
  if (await page.getByLabel("Across").isVisible()) await page.getByLabel("Across").selectOption("By game");
  await chart.getByText("Game", { exact: true }).waitFor();
  // A chart is made narrow, and then fitted to its card.
  await page.waitForFunction(
    (over) => over.offsetWidth > 200,
    await chart.locator(".u-over").elementHandle(),
  );
  await chart.locator(".u-over").hover();
  const { x, y, width } = await chart.locator(".u-over").boundingBox();
  await page.mouse.move(x + 0.2 * width, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 0.55 * width, y + 50, { steps: 3 });
  await page.mouse.up();
  const addPlayer = async (name) => {
    await api(page, "POST", "api/players", { name });
    await page.locator("option", { hasText: name }).waitFor({ state: "attached" });
  };
  const [reread] = await Promise.all([page.waitForResponse("**/api/players/1/progress"), addPlayer("Cy")]);
  await reread.finished();
  // The page has dealt with that answer by the time that it shows a later change.
  await addPlayer("Di");
  await page.mouse.move(x + width - 2, y + 50);
  await chart.locator(".u-series", { hasText: /^Game3$/ }).waitFor();

  const held = [];
  await page.route("**/api/players/2/progress", (route) => held.push(route));
  await Promise.all([
    page.waitForRequest("**/api/players/2/progress"),
    page.getByLabel("Player").selectOption("Ben"),
  ]);
  await page.getByLabel("Player").selectOption("Cy");
  await sees(page, "Cy has not finished a game yet");
  await Promise.all(held.map((route) => route.continue()));
  await Promise.all(held.map((route) => route.request().response()));
  await addPlayer("Eve");
  assert.match(await page.innerText("main"), /Cy has not finished a game yet/);
});
