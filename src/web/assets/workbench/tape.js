// The running cartridge's cells, its printed output and how far it has come.

import { element, node } from "../dom.js";
import { say } from "../words.js";

/** @import { Probe } from "../../protocol.js" */

const CELLS = 100;

export class TapeView {
  #list = element("#tape", HTMLElement);
  #cells = Array.from({ length: CELLS }, (_, number) => {
    const cell = { item: node("li", ""), label: node("small", String(number)), value: node("span", "0") };
    this.#list.appendChild(cell.item).append(cell.label, cell.value);
    return cell;
  });

  /** @param {string[]} names The name of each cell. */
  name(names) {
    names.forEach(
      (name, number) =>
        (this.#cells[number].label.textContent = this.#cells[number].item.title = `${number} ${name}`),
    );
  }

  /** @param {Probe | null} probe The machine's state. With null, the cells keep their last values. */
  show(probe) {
    /** @type {Record<string, string>} */
    const phase = {
      playing: probe?.is_held ? "bench-paused" : "bench-running",
      over: "bench-over",
      fault: "bench-fault",
    };
    element("#state", HTMLElement).textContent = probe
      ? say("bench-state", { frame: probe.frame, pointer: probe.pointer, phase: say(phase[probe.phase]) })
      : say("bench-stopped");
    if (!probe) return;
    for (const [number, { item, value }] of this.#cells.entries()) {
      value.classList.toggle("changed", value.textContent !== String(probe.cells[number]));
      value.textContent = String(probe.cells[number]);
      item.ariaCurrent = String(number === probe.pointer);
    }
    element("#printed", HTMLElement).textContent = probe.output;
    const current = this.#cells[probe.pointer]?.item;
    if (probe.next && current) this.#reveal(current);
  }

  /** @param {HTMLElement} item The item to scroll into view. Only the list moves, never the page. */
  #reveal({ offsetTop, offsetHeight }) {
    const { scrollTop, clientHeight } = this.#list;
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight)
      this.#list.scrollTop = offsetTop - clientHeight / 2;
  }
}
