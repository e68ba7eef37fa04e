// `eeg train` and `eeg classify` on eighteen real people, by their folder's protocol, on 42 real headbands, and on OpenBCI's
// demonstration. Run by scripts/check-eeg.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const RATE = 256;
const program = join(process.env.CARGO_TARGET_DIR ?? "target", "debug/mindcade");
const recordings = join(process.env.REFERENCE, "eeg/recordings");
const people = [...new Set(readdirSync(recordings).map((file) => file.split("-")[0]))];
const folder = mkdtempSync(join(tmpdir(), "mindcade-"));
after(() => rmSync(folder, { recursive: true }));

/** As rows of microvolts. */
function load(file, from, seconds) {
  const bytes = readFileSync(file);
  const row = (_, at) =>
    [0, 1, 2, 3].map((channel) => bytes.readInt16LE(8 * (from * RATE + at) + 2 * channel) / 10);
  return Array.from({ length: seconds * RATE }, row);
}

/** The first or second thirty seconds. */
const half = (person, state, which) => load(join(recordings, `${person}-${state}-1.i16`), 30 * which, 30);

function save(name, rows) {
  const lines = rows.map((row, at) => [1.7e9 + at / RATE, ...row].map((value) => value.toFixed(3)).join());
  writeFileSync(join(folder, name), `timestamps,TP9,AF7,AF8,TP10\n${lines.join("\n")}\n`);
  return join(folder, name);
}

let modelCount = 0;

/** Returns a function from rows, and any rows of a baseline, to the states at 3 s and later. `upset` changes the rows of attention. */
function train(person, neutral, attention, which = 0, upset = (rows) => rows) {
  const model = join(folder, `${modelCount++}.model`);
  const [rest, work] = [
    save("rest.csv", half(person, neutral, which)),
    save("work.csv", upset(half(person, attention, which))),
  ];
  const said = execFileSync(
    program,
    ["eeg", "train", "--neutral", rest, "--attention", work, "--out", model, "--yes"],
    { encoding: "utf8" },
  );
  const classify = (rows, baseline) => {
    const more = baseline ? ["--baseline", save("baseline.csv", baseline)] : [];
    const lines = execFileSync(
      program,
      ["eeg", "classify", "--model", model, ...more, save("test.csv", rows)],
      { encoding: "utf8" },
    );
    return lines
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","))
      .filter(([seconds]) => seconds >= 3);
  };
  return Object.assign(classify, { said });
}

const changed = (rows, change) =>
  rows.map((row, at) => row.map((value, channel) => change(value, at, channel)));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const median = (values) =>
  mean(values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1));
const share = (states, wanted) => 100 * mean(states.map(([, state]) => Number(state === wanted)));
const models = Object.fromEntries(
  people.map((person) => [person, train(person, "relaxed", "concentrating")]),
);

function accuracy(person, classify, neutral, attention, which = 1) {
  const [rest, work] = [neutral, attention].map((state) =>
    share(classify(half(person, state, which)), "attention"),
  );
  return (100 - rest + work) / 2;
}

test("rest is told from arithmetic", (t) => {
  const real = people.map((person) => accuracy(person, models[person], "relaxed", "concentrating"));
  const drift = people.map((person) =>
    accuracy(person, train(person, "earlyrest", "relaxed"), "earlyrest", "relaxed"),
  );
  const swapped = people.map((person) =>
    accuracy(person, train(person, "relaxed", "concentrating", 1), "relaxed", "concentrating", 0),
  );
  t.diagnostic(
    `mean ${mean(real).toFixed(1)}, worst ${Math.min(...real).toFixed(1)}; null ${mean(drift).toFixed(1)}; halves swapped ${mean(swapped).toFixed(1)}`,
  );
  assert.ok(people.length === 18 && mean(real) >= 96);
});

test("a change of state is reported soon", (t) => {
  const delay = (person, from, to) => {
    const states = models[person]([...half(person, from, 1), ...half(person, to, 1)]);
    const [seconds] = states.find(
      ([seconds, state]) => seconds > 30 && (state === "attention") === (to === "concentrating"),
    ) ?? [60];
    return seconds - 30;
  };
  const delays = [
    ["relaxed", "concentrating"],
    ["concentrating", "relaxed"],
  ].map((pair) => median(people.map((person) => delay(person, ...pair))));
  t.diagnostic(`median ${delays[0]} s into attention, ${delays[1]} s out of it`);
  assert.ok(delays[0] <= 1.5 && delays[1] <= 1.75);
});

let seed = 1;
const uniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const noise = (rms) => rms * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const hum = (at) => 300 * Math.sin((2 * Math.PI * 50 * at) / RATE);
const blink = (at) => 150 * Math.sin(Math.PI * Math.min(((at / RATE) % 4) / 0.3, 1)) ** 2;
const UPSETS = {
  "60 µV of noise on every channel": (value) => value + noise(60),
  "15 µV of noise on every channel": (value) => value + noise(15),
  ...Object.fromEntries(
    [0, 1, 2, 3].map((bad) => [
      `hum and noise on channel ${bad + 1}`,
      (value, at, channel) => value + (channel === bad ? hum(at) + noise(60) : 0),
    ]),
  ),
  "a flat line": () => 0,
  "a blink every 4 s": (value, at) => value + blink(at),
};

