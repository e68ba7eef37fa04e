// What a Pi's firmware does and QEMU does not: find the boot partition, and hand U-Boot its device tree.
//
// That copy of the tree is changed to suit QEMU. SPI's DMA channels lose their names, since the model of
// them spins for ever. systemd has no hardware watchdog, since QEMU's resets the machine as soon as it is
// armed; and none for services, since an emulated boot can starve a process for longer than ten seconds.

import { execSync } from "node:child_process";
import { closeSync, openSync, readSync } from "node:fs";

const NO_WATCHDOG = "systemd.watchdog_device=/dev/none systemd.service_watchdogs=0";
/** QEMU runs the four cores by turns. With Linux on all of them, its SD controller now and then returns wrong data. */
const ONE_CORE = "nr_cpus=1";
const USB_HOST = "-ts TREE /soc/usb@7e980000 dr_mode host";
/** QEMU's Pi 4 has no display hardware or PWM, its SPI never interrupts, and its card is on the controller that a real one gives to Wi-Fi. */
const PI_4 = [
  ...[
    "interrupt-controller@7ef00100",
    "clock@7ef00000",
    "hdmi@7ef00700",
    "hdmi@7ef05700",
    "i2c@7ef04500",
    "i2c@7ef09500",
    "hvs@7e400000",
    "spi@7e204000",
    "pwm@7e20c000",
  ].map((node) => `-ts TREE /soc/${node} status disabled`),
  ...["/gpu", "/scb/gpu@7ec00000", "/emmc2bus/mmc@7e340000"].map(
    (node) => `-ts TREE ${node} status disabled`,
  ),
  "-d TREE /soc/mmc@7e300000 mmc-pwrseq non-removable",
  "TREE /soc/mmc@7e300000 broken-cd",
  "-ts TREE /aliases mmc0 /soc/mmc@7e300000",
  "-d TREE /aliases mmc1",
  // The firmware's own GPIO expander is not there either.
  "-d TREE /soc/serial@7e201000/bluetooth shutdown-gpios",
  "-tbx TREE /soc/serial@7e201000/bluetooth local-bd-address 03 02 01 32 a6 dc",
  USB_HOST,
];

/** Its mini UART interrupts for ever once it is opened, so it gets only the kernel's own messages. */
const PI_4_CONSOLE = "console=tty1";

/** QEMU has no Zero 2 W, but its 3B has the same processor, and Linux can be kept to the smaller memory. */
export const BOARDS = {
  "3B": { machine: "raspi3b", tree: "bcm2837-rpi-3-b.dtb", gpio: 0x3f200000, edits: [] },
  "Zero 2 W": {
    machine: "raspi3b",
    tree: "bcm2837-rpi-zero-2-w.dtb",
    gpio: 0x3f200000,
    edits: [USB_HOST],
    bootargs: "mem=448M",
  },
  "4B": {
    machine: "raspi4b",
    tree: "bcm2711-rpi-4-b.dtb",
    gpio: 0xfe200000,
    edits: PI_4,
    bootargs: PI_4_CONSOLE,
  },
  400: {
    machine: "raspi4b",
    tree: "bcm2711-rpi-400.dtb",
    gpio: 0xfe200000,
    edits: PI_4,
    bootargs: PI_4_CONSOLE,
  },
};

export function readCard(card, offset, length) {
  const [file, bytes] = [openSync(card, "r"), Buffer.alloc(length)];
  readSync(file, bytes, 0, length, offset);
  closeSync(file);
  return bytes;
}

/** Where partition 1 starts, in MiB. */
export const bootPlace = (card) => readCard(card, 0x1c6, 4).readUInt32LE() / 2048;

/** Gives QEMU's arguments for the boot files that the card holds now. */
export function loadBootFiles(card, board, folder) {
  const tree = `${folder}/${board.tree}`;
  execSync(`mcopy -n -i ${card}@@${bootPlace(card)}M ::u-boot.bin ::${board.tree} ${folder}`);
  const own = execSync(`fdtget -d '' ${tree} /chosen mindcade,bootargs`).toString().trim();
  for (const edit of [
    "-d TREE /soc/spi@7e204000 dma-names",
    `-ts TREE /chosen mindcade,bootargs '${NO_WATCHDOG} ${ONE_CORE} ${board.bootargs ?? ""} ${own}'`,
    ...board.edits,
  ]) {
    execSync(`fdtput ${edit.replace("TREE", tree)}`);
  }
  return `-M ${board.machine} -kernel ${folder}/u-boot.bin -dtb ${tree}`;
}
