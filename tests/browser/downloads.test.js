// Every download, from a plain-HTTP page that is not localhost, which is how a phone reaches the console.

import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { pressUnderMore, until } from "./actions.js";
import { launchOptions, open, target } from "./support.js";

const HOST = "console.test";

/** A browser that decides on downloads for itself. Playwright would otherwise take each one before Chromium judges it. */
async function visit(t, device) {
  const prepare = ({ sim }) => sim(["start memory-blink player=Ada", "tap a", "wait 9000"]);
  const daemon = await open(t, { config: `[panel]\nhosts = ["${HOST}"]`, prepare });
  const profile = mkdtempSync(join(tmpdir(), "mindcade-"));
  const downloads = join(profile, "downloads");
  for (const folder of [downloads, join(profile, "Default")]) mkdirSync(folder);
  writeFileSync(
    join(profile, "Default/Preferences"),
    JSON.stringify({ download: { default_directory: downloads } }),
  );
  const args = [
    ...launchOptions.args,
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`,
  ];
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, args, ...device });
  t.after(async () => {
    await context.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Browser.setDownloadBehavior", { behavior: "default" });
  await page.goto(daemon.page.url().replace("127.0.0.1", HOST));

  /** Presses the button, and gives the file that the page says to look for, once it is there. */
  const download = async (button) => {
    const earlier = readdirSync(downloads);
    await page.getByRole("button", { name: button }).first().click();
    return until(`the file of ${button}`, async () => {
      const name = /Look for (.*) in your downloads/.exec(await page.innerText("body"))?.[1];
      return name && !earlier.includes(name) && existsSync(join(downloads, name)) && join(downloads, name);
    });
  };
  const shoot = (name) => page.screenshot({ path: join(target, `screenshots/${name}.png`) });
  return { ...daemon, page, downloads, download, shoot };
}

test("exports, replays and backups are saved, and a backup restores under its new name", async (t) => {
  const { page, run, downloads, download, shoot } = await visit(t, { viewport: { width: 360, height: 740 } });
  await page.goto(`${page.url()}progress`);
  await page.getByLabel("Player").selectOption("Ada");
  await page.getByRole("button", { name: "Replay" }).waitFor();
  for (const button of ["Replay", "Results as CSV", "Results as JSON", "Trials as CSV", "Trials as JSON"])
    await download(button);

  await page.getByRole("link", { name: "Settings" }).click();
  const backup = await download("Download a backup");
  await shoot("download-backup-phone");
  run("players", "remove", "Ada", "--yes");
  run("restore", backup, "--yes");
  assert.match(run("scores"), /Ada/);
  await page.locator("input[type=file]").setInputFiles(backup);
  await page.getByText("holds 1 player and 1 result").waitFor();
  await page.keyboard.press("Escape");

  // This shows that the browser is judging: under its own ending, the same kind of file is held back.
  const held = page.waitForEvent("console", (message) => message.text().includes("insecure connection"));
  await page.evaluate(() =>
    Object.assign(document.createElement("a"), {
      href: URL.createObjectURL(new Blob(["PK"])),
      download: "held.mindcade",
    }).click(),
  );
  await held;
  // A later download overtakes it.
  assert.match(await download(/^Download daily/), /daily-.*\.mindcade\.txt$/);
  assert.equal(existsSync(join(downloads, "held.mindcade")), false);
});

test("a cartridge is saved, and installs under its own name", async (t) => {
  const { page, run, download, shoot } = await visit(t, { viewport: { width: 1360, height: 860 } });
  await pressUnderMore(page, "#show-workbench");
  await page.locator("#verdict", { hasText: "No mistakes" }).waitFor();
  await page.getByLabel("Cartridge name").fill("maze");
  const file = await download("Download");
  await shoot("download-cartridge");
  assert.equal(
    readFileSync(file, "utf8"),
    await page.locator(".CodeMirror").evaluate((box) => box.CodeMirror.getValue()),
  );
  run("cartridge", "install", file);
  assert.match(run("cartridge", "list"), /^maze\s/m);
});

test("on localhost a file keeps its own ending", async (t) => {
  const { page } = await open(t);
  await pressUnderMore(page, "#show-workbench");
  await page.locator("#verdict", { hasText: "No mistakes" }).waitFor();
  await page.getByLabel("Cartridge name").fill("maze.cart");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.equal(download.suggestedFilename(), "maze.cart");
});
