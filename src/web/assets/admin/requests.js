// Requests to the daemon, one at a time, with the code and the PIN asked for when they are needed.

import { offerFile } from "../download.js";
import { Link } from "../link.js";
import { ask, make, note, tell } from "./widgets.js";

/** @import { AdminAnswer, AdminMessage, AdminRequest, AnyOf } from "../../protocol.js" */

const PIECE = 384 * 1024;
const DROPPED = "the link to the console dropped; try again";

/** @type {(answer: AnyOf<AdminAnswer>) => void} */
let settle = () => {};
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let isReady = false;
let isTransferring = false;

/** @type {Link<AnyOf<AdminMessage>, AdminRequest>} */
const link = new Link("desk", {
  message({ ready, answer }) {
    if (answer) settle(answer);
    if (!ready) return;
    isReady = true;
    dispatchEvent(new Event("connected"));
  },
  lost() {
    isReady = false;
    settle({ error: DROPPED });
    tell("Reconnecting…", "busy");
  },
  async needsCode(refusal) {
    const input = digits("Code", "text");
    const advice = note("Choose Browser in the console's menu to see it. On a console with no screen, press blue.");
    await ask("Enter the console's code", [advice, input, make("p", { className: "bad" }, refusal)], { yes: "Join" });
    link.join(input.value);
  },
});

/**
 * @param {string} label
 * @param {"text" | "password"} type
 * @returns {HTMLInputElement}
 */
export function digits(label, type) {
  return make("input", { ariaLabel: label, type, className: "digits", inputMode: "numeric", autocomplete: "off", required: true });
}

/**
 * @template Done
 * @param {AdminRequest} what
 * @returns {Promise<Done>}
 */
export async function request(what) {
  /** @type {Promise<AnyOf<AdminAnswer>>} */
  const answered = queue.then(() => new Promise((resolve) => {
    settle = resolve;
    if (isReady) link.send(what);
    else resolve({ error: DROPPED });
  }));
  queue = answered;
  const { done, error, needs_pin } = await answered;
  if (error) throw new Error(error);
  if (!needs_pin) return /** @type {Done} */ (done);
  const input = digits("PIN", "password");
  const isUnlocked = await ask("Enter the PIN", [input], { yes: "Unlock", action: () => request({ unlock: input.value }) });
  if (!isUnlocked) throw new Error("that needs the PIN, so nothing was changed");
  return request(what);
}

/**
 * @param {AdminRequest} what One that offers a file.
 * @param {string} name
 */
export function download(what, name) {
  return transfer(async () => {
    tell(`Preparing ${name}…`, "busy");
    /** @type {number} */
    const length = await request(what);
    const pieces = [];
    for (let piece; (piece = await request("read")); ) {
      const text = atob(piece);
      const bytes = new Uint8Array(text.length);
      for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
      pieces.push(bytes);
      tell(`Downloading ${name}: ${Math.min(100, Math.round((100 * pieces.length * PIECE) / length))}%`, "busy");
    }
    tell(offerFile(pieces, name));
  });
}

/**
 * @param {"send_list" | "send_backup"} kind
 * @param {File} file
 */
export function upload(kind, file) {
  return transfer(async () => {
    await request(kind === "send_list" ? { send_list: file.size } : { send_backup: file.size });
    for (let sent = 0; sent < file.size; sent += PIECE) {
      tell(`Sending ${file.name}: ${Math.round((100 * sent) / file.size)}%`, "busy");
      const bytes = new Uint8Array(await file.slice(sent, sent + PIECE).arrayBuffer());
      await request({ write: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) });
    }
    tell("");
  });
}

/**
 * The daemon holds one file for each browser.
 * @param {() => Promise<void>} work
 */
async function transfer(work) {
  if (isTransferring) throw new Error("another file is on its way; wait for it");
  isTransferring = true;
  await work().finally(() => (isTransferring = false));
}
