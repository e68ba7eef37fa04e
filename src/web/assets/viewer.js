// Tells the daemon how this page shows the console: in colour or as the panel, and with whose buttons.

import { element } from "./dom.js";
import { stored } from "./storage.js";

/** @import { Controller, PlayRequest } from "../protocol.js" */

export class Viewer {
  isColour = stored((storage) => storage.getItem("view")) !== "panel";
  /** @type {Controller} */
  #controller = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  #button = element("#show-panel", HTMLButtonElement);
  #send;

  /** @param {(request: PlayRequest) => void} send */
  constructor(send) {
    this.#send = send;
    this.#button.addEventListener("click", () => {
      this.isColour = !this.isColour;
      stored((storage) => storage.setItem("view", this.isColour ? "colour" : "panel"));
      this.announce();
    });
    // The view changes only after the tap, so that nothing moves from under the finger.
    addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && this.use("touch"));
    document.addEventListener("visibilitychange", () => this.announce());
    this.#show();
  }

  /** @param {Controller} controller What has just been pressed. */
  use(controller) {
    if (controller === this.#controller) return;
    this.#controller = controller;
    this.announce();
  }

  /** Tells the daemon how the page shows the console. Each new link has to be told again. */
  announce() {
    this.#show();
    this.#send({ view: { controller: this.#controller, colour: this.isColour && !document.hidden } });
  }

  #show() {
    this.#button.setAttribute("aria-pressed", String(!this.isColour));
    Object.assign(document.body.dataset, {
      view: this.isColour ? "colour" : "panel",
      controller: this.#controller,
    });
  }
}
