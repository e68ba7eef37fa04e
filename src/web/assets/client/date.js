// A console with no network learns the date from a browser.

import { request } from "./http.js";

/** A console that knows the date, or does not trust this browser, may refuse. */
export async function offerDate() {
  await request("POST", "api/date", { unix_seconds: Math.round(Date.now() / 1000) }).catch(() => {});
}
