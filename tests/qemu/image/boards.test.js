// The image on the other boards' own device trees, with Wi-Fi and Bluetooth. Run by scripts/test-image.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, afterEach, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { bluetoothChip } from "./bluetooth-chip.js";
import { flash, logProgress } from "./card.js";

const UNPACKED = "target/image/debian-unpacked/usr";
const BUSYBOX = "target/qemu/busybox/usr/bin/busybox";
const IN_ROUTER = "ip netns exec router";

describe("a Zero 2 W", async () => {
  const pi = await flash("shed", { board: "Zero 2 W", hasBluetooth: true });
  // A placeholder that Linux does not know for one.
  const chip = await bluetoothChip(`${pi.folder}/bluetooth`, "2209", "43:43:A1:12:1F:AC");
  after(() => pi.cutPower());
  afterEach(logProgress);

  const wifiProblem = (pattern) => pi.shows("mindcade status | grep ^wi-fi", pattern);
  const startRouter = (password) =>
    pi.run(`printf 'network={\\nssid="Home"\\nmode=2\\nfrequency=2412\\nkey_mgmt=WPA-PSK\\nproto=RSN\\npairwise=CCMP\\npsk="${password}"\\n}\\n' >/tmp/router.conf &&
    while systemctl cat router >/dev/null 2>&1; do sleep 1; done &&
    systemd-run -q --collect -u router ${IN_ROUTER} wpa_supplicant -i wlan1 -c /tmp/router.conf`);
  const joined = async () => {
    await pi.shows("ip -br address show wlan0", /UP +192\.168\.7\./);
    await pi.shows("mindcade status", /^Mindcade(?![^]*wi-fi)/);
  };

  test("boots in 512 MB, and has its LEDs", async () => {
    pi.switchOn();
    await pi.booted();
    assert.match(
      await pi.run("cat /proc/device-tree/model; ls /dev/spidev*; mindcade status"),
      /Zero 2 W[^]*spidev[^]*pixels +(?!PROBLEM)\w/,
    );
  });

  test("its Bluetooth chip is given firmware, and an address of its own", async () => {
    await pi.shows("hciconfig hci0", /Address: B8:27:EB[^]*UP RUNNING/);
    assert.ok(chip.firmwareBytes > 20_000);
    await pi.shows("mindcade status", /bluetooth +(?!PROBLEM)\w/);
  });

  test("a missing Wi-Fi adapter is reported, and so is firmware that cannot be shipped", async () => {
    await wifiProblem(/no working Wi-Fi adapter/);
    await pi.run(
      "echo 'brcmfmac mmc1:0001:1: Direct firmware load for brcm/brcmfmac43430b0-sdio.bin failed with error -2' >/dev/kmsg",
    );
    await wifiProblem(/needs firmware/);
  });

  test("a wrong Wi-Fi password is reported", async () => {
    const tools = `${pi.folder}/tools`;
    execSync(`mkdir ${tools} && cp ${BUSYBOX} tests/qemu/image/ask-mdns.pl ${tools} &&
      find ${UNPACKED}/lib/modules -name mac80211.ko.xz -o -name mac80211_hwsim.ko.xz -o -name libarc4.ko.xz | xargs cp -t ${tools} &&
      tar -cz -C ${tools} . | ssh -F ${pi.folder}/ssh root@pi tar -xzm -C /tmp --no-overwrite-dir`);
    await pi.run(`cd /tmp && modprobe cfg80211 && for module in libarc4 mac80211 mac80211_hwsim; do insmod $module.ko.xz; done &&
      ip netns add router && iw phy phy1 set netns name router && ${IN_ROUTER} ip address add 192.168.7.1/24 dev wlan1`);
    await startRouter("battery staple");
    await wifiProblem(/password is wrong/);
  });

  test("it joins the network of mindcade.txt, and answers to its name there", async () => {
    await pi.run("systemctl stop router");
    await startRouter("correct horse");
    await pi.run(`printf 'interface wlan1\\nstart 192.168.7.20\\nend 192.168.7.30\\noption subnet 255.255.255.0\\nlease_file /tmp/leases\\n' >/tmp/dhcp.conf &&
      systemd-run -q ${IN_ROUTER} /tmp/busybox udhcpd -f /tmp/dhcp.conf`);
    await joined();
    const [address] = /192\.168\.7\.\d+/.exec(await pi.run("ip -br address show wlan0"));
    await pi.shows(`${IN_ROUTER} perl /tmp/ask-mdns.pl 192.168.7.1 shed`, new RegExp(`^${address}$`));
    // The simulated radio appears with power saving off, unlike a real one.
    await pi.run(
      "iw dev wlan0 set power_save on && udevadm trigger --settle --action add /sys/class/net/wlan0",
    );
    assert.equal(await pi.run("iw dev wlan0 get power_save"), "Power save: off");
    await pi.run("test -s /etc/ssl/certs/ca-certificates.crt");
    assert.match(
      await pi.run(`iw reg get; ${IN_ROUTER} /tmp/busybox wget -qO- http://${address}:8642/`),
      /country GB[^]*Mindcade/,
    );
  });

  test("it says when the access point has gone, and returns with it", async () => {
    await pi.run("systemctl stop router");
    await wifiProblem(/Cannot join/);
    await startRouter("correct horse");
    await joined();
  });

  test("its hotspot is switched on from the menu and leads a phone to the console, and off, it rejoins", async () => {
    const panel = await pi.panel();
    while (!/^Simon/.test(panel.words())) await sleep(700, panel.tap("menu"));
    await pi.run("systemctl stop router");
    panel.tap("left a a right a");
    await panel.says(/Mindcade-\w{3}\|\w{10}/);
    const [, name, password] = /(Mindcade-\w{3})\|(\w{10})/.exec(panel.words());
    await pi.run(
      `wpa_passphrase ${name} ${password} >/tmp/phone.conf && systemd-run -q --collect -u phone ${IN_ROUTER} wpa_supplicant -i wlan1 -c /tmp/phone.conf`,
    );
    const [address] = /10\.42\.0\.\d+/.exec(
      await pi.run(`${IN_ROUTER} /tmp/busybox udhcpc -nq -t 60 -s /bin/true -i wlan1 2>&1 | grep lease`),
    );
    await pi.run(`${IN_ROUTER} ip address add ${address}/24 dev wlan1`);
    assert.match(
      await pi.run(`${IN_ROUTER} /tmp/busybox nslookup -type=a any.example 10.42.0.1`),
      /any.example\s+Address: 10.42.0.1/,
    );
    assert.match(await pi.run(`${IN_ROUTER} /tmp/busybox wget -qO- http://10.42.0.1/`), /<title>Mindcade/);

    await pi.run("systemctl stop phone");
    await startRouter("correct horse");
    panel.tap("a right a");
    await joined();
    panel.close();
  });

  test("doctor passes", async () => {
    await pi.releaseButtons();
    await pi.shows("mindcade status", /buttons +listening/);
    const report = await pi.run("mindcade doctor --no-walk");
    for (const line of [
      /^ok +SPI:/m,
      /^ok +core clock: fixed/m,
      /^note +watchdog: not armed/m,
      /^note +supply: unknown/m,
      /No problems found/,
    ]) {
      assert.match(report, line);
    }
  });
});

