// Requests that somebody has just asked for, and that may therefore ask for the PIN.

import { askForPin, askToChoosePin } from "../ui/pin.js";
import { say } from "../words.js";
import { ApiError, LinkError, request } from "./http.js";
import { revision } from "./state.js";

/** @import { ApiFailure } from "../../protocol.js" */
/** @import { RequestOptions } from "./http.js" */

/** A change waits for the SD card, and is not repeated, so it has longer than a read. */
const CHANGE_TIMEOUT_MS = 30_000;
const ATTEMPTS = 4;
const RETRY_MS = 500;

/**
 * Makes a change. Whatever the page shows is then read again, even if the change failed.
 * @template [Answer=void]
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {RequestOptions} [options]
 * @returns {Promise<Answer>}
 */
export async function send(method, path, body, options) {
  try {
    return await withAccess(() => request(method, path, body, { timeoutMs: CHANGE_TIMEOUT_MS, ...options }));
  } finally {
    revision.value++;
  }
}

/**
 * Makes a change that does no harm if it arrives twice, and repeats it while no answer comes.
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 */
export async function sendWithRetries(method, path, body) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await withAccess(() => request(method, path, body));
    } catch (error) {
      if (!(error instanceof LinkError) || attempt === ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, attempt * RETRY_MS));
    }
  }
}

/**
 * Runs a request, and runs it again once the PIN that it needs has been given or chosen.
 * @template Answer
 * @param {() => Promise<Answer>} run
 * @returns {Promise<Answer>}
 */
export async function withAccess(run) {
  try {
    return await run();
  } catch (error) {
    if (!(error instanceof ApiError && error.needs)) throw error;
    await gainAccess(error.needs);
    return run();
  }
}

/**
 * Asks for what the daemon needs, and fails if it is not given.
 * @param {ApiFailure["needs"]} needs
 */
export async function gainAccess(needs) {
  if (needs === "console_pin") throw new Error(say("admin-console-pin"));
  // The page's link asks for the code by itself.
  if (needs === "code") throw new Error(say("page-code-waiting"));
  const isGiven = await (needs === "pin" ? askForPin() : askToChoosePin(say("admin-first-pin")));
  if (!isGiven) throw new Error(say("admin-needs-pin"));
}
