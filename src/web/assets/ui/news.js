// The line at the foot of a page that says what came of an action.

import { Observable } from "../observable.js";

/** @typedef {"done" | "busy" | "bad"} NewsKind */

const SHOWN_MS = 6000;

export const news = new Observable({ text: "", kind: /** @type {NewsKind} */ ("done") });
let timer = 0;

/**
 * @param {string} text
 * @param {NewsKind} kind The kind of news. Only "done" goes away by itself.
 */
export function tell(text, kind = "done") {
  clearTimeout(timer);
  news.value = { text, kind };
  if (kind === "done" && text) timer = setTimeout(() => tell(""), SHOWN_MS);
}

/**
 * Runs an action, and says why if it fails.
 * @param {() => unknown} action
 * @returns {Promise<boolean>} Whether it succeeded.
 */
export async function attempt(action) {
  tell("");
  try {
    await action();
    return true;
  } catch (error) {
    tell(explain(error), "bad");
    return false;
  }
}

/**
 * @param {unknown} error The daemon's errors are mostly worded to follow "mindcade: ".
 * @returns {string} A sentence.
 */
export function explain(error) {
  const words = error instanceof Error ? error.message : String(error);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}${words.endsWith(".") ? "" : "."}`;
}