for (const board of ["4B", "400"]) {
  describe(`a Pi ${board}`, async () => {
    const pi = await flash(`pi${board.toLowerCase()}`, { board, hasBluetooth: true, language: "de" });
    const chip = await bluetoothChip(
      `${pi.folder}/bluetooth`,
      board === "4B" ? "6119" : "6606",
      "AA:AA:AA:AA:AA:AA",
    );
    after(() => pi.cutPower());
    afterEach(logProgress);

    test("boots through U-Boot to the console in the card's language, with its USB's reset driver and the firmware's Bluetooth address", async () => {
      execSync(
        `mtype ${pi.fat()} ::mindcade.txt | grep -av ^wifi | mcopy -o ${pi.fat()} - ::other.txt && mdel ${pi.fat()} ::mindcade.txt && mren ${pi.fat()} ::other.txt ::mindcade.txt`,
      );
      pi.switchOn();
      await pi.booted();
      assert.match(await pi.run("mindcade status"), /scores +being saved/);
      const panel = await pi.panel();
      while (!/^Simon/.test(panel.words())) await sleep(700, panel.tap("menu"));
      panel.tap("left left");
      await panel.says(/Einstellungen/);
      panel.close();
      await pi.run("ls /sys/bus/platform/drivers/raspberrypi-reset/*:reset");
      const addressLog = "journalctl -o cat -u bluetooth-address@hci0";
      await pi.shows(addressLog, /Deactivated|Failed/);
      assert.doesNotMatch(await pi.run(addressLog), /is now|Failed/);
      await pi.shows("hciconfig hci0", /Address: DC:A6:32:01:02:03/);
      assert.ok(chip.firmwareBytes > 20_000);
      const told = await pi.run("journalctl -o cat PART=board");
      assert.equal(/stays powered/.test(told), board === "400", told);
    });
  });
}

describe("a Pi 3B with a wpa_supplicant.conf", async () => {
  const pi = await flash("loft");
  after(() => pi.cutPower());
  afterEach(logProgress);

  const putOnCard = (kind) => {
    const input = `network={\nssid="Attic"\nkey_mgmt=${kind}\npsk="tulip harbour"\n}\n`;
    execSync(`mcopy -o ${pi.fat()} - ::wpa_supplicant.conf`, { input });
  };

  test("has wpa_supplicant check the file before systemd starts, and takes it once it is mended", async () => {
    putOnCard("WPA-PKS");
    pi.switchOn();
    await pi.booted();
    await pi.shows("mindcade status", /line 3: wpa_supplicant: invalid key_mgmt/);
    await pi.cutPower();
    putOnCard("WPA-PSK");
    await pi.restart();
    assert.match(await pi.run("cat /data/system/wpa_supplicant.conf"), /psk="tulip harbour"/);
    assert.doesNotMatch(await pi.run("mindcade status"), /set-up/);
    assert.match(execSync(`mtype ${pi.fat()} ::wpa_supplicant.conf`, { encoding: "utf8" }), /psk="wiped"/);
  });
});
