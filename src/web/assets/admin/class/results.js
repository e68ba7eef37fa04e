// A group's results in one game, between two dates.

import { send } from "../../client/commands.js";
import { startOfDay } from "../../client/date.js";
import { download } from "../../client/files.js";
import { withQuery } from "../../client/http.js";
import { Button, Select } from "../../ui/controls.js";
import { useResource } from "../../ui/hooks.js";
import { Card, Empty, Missing } from "../../ui/layout.js";
import { tell } from "../../ui/news.js";
import { html, useState } from "../../ui/preact.js";
import { alphabetically, locale, say, sortedByName, translate } from "../../words.js";
import { BeforeAndAfter, Distribution } from "./figures.js";

/** @import { ClassResults, PlayedTable } from "../../../protocol.js" */
/** @import { Resource } from "../../ui/hooks.js" */

/** @type {(table: { game: string, mode: string }) => string} */
export const tableKey = ({ game, mode }) => `${game} ${mode}`;

/**
 * @param {object} props
 * @param {string | null} props.group
 * @param {string} props.chosen The key of the table to show, as soon as it has results.
 * @param {(key: string) => void} props.choose
 */
export function ResultsCard({ group, chosen, choose }) {
  /** @type {Resource<PlayedTable[]>} */
  const { data: tables, error } = useResource("api/class/tables");
  const [from, setFrom] = useState("");
  const [to, setTo] = useState("");
  if (!tables) return html`<${Card} title=${say("results")}><${Missing} error=${error} /><//>`;
  if (tables.length === 0)
    return html`<${Card} title=${say("results")}><${Empty}>${say("results-none")}<//><//>`;

  const table = tables.find((each) => tableKey(each) === chosen) ?? tables[0];
  const filter = {
    game: table.game,
    mode: table.mode,
    group,
    from: startOfDay(from, 0),
    until: startOfDay(to, 1),
  };
  const options = tables.map((each) => [tableKey(each), translate(each.heading)]);
  const period =
    from || to ? say("results-period", { from: dayName(from), to: dayName(to) }) : say("results-all-dates");
  /** @param {"results" | "trials"} rows */
  const save = (rows) =>
    download(
      withQuery("api/export", { format: "csv", rows, ...filter }),
      `${group ?? "mindcade"}-${table.game}-${table.mode.replaceAll("/", "-")}-${rows}.csv`,
    );
  async function showOnTv() {
    await send("PUT", "api/class/screen", { results: filter });
    tell(say("class-showing"));
  }
  return html`
    <${Card} title=${say("results")}>
      <div class="row unprinted">
        <${Select} label=${say("results-game")} options=${options} value=${tableKey(table)} action=${choose} />
        <${DayBox} label=${say("results-from")} onChange=${setFrom} />
        <${DayBox} label=${say("results-to")} onChange=${setTo} />
        <${Button} action=${showOnTv}>${say("results-show")}<//>
        <${Button} action=${() => print()}>${say("results-print")}<//>
        <${Button} action=${() => save("results")}>${say("progress-results-as", { format: "CSV" })}<//>
        <${Button} action=${() => save("trials")}>${say("progress-trials-as", { format: "CSV" })}<//>
      </div>
      <h4>${translate(table.heading)}<small>${period}</small></h4>
      <${Results} path=${withQuery("api/class/results", filter)} />
    <//>`;
}

/**
 * The box owns its value, since setting it would lose a date that is half typed.
 * @param {{ label: string, onChange: (day: string) => void }} props
 */
function DayBox({ label, onChange }) {
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function handleChange({ currentTarget: { value } }) {
    // A year that is being typed passes through 0002, 0020 and 0202.
    if (!value.startsWith("0")) onChange(value);
  }
  return html`<label>${label} <input type="date" aria-label=${label} max="9999-12-31" onChange=${handleChange} /></label>`;
}

/** @param {{ path: string }} props */
function Results({ path }) {
  /** @type {Resource<ClassResults>} */
  const { data, previous, error } = useResource(path);
  // The last results hold the card's height, so that the page does not jump under a date being typed.
  const results = data ?? previous;
  if (!results) return html`<${Missing} error=${error} />`;
  const { pupils, not_played, undated, bins } = results;
  return html`
    <div class="results" aria-busy=${!data}>
      ${pupils.length > 0 && html`<div class="cards wide"><${Distribution} bins=${bins} /><${BeforeAndAfter} pupils=${sortedByName(pupils)} /></div>`}
      ${undated.length > 0 && html`<p>${say("results-undated", counted(undated))}</p>`}
      <p>${not_played.length > 0 ? say("results-not-played", counted(not_played)) : say("results-all-played")}</p>
    </div>`;
}

/** @param {string[]} names */
function counted(names) {
  return { count: names.length, names: new Intl.ListFormat(locale).format([...names].sort(alphabetically)) };
}

/** @type {(day: string) => string} */
const dayName = (day) =>
  day ? new Date(`${day}T00:00`).toLocaleDateString(locale, { dateStyle: "medium" }) : "…";
