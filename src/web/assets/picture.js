// The colour picture, and the places on it that can be tapped.

import { element } from "./dom.js";
import { Playout } from "./playout.js";

/** @import { Area, Button, Layout, Spot, Tag, Timing } from "../protocol.js" */

/** After a tap, the spots are those of a screen that is on its way out. This is the longest wait for the next. */
const STALE_MS = 300;

export class Picture {
  canvas = element("#picture", HTMLCanvasElement);
  /** @type {Layout} */
  #layout = { spots: [], touch: "menu" };
  /** The layout of the frames that are still to come. */
  nextLayout = this.#layout;
  #staleUntil = 0;
  playout = new Playout();
  #listener;

  /** @param {{ shown: (tag: Tag, timing: Timing | null) => void, laidOut: (layout: Layout) => void }} listener */
  constructor(listener) {
    this.#listener = listener;
    this.canvas.addEventListener("mousemove", ({ clientX, clientY }) => {
      this.canvas.classList.toggle("over-spot", this.#spotAt(this.#place(clientX, clientY)) !== undefined);
    });
  }

  get touch() {
    return this.#layout.touch;
  }

  /**
   * @param {Blob} png A frame, which is laid over the one before.
   * @param {Tag} tag
   * @param {Timing | null} timing
   */
  draw(png, tag, timing) {
    const layout = this.nextLayout;
    this.playout.add(
      timing,
      createImageBitmap(png).catch(() => null),
      (image) => {
        if (image) this.canvas.getContext("2d")?.drawImage(image, 0, 0);
        image?.close();
        this.#staleUntil = 0;
        if (layout !== this.#layout) this.#listener.laidOut((this.#layout = layout));
        requestAnimationFrame(() => this.#listener.shown(tag, timing));
      },
    );
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {{ press: Button } | { choose: number } | undefined} What a tap there does.
   */
  take(clientX, clientY) {
    const action = this.#spotAt(this.#place(clientX, clientY))?.action;
    if (typeof action !== "object") return undefined;
    if ("press" in action || this.touch === "picture") return action;
    if (performance.now() < this.#staleUntil) return undefined;
    this.#staleUntil = performance.now() + STALE_MS;
    return action;
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {Button | undefined}
   */
  padAt(clientX, clientY) {
    const place = this.#place(clientX, clientY);
    const spot = this.#spotAt(place);
    return spot?.action === "pads" ? direction(spot.area, place) : undefined;
  }

  /**
   * @param {number} clientX
   * @param {number} clientY
   * @returns {[number, number]} The place in the picture's own pixels. The bars beside it count as its edge.
   */
  #place(clientX, clientY) {
    const { width, height } = this.canvas;
    const box = this.canvas.getBoundingClientRect();
    const scale = Math.min(box.width / width, box.height / height);
    /** @type {(offset: number, length: number) => number} */
    const along = (offset, length) => Math.max(0, Math.min(length - 1, length / 2 + offset / scale));
    return [along(clientX - box.x - box.width / 2, width), along(clientY - box.y - box.height / 2, height)];
  }

  /**
   * @param {[number, number]} place
   * @returns {Spot | undefined}
   */
  #spotAt([x, y]) {
    return this.#layout.spots
      .filter(
        ({ area: { left, top, width, height } }) =>
          x >= left && x < left + width && y >= top && y < top + height,
      )
      .at(-1);
  }
}

/**
 * @param {Area} area
 * @param {[number, number]} place
 * @returns {Button}
 */
function direction({ left, top, width, height }, [x, y]) {
  const across = x - left - width / 2;
  const down = y - top - height / 2;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
