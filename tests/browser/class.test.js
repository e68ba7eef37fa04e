// The Class page's board and results, and "Who are you?".

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  card,
  choose,
  downloaded,
  playAs,
  press,
  pressUnderMore,
  says,
  sees,
  startGame,
  tile,
  unlock,
} from "./actions.js";
import { lose, PHONE, school, sql, TABLET } from "./fixtures.js";
import { open } from "./support.js";

const PUPILS = ["Ida Moss,Oak,R1", "Tom Moss,Oak,R2", "Zoë Vale,Elm,R3"];

test("the board keeps its group, shows other groups' names and other games, and confirms with one tap", async (t) => {
  const {
    page: teacher,
    url,
    newDevice,
    shoot,
  } = await open(t, { path: "progress#class", prepare: school(PUPILS, lose("memory-blink", "Ida Moss")) });
  await unlock(teacher);
  await teacher.getByLabel("Group").selectOption("Oak");
  await teacher.reload();
  await sees(teacher, "Joined: 0 of 2");

  const [ida, tom, joker, guest] = await Promise.all(
    [PHONE, TABLET, TABLET, TABLET].map((device) => newDevice(url.href, device)),
  );
  await Promise.all([
    playAs(ida, "Ida Moss"),
    playAs(tom, "Tom Moss"),
    playAs(joker, "Zoë Vale"),
    playAs(guest, "A guest"),
  ]);
  await sees(teacher, "Guests: 1.");
  await teacher
    .getByRole("list", { name: "Names from outside this group" })
    .getByText("Zoë Vale (Elm)")
    .waitFor();
  await tile(teacher, "Ida Moss").getByText("Not confirmed").waitFor();
  await ida.locator("#unconfirmed").waitFor();
  await shoot("play-unconfirmed", false, ida);
  const progress = await ida.context().newPage();
  await progress.goto(`${url}progress`);
  await sees(progress, "you see only what was played on this device");
  await shoot("board-unconfirmed");

  await press(teacher, "Confirm 2 names");
  await progress.getByRole("heading", { name: "Latest game" }).waitFor();
  await ida.locator("#unconfirmed").waitFor({ state: "hidden" });
  await tile(teacher, "Tom Moss").getByText("Not confirmed").waitFor({ state: "detached" });
  assert.ok(await joker.isVisible("#unconfirmed"), "another group's name is not vouched for");

  await teacher.getByLabel("Game", { exact: true }).selectOption({ label: "MemoryBlink: Standard" });
  await press(teacher, "Send the game");
  await says(tom, "Press to start");
  await startSimonInstead(tom);
  await tile(teacher, "Tom Moss")
    .getByText(/^Another game: Simon/)
    .waitFor();
  await sees(teacher, /Finished: 0\..*In another game: 1\./);
  await shoot("board-other-game");
  await says(tom, "Your turn");
  await tom.keyboard.press(
    (await tom.evaluate(() => window.lit.at(-1))) === "red" ? "ArrowLeft" : "ArrowRight",
  );
  await says(tom, "Saved");
  // A page that is loaded now has read the result.
  await teacher.reload();
  await sees(teacher, /Finished: \d/);
  assert.match(await card(teacher, "Lesson").innerText(), /Finished: 0\./);
  await teacher.setViewportSize(PHONE.viewport);
  await shoot("board-phone", true);
});

test("the results are those of the game that was sent, whatever its option is called", async (t) => {
  const prepare = (places) => {
    school(PUPILS, [...lose("memory-blink", "Ida Moss"), ...lose("memory-blink", "Tom Moss")])(places);
    sql(places.folder, "UPDATE results SET game = 'span', mode = 'backward' WHERE id = 2");
  };
  const { page: teacher } = await open(t, { path: "progress#class", prepare });
  await unlock(teacher);
  const shown = card(teacher, "Results").locator("option:checked");
  await shown.filter({ hasText: "MemoryBlink" }).waitFor({ state: "attached" });
  await card(teacher, "Lesson").getByLabel("Game", { exact: true }).selectOption({ label: "Span: Backward" });
  await press(teacher, "Send the game");
  await shown.filter({ hasText: "Span: Backward" }).waitFor({ state: "attached" });
});

