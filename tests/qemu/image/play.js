// Games of MemoryBlink, played on a card through its panel.

import { setTimeout as sleep } from "node:timers/promises";

/** From a fresh boot's home page, to where MemoryBlink waits for Ada. */
export async function sitDown(pi) {
  await pi.attempt("mindcade players add Ada");
  const panel = await pi.panel();
  for (; !/Who plays/.test(panel.words()); await sleep(700))
    panel.tap(/^Simon/.test(panel.words()) ? "right" : "a");
  if (!panel.words().includes("> Ada")) panel.tap("down");
  panel.tap("a");
  return panel;
}

/** Returns as the game ends, which is as its score begins to be written. */
export async function lose(panel) {
  panel.tap("a");
  await panel.says(/Your turn/);
  await panel.says(/Sav/);
}

export async function playOne(pi) {
  const panel = await sitDown(pi);
  await lose(panel);
  await panel.says(/Saved/);
  panel.close();
}
