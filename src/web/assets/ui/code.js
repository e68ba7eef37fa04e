// Asking for the console's code, on the pages that have no socket.

import { request } from "../client/http.js";
import { stored } from "../storage.js";
import { say } from "../words.js";
import { ask } from "./dialog.js";
import { html } from "./preact.js";

/** Tries the code that this browser last gave, and then asks until the daemon has admitted it. */
export async function askForCode() {
  const code = stored((storage) => storage.getItem("code"));
  let isAdmitted = code
    ? await giveCode({ code }).then(
        () => true,
        () => false,
      )
    : false;
  const contents = html`
    <p>${say("page-code-body")}</p>
    <label>${say("page-code")}<input name="code" class="digits" inputmode="numeric" autocomplete="one-time-code" required /></label>`;
  while (!isAdmitted)
    isAdmitted = await ask(say("page-code-title"), contents, {
      yes: say("page-join"),
      no: null,
      action: giveCode,
    });
}

/** @param {Record<string, string>} fields */
async function giveCode({ code }) {
  await request("POST", "api/code", { code });
  stored((storage) => storage.setItem("code", code));
}
