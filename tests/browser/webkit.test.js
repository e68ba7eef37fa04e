// The Play page in WebKit, which is Safari's engine, through its own WebDriver.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { selection, until } from "./actions.js";
import { startDaemon, target } from "./daemon.js";

/** WebDriver's names for them. */
const [ENTER, ESCAPE, LEFT, UP, RIGHT, DOWN] = "\ue007\ue00c\ue012\ue013\ue014\ue015";
const ARROWS = { green: UP, red: RIGHT, yellow: LEFT, blue: DOWN };

async function startWebKit(t) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn(
    "xvfb-run",
    ["--auto-servernum", "--server-args=-screen 0 1280x800x24", "WebKitWebDriver", `--port=${port}`],
    { detached: true, stdio: "ignore" },
  );
  t.after(() => process.kill(-driver.pid));
  const call = async (path, body) => {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await until("the driver", () => call("/status").catch(() => false));
  const { sessionId } = await call("/session", { capabilities: {} });
  return (path, body) => call(`/session/${sessionId}${path}`, body);
}

test("Simon and MindZone play in WebKit, and Progress shows the result", async (t) => {
  const { url, remove } = await startDaemon();
  t.after(remove);
  const call = await startWebKit(t);
  const run = (script) => call("/execute/sync", { script, args: [] });
  const shows = (selector, text) =>
    until(text, async () =>
      (await run(`return document.querySelector("${selector}")?.textContent ?? ""`))
        .replaceAll("\n", " ")
        .includes(text),
    );
  const keys = (typed) =>
    call("/actions", {
      actions: [
        {
          type: "key",
          id: "keys",
          actions: [...typed].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ]),
        },
      ],
    });
  const picture = () => run("return document.querySelector('#picture').toDataURL()");
  const shoot = async (name) => {
    mkdirSync(join(target, "screenshots"), { recursive: true });
    writeFileSync(join(target, `screenshots/${name}.png`), await call("/screenshot"), "base64");
  };

  await call("/url", { url: url.href });
  await shows("#words", "Simon");
  await run(`
    window.errors = [];
    for (const kind of ["error", "unhandledrejection"]) addEventListener(kind, (event) => errors.push(String(event.message ?? event.reason)));
    window.lit = [];
    new MutationObserver((changes) => {
      for (const { target, oldValue } of changes) if (target.dataset.shade === "255" && oldValue !== "255") lit.push(target.dataset.button);
    }).observe(document.querySelector("#panel"), { subtree: true, attributeFilter: ["data-shade"], attributeOldValue: true });
  `);
  const words = () => run("return document.querySelector('#words').textContent");
  const step = async (key) => {
    const before = await words();
    await keys(key);
    await until(`other words than ${before}`, async () => (await words()) !== before);
  };
  const choose = async (...names) => {
    for (const name of names) {
      await until(name, async () => selection(await words()) === name || (await step(DOWN)));
      await step(ENTER);
    }
  };
  await choose("Simon", "Options", "Mode: Standard", "New player");
  await keys(`Sarah${ENTER}`);
  await shows("#words", "> Sarah");
  await keys(ENTER);
  await shows("#words", "Press to start");
  await keys("a");
  await shows("#words", "Round 1 Your turn");
  const first = await run("return lit.at(-1)");
  await keys(ARROWS[first]);
  await shows("#words", "Round 2 Your turn");
  await shoot("webkit-simon");
  await keys(first === "red" ? LEFT : RIGHT);
  await shows("#words", "Saved");

  await keys(ESCAPE);
  await until("the home page", async () => (await words()) === "Simon\nSarah");
  await choose("MindZone", "Play as Sarah");
  await until("MindZone", async () => (await run("return document.body.dataset.controls")) === "sticksandb");
  const before = await picture();
  await keys(`a${LEFT}`);
  await until("a new frame", async () => (await picture()) !== before);
  assert.ok(before.length > 10_000, "the room is drawn");
  await shoot("webkit-mindzone");
  assert.deepEqual(await run("return errors"), []);

  await call("/url", { url: `${url.href}progress` });
  await shows("main", "Sarah");
});
