// Asking for the PIN, and for a new one.

import { offerDate } from "../client/date.js";
import { ApiError, request } from "../client/http.js";
import { revision } from "../client/state.js";
import { say } from "../words.js";
import { ask } from "./dialog.js";
import { tell } from "./news.js";
import { html } from "./preact.js";

/** @returns {Promise<boolean>} Whether the device is now unlocked. */
export function askForPin() {
  /** @param {Record<string, string>} fields */
  async function action({ pin }) {
    await request("POST", "api/unlock", { pin });
    void offerDate();
    revision.value++;
  }
  return ask(say("pin-enter"), html`<${PinField} name="pin" label=${say("admin-pin")} />`, {
    yes: say("admin-unlock"),
    action,
  });
}

/**
 * @param {string} [reason] Why a PIN is needed now.
 * @returns {Promise<boolean>} Whether one was set, which leaves the device unlocked.
 */
export function askToChoosePin(reason) {
  /** @param {Record<string, string>} fields */
  async function action({ pin, again }) {
    if (pin !== again) throw new Error(say("admin-pin-differ"));
    await request("PUT", "api/pin", { pin }).catch((error) => {
      throw error instanceof ApiError && error.needs === "console_pin"
        ? new Error(say("admin-console-pin"))
        : error;
    });
    revision.value++;
    tell(say("admin-pin-done"));
  }
  const contents = html`
    ${reason && html`<p>${reason}</p>`}
    <p>${say("admin-pin-twice")}</p>
    <${PinField} name="pin" label=${say("admin-pin-new")} />
    <${PinField} name="again" label=${say("admin-pin-again")} />`;
  return ask(say("admin-pin-choose"), contents, { yes: say("admin-pin-confirm"), action });
}

/** @param {{ name: string, label: string }} props */
function PinField({ name, label }) {
  return html`<label>${label}<input name=${name} type="password" class="digits" inputmode="numeric" autocomplete="off" required /></label>`;
}
