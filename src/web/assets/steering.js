// Moving and aiming in a game of sticks: a thumb-stick, a drag across the picture, and the mouse.

import { element } from "./dom.js";

/** @import { PlayRequest } from "../protocol.js" */
/** @import { Buttons } from "./buttons.js" */
/** @import { Picture } from "./picture.js" */

/** The game steps sixty times a second, and a mouse may report a thousand. */
const SEND_EVERY_MS = 20;
const MOUSE_DEGREES_PER_PIXEL = 0.12;
/** A drag across the whole picture turns this far. */
const DRAG_DEGREES = 150;
const DEAD_ZONE = 0.15;

export class Steering {
  #send;
  /** @type {[number, number, number] | null} */
  #sticks = null;
  #degrees = 0;
  #timer = 0;

  /**
   * @param {Buttons} buttons
   * @param {Picture} picture
   * @param {(request: PlayRequest) => void} send
   */
  constructor(buttons, picture, send) {
    this.#send = send;
    this.#listenToStick();
    this.#listenToPicture(buttons, picture);
  }

  /**
   * Sets the movement, with each axis from -1 to 1. Small leans count as none.
   * @param {number} forward
   * @param {number} rightward
   * @param {number} turn
   */
  lean(forward, rightward, turn) {
    /** @type {(value: number) => number} */
    const tidy = (value) => (Math.abs(value) < DEAD_ZONE ? 0 : Math.round(100 * value) / 100);
    this.#sticks = [tidy(forward), tidy(rightward), tidy(turn)];
    this.#sendSoon();
  }

  /** @param {number} degrees */
  #turn(degrees) {
    this.#degrees += degrees;
    this.#sendSoon();
  }

  #sendSoon() {
    if (this.#timer || !(this.#sticks || this.#degrees)) return;
    if (this.#sticks) this.#send({ sticks: this.#sticks });
    if (this.#degrees) this.#send({ turn: Math.round(100 * this.#degrees) / 100 });
    this.#sticks = null;
    this.#degrees = 0;
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#sendSoon();
    }, SEND_EVERY_MS);
  }

  #listenToStick() {
    const stick = element("#stick", HTMLElement);
    /** @type {number | null} */
    let thumb = null;
    /** @type {(across: number, down: number) => void} */
    const move = (across, down) => {
      const length = Math.max(1, Math.hypot(across, down));
      stick.style.setProperty("--across", String(across / length));
      stick.style.setProperty("--down", String(down / length));
      this.lean(-down / length, 0, across / length);
    };
    /** @param {PointerEvent} event */
    const follow = ({ pointerId, clientX, clientY }) => {
      const { x, y, width } = stick.getBoundingClientRect();
      if (pointerId === thumb) move((2 * (clientX - x)) / width - 1, (2 * (clientY - y)) / width - 1);
    };
    stick.addEventListener("pointerdown", (event) => {
      thumb = event.pointerId;
      follow(event);
    });
    addEventListener("pointermove", (event) => thumb !== null && follow(event));
    for (const kind of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(kind, ({ pointerId }) => {
        if (pointerId !== thumb) return;
        thumb = null;
        move(0, 0);
      });
    }
  }

  /**
   * @param {Buttons} buttons
   * @param {Picture} picture
   */
  #listenToPicture(buttons, picture) {
    const { canvas } = picture;
    /** @type {Map<number, number>} */
    const lastX = new Map();
    canvas.addEventListener("pointerdown", (event) => {
      if (!picture.touch.startsWith("sticks")) return;
      lastX.set(event.pointerId, event.clientX);
      if (event.pointerType !== "mouse" || event.button !== 0) return;
      buttons.press(event.pointerId, "a");
      // Where the browser refuses, dragging still aims.
      if (!document.pointerLockElement) Promise.resolve(canvas.requestPointerLock?.()).catch(() => {});
    });
    canvas.addEventListener("pointermove", (event) => {
      const last = lastX.get(event.pointerId);
      if (document.pointerLockElement) return this.#turn(MOUSE_DEGREES_PER_PIXEL * event.movementX);
      if (last === undefined) return;
      lastX.set(event.pointerId, event.clientX);
      this.#turn((DRAG_DEGREES * (event.clientX - last)) / canvas.clientWidth);
    });
    for (const kind of /** @type {const} */ (["pointerup", "pointercancel"]))
      addEventListener(kind, ({ pointerId }) => lastX.delete(pointerId));
    // The browser keeps Escape for giving the mouse back, so that is when to pause.
    document.addEventListener("pointerlockchange", () => {
      if (!document.pointerLockElement && picture.touch.startsWith("sticks") && document.hasFocus())
        buttons.tap("menu");
    });
  }
}
