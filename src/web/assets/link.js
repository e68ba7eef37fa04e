// The WebSocket to the daemon. It gives the code when asked, and comes back by itself.

import { stored } from "./storage.js";

/** @import { AnyOf, GateMessage, Text } from "../protocol.js" */

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} message
 * @property {(bytes: Blob) => void} [bytes]
 * @property {() => void} lost
 * @property {(code: string | null | undefined) => void} [neverOpened] No socket has opened, after several tries.
 * @property {(refusal: Text) => void} [full] There is no own console to be had, and the link keeps trying.
 * @property {(refusal?: Text) => void} needsCode The link then waits for `join`.
 */

export const FIRST_RETRY_MS = 250;
export const LAST_RETRY_MS = 3000;
/** The daemon speaks every two seconds. Wi-Fi that has gone away closes nothing. */
export const SILENCE_MS = 5000;
/** One failure may be chance. */
const TRIES_BEFORE_DOUBT = 2;

/**
 * The code from a scanned QR code. It is taken out of the address, so that it is not shared or bookmarked.
 */
export const scannedCode = /^#(\d{6})$/.exec(location.hash)?.[1];
if (scannedCode) history.replaceState(null, "", location.pathname);

/** @template Message, Request */
export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #path;
  #listener;
  #code = scannedCode ?? stored((storage) => storage.getItem("code"));
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;
  #isUnproven = false;
  #hasOpened = false;
  #failures = 0;

  /**
   * @param {string} path
   * @param {Listener<Message>} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    this.#connect();
  }

  get hasOpened() {
    return this.#hasOpened;
  }

  /** @param {Request | { code: string }} message Dropped while the link is down: a late press is worse than none. */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** @param {string} code */
  join(code) {
    this.#code = code;
    this.#connect();
  }

  /** @param {string} path */
  moveTo(path) {
    if (path === this.#path) return;
    this.#path = path;
    this.#connect();
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(new URL(this.#path, location.href).href.replace(/^http/, "ws"));
    socket.onmessage = ({ data }) => {
      this.#after(SILENCE_MS, () => this.#retry());
      if (data instanceof Blob) this.#listener.bytes?.(data);
      else this.#receive(JSON.parse(data));
    };
    socket.onopen = () => (this.#hasOpened = true);
    socket.onclose = () => this.#retry();
    this.#socket = socket;
    this.#after(SILENCE_MS, () => this.#retry());
  }

  /** @param {Message & AnyOf<GateMessage>} message */
  #receive(message) {
    if (message.ask && this.#code) {
      this.#isUnproven = true;
      this.send({ code: this.#code });
    } else if (message.ask || message.refused) {
      this.#hangUp();
      this.#listener.needsCode(message.refused);
    } else if (message.full) {
      this.#hangUp();
      this.#listener.full?.(message.full);
      this.#after(LAST_RETRY_MS, () => this.#connect());
    } else {
      if (this.#isUnproven) stored((storage) => storage.setItem("code", this.#code ?? ""));
      this.#isUnproven = false;
      this.#retryMs = FIRST_RETRY_MS;
      this.#listener.message(message);
    }
  }

  #retry() {
    this.#hangUp();
    if (!this.#hasOpened && ++this.#failures >= TRIES_BEFORE_DOUBT) this.#listener.neverOpened?.(this.#code);
    else this.#listener.lost();
    this.#after(this.#retryMs, () => this.#connect());
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
