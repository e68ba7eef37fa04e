// The Devices dialog: the same list, and the same commands, as the console's own menu.

import { element, node } from "./dom.js";

/** @import { Device, DeviceCommand, Devices } from "../protocol.js" */

const STATES = { found: "ready to pair", pairing: "pairing…", asking: "wants to be a controller", connected: "connected", away: "away" };
const SEARCHING = "Searching. Hold the device's pairing button until its light flashes. On a phone, connect to Mindcade and press a key.";

export class DevicesDialog {
  #dialog = element("#devices", HTMLDialogElement);
  #search = element("#search", HTMLButtonElement);
  #send;
  /** @type {Devices} */
  #devices = { radio: "idle", window: null, list: [], headset: null, assigning: null, verdict: null };
  /** Verdicts up to this number are old news. */
  #verdicts = 0;
  #isOwnSearch = false;

  /** @param {(command: DeviceCommand) => void} send */
  constructor(send) {
    this.#send = send;
    element("#show-devices", HTMLElement).addEventListener("click", () => {
      this.#command("look");
      this.#dialog.showModal();
    });
    this.#search.addEventListener("click", () => {
      const { assigning, window } = this.#devices;
      this.#command(assigning ? "stop_assigning" : window ? "stop_searching" : { search: "attended" });
    });
    this.#dialog.addEventListener("close", () => this.#isOwnSearch && this.#command("stop_searching"));
  }

  /** @param {Devices} devices */
  show(devices) {
    const hasSameList = JSON.stringify([devices.list, devices.headset?.id]) === JSON.stringify([this.#devices.list, this.#devices.headset?.id]);
    this.#devices = devices;
    this.#search.textContent = devices.assigning ? "Stop assigning" : devices.window ? "Stop searching" : "Add a device";
    const [advice, isBad] = this.#advice();
    element("#advice", HTMLElement).textContent = advice;
    element("#advice", HTMLElement).classList.toggle("bad", isBad);
    // Rebuilding the rows would take the focus away.
    if (hasSameList) return;
    for (const [selector, states] of [["#known", "connected away"], ["#found", "found pairing asking"]]) {
      const listed = devices.list.filter(({ state }) => states.includes(state));
      element(selector, HTMLElement).replaceChildren(...listed.map((device) => this.#row(device)));
    }
  }

  /** @returns {[string, boolean]} */
  #advice() {
    const { radio, window, list, assigning, verdict } = this.#devices;
    if (assigning) return [`On ${assigning.name}, press: ${assigning.wanted} (${assigning.step + 1} of ${assigning.steps})`, false];
    if (verdict && verdict.number > this.#verdicts) return [verdict.words, !verdict.ok];
    if (typeof radio === "object") return [radio.unavailable, false];
    if (window) return [SEARCHING, false];
    return [list.length > 0 ? "" : "No devices yet. A gamepad on a cable needs no pairing.", false];
  }

  /** @param {DeviceCommand} command */
  #command(command) {
    this.#verdicts = this.#devices.verdict?.number ?? 0;
    if (typeof command === "string") this.#isOwnSearch = false;
    else this.#isOwnSearch ||= "search" in command || "pair_again" in command;
    this.#send(command);
    this.show(this.#devices);
  }

  /**
   * @param {Device} device
   * @returns {HTMLElement}
   */
  #row({ id, name, kind, state, battery, bluetooth }) {
    const isKnown = state === "connected" || state === "away";
    /** @type {[boolean, string, DeviceCommand][]} */
    const actions = [
      [state === "found", "Pair", { pair: id }],
      [state === "asking", "Accept", { pair: id }],
      [state === "asking", "Turn away", { forget: id }],
      [state === "connected" && kind === "gamepad", "Assign buttons", { assign: id }],
      [isKnown && kind === "headset" && id !== this.#devices.headset?.id, "Use", { use: id }],
      [isKnown && bluetooth && kind !== "phone", "Pair again", { pair_again: id }],
      [isKnown && bluetooth, "Forget", { forget: id }],
    ];
    const facts = [kind, STATES[state], bluetooth ? id : kind === "headset" ? "from the config" : "on a cable", battery === null ? "" : `battery ${battery}%`];
    const [row, words] = [node("li", ""), node("div", "")];
    words.append(node("b", name), node("small", facts.filter(Boolean).join(" · ")));
    row.className = state;
    row.append(words);
    for (const [, label, command] of actions.filter(([applies]) => applies)) {
      const button = row.appendChild(node("button", label));
      button.ariaLabel = `${label}: ${name}`;
      button.addEventListener("click", () => this.#command(command));
    }
    return row;
  }
}
