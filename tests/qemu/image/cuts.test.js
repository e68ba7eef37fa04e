// Power cuts at the worst moments of a first boot and of an update. Run by scripts/test-image.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FIRST_STATE, flash, logProgress, shell, until } from "./card.js";
import { playOne } from "./play.js";

let pi = await flash("attic");
let kept = 0;
after(() => pi.cutPower());
afterEach(logProgress);

const cutThenCheck = async () => {
  await pi.restart();
  assert.equal((await pi.scores()).length, kept);
  assert.match(
    await pi.run("hostname; cat /data/system/wpa*; df -m --output=size /data"),
    /^attic\n[^]*correct horse[^]*\n *2\d{3}$/,
  );
};

for (const [when, where] of [
  ["the data partition is first written", [1100, 1]],
  ["the password is being wiped", [12, 2]],
  ["the partition table grows", [0, 1]],
]) {
  test(`first boot, as ${when}`, async () => {
    await pi.cutPower();
    pi = await flash("attic");
    pi.switchOn();
    await pi.changes(...where);
    await cutThenCheck();
  });
}

const updateUntil = async (moment) => {
  await pi.stage("next/mindcade.raucb");
  const abandon = new AbortController();
  const update = pi.update("next/mindcade.raucb", undefined, abandon.signal);
  await Promise.race([moment(), update.then(({ output }) => assert.fail(output))]);
  await pi.cutPower();
  abandon.abort();
};
const runs = (pattern) => pi.shows("mindcade update status", pattern);

test("an update, while its slot is half written", async () => {
  await playOne(pi);
  kept = 1;
  await updateUntil(() => pi.changes(588 + 40, 1));
  await cutThenCheck();
  await runs(/in slot a, good\nother +nothing/);
});

test("an update, as the boot state turns to the new slot, tearing its first copy", async () => {
  await updateUntil(() => until("the turn", () => pi.bootState().includes("slot=b"), 10));
  pi.overwrite(FIRST_STATE + 10, Buffer.alloc(502, 0xff));
  await cutThenCheck();
  await runs(/^running .*good\n/);
});

test("an update's first boot, as U-Boot counts the try", async () => {
  const [, from] = /in slot (.)/.exec(await pi.run("mindcade update status"));
  await updateUntil(() => until("the count", () => pi.bootState().includes("try1"), 10));
  await cutThenCheck();
  await runs(new RegExp(`^running +next in slot [^${from}], good\n`));
});

test("a rollback across a schema change, while the older slot is on trial", async () => {
  const database = `${pi.folder}/mindcade.db`;
  const ssh = `ssh -F ${pi.folder}/ssh root@pi`;
  const later =
    "ALTER TABLE results ADD COLUMN later TEXT NOT NULL DEFAULT ''; INSERT INTO migrations VALUES (99)";
  const { output, status } =
    await shell(`${ssh} 'systemctl stop mindcade; cat /data/mindcade/mindcade.db' >${database} &&
    sqlite3 ${database} "${later}" && ${ssh} 'cat >/data/mindcade/mindcade.db && sync && mindcade update rollback' <${database}`);
  assert.ok([0, 255].includes(status), output);
  await until("the trial", () => pi.bootState().includes("try1"));
  await sleep(30_000);
  await cutThenCheck();
  await runs(/^running .*good\nother .*good/);
  await playOne(pi);
  assert.equal((await pi.scores()).length, kept + 1);
});
