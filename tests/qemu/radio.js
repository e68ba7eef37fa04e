// A guest with a real bluetoothd on a virtual adapter. The peers run outside it, on a stack of their
// own, so that restarting bluetoothd leaves them be. The panel is watched in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { boot, eventually, freePort } from "./guest.js";

const CLUES =
  "mindcade status; rfkill; ls -l /dev/rfkill; busctl get-property org.bluez /org/bluez/hci0 org.bluez.Adapter1 PowerState; journalctl -n 40 -o short-monotonic --no-pager";

/** The one setting of BlueZ's that docs/playing/controllers.md asks for, and that the image has. */
export const STOP_READING_PHONES =
  "sed -i 's/^#ReverseServiceDiscovery.*/ReverseServiceDiscovery = false/' /etc/bluetooth/main.conf";
export const READ_PHONES = "sed -i 's/^ReverseServiceDiscovery/#&/' /etc/bluetooth/main.conf";

export async function bootWithRadio() {
  const [air, panel, uart] = [await freePort(), await freePort(), await freePort()];
  // One emulated core can fall behind a Muse, and then calibration hears each block during the next.
  const pc = await boot(
    "amd64",
    "qemu-system-x86_64",
    "root=/dev/vda console=ttyS0 net.ifnames=0",
    `-machine q35,i8042=off -m 1024 -smp 2
    -serial stdio -drive file=target/qemu/amd64/disk.img,format=raw,if=virtio -vga none -device virtio-net,netdev=net
    -netdev user,id=net,restrict=on,hostfwd=tcp:127.0.0.1:${air}-:1,hostfwd=tcp:127.0.0.1:${panel}-:2,hostfwd=tcp:127.0.0.1:${uart}-:3`,
  );
  await pc.run(
    "modprobe -a virtio_net hci_uart uhid uinput && ip link set eth0 up && ip address add 10.0.2.15/24 dev eth0",
  );
  await pc.run(
    "systemd-run btvirt -s && systemd-run socat tcp-listen:1,fork,nodelay unix:/tmp/bt-server-bredrle",
  );
  await pc.run("systemd-run socat tcp-listen:2,fork,nodelay tcp:127.0.0.1:8642,nodelay");
  await pc.run(
    "systemd-run socat tcp-listen:3,nodelay pty,link=/tmp/hci,rawer && dpkg -i /root/mindcade.deb",
  );

  const python = spawn("target/qemu/venv/bin/python", ["-B", "tests/qemu/peers/main.py"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const answers = createInterface(python.stdout)[Symbol.asyncIterator]();
  const peer = async (kind, ...more) => {
    const call = async (...request) => {
      python.stdin.write(`${JSON.stringify([kind, ...request])}\n`);
      const { value, error } = JSON.parse((await answers.next()).value);
      assert.equal(error, undefined, `${kind} ${request}: ${error}`);
      return value;
    };
    return Object.assign(call, { address: await call("start", air, ...more) });
  };
  // The console's adapter is on a UART, as a Pi's is.
  await peer("Relay", uart);
  await pc.run(STOP_READING_PHONES);
  await pc.run(
    "until test -e /tmp/hci; do sleep 1; done; systemd-run btattach -N -B /tmp/hci && systemctl start bluetooth",
  );
  const address = await eventually(
    "an adapter",
    async () => /Controller (\S+)/.exec((await pc.attempt("bluetoothctl list")).output)?.[1],
  );

  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
    ],
  });
  const page = await browser.newPage({ viewport: { width: 1100, height: 760 } });
  page.setDefaultTimeout(60_000);
  // Only the panel shows the digits, by which the home page is known.
  await page.addInitScript(() => localStorage.setItem("view", "panel"));
  await page.goto(`http://127.0.0.1:${panel}`);
  const says = (text, timeout) =>
    page
      .locator("#words", { hasText: text })
      .waitFor({ state: "attached", timeout })
      .catch(async () => {
        // With a time-out of its own, the caller expects to try again.
        const clues = timeout ? "" : (await pc.attempt(CLUES)).output;
        assert.fail(`expected ${text}, but the console says: ${await page.textContent("#words")}\n${clues}`);
      });
  const keys = async (names) => {
    for (const name of names.split(" ")) await page.keyboard.press(name);
  };
  /** From anywhere, to the home page's tile of this name. */
  const go = async (tile) => {
    await eventually(
      tile,
      async () => {
        const [words, digits] = [
          await page.textContent("#words"),
          await page.getAttribute("#digits", "aria-label"),
        ];
        if (digits.includes("PLAY") && words.includes(tile)) return true;
        await keys(
          digits.includes("PLAY") ? "ArrowRight" : words.includes("Resume") ? "ArrowDown Enter" : "Escape",
        );
      },
      300,
    );
  };
  const devices = async () => JSON.parse((await pc.run("mindcade bluetooth list --json")).split("\n").at(-1));
  const state = (id, wanted) =>
    eventually(
      `${id} is ${wanted}`,
      async () => (await devices()).find((one) => one.id === id)?.state === wanted,
      200,
    );
  const stop = async () => {
    python.kill();
    await browser.close();
    console.log((await pc.attempt("journalctl -o cat -p warning | tail -n 20")).output);
    pc.kill();
  };
  const shoot = (name) => page.screenshot({ path: `${pc.work}/${name}.png` });
  return { ...pc, address, peer, page, says, keys, go, devices, state, shoot, stop };
}