test("one quick game's trials are downloaded for one group", async (t) => {
  const play = (game, name) => [
    `start quick game=${game} player="${name}"`,
    "tap a",
    "wait 2500",
    "tap green",
    "wait 40000",
  ];
  const games = [play("stroop", "Ida Moss"), play("sums", "Tom Moss"), play("stroop", "Zoë Vale")];
  const { page: teacher, shoot } = await open(t, {
    path: "progress#class",
    prepare: school(PUPILS, games.flat()),
    ...PHONE,
  });
  await unlock(teacher);
  await teacher.getByLabel("Group").selectOption("Oak");
  await teacher.getByLabel("Results of").selectOption({ label: "Quick games: Stroop" });
  await sees(teacher, "1 has not played: Tom Moss.");
  await shoot("class-trials", true);
  const [heading, ...rows] = String(await downloaded(teacher, "Trials as CSV"))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const values = (name) => [...new Set(rows.map((row) => row[heading.indexOf(name)]))].sort();
  assert.deepEqual(values("player"), ["Ida Moss"]);
  assert.deepEqual(values("condition"), ["congruent", "incongruent"]);
});

/** Leaves the game that was sent, and begins a game of Simon. */
async function startSimonInstead(page) {
  await page.keyboard.press("Escape");
  await says(page, "Leave");
  await choose(page, "Leave");
  await startGame(page, "Simon");
  await says(page, "Press to start");
  await page.keyboard.press("a");
  await says(page, "Round 1");
}

test("a date is typed through a change on the console, and undated pupils are listed apart", async (t) => {
  let play;
  const prepare = (places) => {
    play = places.sim;
    school(PUPILS, [...lose("memory-blink", "Ida Moss"), ...lose("memory-blink", "Tom Moss")])(places);
    sql(
      places.folder,
      `UPDATE results SET clock_set = 1, finished_at = ${Date.UTC(2026, 2, 5, 12) / 1000} WHERE id = 1; UPDATE results SET clock_set = 0, boot = NULL WHERE id = 2`,
    );
  };
  const { page } = await open(t, { path: "progress#class", prepare });
  await unlock(page);
  await sees(page, "1 has not played: Zoë Vale.");
  await page.getByLabel("From", { exact: true }).focus();
  await page.keyboard.type("030120");
  play(lose("simon mode=classic", "Ida Moss"));
  await page.getByLabel("Results of").locator("option", { hasText: "Simon" }).waitFor({ state: "attached" });
  await page.keyboard.type("26");
  assert.equal(await page.getByLabel("From", { exact: true }).inputValue(), "2026-03-01");
  await page.getByLabel("Results of").selectOption({ label: "MemoryBlink: Standard" });
  await sees(page, "1 has played, but only while the console did not know the date: Tom Moss.");
  await sees(page, "1 has not played: Zoë Vale.");
});

test("Who are you? shows each name's animal, in order, and forgets the last child's search", async (t) => {
  const given = ["Zoë", "Émile", "Ida", "Tom", "Vera", "Gleb", "Mei", "Omar", "Lars", "Noor"];
  const names = given.flatMap((name) => ["Fox", "Li", "Moss", "Vale"].map((family) => `${name} ${family}`));
  const {
    page: teacher,
    url,
    newDevice,
    shoot,
  } = await open(t, {
    path: "progress#class",
    prepare: school(names.map((name, place) => `${name},Oak,R${place}`)),
  });
  await unlock(teacher);
  const pupil = await newDevice(url.href, PHONE);
  await pressUnderMore(pupil, "#show-choice");
  await pupil.getByRole("button", { name: "On my own" }).click();
  const buttons = pupil.locator("#names div button");
  await buttons.first().waitFor();
  assert.deepEqual(await buttons.allTextContents(), names.toSorted(new Intl.Collator("en").compare));
  await pupil.waitForFunction(() => document.querySelector("#names img").naturalWidth > 0);
  await shoot("names-phone", false, pupil);
  await pupil.getByLabel("Find a player").fill("zoe");
  assert.equal(await buttons.count(), 4);
  await press(pupil, "Zoë Li");

  await press(teacher, "Release Zoë Li");
  await press(teacher, "Release");
  await pupil.getByRole("dialog", { name: "Who are you?" }).waitFor();
  assert.equal(await pupil.getByLabel("Find a player").inputValue(), "");
  assert.equal(await buttons.count(), names.length);
});
