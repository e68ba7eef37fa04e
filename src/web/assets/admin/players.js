// The Players page: adding, importing, renaming and deleting.

import { request, upload } from "./requests.js";
import { ask, attempt, button, count, empty, fileButton, list, make, note, playerLink, row, table, tell } from "./widgets.js";

/** @import { ImportPlan, PlayerSummary } from "../../protocol.js" */

/** Fewer fit on a screen or two, and need no searching. */
const SEARCHED_FROM = 12;

/** @type {import("./admin.js").Page} */
export async function playersPage(redraw) {
  /** @type {PlayerSummary[]} */
  const players = await request("players");
  const input = make("input", { ariaLabel: "New player's name", placeholder: "New player's name", required: true });
  const adding = make("form", { className: "row" }, input, make("button", { className: "first" }, "Add"));
  adding.append(fileButton("Import a class list…", (file) => importList(file).then(redraw)));
  adding.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => request({ add: input.value }).then(redraw).then(() => tell(`Added ${input.value}.`)));
  };
  const roster = table(["Name", ">Games", ">"], players.map(({ name, plays }) => [
    playerLink(name),
    plays.toLocaleString(),
    row(
      button("Rename", () => rename(name).then(redraw), { ariaLabel: `Rename ${name}` }),
      button("Delete", () => remove(name, plays).then(redraw), { ariaLabel: `Delete ${name}` }),
    ),
  ]));
  const search = make("input", { type: "search", ariaLabel: "Find a player", placeholder: "Find a player" });
  search.oninput = () => roster.querySelectorAll("tbody tr").forEach((line, place) => {
    line.toggleAttribute("hidden", !plain(players[place].name).includes(plain(search.value)));
  });
  const contents = players.length > 0 ? roster : empty("No players yet. Add one above, or import a list that a spreadsheet has saved as CSV.");
  const heading = make("h2", {}, players.length > 0 ? count(players.length, "player") : "Players");
  return [heading, adding, make("section", {}, players.length >= SEARCHED_FROM && row(search), contents)];
}

/** @type {(text: string) => string} */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** @param {string} name */
async function rename(name) {
  const input = make("input", { ariaLabel: "New name", value: name, required: true });
  await ask(`Rename ${name}`, [input], { yes: "Rename", action: () => request({ rename: [name, input.value] }) });
}

/**
 * @param {string} name
 * @param {number} plays
 */
async function remove(name, plays) {
  const warning = note(`Their ${count(plays, "result")}, replays, EEG models and recordings go too.`);
  if (!(await ask(`Delete ${name}?`, [warning], { yes: "Delete", no: "Keep", isGrave: true }))) return;
  /** @type {string[]} */
  const holding = await request({ remove: name });
  if (holding.length === 0) return tell(`Deleted ${name}. Only a backup that you downloaded could still hold them.`);
  const fate = note("Daily backups go after seven more days of use. Any that you downloaded are yours to delete.");
  ask(`${name} is deleted`, [note("These backups still hold them:"), list(holding), fate], { no: "Close" });
}

/** @param {File} file */
async function importList(file) {
  await upload("send_list", file);
  const preview = make("div", {});
  const columns = make("input", { placeholder: "Such as 3, 2", ariaLabel: "Columns" });
  /** @type {(is_sure: boolean) => Promise<ImportPlan>} */
  const plan = (is_sure) => request({ import: { columns: (columns.value.match(/\d{1,3}/g) ?? []).map(Number), is_sure } });
  const show = () => plan(false).then(
    ({ names, notes }) => preview.replaceChildren(note(names.length > 0 ? `This adds ${count(names.length, "player")}:` : "There is nobody new."), list(names), make("small", {}, list(notes))),
    (/** @type {Error} */ error) => preview.replaceChildren(make("p", { className: "bad" }, `${file.name}: ${error.message}.`)),
  );
  columns.oninput = show;
  await show();
  const action = async () => tell(`Added ${count((await plan(true)).names.length, "player")}.`);
  await ask(`Import ${file.name}`, [preview, make("label", { className: "row" }, "Wrong columns? Give their numbers:", columns)], { yes: "Add them", action });
}
