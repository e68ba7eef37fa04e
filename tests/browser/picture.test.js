// The colour picture: by keyboard, mouse, touch and gamepad, and in other languages.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { changeWords, choose, drawn, goTo, offers, pressUnderMore, startGame } from "./actions.js";
import { open } from "./support.js";

const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
});
/** In the picture's own pixels. */
const PADS = { green: [160, 35], red: [215, 90], yellow: [105, 90], blue: [160, 145] };
const HOME_TILE = [160, 75];
const FIRST_ITEM = [70, 46];

/** Also notes what the page sends, and gives it fingers. */
async function play(t, options) {
  const opened = await open(t, options);
  const { page } = opened;
  await opened.says("Simon");
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.sent = [];
    WebSocket.prototype.send = function (text) {
      window.sent.push(text);
      send.call(this, text);
    };
  });
  const session = await page.context().newCDPSession(page);
  const place = async (target) => {
    const box = await page.locator(Array.isArray(target) ? "#picture" : target).boundingBox();
    const scale = Math.min(box.width / 320, box.height / 180);
    const [x, y] = Array.isArray(target) ? target : [160, 90];
    return { x: box.x + box.width / 2 + (x - 160) * scale, y: box.y + box.height / 2 + (y - 90) * scale };
  };
  const touch = async (type, ...targets) => {
    const touchPoints = await Promise.all(
      targets.map(async (target, id) => ({ id, ...(await place(target)) })),
    );
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const tap = async (...targets) => {
    await touch("touchStart", ...targets);
    await touch("touchEnd");
  };
  const sent = (kinds) =>
    page.evaluate(
      (kinds) =>
        window.sent
          .splice(0)
          .filter((text) => new RegExp(`^{"(${kinds})"`).test(text))
          .map(JSON.parse),
      kinds,
    );
  const controls = (kind) => page.locator(`body[data-controls="${kind}"]`).waitFor();
  const start = async (title, kind) => {
    await startGame(page, title);
    if (kind === "pads") await opened.keys("Enter");
    await controls(kind);
  };
  return { ...opened, place, touch, tap, sent, controls, start };
}

test("the picture fills the window, and after any changes is exactly what the painter drew", async (t) => {
  const { page, keys, shoot } = await play(t, { viewport: { width: 1920, height: 1080 } });
  await choose(page, "MemoryBlink");
  await offers(page, FIRST_ITEM, { choose: 0 });
  await changeWords(page, () => keys("Backspace"));
  await keys("ArrowLeft");

  // The foot is left out. Its prompts depend on the controller, and the core's dots have none for Arcade.
  const held = [...readFileSync("crates/core/src/console/tests/pictures/home.png")];
  const heldTop = await page.evaluateHandle(async (bytes) => {
    const context = new OffscreenCanvas(320, 180).getContext("2d");
    context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return context.getImageData(0, 0, 320, 146).data;
  }, held);
  await page.waitForFunction((heldTop) => {
    const { data } = document.querySelector("#picture").getContext("2d").getImageData(0, 0, 320, 146);
    return data.every((byte, place) => byte === heldTop[place]);
  }, heldTop);
  await shoot("picture-desktop");
  const { width, height } = await page.locator("#picture").boundingBox();
  assert.ok(width === 1920 && height > 0.9 * 1080, `${width}×${height}`);
  const patched = await page.evaluate(() => document.querySelector("#picture").toDataURL());
  await page.reload();
  await page.waitForFunction(
    (patched) => document.querySelector("#picture").toDataURL() === patched,
    patched,
  );

  await page.click("#full-screen");
  await page.waitForFunction(
    () => document.fullscreenElement && document.querySelector("#picture").clientHeight === innerHeight,
  );
  await page.click("#leave-full-screen");
  await pressUnderMore(page, "#show-panel");
  await page.reload();
  await page.locator("#oled").waitFor();
});