for (const [name, upset] of Object.entries(UPSETS)) {
  test(`rest with ${name} is not attention`, (t) => {
    const upsetRest = (person) => changed(half(person, "relaxed", 1), upset);
    const states = people.map((person) => models[person](upsetRest(person)));
    const [attention, lost] = ["attention", "lost"].map((state) => states.map((one) => share(one, state)));
    t.diagnostic(
      `attention ${mean(attention).toFixed(1)} % (worst person ${Math.max(...attention).toFixed(0)} %), lost ${mean(lost).toFixed(1)} %`,
    );
    assert.ok(mean(attention) <= 10);
    assert.ok(!name.includes("blink") || mean(lost) < 1);
  });
}

test("fifteen seconds of rest make up for putting the headband on again", (t) => {
  const refit = (rows) => changed(rows, (value, _, channel) => value * [1.3, 0.8, 1.2, 0.75][channel]);
  const [lost, recentred] = [false, true].map((hasBaseline) =>
    mean(
      people.map((person) => {
        const baseline = hasBaseline && refit(half(person, "relaxed", 1).slice(0, 15 * RATE));
        return accuracy(person, (rows) => models[person](refit(rows), baseline), "relaxed", "concentrating");
      }),
    ),
  );
  t.diagnostic(`${lost.toFixed(1)} without, ${recentred.toFixed(1)} with`);
  assert.ok(recentred >= 94);
});

test("electrodes that are loose or frown while concentrating are left out", (t) => {
  const cases = [
    ["TP9, AF8, TP10", (value, at, channel) => value + (channel === 1 ? hum(at) : 0)],
    ["TP9, TP10", (value, _, channel) => value + (channel % 3 ? noise(25) : 0)],
  ];
  for (const [inUse, upset] of cases) {
    const trained = people.map((person) =>
      train(person, "relaxed", "concentrating", 0, (rows) => changed(rows, upset)),
    );
    const right = people.map((person, place) => accuracy(person, trained[place], "relaxed", "concentrating"));
    const [frowning, still] = [upset, (value) => value].map((change) => {
      return mean(
        people.map((person, place) =>
          share(trained[place](changed(half(person, "relaxed", 1), change)), "attention"),
        ),
      );
    });
    t.diagnostic(
      `on ${inUse}: ${mean(right).toFixed(1)}; rest is attention ${still.toFixed(1)} %, and with that upset ${frowning.toFixed(1)} %`,
    );
    assert.ok(
      trained.every(({ said }) => said.includes(`in use: ${inUse}, at`)) &&
        mean(right) >= 80 &&
        frowning <= still + 1,
    );
  }
});

test("real headbands train, and alternating blocks find nothing in them", (t) => {
  const headbands = join(process.env.REFERENCE, "eeg/headbands");
  const files = readdirSync(headbands)
    .filter((file) => file.endsWith(".i16"))
    .map((file) => join(headbands, file));
  /** Each block is its start and its length, in seconds. Returns the accuracy and the drift control of each that trains. */
  const figures = (neutral, attention) =>
    files.flatMap((file) => {
      const cut = (blocks) => blocks.map(([from, seconds]) => save(`${from}.csv`, load(file, from, seconds)));
      const { status, stdout } = spawnSync(
        program,
        [
          "eeg",
          "train",
          "--neutral",
          ...cut(neutral),
          "--attention",
          ...cut(attention),
          "--out",
          join(folder, "null.model"),
          "--yes",
        ],
        { encoding: "utf8" },
      );
      return status ? [] : [[...stdout.matchAll(/(\d+)% right/g)].map(([, percent]) => Number(percent))];
    });
  const halves = figures([[0, 45]], [[45, 45]]);
  const blocks = figures(...[0, 10].map((first) => [0, 20, 40, 60].map((start) => [first + start, 10])));
  const describe = (all) =>
    `${all.length} train, mean ${mean(all.map(([one]) => one)).toFixed(1)}, ${all.filter(([one]) => one >= 65).length} at 65 or more`;
  t.diagnostic(
    `halves: ${describe(halves)}, drift control ${mean(halves.map(([, drift]) => drift ?? 50)).toFixed(1)}; alternating: ${describe(blocks)}`,
  );
  assert.ok(files.length === 42 && halves.length >= 40 && blocks.length >= 40);
  assert.ok(mean(blocks.map(([one]) => one)) <= 55 && blocks.filter(([one]) => one >= 65).length <= 2);
});

test("OpenBCI's demonstration trains on at least six channels, through its hum", (t) => {
  const packed = join(process.env.REFERENCE, "eeg/captures/openbci-cyton-sample.txt.xz");
  const lines = execFileSync("xz", ["--decompress", "--stdout", packed], { encoding: "utf8", maxBuffer: 1e7 })
    .trim()
    .split("\n");
  const [header, rows] = [lines.slice(0, 5), lines.slice(5)];
  const halves = [rows.slice(0, rows.length / 2), rows.slice(rows.length / 2)].map((half, which) => {
    const file = join(folder, `openbci-${which}.txt`);
    writeFileSync(file, [...header, ...half, ""].join("\n"));
    return file;
  });
  for (const [neutral, attention] of [halves, halves.toReversed()]) {
    const model = join(folder, "openbci.model");
    const said = execFileSync(
      program,
      ["eeg", "train", "--neutral", neutral, "--attention", attention, "--out", model, "--yes"],
      { encoding: "utf8" },
    );
    const [, inUse] = said.match(/in use: (.*), at 250 Hz/);
    t.diagnostic(inUse);
    assert.ok(inUse.split(", ").length >= 6);
  }
});
