// Keys, as buttons and as letters.

/** @import { Button } from "../protocol.js" */
/** @import { Buttons } from "./buttons.js" */

/**
 * Keys are mapped by position, so that on any layout the two players' keys are at the two ends of one row.
 * @type {Record<string, Button | undefined>}
 */
const KEYS = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowLeft: "left",
  ArrowDown: "down",
  KeyA: "a",
  Enter: "a",
  NumpadEnter: "a",
  Space: "a",
  KeyL: "b",
  KeyB: "b",
  Backspace: "b",
  Escape: "menu",
  KeyM: "menu",
};

/**
 * @param {Buttons} buttons
 * @param {() => void} used
 */
export function listenToKeys(buttons, used) {
  addEventListener("keydown", (event) => {
    const button = KEYS[event.code] ?? null;
    const letter = [...event.key].length === 1 ? event.key : undefined;
    if (!(button || letter) || isForThePage(event)) return;
    event.preventDefault();
    used();
    if (!event.repeat) buttons.press(event.code, button, letter);
  });
  addEventListener("keyup", (event) => buttons.release(event.code));
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the browser, or whatever has the focus, needs this key.
 */
function isForThePage(event) {
  const isShortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
  if (isShortcut || document.querySelector("dialog[open]")) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.matches("a[href]")) return event.key === "Enter";
  if (event.target.matches("[type=checkbox]")) return event.key === " ";
  if (event.target.matches("button, summary")) return event.key === "Enter" || event.key === " ";
  return event.target.closest("input, select, textarea, [contenteditable]") !== null;
}