test("a name is typed on a keyboard, and Simon is played by clicking its pads", async (t) => {
  const { page, run, says, keys, place, shoot } = await play(t);
  await choose(page, "Simon", "Options", "Mode: Standard", "New player");
  await says("Type a name");
  await page.keyboard.type("Sarah Lambx");
  await keys("Backspace", "Enter");
  await says("> Sarah Lamb");
  await keys("Enter");
  await says("Press to start");
  await keys("a");
  await says("Round 1 Your turn");
  const { x, y } = await place(PADS[await page.evaluate(() => window.lit.at(-1))]);
  await page.mouse.click(x, y);
  await says("Round 2 Your turn");
  await shoot("picture-simon");
  const wrong = await place(PADS[(await page.evaluate(() => window.lit.at(-2))) === "red" ? "blue" : "red"]);
  await page.mouse.click(wrong.x, wrong.y);
  await says("Saved");
  await drawn(page);
  await shoot("picture-result");
  assert.deepEqual(
    JSON.parse(run("scores", "--json")).map(({ player, score }) => [player, score]),
    [["Sarah Lamb", 1]],
  );
});

test("a phone plays by tapping the picture, types in a box, and slides between pads", async (t) => {
  const { page, run, says, tap, touch, sent, controls, shoot } = await play(t, phone(360, 640));
  await shoot("picture-phone-home");
  const header = await page
    .locator("header :is(a, button):visible")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  assert.ok(header.length >= 4 && header.every(({ right, height }) => right <= 360 && height >= 44));
  await offers(page, HOME_TILE, { press: "a" });
  await tap(HOME_TILE);
  await offers(page, FIRST_ITEM, { choose: 0 });
  for (const target of [FIRST_ITEM, '[data-touch="green"]', '[data-touch="p1"]'])
    await changeWords(page, () => tap(target));
  await controls("typing");
  await page.getByLabel("Type a name").fill("Zoe");
  await page.getByLabel("Type a name").fill("Zoë 王");
  await says("Zoë 王");
  await shoot("picture-phone-typing");
  await tap("#typing button");
  await controls("menu");
  await tap('[data-touch="p1"]');
  await says("Press to start");
  assert.deepEqual(
    JSON.parse(run("players", "list", "--json")).map(({ name }) => name),
    ["Zoë 王"],
  );
  await offers(page, [160, 90], { press: "a" });
  await tap([160, 90]);
  await controls("pads");
  await shoot("picture-phone-simon");
  await sent("down|up");
  await touch("touchStart", '[data-touch="green"]');
  await touch("touchMove", '[data-touch="red"]');
  await touch("touchEnd");
  assert.deepEqual(await sent("down|up"), [{ down: "up" }, { up: "up" }, { down: "right" }, { up: "right" }]);
});

test("each game has its own touch controls, either way up", async (t) => {
  for (const [title, kind] of [
    ["MemoryBlink", "pads"],
    ["N-back", "twoplayers"],
    ["BrainStation", "buttons"],
    ["MindZone", "sticksandb"],
  ]) {
    const { page, says, start, tap, touch, sent, shoot } = await play(t, phone(390, 780));
    await start(title, kind);
    await tap([160, 20]);
    for (const [name, width, height] of [
      ["upright", 390, 780],
      ["sideways", 780, 360],
    ]) {
      await page.setViewportSize({ width, height });
      await shoot(`picture-${kind}-${name}`);
      assert.deepEqual(
        await page.evaluate(() => [
          document.documentElement.scrollWidth,
          document.documentElement.scrollHeight,
        ]),
        [width, height],
      );
    }
    await sent("down");
    if (kind === "twoplayers") {
      await tap([40, 90], [280, 90]);
      assert.deepEqual(await sent("down"), [{ down: "a" }, { down: "b" }]);
    } else if (kind === "sticksandb") {
      await touch("touchStart", "#stick");
      await touch("touchMove", [160, 0]);
      await page.waitForFunction(() => window.sent.some((text) => JSON.parse(text).sticks?.[2] > 0.5));
      await touch("touchEnd");
      await page.waitForFunction(
        () => window.sent.findLast((text) => text.includes("sticks")) === '{"sticks":[0,0,0]}',
      );
      await tap('[data-touch="menu"]');
      await says("Paused");
    }
  }
});

