// Games of MemoryBlink, played on a card through its panel.

import assert from "node:assert/strict";

/** More presses than it takes to put away any notices and walk to the list of players. */
const MAX_STEPS = 20;

/** From a fresh boot's home page, to where MemoryBlink waits for Ada. */
export async function sitDown(pi) {
  await pi.attempt("mindcade players add Ada");
  const panel = await pi.panel();
  for (let steps = 0; !/Who plays|Play as Ada/.test(panel.words()); steps++) {
    assert.ok(steps < MAX_STEPS, `lost in the menus, at ${panel.words()}`);
    await panel.step(/^Simon/.test(panel.words()) ? "right" : "a");
  }
  if (!/> (Play as )?Ada/.test(panel.words())) panel.tap("down");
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
