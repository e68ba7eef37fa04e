// What a daemon's folder holds before a test begins.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PIN } from "./actions.js";

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

export const sql = (folder, input) =>
  execFileSync("sqlite3", ["-cmd", ".timeout 5000", join(folder, "mindcade.db")], {
    input,
    encoding: "utf8",
  });

/** Every player as `name|group|id`, by code point. */
export const storedPlayers = (run) =>
  JSON.parse(run("players", "list", "--json"))
    .map(({ name, group, school_id }) => [name, group, school_id].join("|"))
    .sort();

/** The lines for `sim` that lose one game at once. */
export const lose = (game, name) => [`start ${game} player="${name}"`, "tap a", "wait 9000"];

/** A `prepare` that stores pupils, each as `name,group,id`, plays some lines and sets the PIN. */
export const school =
  (pupils, lines = []) =>
  ({ run, sim, folder }) => {
    const list = join(folder, "pupils.csv");
    writeFileSync(list, ["Name,Class,Admission Number", ...pupils].join("\n"));
    run("players", "import", list, "--yes");
    if (lines.length > 0) sim(lines);
    run("pin", "set", PIN);
  };
