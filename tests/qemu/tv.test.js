// A Pi and a TV and nothing else: the package on a PC with two display sockets, with Linux's vivid as the TV's
// CEC and dummy cards as the sockets' sound. Run by scripts/test-in-qemu.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { bootPc, eventually } from "./guest.js";

const CONFIG = "/etc/mindcade/config.toml";
/** vivid's first adapter is its HDMI input, which plays the TV. */
const TV = "cec-ctl -d0 --skip-info";
const GADGET = "/sys/kernel/config/usb_gadget/thing";

let pc;
before(async () => {
  pc = await bootPc("-vga none -device virtio-gpu-pci,max_outputs=2,edid=off,xres=1920,yres=1080");
});
after(() => pc.kill());

async function press(...keys) {
  for (const key of keys) {
    await pc.run(`${TV} --to 4 --user-control-pressed ui-cmd=${key} --user-control-released`);
    await sleep(300);
  }
}

const shoot = (name) => pc.monitor("screendump", { filename: `${pc.work}/${name}.png`, format: "png" });
const plug = (socket, state) => pc.run(`echo ${state} >/sys/class/drm/card0-Virtual-${socket}/status`);
const heardByTv = () => pc.run("cat /root/heard");

/** Plugs in a USB sound card that also has these HID controls, as a speaker and a DualSense both do. */
async function plugInUsb(name, descriptor) {
  await pc.run(`mkdir ${GADGET} && cd ${GADGET} && echo 0x1209 >idVendor && echo 1 >idProduct &&
    mkdir -p strings/0x409 configs/c.1 functions/uac1.0 functions/hid.0 && echo ${name} >strings/0x409/product &&
    echo 0 >functions/uac1.0/p_chmask && echo 1 >functions/hid.0/report_length &&
    echo ${Buffer.from(descriptor, "hex").toString("base64")} | base64 -d >functions/hid.0/report_desc &&
    ln -s functions/uac1.0 functions/hid.0 configs/c.1 && echo usbip-vudc.0 >UDC && cd /`);
  await pc.run("python3 /root/usbip.py");
  await eventually("the card appears", async () => (await pc.run("aplay -l")).includes(name));
}

const unplugUsb = () =>
  pc.run(`echo 0 >/sys/devices/platform/vhci_hcd.0/detach && sleep 1 && echo >${GADGET}/UDC && rm ${GADGET}/configs/c.1/*.0 &&
    rmdir ${GADGET}/configs/c.1 ${GADGET}/functions/* ${GADGET}/strings/* ${GADGET}`);

test("it shows at 720p, and an HDMI socket's input device is no keyboard", async () => {
  await pc.run("dpkg -i /root/mindcade.deb");
  await pc.run(`sed -i '/^\\[\\(tv\\|keyboard\\|speaker\\|power\\)\\]/a enabled = true' ${CONFIG}`);
  await pc.run("systemctl reload mindcade");
  await pc.status(/remote +no TV offers one[^]*tv +showing at 1280×720/);
  await pc.run("modprobe vivid && udevadm settle");
  assert.match(await pc.run("cat /proc/bus/input/devices"), /Bus=001e/);
  await sleep(2500);
  await pc.status(/keyboard +none/);
});

test("plugged into a TV, it gives its name, and answers when its input is chosen", async () => {
  await pc.run(`${TV} --tv && systemd-run -q -p StandardOutput=file:/root/heard stdbuf -oL ${TV} --monitor`);
  await pc.run("v4l2-ctl -d0 -c hdmi_000_0_is_connected_to=2");
  await pc.status(/remote +the TV/);
  assert.match(
    await pc.run(`${TV} --show-topology`),
    /Playback[^]*OSD Name +: 'Mindcade'[^]*Power Status +: On/,
  );
  await pc.status(/remote +the TV's, on its HDMI 1/);
  await pc.run(`${TV} --active-source phys-addr=0.0.0.0 && sleep 3 && truncate -s0 /root/heard`);
  await pc.run(`${TV} --set-stream-path phys-addr=1.0.0.0`);
  await eventually("it takes the screen", async () => /Received.*ACTIVE_SOURCE/.test(await heardByTv()));
});

test("the remote alone names a player, plays, pauses and has its result stored", async () => {
  await press("select");
  await shoot("remote-menu");
  await press("back", "right", "select", "select", "up", "select");
  await press("select", "up", "left", "select", "select", "select");
  await pc.status(/playing +memory-blink/);
  await press("pause");
  await shoot("remote-paused");
  await sleep(700);
  await press("pause");
  const [result] = await eventually("a result", async () => {
    await press("f1-blue");
    const scores = JSON.parse(await pc.run("mindcade scores --json"));
    return scores.length > 0 && scores;
  });
  assert.deepEqual([result.player, result.source, result.wireless], ["A", "remote", true]);
});

test("the remote's power key and the TV's standby leave it running, and a restart leaves the TV alone", async () => {
  await press("power");
  await pc.run(`${TV} --to 15 --standby && sleep $((120 - $(cut -d. -f1 /proc/uptime))) 2>/dev/null || true`);
  await pc.run("truncate -s0 /root/heard && systemctl restart mindcade");
  await pc.status(/remote +the TV/);
  await sleep(3000);
  assert.doesNotMatch(await heardByTv(), /Received.*ACTIVE_SOURCE/);
  await press("select");
  await pc.status(/remote +the TV's, on its HDMI 1/);
});

test("it passes the CEC maintainers' own checks of a playback device", async () => {
  const { output } = await pc.attempt(
    "cec-compliance -d0 --remote 4 --test-core --test-system-information --test-device-osd-transfer --test-power-status --test-remote-control-passthrough --test-device-menu-control",
  );
  assert.match(output, /Succeeded: [1-9]\d*, Failed: 0/, output);
});

test("the sound follows the TV from one socket to the other", async () => {
  await pc.run("modprobe snd-dummy enable=1,1 id=vc4hdmi1,vc4hdmi0");
  await pc.status(/speaker +card vc4hdmi0/);
  await plug(1, "off");
  await pc.status(/speaker +no sound card[^]*tv +none/);
  await plug(2, "on");
  await pc.status(/speaker +card vc4hdmi1/);
});

test("a gamepad's own sound card is passed over, and a USB speaker is used while it is there", async () => {
  await pc.run("modprobe -a usbip-vudc vhci-hcd usbhid hid-generic libcomposite");
  // Eight of a gamepad's buttons.
  await plugInUsb("Pad", "05010905a10105091901290815002501750195088102c0");
  await sleep(6000);
  await pc.status(/speaker +card vc4hdmi1/);
  await unplugUsb();
  // Volume up and down.
  await plugInUsb("Speaker", "050c0901a10109e909ea1500250175019502810295068101c0");
  await pc.status(/speaker +card Speaker/);
  await unplugUsb();
  await pc.status(/speaker +card vc4hdmi1/);
  assert.doesNotMatch(await pc.run("journalctl -o cat PART=speaker"), /Pad/);
});
