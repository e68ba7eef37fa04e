// Whether this browser plays on its own or is a controller for the room's console, and whose it is.

import { element } from "./dom.js";
import { NamesDialog } from "./names-dialog.js";
import { stored } from "./storage.js";
import { languageLoads, say } from "./words.js";

/** @import { Identity, PlayRequest } from "../protocol.js" */

export class OwnConsole {
  #isOwn = stored((storage) => storage.getItem("console")) === "own";
  /** The workbench runs on the device's own console, so that it disturbs no game in the room. */
  #isWorking = false;
  #choice = element("#choice", HTMLDialogElement);
  #nameButton = element("#show-names", HTMLButtonElement);
  #names;
  /** @type {Identity | null} */
  #identity = null;
  /** The names are offered once each time that the daemon begins to ask, so that the dialog can be dismissed. */
  #hasOffered = false;
  #moved;

  /**
   * @param {(request: PlayRequest) => void} send
   * @param {() => void} moved Called when `path` has changed.
   */
  constructor(send, moved) {
    this.#moved = moved;
    this.#names = new NamesDialog((claim) => send({ claim }));
    element("#show-choice", HTMLButtonElement).addEventListener("click", () => this.offerChoice());
    this.#choice.addEventListener("close", () => this.#choose(this.#choice.returnValue));
    this.#nameButton.addEventListener("click", () => {
      if (this.#identity?.should_ask) this.#names.open();
      else send({ claim: null });
    });
    languageLoads.subscribe(() => this.#show());
    this.#show();
  }

  get path() {
    return `${this.#isOwn || this.#isWorking ? "ws/own" : "ws"}?${navigator.languages}`;
  }

  get hasChosen() {
    return stored((storage) => storage.getItem("console")) !== null;
  }

  offerChoice() {
    this.#choice.returnValue = "";
    if (!this.#choice.open) this.#choice.showModal();
  }

  /** @param {boolean} isWorking Whether the workbench is open. */
  setWorking(isWorking) {
    this.#move(() => (this.#isWorking = isWorking));
  }

  /** @param {Identity} identity */
  follow(identity) {
    this.#identity = identity;
    this.#names.setFree(identity.free);
    if (!identity.should_ask) {
      this.#hasOffered = false;
      this.#names.close();
    }
    this.#offerNames();
    this.#show();
  }

  /** A controller that has only opened the workbench needs no name. */
  #offerNames() {
    if (!this.#isOwn || this.#hasOffered || !this.#identity?.should_ask || this.#identity.free.length === 0)
      return;
    this.#hasOffered = true;
    this.#names.open();
  }

  /** @param {string} choice What was chosen, or empty if the dialog was dismissed. */
  #choose(choice) {
    if (!choice) return;
    stored((storage) => storage.setItem("console", choice));
    this.#move(() => (this.#isOwn = choice === "own"));
    this.#offerNames();
  }

  /** @param {() => void} change A change that may move the page to another console. */
  #move(change) {
    const before = this.path;
    change();
    if (this.path === before) return;
    this.#identity = null;
    this.#hasOffered = false;
    this.#show();
    this.#moved();
  }

  #show() {
    const identity = this.#identity;
    document.body.dataset.console = this.#isOwn || this.#isWorking ? "own" : "room";
    this.#nameButton.hidden = !identity || Boolean(identity.player && !identity.may_change);
    this.#nameButton.textContent = identity?.player
      ? say("own-not-me", { name: identity.player })
      : say("own-names");
    element("#unconfirmed", HTMLElement).hidden = !identity?.player || identity.sees_past;
  }
}
