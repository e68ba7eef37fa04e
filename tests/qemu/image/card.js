// The SD image in QEMU's Pi 3, booted through U-Boot.
//
// QEMU has no firmware, so U-Boot and the device tree are taken from the card and handed to it. The card
// is the flashed one. That copy of the tree is changed: SPI goes without DMA, whose model spins for ever;
// systemd has no hardware watchdog, since QEMU's resets the machine as soon as it is armed; and none for
// services, since an emulated boot can starve a process for longer than the console's ten seconds.

import assert from "node:assert/strict";
import { exec, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdirSync, openSync, readFileSync, readSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "./guest.js";

export const WORK = "target/qemu/image";
export const MIB = 1 << 20;
export const FIRST_STATE = 4 * MIB;
const PATIENCE_MS = 1_200_000;
const NO_WATCHDOG = "'systemd.watchdog_device=/dev/none systemd.service_watchdogs=0'";

/** Never throws. `onOutput` is given everything so far. */
export function shell(command, onOutput = () => {}, signal = undefined) {
  return new Promise((done) => {
    let output = "";
    const child = exec(command, { signal }, (error) => done({ output: output.trim(), status: error?.code ?? 0 }));
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => onOutput((output += text)));
  });
}

export async function until(what, probe, pause = 1000) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(pause)) if (await probe()) return;
  assert.fail(`never happened: ${what}`);
}

