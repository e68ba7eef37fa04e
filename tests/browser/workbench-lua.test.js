// The workbench, with a cartridge in Lua.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, downloaded, givePin, PHONE, PIN, press, says, startGame } from "./actions.js";
import { open } from "./support.js";
import { workbench } from "./workbench-actions.js";

const AXE = readFileSync("tests/node_modules/axe-core/axe.min.js", "utf8");
const DESKTOP = { viewport: { width: 1360, height: 900 } };
const GAME = `-- title: Counter
local count = 0
function update()
  if pressed("a") then
    count += 1
    print(\`<b>{count}\`)
  end
end
function draw()
  text("Counting", 4, 4)
end
`;

/** The middle of a cell of the canvas that is being painted. */
async function cell(page, [columns, rows], column, row) {
  const canvas = page.getByRole("application");
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * height) / rows];
}

async function drag(page, size, from, to) {
  await page.mouse.move(...(await cell(page, size, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await cell(page, size, ...to)), { steps: 2 });
  await page.mouse.up();
}

async function enter(page, label, value) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(value);
  await field.blur();
}

test("Lua is completed, explained, checked and rerun as it is typed", async (t) => {
  const { page, keys, shoot } = await open(t, DESKTOP);
  const { shown, click, source, write } = await workbench(page);
  await says(page, "Simon");
  await startGame(page, "Simon");
  await click("New Lua game");
  await shown("#verdict", "Not run, since a game is under way");
  await write(GAME);
  await click("Run");
  await press(page.getByRole("dialog", { name: "Somebody is in the middle of a game" }), "Run");
  await shown("#globals li", "count = 0");
  await shoot("workbench-lua");
  await shown(".cm-string", "`<b>{count}`");
  await click("Pause");
  await shown("#state", "paused");
  await page.getByLabel("Source").press("Control+Enter");
  await shown("#state", ", running");
  await keys("a");
  await shown("#lua-printed", "<b>1");
  await click("Pause");
  await shown("#state", "paused");
  const frame = Number(/\d+/.exec(await page.textContent("#state")));
  await click("Step frame");
  await shown("#state", `Frame ${frame + 1}, paused`);
  await click("Continue");
  await shown("#state", ", running");
  await keys("Escape");
  await says(page, "Leave");
  await shown("#state", "paused");
  await click("Continue");
  await says(page, "Counting");
  await shown("#state", ", running");

  await write(GAME);
  await page.keyboard.type("function extra()\ncir");
  await shown("#help-line", "Draws a filled circle");
  await keys("Enter");
  await page.keyboard.type('(1, 2, 3, "ye');
  await shown("#help-line mark", "colour?");
  await page.getByRole("option", { name: "yellow" }).click();
  await page.keyboard.type('")\nend\n');
  assert.equal(await source(), `${GAME}function extra()\n  circle(1, 2, 3, "yellow")\nend\n`);

  await write(GAME.replace("count = 0", "count = 7"));
  await shown("#globals li", "count = 7");
  await write(GAME.replace("text(", "txet("));
  await shown("#verdict", "line 10");
  await shown(".wrong-line", "txet");
  await shown("#state", ", running");
  await shown("#globals li", "count = 7");

  await click("Help");
  await page.getByLabel("Find a function").fill("triangle");
  await click("Insert: triangle");
  await shown(".CodeMirror-line", "triangle(160");
});

test("a draft meets neither the save of the one before it nor its own run from before a reload", async (t) => {
  const { page } = await open(t, DESKTOP);
  const first = await workbench(page);
  await first.click("New Lua game");
  await first.write('save(7)\nfunction draw() text("First", 4, 4) end');
  await says(page, "First");
  await first.write("function draw() text(`Saved {saved()}`, 4, 4) end");
  await says(page, "Saved nil");

  await page.reload();
  const second = await workbench(page);
  await second.write(GAME);
  await says(page, "Counting");
});

