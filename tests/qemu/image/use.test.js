// The image that users flash: booted, played, updated, and robbed of its power. Run by scripts/test-image.
// Two cards run side by side.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { closeSync, openSync, writeFileSync, writeSync } from "node:fs";
import { after, afterEach, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { FIRST_STATE, MIB, flash, shell, until } from "./card.js";

const DATA = 1100 * MIB;

function overwrite(pi, offset, bytes) {
  const file = openSync(pi.card, "r+");
  writeSync(file, bytes, 0, bytes.length, offset);
  closeSync(file);
}

const checksum = async (pi, fromMib, count) => (await shell(`dd if=${pi.card} bs=1M skip=${fromMib} count=${count} status=none | cksum`)).output;

/** From a fresh boot's home page, to where MemoryBlink waits for Ada. */
async function sitDown(pi) {
  await pi.attempt("mindcade players add Ada");
  const panel = await pi.panel();
  for (; !/Who plays/.test(panel.words()); await sleep(700)) panel.tap(/^Simon/.test(panel.words()) ? "right" : "a");
  if (!panel.words().includes("> Ada")) panel.tap("down");
  panel.tap("a");
  return panel;
}

/** Returns as the game ends, which is as its score begins to be written. */
async function lose(panel) {
  panel.tap("a");
  await panel.says(/Your turn/);
  await panel.says(/Sav/);
}

async function playOne(pi) {
  const panel = await sitDown(pi);
  await lose(panel);
  await panel.says(/Saved/);
  panel.close();
}

async function restart(pi) {
  await pi.cutPower();
  pi.switchOn();
  await pi.booted();
}

/** Seconds from the kernel's start until the console reads its buttons, and until sshd listens. */
async function timings(pi) {
  const started = async (unit) => (await pi.run(`systemctl show --value -p ActiveEnterTimestampMonotonic ${unit}`)) / 1e6;
  const buttons = parseFloat((await pi.run("journalctl -b -o short-monotonic PART=buttons")).slice(1));
  return [Math.max(await started("mindcade"), buttons), await started("ssh")].map(Math.round);
}

describe("the SD image", { concurrency: 2 }, () => {
  // The report holds the second card back until the first has finished.
  afterEach((t) => console.error(`${new Date().toTimeString().slice(0, 8)} ${t.error ? `FAILED (${t.error.cause})` : "done"}: ${t.name}`));

  describe("in use", { concurrency: 1 }, async () => {
    const pi = await flash("den");
    after(() => pi.cutPower());

    test("the first boot ends with the console ready, on a read-only root and a grown data partition", async (t) => {
      const start = Date.now();
      pi.switchOn();
      await until("the kernel", () => pi.serial.includes("Starting kernel"), 100);
      const loader = (Date.now() - start) / 1000;
      await pi.booted();
      assert.match(await pi.run("findmnt -no FSTYPE,OPTIONS /"), /^squashfs +ro,/);
      assert.ok((await pi.run("df -m --output=size /data | tail -n1")) > 2800);
      assert.match(await pi.run("mindcade status"), /pixels +(?!PROBLEM)[^]*scores +being saved/);
      const [ready, ssh] = await timings(pi);
      t.diagnostic(`U-Boot ${loader} s; then the console at ${ready} s and SSH at ${ssh} s: ${((loader + ready) / (loader + ssh)).toFixed(2)}×`);
      assert.ok(loader + ready <= 0.6 * (loader + ssh));
    });

    test("the set-up file is applied and its password wiped; the console says how to join; SSH takes only keys", async () => {
      assert.match(await pi.run("hostname; readlink -f /etc/localtime; cat /data/system/wpa*"), /^den\n.*Europe\/London\n[^]*psk="correct horse"/);
      assert.equal((await shell(`head -c ${76 * MIB} ${pi.card} | grep -ac 'correct horse'`)).output, "0");
      assert.match((await shell(`ssh -F ${pi.folder}/ssh -o PubkeyAuthentication=no root@pi true`)).output, /denied \(publickey\)/);
      await pi.run("! grep -E '^[^:]*:[^*!]' /etc/shadow && ! ls /etc/ssh/*key*");
      const panel = await pi.panel();
      while (!/^Simon/.test(panel.words())) await sleep(700, panel.tap("menu"));
      panel.tap("left a");
      await panel.says(/den.local:8642\|10.0.2.15:8642\|\d{6}/);
      panel.tap("b right");
      panel.close();
    });

    test("a game played through the panel survives a power cut", async (t) => {
      await playOne(pi);
      await restart(pi);
      assert.equal((await pi.scores()).length, 1);
      t.diagnostic(`a later boot: the console and SSH at ${await timings(pi)} s`);
    });

    test("each kind of bad bundle is refused, and nothing is changed", async () => {
      const before = await checksum(pi, 0, 1100);
      const reasons = { unsigned: /unsigned/, altered: /altered/, truncated: /cut short/, stranger: /another key/, foreign: /another kind of device/ };
      for (const [bundle, reason] of Object.entries(reasons)) {
        const { output, status } = await pi.update(`${bundle}.raucb`);
        assert.ok(status === 1 && reason.test(output), `${bundle}: ${output}`);
      }
      assert.equal(await checksum(pi, 0, 1100), before);
    });

    test("with the clock wrong, a full-size update waits for the game in play, and boots the other slot", async (t) => {
      await pi.run("systemctl stop systemd-timesyncd && date -s 2001-01-01");
      const [panel, start] = [await sitDown(pi), Date.now()];
      let said = "";
      const update = pi.update("next/mindcade.raucb", (output) => (said = output));
      await until("it waits", () => said.includes("after this game") || panel.tap("b"), 2000);
      await lose(panel);
      panel.close();
      const { output, status } = await update;
      assert.ok(status === 0 && /Updating \d+%[^]*running +next in slot b, good/.test(output), output);
      await pi.booted();
      assert.equal((await pi.scores()).length, 2);
      t.diagnostic(`${Math.round((Date.now() - start) / 1000)} s`);
    });

    test("an update whose daemon is broken rolls back, and both ends say so", async () => {
      await pi.stage("broken/mindcade.raucb");
      const { output, status } = await pi.update("broken/mindcade.raucb");
      assert.ok(status === 1 && /running +next in slot b, good[^]*the old one is back/.test(output), output);
      await pi.booted();
      const panel = await pi.panel();
      await panel.says(/Update undone\|Version broken did not start/);
      panel.close();
      assert.equal((await pi.scores()).length, 2);
    });

    const cutAsAGameEnds = async (delay, meanwhile = () => {}) => {
      const [panel, before] = [await sitDown(pi), (await pi.scores()).length];
      await lose(panel);
      await sleep(delay);
      const wasSaved = panel.words().includes("Saved");
      await pi.cutPower();
      meanwhile();
      await restart(pi);
      assert.ok([before + Number(wasSaved), before + 1].includes((await pi.scores()).length));
      return `the console had ${wasSaved ? "" : "not "}said Saved`;
    };

    test("the power is cut as a game ends", async (t) => t.diagnostic(await cutAsAGameEnds(0)));

    test("and just after another; Imager's customisation is then applied, a mistake shown, and a lost superblock repaired", async (t) => {
      const helper = "/usr/lib/raspberrypi-sys-mods/imager_custom";
      writeFileSync(`${pi.folder}/firstrun.sh`, `${helper} set_wlan 'Lab' '${"5".repeat(64)}' 'Germany'\n/usr/lib/userconf-pi/userconf 'ada' 'x'\n`);
      t.diagnostic(await cutAsAGameEnds(60, () => {
        execSync(`mcopy ${pi.fat} ${pi.folder}/firstrun.sh ::`);
        overwrite(pi, DATA, Buffer.alloc(4096));
      }));
      assert.match((await pi.attempt("mindcade status", "ada")).output, /set-up +PROBLEM: From Imager: give the country as two letters/);
      assert.doesNotMatch((await shell(`mdir ${pi.fat}`)).output, /firstrun/);
    });

    test("a data partition beyond repair is left untouched, and the console plays on and says so", async () => {
      await pi.cutPower();
      execSync(`dd if=/dev/urandom of=${pi.card} bs=1M seek=1100 count=1 conv=notrunc status=none`);
      for (const group of [1, 3, 5, 7, 9]) overwrite(pi, DATA + group * 128 * MIB, Buffer.alloc(8192));
      const before = await checksum(pi, 1100, 3000);
      // Its host key is lost with the rest.
      writeFileSync(`${pi.folder}/known`, "");
      await restart(pi);
      assert.match(await pi.run("mindcade status"), /card +PROBLEM: .*left untouched[^]*scores +PROBLEM: not being saved/);
      await pi.cutPower();
      assert.equal(await checksum(pi, 1100, 3000), before);
    });
  });

  describe("under power cuts", { concurrency: 1 }, async () => {
    let pi = await flash("attic");
    let kept = 0;
    after(() => pi.cutPower());

    const cutThenCheck = async () => {
      await restart(pi);
      assert.equal((await pi.scores()).length, kept);
      assert.match(await pi.run("hostname; cat /data/system/wpa*; df -m --output=size /data"), /^attic\n[^]*correct horse[^]*\n *2\d{3}$/);
    };
    const changes = async (fromMib, count) => {
      const before = await checksum(pi, fromMib, count);
      await until("a write", async () => (await checksum(pi, fromMib, count)) !== before, 20);
    };

    for (const [when, where] of [["the data partition is first written", [1100, 1]], ["the password is being wiped", [12, 2]], ["the partition table grows", [0, 1]]]) {
      test(`first boot, as ${when}`, async () => {
        await pi.cutPower();
        pi = await flash("attic");
        pi.switchOn();
        await changes(...where);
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
    const runs = (pattern) => until(pattern, async () => pattern.test(await pi.run("mindcade update status")), 3000);

    test("an update, while its slot is half written", async () => {
      await playOne(pi);
      kept = 1;
      await updateUntil(() => changes(588 + 40, 1));
      await cutThenCheck();
      await runs(/in slot a, good\nother +nothing/);
    });

    test("an update, as the boot state turns to the new slot, tearing its first copy", async () => {
      await updateUntil(() => until("the turn", () => pi.bootState().includes("slot=b"), 10));
      overwrite(pi, FIRST_STATE + 10, Buffer.alloc(502, 0xff));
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
      const later = "ALTER TABLE results ADD COLUMN later TEXT NOT NULL DEFAULT ''; INSERT INTO migrations VALUES (99)";
      const { output, status } = await shell(`${ssh} 'systemctl stop mindcade; cat /data/mindcade/mindcade.db' >${database} &&
        sqlite3 ${database} "${later}" && ${ssh} 'cat >/data/mindcade/mindcade.db && sync && mindcade update rollback' <${database}`);
      assert.ok([0, 255].includes(status), output);
      await until("the trial", () => pi.bootState().includes("try1"));
      await sleep(30_000);
      await cutThenCheck();
      await runs(/^running .*good\nother .*good/);
      await playOne(pi);
      assert.equal((await pi.scores()).length, kept + 1);
    });
  });
});
