// A console learns the date and the time zone from a browser, if it has none of its own.
// The pages count days as the console does.

import { request } from "./http.js";
import { timeZone } from "./state.js";

const DAY_MS = 86_400_000;

/** A console that knows the date, or does not trust this browser, may refuse. */
export async function offerDate() {
  await request("POST", "api/date", {
    unix_seconds: Math.round(Date.now() / 1000),
    time_zone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
    // With no PIN, only the Class page overrules a player's date, since players look at the others too.
    is_teachers_page: location.hash.split("/")[0] === "#class",
  }).catch(() => {});
}

/** The console's day, as in `2026-12-25`. */
export function today() {
  return new Date(Date.now() + offsetAt(Date.now())).toISOString().slice(0, 10);
}

/**
 * @param {string} day A day as in `2026-12-25`, or empty for none.
 * @param {number} later How many days to add. Half a day gives noon.
 * @returns {number | null} The Unix seconds at which that day begins in the console's time zone.
 */
export function startOfDay(day, later) {
  const inUtc = Date.parse(day) + later * DAY_MS;
  if (Number.isNaN(inUtc)) return null;
  // The clocks may change between the day's start in UTC and its start here.
  return (inUtc - offsetAt(inUtc - offsetAt(inUtc))) / 1000;
}

/**
 * @param {number} time
 * @returns {number} The milliseconds by which the console's zone is ahead of UTC at that time.
 */
function offsetAt(time) {
  const words = new Date(time).toLocaleString("en", { timeZone: timeZone(), timeZoneName: "longOffset" });
  const [, sign = "+", hours = 0, minutes = 0] = /GMT([+-])(\d+):(\d+)/.exec(words) ?? [];
  return (sign === "-" ? -60_000 : 60_000) * (60 * Number(hours) + Number(minutes));
}