test("a file opens in whichever encoding Notepad gave it", async (t) => {
  const { page } = await open(t, DESKTOP);
  const { source } = await workbench(page);
  const game = `-- title: Schöne Grüße für Jürgen\n${GAME.replace(/^.*\n/, "")}`;
  const windows = game.replaceAll("\n", "\r\n");
  for (const [name, bytes] of Object.entries({
    "ansi.lua": Buffer.from(windows, "latin1"),
    "wide.lua": Buffer.from(`\ufeff${windows}`, "utf16le"),
    "marked.lua": Buffer.from(`\ufeff${windows}`),
  })) {
    await chooseFile(page, "Open a file", name, bytes);
    await press(page.getByRole("dialog", { name: `Install ${name}` }), "Not now");
    assert.equal(await source(), game, name);
  }
});

test("in the room, two devices each take a seat of a draft", async (t) => {
  const { page, url, newDevice } = await open(t, DESKTOP);
  const { click, write } = await workbench(page);
  await click("New Lua game");
  await write(`-- players: 2
function update() for seat = 1, 2 do if pressed("a", seat) then score(1, seat) end end end
function draw() text(score(nil, 1) .. " to " .. score(nil, 2), 4, 4) end`);
  const [first, second] = await Promise.all([newDevice(url.href), newDevice(url.href)]);
  await Promise.all([says(first, "Simon"), says(second, "Simon")]);
  await click("Run in the room");
  for (const [device, before] of [
    [first, "0 to 0"],
    [second, "1 to 0"],
  ]) {
    await says(device, before);
    await device.keyboard.press("a");
  }
  await says(first, "1 to 1");
});

test("the editors rewrite sprites, maps and sounds, one step of undo at a time", async (t) => {
  const { page, keys, shoot } = await open(t, DESKTOP);
  const { shown, click, source, write } = await workbench(page);
  await click("New Lua game");
  await shown(".cm-builtin", "score");
  const code = 'function draw() sprite("sprite1", 0, 0) end\n';
  const holds = async (text) => assert.ok((await source()).includes(text), await source());
  await write(code);
  await click("Sprites");
  await click("New sprite");
  await enter(page, "Width", "4");
  await enter(page, "Height", "2");
  await click("red");
  await drag(page, [4, 2], [0, 0], [3, 0]);
  assert.equal(await source(), `${code}\n--[[ sprite sprite1\nrrrr\n....\n]]\n`);
  await keys("Control+z");
  await holds("sprite1\n....\n....\n]]");
  await click("Redo");
  await click("blue, darker");
  await click("Fill");
  await page.getByRole("application").focus();
  await keys("ArrowDown", "Space");
  await holds("rrrr\nBBBB\n]]");
  await enter(page, "Name", "brick");
  await holds('sprite("brick", 0, 0)');
  await click("Duplicate");

  await click("Map");
  await click("New map");
  await enter(page, "Width", "3");
  await enter(page, "Height", "2");
  await drag(page, [3, 2], [0, 1], [2, 1]);
  await click("b brick1");
  await drag(page, [3, 2], [0, 0], [1, 0]);
  await holds("--[[ map map1\n# = brick\nb = brick1\n\nbb.\n###\n]]");
  await page.getByLabel("Another letter").fill("S");
  await drag(page, [3, 2], [2, 0], [2, 0]);
  await click("Eraser");
  await drag(page, [3, 2], [2, 0], [2, 0]);
  await click("S");
  await drag(page, [3, 2], [0, 0], [0, 0]);
  await holds("b = brick1\n\nSb.\n###\n]]");

  await click("Sounds");
  await click("New sound");
  await page.getByLabel("Voice").selectOption("bell");
  await page.getByLabel("Pitch").selectOption("A4");
  await enter(page, "Milliseconds", "50");
  await page.mouse.click(...(await cell(page, [16, 61], 5, 0)));
  await holds("--[[ sound sound1 bell\nA4 50, E4 80, G4 80, C5 160, - 50, C7 50\n]]");
  await page.evaluate(() => (window.heard = []));
  await click("Listen");
  await page.waitForFunction(() => window.heard.includes(440) && window.heard.some((hertz) => hertz > 2000));
  await shown("#verdict", "No mistakes");
  await shoot("workbench-lua-sounds");

  const uneven = "--[[ sprite odd\nrr\nr\n]]\n";
  await click("Code");
  await write(uneven);
  await click("Sprites");
  await shown("#pane", "This one has a mistake");
  await click("Go there");
  await shown(".wrong-line", /^3?r$/);
});