/** A freshly flashed 4 GB card, with a key and a Wi-Fi password typed into its set-up file. */
export async function flash(name) {
  const [folder, ssh, panel] = [`${WORK}/${name}`, await freePort(), await freePort()];
  const card = `${folder}/card.img`;
  const fat = `-i ${card}@@12M`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  execSync(`cp --sparse=always ${WORK}/flashed.img ${card} && truncate -s 4G ${card} && ssh-keygen -q -t ed25519 -N '' -f ${folder}/key &&
    mcopy ${fat} ::u-boot.bin ::bcm2837-rpi-3-b.dtb ::mindcade.txt ${folder} && cd ${folder} &&
    fdtput -d *.dtb /soc/spi@7e204000 dmas && fdtput -ts *.dtb /chosen mindcade,bootargs ${NO_WATCHDOG}`);
  const typed = { hostname: name, wifi_name: "Home", wifi_password: "correct horse", wifi_country: "GB", time_zone: "Europe/London", ssh_key: readFileSync(`${folder}/key.pub`, "utf8").trim() };
  const blank = readFileSync(`${folder}/mindcade.txt`, "utf8");
  writeFileSync(`${folder}/mindcade.txt`, `\ufeff${blank.replace(/^(\w+) =/gm, (line, key) => `${line} ${typed[key]}`)}`);
  execSync(`mcopy -o ${fat} ${folder}/mindcade.txt ::`);
  const options = ["HostName 127.0.0.1", `Port ${ssh}`, `IdentityFile ${folder}/key`, "IdentitiesOnly yes", "BatchMode yes", "LogLevel ERROR"];
  writeFileSync(`${folder}/ssh`, [...options, `UserKnownHostsFile ${folder}/known`, "StrictHostKeyChecking accept-new", "ConnectTimeout 40", "ServerAliveInterval 20"].join("\n"));

  let qemu;
  /** In some boots QEMU's USB port never comes up, nor so the network. Any trial is left to end first. */
  const mindTheNetwork = async (boot) => {
    const isLost = () => pi.serial.split("Starting kernel").at(-1).includes("usb: Not connected");
    while (!boot.killed && !(isLost() && !pi.bootState().includes("try"))) await sleep(2000);
    if (boot.killed) return;
    console.error(`${name}: QEMU lost its USB port, and is started again`);
    await pi.cutPower();
    pi.switchOn();
  };
  const pi = {
    card,
    fat,
    folder,
    serial: "",
    bootState() {
      const [file, sector] = [openSync(card, "r"), Buffer.alloc(508)];
      readSync(file, sector, 0, 508, FIRST_STATE + 4);
      closeSync(file);
      return sector.toString().split("\0").filter(Boolean).sort().join(" ");
    },
    switchOn() {
      pi.serial = "";
      qemu = spawn("qemu-system-aarch64", `-M raspi3b -accel tcg,thread=single -display none -kernel ${folder}/u-boot.bin
        -dtb ${folder}/bcm2837-rpi-3-b.dtb -drive file=${card},format=raw,if=sd,cache=unsafe -chardev stdio,id=log,mux=on -serial chardev:log -serial chardev:log -device usb-net,netdev=net
        -netdev user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:${ssh}-:22,hostfwd=tcp:127.0.0.1:${panel}-:8642`.split(/\s+/));
      qemu.stdout.on("data", (text) => writeFileSync(`${folder}/serial.log`, (pi.serial += text)));
      mindTheNetwork(qemu);
      createInterface(qemu.stderr).on("line", (line) => /^usbnet|Slirp/.test(line) || console.error(line));
    },
    async cutPower() {
      if (qemu?.kill("SIGKILL")) await once(qemu, "exit");
    },
    attempt: (command, user = "root") => shell(`ssh -F ${folder}/ssh ${user}@pi '${command.replaceAll("'", "'\\''")}' </dev/null`),
    async run(command) {
      const { output, status } = await pi.attempt(command);
      assert.equal(status, 0, `${command}: ${output}`);
      return output;
    },
    /** Puts a bundle where scripts/update would. QEMU's network takes six minutes over one, so this goes by a slot's unused end. */
    async stage(bundle) {
      const { size } = statSync(`${WORK}/${bundle}`);
      execSync(`dd if=${WORK}/${bundle} of=${card} bs=1M seek=900 conv=notrunc status=none`);
      await pi.run(`dd if=/run/card of=/tmp/update.raucb bs=1M skip=900 count=${Math.ceil(size / MIB)} iflag=direct && truncate -s ${size} /tmp/update.raucb`);
    },
    update: (bundle, onOutput, signal) => shell(`SSH_CONFIG=${folder}/ssh exec scripts/update pi ${WORK}/${bundle}`, onOutput, signal),
    /** Waits for a boot to finish, and holds it to being a good one. The host key must be the one first seen. */
    async booted() {
      await until("the kernel", () => pi.serial.includes("Starting kernel"));
      await until("SSH", async () => {
        const { output, status } = await pi.attempt("true");
        assert.doesNotMatch(output, /IDENTIFICATION HAS CHANGED/);
        return status === 0;
      }, 3000);
      assert.equal(await pi.run("systemctl is-system-running --wait; systemctl show -p NRestarts mindcade"), "running\nNRestarts=0");
    },
    scores: async () => JSON.parse(await pi.run("mindcade scores --json")),
    /** A browser's WebSocket, past the code. */
    async panel() {
      const { code } = JSON.parse(await pi.run("mindcade status --json")).daemon;
      let [socket, words, isWanted] = [undefined, undefined, true];
      const boot = qemu;
      const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
      const tap = (buttons) => buttons.split(" ").forEach((button) => ["down", "up"].forEach((way) => send({ [way]: button })));
      const connect = () => {
        socket = new WebSocket(`ws://127.0.0.1:${panel}/ws`);
        socket.onmessage = ({ data }) => {
          const { ask, scene } = JSON.parse(data);
          if (ask) send({ code });
          // The screen may have gone blank, and the press that wakes it does nothing else.
          if (words === undefined && scene?.glow === "off") tap("b");
          words = scene?.text.join("|") ?? words;
        };
        // As a browser would: an update's copy can starve the link.
        socket.onclose = () => isWanted && !boot.killed && setTimeout(connect, 2000);
      };
      connect();
      const says = (pattern) => until(pattern, () => pattern.test(words ?? ""), 5);
      await says(/./);
      return { tap, says, words: () => words, close: () => ((isWanted = false), socket.close()) };
    },
  };
  process.on("exit", () => qemu?.kill("SIGKILL"));
  return pi;
}
