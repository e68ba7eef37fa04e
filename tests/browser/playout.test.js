// The page's timing of flashes, on a simulated clock.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

// Outside a package of modules, Node would take the file for a script.
const { Playout } = await import(
  `data:text/javascript,${encodeURIComponent(readFileSync("src/web/assets/playout.js", "utf8"))}`
);

/** Gives when each change is shown, if it arrives after `delay` and in order. */
function play(changes, delay) {
  const playout = new Playout();
  let arrival = 0;
  return changes.map((timing, place) => {
    arrival = Math.max(arrival, timing.at + delay(place));
    const shownAt = playout.due(timing, arrival);
    playout.noteShown(timing, shownAt);
    return shownAt;
  });
}

const flashes = (count, lit, dark) =>
  Array.from({ length: 2 * count }, (_, place) => ({
    at: (place >> 1) * (lit + dark) + (place % 2) * lit,
    is_lit: place % 2 === 0,
  }));

test("under 20 to 150 ms of jitter, no flash and no gap is shortened", () => {
  for (let seed = 1; seed <= 50; seed++) {
    let state = seed;
    const changes = flashes(40, 200, 50);
    const shown = play(changes, () => 20 + ((state = (state * 48271) % 2147483647) % 131));
    const gained = shown
      .slice(1)
      .map((time, place) => time - shown[place] - (changes[place + 1].at - changes[place].at));
    assert.ok(
      gained.every((extra) => extra >= 0),
      `seed ${seed}`,
    );
    assert.ok(
      gained.reduce((sum, extra) => sum + extra) <= 130,
      "and all of them together are lengthened by no more than the jitter",
    );
  }
});

test("after a stall, the delay is made up in the dark", () => {
  const changes = flashes(30, 1500, 500);
  const shown = play(changes, (place) => (place === 4 ? 1400 : 20));
  assert.equal(shown[5] - shown[4], 1500);
  assert.equal(shown.at(-1) - changes.at(-1).at, 20);
});
