// Run by scripts/check-human-jump.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

const target = process.env.CARGO_TARGET_DIR ?? "target";
const read = (file) => readFileSync(join(process.env.REFERENCE, file), "utf8");
const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const mindcade = (command, input) =>
  execFileSync(join(target, "debug/mindcade"), command, { encoding: "utf8", input });

const listing = join(target, "published-human-jump.brain");
writeFileSync(listing, /Code:\n([^]*?)\nStatus\n/.exec(read("originals/brainstation.txt"))[1]);
const trace = parseLines(read("brain/human-jump-trace.jsonl"));

for (const run of ["no-input", "dodge-well", "dodge-badly"]) {
  test(`${run} matches the firmware, frame for frame`, () => {
    const frames = trace.filter((frame) => frame.run === run);
    const presses = frames.flatMap(({ frame, buttons }) =>
      buttons.map((button) => `--press=${frame}:${button}`),
    );
    const ours = parseLines(
      mindcade(["cartridge", "run", listing, "--json", `--frames=${frames.length}`, ...presses]),
    );
    const whole = (cells) => Array.from({ length: 100 }, (_, cell) => cells[cell] ?? 0);
    assert.deepEqual(
      ours,
      frames.map(({ frame, pointer, cells }) => ({ frame, pointer, cells: whole(cells) })),
    );
  });
}

test("it draws no warning, and an early press does not ruin it", () => {
  assert.match(mindcade(["cartridge", "check", listing]), /^\S+ is fine/);
  const { game } = parseLines(
    mindcade(["sim"], `start brainstation cartridge=${listing}\ntap up\nwait 600000\n`),
  ).at(-1);
  assert.deepEqual([game.phase, game.frame % 8, game.cells[9]], ["over", 0, 40]);
});