test("a remix keeps its language, runs in the room, and travels as a picture", async (t) => {
  const { page, url, newDevice, run } = await open(t, { prepare: ({ run }) => run("pin", "set", PIN) });
  const { shown, click, source, write } = await workbench(page);
  const name = page.getByLabel("Cartridge name");
  await click("Remix");
  await click("snake");
  await shown(".CodeMirror-line", "title: Snake");
  assert.equal(await name.inputValue(), "my-snake");
  await write(GAME);
  await enter(page, "Cartridge name", "mine");
  await page.reload();
  await workbench(page);
  await shown("#globals li", "count = 0");

  const room = await newDevice(url.href);
  await says(room, "Simon");
  await startGame(room, "Simon");
  await click("Run in the room");
  await givePin(page);
  const question = page.getByRole("dialog", { name: "Somebody is in the middle of a game" });
  await Promise.all([page.waitForResponse("**/api/lock"), press(question, "Run")]);
  await shown("#verdict", "running on the room's console");
  await says(room, "Counting");

  const picture = await downloaded(page, "Save as a picture");
  await shown("#verdict", "mine.png");
  await room.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "mine (1).png"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...picture],
  );
  await press(room.getByRole("dialog", { name: /^Install mine.lua/i }), "Install");
  await givePin(room);
  await room.locator("#verdict", { hasText: "Arcade's menu" }).waitFor();
  assert.match(run("cartridge", "list"), /^mine/im);

  await chooseFile(page, "Open a file", "holiday.jpg", "");
  await shown("#verdict", "holiday.jpg is not a cartridge");
  assert.equal(await source(), GAME);
  await chooseFile(page, "Open a file", "plus.cart.txt", "+");
  await click("Drop them");
  await click("Not now");
  assert.equal(await name.inputValue(), "plus");
  await page.getByRole("button", { name: "Step instruction" }).waitFor();
});

test("each tab fits a small phone and has no serious fault, and a finger paints", async (t) => {
  const { page, shoot } = await open(t, { ...PHONE, viewport: { width: 320, height: 568 }, locale: "de" });
  await page.click("#more");
  await page.click("#show-workbench");
  await page.locator(".CodeMirror-linenumber").first().waitFor({ state: "attached" });
  await page.evaluate(AXE);
  const check = async (name, part) => {
    const { violations } = await page.evaluate((part) => window.axe.run(part), part);
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    await shoot(`workbench-lua-phone-${name}`, true);
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
      name,
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320, name);
  };
  await page.tap("#remix");
  await page.getByRole("dialog").waitFor();
  await check("remix", "dialog[open]");
  await press(page, "cave-hop");
  await page.locator("#globals li").first().waitFor();
  await page.locator("#editor").scrollIntoViewIfNeeded();
  await page.locator("#editor textarea").press("Control+End");
  await page.keyboard.type("set_");
  await page.getByRole("option", { name: "set_level" }).waitFor();
  await check("code", "#workbench, #watch");
  await page.getByRole("option", { name: "set_level" }).tap();
  await page.locator(".CodeMirror-line", { hasText: /^set_level$/ }).waitFor();
  for (const tab of ["help", "sounds", "map", "sprites"]) {
    await page.tap(`#tabs [value=${tab}]`);
    if (tab !== "help") await page.tap("#pane .new");
    await page.locator(tab === "help" ? ".reference" : ".easel").waitFor();
    await check(tab, "#pane");
  }
  await page.touchscreen.tap(...(await cell(page, [16, 16], 1, 0)));
  await page.waitForFunction(() =>
    /sprite sprite\d\n\.y\.{14}\n/.test(document.querySelector(".CodeMirror").CodeMirror.getValue()),
  );
});
