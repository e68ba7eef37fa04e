// The Devices dialog: the same list, and the same commands, as the console's own menu.

import { endTask, sendForTask } from "./client/task.js";
import { element, node } from "./dom.js";
import { explain } from "./ui/news.js";
import { language, say, translate } from "./words.js";

/** @import { Device, DeviceCommand, Devices } from "../protocol.js" */

const STATES = {
  found: "dialog-ready",
  pairing: "dialog-pairing",
  asking: "dialog-asking",
  connected: "dialog-connected",
  away: "device-off",
};
const KINDS = {
  gamepad: "dialog-gamepad",
  phone: "dialog-phone",
  module: "dialog-module",
  headset: "dialog-headset",
};

export class DevicesDialog {
  #dialog = element("#devices", HTMLDialogElement);
  #search = element("#search", HTMLButtonElement);
  /** @type {Devices} */
  #devices = { radio: "idle", search: null, list: [], headset: null, assigning: null, result: null };
  /** Results up to this number have already been seen. */
  #resultCount = 0;
  #isOwnSearch = false;
  /** Why the last command failed. */
  #problem = "";
  /** What the rows were made from. */
  #listed = "";

  constructor() {
    element("#show-devices", HTMLElement).addEventListener("click", () => {
      this.#dialog.showModal();
      void this.#command("look");
    });
    this.#search.addEventListener("click", () => {
      const { assigning, search } = this.#devices;
      void this.#command(assigning ? "stop_assigning" : search ? "stop_searching" : { search: "attended" });
    });
    this.#dialog.addEventListener("close", async () => {
      if (this.#isOwnSearch) await this.#command("stop_searching");
      await endTask();
    });
  }

  /** @param {Devices} devices */
  show(devices) {
    const listed = JSON.stringify([devices.list, devices.headset?.id, language]);
    this.#devices = devices;
    this.#search.textContent = say(
      devices.assigning ? "dialog-stop-assigning" : devices.search ? "dialog-stop-searching" : "device-add",
    );
    const [advice, isBad] = this.#advice();
    element("#advice", HTMLElement).textContent = advice;
    element("#advice", HTMLElement).classList.toggle("bad", isBad);
    // Rebuilding the rows would take the focus away.
    if (listed === this.#listed) return;
    this.#listed = listed;
    for (const [selector, states] of [
      ["#known", "connected away"],
      ["#found", "found pairing asking"],
    ]) {
      const rows = devices.list.filter(({ state }) => states.includes(state));
      element(selector, HTMLElement).replaceChildren(...rows.map((device) => this.#row(device)));
    }
  }

  /** @returns {[string, boolean]} */
  #advice() {
    const { radio, search, list, assigning, result } = this.#devices;
    if (this.#problem) return [this.#problem, true];
    if (assigning)
      return [
        say("dialog-assigning", {
          name: assigning.name,
          button: translate(assigning.wanted),
          step: assigning.step + 1,
          steps: assigning.steps,
        }),
        false,
      ];
    if (result && result.number > this.#resultCount) return [translate(result.words), !result.ok];
    if (typeof radio === "object") return [translate(radio.unavailable), false];
    if (search) return [say("dialog-searching"), false];
    return [list.length > 0 ? "" : say("dialog-none"), false];
  }

  /** @param {DeviceCommand} command */
  async #command(command) {
    this.#resultCount = this.#devices.result?.number ?? 0;
    if (typeof command === "string") this.#isOwnSearch = false;
    else this.#isOwnSearch ||= "search" in command || "pair_again" in command;
    this.#problem = "";
    this.show(this.#devices);
    try {
      await sendForTask("POST", "api/devices", command);
    } catch (error) {
      this.#problem = explain(error);
      this.#isOwnSearch = false;
      this.show(this.#devices);
    }
  }

  /**
   * @param {Device} device
   * @returns {HTMLElement}
   */
  #row({ id, name, kind, state, battery, bluetooth }) {
    const isKnown = state === "connected" || state === "away";
    /** @type {[boolean, string, DeviceCommand][]} */
    const actions = [
      [state === "found", "dialog-pair", { pair: id }],
      [state === "asking", "phone-accept", { pair: id }],
      [state === "asking", "dialog-turn-away", { forget: id }],
      [state === "connected" && kind === "gamepad", "device-assign", { assign: id }],
      [isKnown && kind === "headset" && id !== this.#devices.headset?.id, "dialog-use", { use: id }],
      [isKnown && bluetooth && kind !== "phone", "device-pair-again", { pair_again: id }],
      [isKnown && bluetooth, "device-forget", { forget: id }],
    ];
    const source = bluetooth ? id : say(kind === "headset" ? "dialog-from-config" : "dialog-on-cable");
    const facts = [
      say(KINDS[kind]),
      say(STATES[state]),
      source,
      battery === null ? "" : say("dialog-battery", { percent: battery }),
    ];
    const [row, words] = [node("li", ""), node("div", "")];
    words.append(node("b", name), node("small", facts.filter(Boolean).join(" · ")));
    row.className = state;
    row.append(words);
    for (const [, label, command] of actions.filter(([applies]) => applies)) {
      const button = row.appendChild(node("button", say(label)));
      button.ariaLabel = say("labelled", { label: say(label), value: name });
      button.addEventListener("click", () => this.#command(command));
    }
    return row;
  }
}
