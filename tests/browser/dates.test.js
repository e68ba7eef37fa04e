// What the pages tell the console of the date. The zone stands for it, since this machine's clock may be set.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./actions.js";
import { sql } from "./fixtures.js";
import { open } from "./support.js";

test("with no PIN, the Class page alone overrules a player's tablet, whose pages then show the console's times", async (t) => {
  const { page, url, folder, newDevice } = await open(t, { timezoneId: "Asia/Tokyo" });
  const zone = () => sql(folder, "SELECT value FROM preferences WHERE key = 'time-zone'");
  await until("the tablet's zone", () => zone().includes("Asia/Tokyo"));
  const teacher = await newDevice(`${url.href}progress`, { timezoneId: "America/Chicago" });
  await teacher.getByRole("link", { name: "Class" }).click();
  await until("the teacher's zone", () => /America\/Chicago.*teacher/.test(zone()));

  for (const path of ["#players", "#settings"]) {
    const offer = page.waitForRequest("**/api/date");
    await page.goto(`${url.href}progress${path}`);
    assert.equal((await offer).postDataJSON().is_teachers_page, false, path);
  }

  // The tablet in Tokyo now shows Chicago's times and days.
  const shown = () =>
    page.evaluate(async () => {
      const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
      const module = (end) => import(loaded.find((name) => name.endsWith(end)));
      const [{ date }, { startOfDay }] = await Promise.all(["/words.js", "/client/date.js"].map(module));
      return [date("2026-12-31T03:20Z"), new Date(1000 * startOfDay("2027-03-14", 1)).toISOString()];
    });
  await until("Chicago's time", async () => /^Dec 30, 2026, 9:20/.test((await shown())[0]));
  assert.equal((await shown())[1], "2027-03-15T05:00:00.000Z");
});
