// A lesson, from the class list to the class's chart, with a browser for the teacher and one for each pupil.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { choosePin, playMemoryBlink, press, says, sees, tile, unlock, until } from "./actions.js";
import { TABLET } from "./fixtures.js";
import { startProxy } from "./proxy.js";
import { open, target } from "./support.js";

const GIVEN = "Ida Tom Vera Gleb Fenna Joris Inés Yusuf Mei Omar Zoë Lars Noor Kofi".split(" ");
const LIST = [
  "Admission Number,Legal Surname,Legal Forename,Class",
  ...["Moss", "Vale"].flatMap((family, half) =>
    GIVEN.map((given, place) => `R${half}${place},${family},${given},${half && place > 9 ? "Elm" : "Oak"}`),
  ),
].join("\n");

const picture = (name) => join(target, `screenshots/${name}.png`);
/** Empty if the picture holds no code. */
const scan = (file) =>
  spawnSync("zbarimg", ["--quiet", "--raw", "--nodbus", file], { encoding: "utf8" }).stdout.trim();

/** With `isLinkBad`, the teacher and the pupils are each behind a link of 400 ms that stalls and drops. */
async function teachLesson(t, isLinkBad) {
  const {
    page: teacher,
    url,
    newDevice,
    run,
    stop,
    restart,
  } = await open(t, { config: "[panel]\nrequire_code = true", path: "icon.svg", ...TABLET });
  const [teacherLink, pupilLink] = isLinkBad ? [await startProxy(t, url), await startProxy(t, url)] : [];
  const shoot = (page, name, fullPage) =>
    page.screenshot({ path: picture(`lesson-${isLinkBad ? "slow-" : ""}${name}`), fullPage });
  const { code } = JSON.parse(run("status", "--json")).daemon;
  await teacher.goto(teacherLink?.reach("progress#players") ?? `${url}progress#players`);
  await teacher.getByLabel("Code", { exact: true }).fill(code);
  await press(teacher, "Join");
  await teacher
    .locator("input[type=file]")
    .setInputFiles({ name: "oak.csv", mimeType: "text/csv", buffer: Buffer.from(LIST) });
  await sees(teacher, "New: 28");
  await shoot(teacher, "import");
  await press(teacher, "Import");
  await choosePin(teacher);
  await sees(teacher, "The list is imported");
  await teacher.getByRole("link", { name: "Class" }).click();
  await teacher.getByLabel("Group").selectOption("Oak");
  await sees(teacher, "Joined: 0 of 24");

  await teacher.locator(".join canvas").screenshot({ path: picture("lesson-code") });
  const scanned = scan(picture("lesson-code"));
  const link = pupilLink?.reach(scanned) ?? scanned;
  const [tv, ida, tom, zoe] = await Promise.all(
    [{ viewport: { width: 1280, height: 720 } }, TABLET, TABLET, TABLET].map((device) =>
      newDevice(link, device),
    ),
  );
  await tv.getByRole("button", { name: "As a controller" }).click();
  await press(teacher, "Show the code on the TV");
  await says(tv, code);
  const onTv = await until("a code on the TV", async () => {
    await tv.screenshot({ path: picture("lesson-tv-join") });
    return scan(picture("lesson-tv-join"));
  });
  assert.equal(new URL(onTv).hash, `#${code}`);

  for (const [pupil, name] of [
    [ida, "Ida Moss"],
    [tom, "Tom Moss"],
    [zoe, "Zoë Vale"],
  ]) {
    await pupil.getByRole("button", { name: "On my own" }).click();
    await pupil.getByRole("button", { name, exact: true }).waitFor();
    assert.equal(
      await pupil.getByRole("button", { name: "Ida Moss", exact: true }).count(),
      pupil === ida ? 1 : 0,
    );
    await shoot(pupil, "names");
    await press(pupil, name);
    await says(pupil, name);
  }
  await press(teacher, "Confirm 2 names");
  await tile(teacher, "Ida Moss").getByText("Not confirmed").waitFor({ state: "detached" });

  await teacher.getByLabel("Game", { exact: true }).selectOption({ label: "MemoryBlink: Standard" });
  await press(teacher, "Send the game");
  teacherLink?.drop();
  pupilLink?.drop();
  await says(ida, "Press to start");
  await press(teacher, "Pause everyone");
  await says(zoe, "Look at the teacher");
  if (isLinkBad) {
    pupilLink.stall();
    await sees(zoe, "Reconnecting");
  }
  await press(teacher, "Let everyone go on");
  pupilLink?.resume();
  await says(zoe, "Simon");
  await tom.reload();
  await Promise.all([says(tom, "Press to start"), says(ida, "Press to start")]);

  teacherLink?.stall();
  await Promise.all([playMemoryBlink(ida, 0).then(() => playMemoryBlink(ida, 2)), playMemoryBlink(tom, 1)]);
  if (isLinkBad) {
    await sees(teacher, "The link to the console is lost");
    await shoot(teacher, "lost");
    teacherLink.drop();
    teacherLink.resume();
  }
  await sees(teacher, "Joined: 2 of 24. Playing: 0. Finished: 2.");
  await sees(teacher, "The 1 who played more than once went from 0 to 2.");
  await sees(teacher, "22 have not played");
  assert.equal(await teacher.innerText("#link-lost"), "");
  assert.deepEqual(
    await teacher.locator(".histogram li").evaluateAll((bins) => bins.map((bin) => bin.ariaLabel)),
    ["Score 1: 1 pupil", "Score 2: 1 pupil"],
  );
  await press(teacher, "On the TV, with no names");
  await says(tv, "MemoryBlink");
  assert.doesNotMatch(await tv.textContent("#words"), /Moss/);
  await shoot(teacher, "class", true);
  await teacher.emulateMedia({ media: "print" });
  await shoot(teacher, "print", true);
  await teacher.emulateMedia({ media: "screen" });

  const [download] = await Promise.all([teacher.waitForEvent("download"), press(teacher, "Results as CSV")]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const cells = (row, ...names) => names.map((name) => row[rows[0].indexOf(name)]).join();
  assert.deepEqual(
    rows
      .slice(1)
      .map((row) => cells(row, "player", "score", "group", "school_id"))
      .sort(),
    ["Ida Moss,0,Oak,R00", "Ida Moss,2,Oak,R00", "Tom Moss,1,Oak,R01"],
  );
  assert.ok(
    rows.slice(1).every((row) => cells(row, "date_source") !== ""),
    "every result has a date",
  );

  await tom.goto(new URL("progress", link).href);
  await tom.getByRole("heading", { name: "Memory span" }).waitFor();
  await tom.getByRole("heading", { name: "Tom Moss" }).waitFor();
  assert.doesNotMatch(await tom.innerText("main"), /Ida/);

  await press(teacher, "Release Ida Moss");
  await press(teacher, "Release");
  await ida.getByRole("dialog", { name: "Who are you?" }).waitFor();
  await stop();
  await sees(zoe, "Reconnecting");
  await restart();
  await zoe.getByText("Reconnecting").waitFor({ state: "hidden" });
  await says(zoe, "Zoë Vale");

  // Tom has been away from the Play page since before the restart.
  await unlock(teacher);
  await press(teacher, "Release every name");
  await press(teacher, "Release");
  await zoe.getByRole("dialog", { name: "Who are you?" }).waitFor();
  await tom.getByRole("link", { name: "Play", exact: true }).click();
  await tom.getByRole("dialog", { name: "Who are you?" }).waitFor();
}

test("a class is imported, joins by the QR code, is sent a game, and is charted and exported", (t) =>
  teachLesson(t, false));

test("the same lesson passes through a link of 400 ms that stalls and drops", (t) => teachLesson(t, true));

test("the OLED's and the TV's QR codes are read by a real scanner", async (t) => {
  const { page } = await open(t, { viewport: { width: 1280, height: 720 } });
  const pictures = "crates/core/src/console/tests/pictures";
  const oled = readFileSync(`${pictures}/browser.txt`, "utf8").split("\n");
  await page.goto("about:blank");
  await page.evaluate((lines) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1100, height: 600 });
    const context = document.body.appendChild(canvas).getContext("2d");
    context.fillRect(0, 0, 1100, 600);
    context.fillStyle = "#def";
    lines.forEach((line, row) =>
      [...line].forEach((block, x) =>
        ["▀█", "▄█"].forEach(
          (lit, half) => lit.includes(block) && context.fillRect(40 + 8 * x, 40 + 16 * row + 8 * half, 8, 8),
        ),
      ),
    );
  }, oled);
  await page.screenshot({ path: picture("oled-code") });
  assert.equal(scan(picture("oled-code")), "http://192.168.178.114:8642/#804213");
  assert.deepEqual(scan(`${pictures}/hotspot.png`).split("\n").sort(), [
    "WIFI:T:WPA;S:Mindcade-wmw;P:xq4m8rt3vw;;",
    "http://10.42.0.1:8642/#804213",
  ]);
});
