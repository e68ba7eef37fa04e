// Real Chromium plays solo n-back through a link that delays each packet by 20 to 150 ms, each way.
// It watches its own picture, and notes the true times. Run by scripts/check-timing.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { chromium } from "playwright-core";
import { choose, goTo, press } from "../browser/actions.js";
import { startDaemon } from "../browser/daemon.js";

const LIMIT_MS = 20;
/** The page's times are those of its frames, of which there are sixty a second. */
const FRAME_MS = 17;

function delayed(from, to) {
  let queue = Promise.resolve();
  from
    .setNoDelay()
    .on("error", () => {})
    .on("close", () => queue.then(() => to.destroy()));
  from.on("data", (bytes) => {
    const due = performance.now() + 20 + 130 * Math.random();
    queue = queue
      .then(() => new Promise((resolve) => setTimeout(resolve, due - performance.now())))
      .then(() => to.write(bytes));
  });
}

/** Runs in the page. Times each flash of the centre light, and presses on each repeated colour. */
function watch(count) {
  const context = document.querySelector("#picture").getContext("2d");
  const seen = { colours: [], lengths: [], reactions: [] };
  let onset = null;
  return new Promise((resolve) => {
    const look = () => {
      const now = performance.now();
      const colour = [...context.getImageData(160, 80, 1, 1).data.slice(0, 3)];
      const lit = Math.max(...colour) > 170 && colour;
      if (lit && onset === null) {
        onset = now;
        if (String(lit) === seen.colours.at(-1)) {
          setTimeout(
            () => {
              seen.reactions.push(performance.now() - now);
              for (const kind of ["keydown", "keyup"])
                dispatchEvent(new KeyboardEvent(kind, { code: "Enter", key: "Enter" }));
            },
            250 + 600 * Math.random(),
          );
        }
        seen.colours.push(String(lit));
      } else if (!lit && onset !== null) {
        seen.lengths.push(now - onset);
        onset = null;
      }
      if (seen.lengths.length === count) resolve(seen);
      else requestAnimationFrame(look);
    };
    look();
  });
}

const daemon = await startDaemon({ players: ["Ada"] });
const proxy = createServer((browser) => {
  const server = connect(daemon.url.port, "127.0.0.1");
  delayed(browser, server);
  delayed(server, browser);
}).listen(0, "127.0.0.1");
await once(proxy, "listening");
const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking"],
});
const page = await browser.newPage();
await page.addInitScript(() => localStorage.setItem("console", "own"));
await page.goto(`http://127.0.0.1:${proxy.address().port}/`);
const says = (text) => page.locator("#words", { hasText: text }).waitFor({ state: "attached" });
await press(page, "Ada");
await says("Simon Ada");
await choose(page, "N-back", "Options");
await goTo(page, "Mode: Solo");
await choose(page, "Pace: Fast");
await says("Start");
await page.keyboard.press("a");
await says("Get set");
// The rest of the countdown, and then the round's 21 colours.
await page.waitForTimeout(2000);
const { lengths, reactions } = await page.evaluate(watch, 21);
await says("Saved");
const stored = JSON.parse(daemon.run("scores", "--json"))[0].measures.reaction_ms;
await browser.close();
proxy.close();
await daemon.remove();

const errors = stored.map((time, place) => time - reactions[place]);
const shortest = Math.min(...lengths);
console.log(
  `${stored.length} reactions: stored less true is from ${Math.min(...errors).toFixed(1)} to ${Math.max(...errors).toFixed(1)} ms`,
);
console.log(
  `${lengths.length} flashes of 1000 ms: shown for ${shortest.toFixed(0)} to ${Math.max(...lengths).toFixed(0)} ms`,
);
const isFair =
  stored.length > 0 &&
  stored.length === reactions.length &&
  errors.every((error) => Math.abs(error) <= LIMIT_MS);
process.exit(isFair && shortest >= 1000 - FRAME_MS ? 0 : 1);
