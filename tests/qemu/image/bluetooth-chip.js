// A Broadcom Bluetooth chip on the Pi's UART, as far as the kernel's own driver needs to bring it up.

import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";

const [COMMAND, EVENT, COMMAND_COMPLETE] = [0x01, 0x04, 0x0e];
const [READ_ADDRESS, WRITE_ADDRESS, WRITE_RAM] = [0x1009, 0xfc01, 0xfc4c];
/** Linux shows the placeholder until the new address is written. That lasts long enough here for a script to see it. */
const ADDRESS_MS = 1700;
const hex = (text) => Buffer.from(text, "hex");

/** What follows the status in each answer that has more. Other commands just succeed. */
const answers = (subversion) => ({
  0x0c0d: Buffer.alloc(4), // stored link keys
  0x0c12: Buffer.alloc(2),
  0x0c14: Buffer.alloc(248), // name
  0x0c1b: Buffer.alloc(4), // page scan activity
  0x0c23: Buffer.alloc(3), // class
  0x0c25: hex("6000"), // voice setting
  0x0c38: hex("01"), // access codes
  0x0c58: Buffer.alloc(1), // inquiry power
  0x1001: hex(`070000070f00${subversion}`), // version
  0x1002: Buffer.alloc(64), // optional commands
  0x1003: hex("bffe8ffed83f5b07"), // features: Classic and LE
  0x1005: hex("fd034008000100"), // buffers
  0x2002: hex("fb0008"), // LE buffers
  0x2003: Buffer.alloc(8), // LE features
  0x201c: hex("ffffffffff030000"), // LE states
  0xfc6e: Buffer.alloc(8), // Broadcom's features
  0xfc79: hex("5e0000000000"), // Broadcom's chip id
});

/** `subversion` is how the driver tells the chips apart, and `address` is the one that it starts with. */
export async function bluetoothChip(socketPath, subversion, address) {
  const chip = { address: hex(address.replaceAll(":", "")).reverse(), firmwareBytes: 0 };
  const fixed = answers(hex(subversion).reverse().toString("hex"));
  const answer = (opcode, parameters) => {
    if (opcode === WRITE_ADDRESS) chip.address = Buffer.from(parameters);
    if (opcode === WRITE_RAM) chip.firmwareBytes += parameters.length;
    const rest = opcode === READ_ADDRESS ? chip.address : (fixed[opcode] ?? Buffer.alloc(0));
    return Buffer.from([EVENT, COMMAND_COMPLETE, 4 + rest.length, 1, opcode & 0xff, opcode >> 8, 0, ...rest]);
  };
  rmSync(socketPath, { force: true });
  const server = createServer((socket) => {
    let pending = Buffer.alloc(0);
    socket
      .on("error", () => {})
      .on("data", (bytes) => {
        pending = Buffer.concat([pending, bytes]);
        while (pending.length > 0) {
          if (pending[0] !== COMMAND) {
            pending = pending.subarray(1);
          } else if (pending.length >= 4 && pending.length >= 4 + pending[3]) {
            const opcode = pending.readUInt16LE(1);
            const reply = answer(opcode, pending.subarray(4, 4 + pending[3]));
            if (opcode === WRITE_ADDRESS) setTimeout(() => socket.write(reply), ADDRESS_MS);
            else socket.write(reply);
            pending = pending.subarray(4 + pending[3]);
          } else {
            break;
          }
        }
      });
  });
  await once(server.listen(socketPath).unref(), "listening");
  return chip;
}
