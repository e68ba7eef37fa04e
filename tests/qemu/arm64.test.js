// The package on an emulated Pi 3, with Debian's kernel. Run by scripts/test-in-qemu.
// QEMU has no firmware, so the overlay is merged here; and no GPIO edges, so presses are found by rereading.
// The shell takes Bluetooth's UART. SPI goes without DMA, whose model spins for ever on the first LED frame.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { boot, channel, eventually } from "./guest.js";

const PINS = { green: 17, red: 27, yellow: 22, blue: 23, p1: 5, p2: 6, menu: 26 };
const [SET, CLEAR] = ["0x3f20001c", "0x3f200028"];
const CHANNEL = "/sys/class/pwm/pwmchip*/pwm0";

let pi, qtest;
before(async () => {
  const work = "target/qemu/arm64";
  execSync(`dtc -@ -o ${work}/mindcade.dtbo overlays/mindcade.dts &&
    fdtoverlay -i ${work}/root/usr/lib/linux-image-*/broadcom/bcm2837-rpi-3-b.dtb -o ${work}/pi.dtb ${work}/mindcade.dtbo &&
    fdtput -r ${work}/pi.dtb /soc/serial@7e201000/bluetooth && fdtput -d ${work}/pi.dtb /soc/spi@7e204000 dmas`);
  pi = await boot(
    "arm64",
    "qemu-system-aarch64",
    "root=/dev/mmcblk0 console=ttyAMA0",
    `-M raspi3b -dtb ${work}/pi.dtb
    -drive file=${work}/disk.img,format=raw,if=sd -serial stdio -device ssd0303,bus=i2c-bus.1,address=0x3d
    -qtest unix:${work}/qtest,server=on,wait=off -qtest-log /dev/null`,
  );
  qtest = channel(`${work}/qtest`, (line) => line.startsWith("OK"));
});
after(() => pi.kill());

const level = (register, button) => qtest(`writel ${register} ${1 << PINS[button]}`);

async function press(...buttons) {
  for (const button of buttons) {
    for (const register of [CLEAR, SET]) await level(register, button).then(() => sleep(1600));
  }
}

test("the service opens every bus unprivileged, and names what is wrong", async () => {
  for (const button of Object.keys(PINS)) await level(button === "blue" ? CLEAR : SET, button);
  await pi.run("dpkg -i /root/mindcade.deb");
  await pi.status(/buttons +PROBLEM: stuck down: blue on header pin 16 \(GPIO23\);/);
  await pi.status(/buzzer +passive[^]*digits +PROBLEM: no TM1637[^]*oled +SSD1306 at 0x3d/);
  // ls fails if a descriptor closes as it reads, as one does at each try of the missing digits.
  const open = await pi.attempt("ls -l /proc/$(systemctl show mindcade --value -p MainPID)/fd");
  assert.match(open.output, /i2c-\d/);
  assert.doesNotMatch(await pi.run("mindcade status"), /permission|not there/);
  console.log(await pi.run("mindcade status"));
});

test("GPIO buttons start a game while one of them is stuck", async () => {
  await press("p1", "p1", "p1");
  await pi.status(/playing +simon/);
  await level(SET, "blue");
  await pi.status(/buttons +listening/);
  assert.equal(await pi.run("journalctl -o cat PART=digits | wc -l"), "1", "the journal says it once");
});

test("each Lua game plays on Arm just as it does on this computer", async () => {
  execSync("cargo test --locked --no-run --test command");
  const presses = ["up", "right", "down", "a"].map((button, place) => `--press ${20 + 25 * place}:${button}`);
  for (const game of ["snake", "pong", "whack-a-light", "cave-hop", "balloon"]) {
    const run = `cartridge run ${game} --json --frames 300 --seed 7 ${presses.join(" ")}`;
    const here = execSync(`target/debug/mindcade ${run}`, { encoding: "utf8" }).trim();
    assert.equal((await pi.run(`mindcade ${run}`)).replaceAll("\r", ""), here, game);
  }
});

test("the confined service runs a Lua game to its end, and outlives one that never ends", async () => {
  await pi.run("systemctl restart mindcade");
  await pi.status(/buttons +listening/);
  await pi.run("mindcade start arcade cartridge=snake player=Ada");
  await eventually("a result", async () => /arcade/.test(await pi.run("mindcade scores")));
  await pi.run("echo 'function update() while true do end end' > /root/endless.lua");
  await pi.run("mindcade start arcade cartridge=/root/endless.lua");
  await pi.status(/buttons +listening/);
  assert.equal(await pi.run("systemctl show mindcade --value -p NRestarts"), "0");
});

test("doctor borrows the parts from the service, and gives them back", async () => {
  await pi.run("mkdir -p /boot/firmware && touch /boot/firmware/config.txt && mindcade-enable-header");
  const { output } = await pi.attempt("mindcade doctor --no-walk");
  console.log(output);
  for (const subject of [
    "GPIO",
    "I2C",
    "I2C speed",
    "SPI",
    "core clock",
    "PWM",
    "PWM overlay",
    "buttons",
    "oled",
  ]) {
    assert.match(output, new RegExp(`^ok +${subject}:`, "m"));
  }
  assert.match(output, /FAIL +SPI overlay: without DMA/);
  assert.match(output, /note +digits: .*header pin 18/);
  assert.match(output, /note +watchdog: not armed/);
  await pi.status(/buttons +listening/);
});

test("the buzzer is silent after a crash", async () => {
  await pi.run(
    "mkdir -p /run/systemd/system/mindcade.service.d && cd /run/systemd/system/mindcade.service.d",
  );
  await pi.run("printf '[Service]\\nRestart=no\\n' > stay-down.conf && systemctl daemon-reload");
  await pi.run(
    `cd ${CHANNEL} && echo 100 > duty_cycle && echo 1 > enable && systemctl kill -s KILL --kill-whom=main mindcade`,
  );
  await eventually("silence", async () => (await pi.run("cat enable")) === "0");
  await pi.run("systemctl restart mindcade");
  await pi.status(/buttons +listening/);
});

test("holding menu asks logind to switch off, and is allowed to", async () => {
  // An emulated Pi cannot cut its own power, so the last step is swapped for a marker.
  await pi.run(
    "printf '[Unit]\\nDefaultDependencies=no\\nAllowIsolate=yes\\n' > /run/systemd/system/poweroff.target && systemctl daemon-reload",
  );
  await level(CLEAR, "menu");
  await eventually(
    "power-off",
    async () => (await pi.attempt("systemctl is-active poweroff.target")).status === 0,
  );
});