test("the mouse aims and fires in MindZone", async (t) => {
  const { page, says, start, place, sent, shoot } = await play(t);
  await start("MindZone", "sticksandb");
  const { x, y } = await place([160, 90]);
  await page.mouse.click(x, y);
  await page.waitForFunction(() => document.pointerLockElement);
  assert.deepEqual((await sent("down")).at(-1), { down: "a" });
  await page.evaluate(() =>
    document.querySelector("#picture").dispatchEvent(new PointerEvent("pointermove", { movementX: 250 })),
  );
  await page.waitForFunction(() => window.sent.includes('{"turn":30}'));
  await shoot("picture-mindzone");
  await page.evaluate(() => document.exitPointerLock());
  await says("Paused");
});

test("gamepads work the menus, and in a duel each is one player's", async (t) => {
  const { page, says, start, sent, shoot } = await play(t);
  await page.evaluate(() => {
    window.pads = [0, 1].map(() => ({
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      axes: [0, 0, 0, 0],
    }));
    navigator.getGamepads = () => [null, ...window.pads];
    dispatchEvent(new Event("gamepadconnected"));
  });
  const press = async (pad, button) => {
    for (const pressed of [true, false]) {
      await page.evaluate(
        ([pad, button, pressed]) => (window.pads[pad].buttons[button].pressed = pressed),
        [pad, button, pressed],
      );
      await page.waitForFunction(
        (pressed) => window.sent.findLast((text) => text.includes('"key"'))?.includes(pressed),
        pressed,
      );
    }
  };
  await press(0, 15);
  await says("MemoryBlink");
  await drawn(page);
  await shoot("picture-gamepad");
  await start("N-back", "twoplayers");
  await sent("key");
  await press(1, 0);
  await press(0, 1);
  assert.deepEqual(
    (await sent("key")).filter(({ key }) => key[1]).map(({ key }) => key[0].plain),
    ["b", "a"],
  );
});

test("the page's own controls keep their keys, and no others", async (t) => {
  const { page, says, keys, sent } = await play(t);
  await goTo(page, "N-back");
  await page.click("#show-rules");
  assert.match(await page.innerText("details[open]"), /^N-back/);
  await keys("Escape");
  await page.evaluate(() =>
    document
      .querySelector("footer")
      .appendChild(Object.assign(document.createElement("input"), { type: "checkbox" }))
      .focus(),
  );
  await keys("ArrowRight");
  await says("BrainStation");
  await sent("down");
  await page.getByRole("link", { name: "Progress" }).focus();
  await keys("Enter");
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Set a PIN" }).click();
  await page.getByText("The same again").waitFor();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.goBack();
  await says("BrainStation");
  assert.doesNotMatch(await page.textContent("#words"), /Rules/);
});

test("an idle console says to press", async (t) => {
  const { page, says, keys, shoot } = await play(t, { config: "[console]\ndim_after = 5\nblank_after = 5" });
  await says("Press any button");
  await drawn(page);
  await shoot("picture-asleep");
  await pressUnderMore(page, "#show-panel");
  await page.locator("#link", { hasText: "Press any button" }).waitFor();
  await keys("a");
  await says("Simon");
});

test("each browser has its own language, until the console is given one", async (t) => {
  const { page, says, keys, shoot } = await play(t, { locale: "fr-CA", players: ["Ada"] });
  await says("Invité");
  await keys("Enter");
  await says("Jouer");
  await drawn(page);
  await shoot("picture-french");
  const teacher = await page.context().newPage();
  await teacher.goto(`${page.url()}progress#players`);
  await teacher.getByLabel("Nom du nouveau joueur").fill("ada");
  await teacher.keyboard.press("Enter");
  await teacher.getByText("Un joueur s'appelle déjà").waitFor();
  await teacher.getByRole("link", { name: "Réglages" }).click();
  await teacher.getByLabel("Langue").selectOption("Deutsch");
  await teacher.getByRole("heading", { name: "Einstellungen" }).waitFor();
  await says("Spielen");
  await page.getByRole("button", { name: "Regeln" }).click();
  assert.equal(await page.getAttribute("html", "lang"), "de");
  assert.doesNotMatch(await page.innerText("details[open]"), /Watch|Regarde/);
});
