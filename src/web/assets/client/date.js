// A console learns the date and the time zone from a browser, if it has none of its own.

import { request } from "./http.js";

/** The pages of whoever looks after the console, whose date overrules a player's. */
const TEACHERS_PAGES = ["#class", "#players", "#settings"];

/** A console that knows the date, or does not trust this browser, may refuse. */
export async function offerDate() {
  await request("POST", "api/date", {
    unix_seconds: Math.round(Date.now() / 1000),
    time_zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    is_teachers_page: TEACHERS_PAGES.includes(location.hash.split("/")[0]),
  }).catch(() => {});
}
