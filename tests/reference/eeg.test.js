// `eeg train` and `eeg classify` on eighteen real people, by their folder's protocol. Run by scripts/check-eeg.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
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

/** The first or second thirty seconds, as rows of microvolts. */
function half(person, state, which) {
  const bytes = readFileSync(join(recordings, `${person}-${state}-1.i16`));
  const row = (_, at) => [0, 1, 2, 3].map((channel) => bytes.readInt16LE(8 * (30 * RATE * which + at) + 2 * channel) / 10);
  return Array.from({ length: 30 * RATE }, row);
}

function save(name, rows) {
  const lines = rows.map((row, at) => [1.7e9 + at / RATE, ...row].map((value) => value.toFixed(3)).join());
  writeFileSync(join(folder, name), `timestamps,TP9,AF7,AF8,TP10\n${lines.join("\n")}\n`);
  return join(folder, name);
}

/** Returns a function from rows to the states at 3 s and later. */
function train(person, neutral, attention, which = 0) {
  const model = join(folder, `${person}-${neutral}-${which}.model`);
  const [rest, work] = [save("rest.csv", half(person, neutral, which)), save("work.csv", half(person, attention, which))];
  execFileSync(program, ["eeg", "train", "--neutral", rest, "--attention", work, "--out", model]);
  return (rows) => {
    const lines = execFileSync(program, ["eeg", "classify", "--model", model, save("test.csv", rows)], { encoding: "utf8" });
    return lines.trim().split("\n").slice(1).map((line) => line.split(",")).filter(([seconds]) => seconds >= 3);
  };
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const median = (values) => mean(values.toSorted((a, b) => a - b).slice((values.length - 1) >> 1, (values.length >> 1) + 1));
const share = (states, wanted) => 100 * mean(states.map(([, state]) => Number(state === wanted)));
const models = Object.fromEntries(people.map((person) => [person, train(person, "relaxed", "concentrating")]));

function accuracy(person, classify, neutral, attention, which = 1) {
  const [rest, work] = [neutral, attention].map((state) => share(classify(half(person, state, which)), "attention"));
  return (100 - rest + work) / 2;
}

test("rest is told from arithmetic", (t) => {
  const real = people.map((person) => accuracy(person, models[person], "relaxed", "concentrating"));
  const drift = people.map((person) => accuracy(person, train(person, "earlyrest", "relaxed"), "earlyrest", "relaxed"));
  const swapped = people.map((person) => accuracy(person, train(person, "relaxed", "concentrating", 1), "relaxed", "concentrating", 0));
  t.diagnostic(`mean ${mean(real).toFixed(1)}, worst ${Math.min(...real).toFixed(1)}; null ${mean(drift).toFixed(1)}; halves swapped ${mean(swapped).toFixed(1)}`);
  assert.ok(people.length === 18 && mean(real) >= 95);
});

test("a change of state is reported soon", (t) => {
  const delay = (person, from, to) => {
    const states = models[person]([...half(person, from, 1), ...half(person, to, 1)]);
    const [seconds] = states.find(([seconds, state]) => seconds > 30 && (state === "attention") === (to === "concentrating")) ?? [60];
    return seconds - 30;
  };
  const delays = [["relaxed", "concentrating"], ["concentrating", "relaxed"]].map((pair) => median(people.map((person) => delay(person, ...pair))));
  t.diagnostic(`median ${delays[0]} s into attention, ${delays[1]} s out of it`);
  assert.ok(Math.max(...delays) <= 2.5);
});

let seed = 1;
const uniform = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const noise = (rms) => rms * Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
const hum = (at) => 300 * Math.sin((2 * Math.PI * 50 * at) / RATE);
const blink = (at) => 150 * Math.sin(Math.PI * Math.min(((at / RATE) % 4) / 0.3, 1)) ** 2;
const UPSETS = {
  "60 µV of noise on every channel": (value) => value + noise(60),
  "15 µV of noise on every channel": (value) => value + noise(15),
  ...Object.fromEntries([0, 1, 2, 3].map((bad) => [`hum and noise on channel ${bad + 1}`, (value, at, channel) => value + (channel === bad ? hum(at) + noise(60) : 0)])),
  "a flat line": () => 0,
  "a blink every 4 s": (value, at) => value + blink(at),
};

for (const [name, upset] of Object.entries(UPSETS)) {
  test(`rest with ${name} is not attention`, (t) => {
    const upsetRest = (person) => half(person, "relaxed", 1).map((row, at) => row.map((value, channel) => upset(value, at, channel)));
    const states = people.map((person) => models[person](upsetRest(person)));
    const [attention, lost] = ["attention", "lost"].map((state) => states.map((one) => share(one, state)));
    t.diagnostic(`attention ${mean(attention).toFixed(1)} % (worst person ${Math.max(...attention).toFixed(0)} %), lost ${mean(lost).toFixed(1)} %`);
    assert.ok(mean(attention) <= 10);
    assert.ok(!name.includes("blink") || mean(lost) < 1);
  });
}
