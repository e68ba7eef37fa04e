// The Play page has no Lock button, and is often in a pupil's hands, so a PIN given there is for one task.

import { gainAccess } from "./commands.js";
import { ApiError, request } from "./http.js";
import { reportLeaving } from "./presence.js";

/** Pairing a device is answered only when it is over. */
const TIMEOUT_MS = 90_000;

let hasUnlocked = false;

addEventListener("pagehide", () => hasUnlocked && reportLeaving());

/**
 * Asks for the PIN. `endTask` must follow.
 * @param {ApiError["needs"]} needs
 */
export async function unlockForTask(needs) {
  await gainAccess(needs);
  hasUnlocked = true;
}

/**
 * A request that is part of a task. `endTask` must follow.
 * @param {string} method
 * @param {string} path
 * @param {unknown} body
 */
export async function sendForTask(method, path, body) {
  try {
    await request(method, path, body, { timeoutMs: TIMEOUT_MS });
  } catch (error) {
    if (!(error instanceof ApiError && error.needs)) throw error;
    await unlockForTask(error.needs);
    await request(method, path, body, { timeoutMs: TIMEOUT_MS });
  }
}

/** Locks the device again, if it was unlocked here. */
export async function endTask() {
  if (!hasUnlocked) return;
  hasUnlocked = false;
  await request("POST", "api/lock").catch(reportLeaving);
}
