// A machine in QEMU: a root shell on its serial port, and the monitor.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 90_000;

/** Tries until `probe` gives something true, and returns that. */
export async function eventually(what, probe, pause = 500) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(pause)) {
    const found = await probe();
    if (found) return found;
  }
  assert.fail(`never happened: ${what}`);
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** Sends a line to one of QEMU's sockets, and gives the first line back that `isAnswer` accepts. */
export function channel(path, isAnswer) {
  const socket = connect(path).on("error", () => {});
  const lines = createInterface(socket)[Symbol.asyncIterator]();
  return async (request) => {
    socket.write(`${request}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (isAnswer(line.value)) return line.value;
    }
    assert.fail("QEMU has gone");
  };
}

/** Boots the amd64 system on a PC with these further devices. */
export const bootPc = (devices = "") =>
  boot(
    "amd64",
    "qemu-system-x86_64",
    "root=/dev/vda console=ttyS0",
    `${devices} -machine q35,i8042=off -m 1024 -serial stdio
    -drive file=target/qemu/amd64/disk.img,format=raw,if=virtio`.trim(),
  );

export async function boot(arch, emulator, kernelOptions, options) {
  const work = `target/qemu/${arch}`;
  rmSync(`${work}/qmp`, { force: true });
  const quiet =
    "rootwait rw loglevel=0 systemd.show_status=0 systemd.getty_auto=0 systemd.wants=shell.service";
  // A Pi's parked cores would spin in threads of their own.
  const threads = arch === "arm64" ? "single" : "multi";
  const qemu = spawn(emulator, [
    ...["-accel", `tcg,thread=${threads}`, "-display", "none", "-nic", "none", "-no-reboot"],
    ...[
      "-kernel",
      `${work}/root/vmlinuz`,
      "-initrd",
      `${work}/root/initrd.img`,
      "-append",
      `${kernelOptions} ${quiet}`,
    ],
    ...["-qmp", `unix:${work}/qmp,server=on,wait=off`, ...options.split(/\s+/)],
  ]);
  // The nearest thing that QEMU has to an OLED answers on the bus, but complains of every command.
  createInterface(qemu.stderr).on("line", (line) => line.startsWith("ssd0303:") || console.error(line));
  process.on("exit", () => qemu.kill("SIGKILL"));
  const exited = once(qemu, "exit");

  const lines = createInterface(qemu.stdout)[Symbol.asyncIterator]();
  const answer = async () => {
    let output = "";
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const end = /(.*)@@(\d+)@@/.exec(line.value);
      if (end) return { output: (output + end[1]).trim(), status: Number(end[2]) };
      output += `${line.value}\n`;
    }
    assert.fail(`QEMU has gone, after: ${output}`);
  };
  await answer();

  const attempt = (command) => {
    qemu.stdin.write(`{ ${command}; } 2>&1 </dev/null; echo "@@$?@@"\n`);
    return answer();
  };
  const run = async (command) => {
    const { output, status } = await attempt(command);
    assert.equal(status, 0, `${command}: ${output}`);
    return output;
  };
  const qmp = channel(`${work}/qmp`, (line) => /^{"(return|error)"/.test(line));
  const monitor = async (execute, args = {}) =>
    assert.match(await qmp(JSON.stringify({ execute, arguments: args })), /^{"return"/);
  await monitor("qmp_capabilities");

  /** Waits until `mindcade status` matches. */
  const status = async (pattern) => {
    let last;
    try {
      await eventually(pattern, async () => pattern.test((last = (await attempt("mindcade status")).output)));
    } catch {
      assert.match(last, pattern);
    }
  };
  return { work, attempt, run, monitor, status, exited, kill: () => qemu.kill("SIGKILL") };
}
