// What the pages tell the console of the date. The zone stands for it, since this machine's clock may be set.

import { test } from "node:test";
import { until } from "./actions.js";
import { sql } from "./fixtures.js";
import { open } from "./support.js";

test("with no PIN, the Class page overrules a player's tablet", async (t) => {
  const { url, folder, newDevice } = await open(t, { timezoneId: "Asia/Tokyo" });
  const zone = () => sql(folder, "SELECT value FROM preferences WHERE key = 'time-zone'");
  await until("the tablet's zone", () => zone().includes("Asia/Tokyo"));
  const teacher = await newDevice(`${url.href}progress`, { timezoneId: "America/Chicago" });
  await teacher.getByRole("link", { name: "Class" }).click();
  await until("the teacher's zone", () => /America\/Chicago.*teacher/.test(zone()));
});
