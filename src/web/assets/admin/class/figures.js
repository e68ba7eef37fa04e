// The two figures of a group's results.

import { Table } from "../../ui/layout.js";
import { html } from "../../ui/preact.js";
import { locale, say } from "../../words.js";
import { PlayerLink } from "../roster.js";

/** @import { Bin, PupilResults } from "../../../protocol.js" */

/** @param {{ bins: Bin[] }} props */
export function Distribution({ bins }) {
  const tallest = Math.max(...bins.map(({ players }) => players));
  const columns = bins.map(({ from, to, players }) => {
    const scores = from === to ? `${from}` : `${from}–\u200b${to}`;
    return html`
      <li aria-label=${say("results-bin", { scores, count: players })}>
        <b>${players > 0 && players}</b><i style=${{ "--share": players / tallest }}></i><span>${scores}</span>
      </li>`;
  });
  return html`<figure><figcaption>${say("results-distribution")}</figcaption><ol class="histogram">${columns}</ol></figure>`;
}

/** @param {{ pupils: PupilResults[] }} props */
export function BeforeAndAfter({ pupils }) {
  const scores = pupils.flatMap(({ first, latest }) => [first, latest]);
  const low = Math.min(...scores);
  const range = Math.max(...scores) - low || 1;
  const columns = [
    { heading: say("roster-name") },
    { heading: say("progress-games"), isNarrow: true },
    { heading: say("results-first"), isNarrow: true },
    { heading: say("results-latest"), isNarrow: true },
    { heading: say("results-change") },
  ];
  const rows = pupils.map(({ name, plays, first, latest }) => {
    const style = {
      "--from": (Math.min(first, latest) - low) / range,
      "--length": Math.abs(latest - first) / range,
    };
    const line = html`<i class="change ${latest < first ? "down" : "up"}" style=${style}></i>`;
    return {
      key: name,
      cells: [html`<${PlayerLink} name=${name} />`, plays, first, plays > 1 && latest, line],
    };
  });
  const repeaters = pupils.filter(({ plays }) => plays > 1);
  /** @type {(key: "first" | "latest") => string} */
  const mean = (key) =>
    (repeaters.reduce((sum, pupil) => sum + pupil[key], 0) / repeaters.length).toLocaleString(locale, {
      maximumFractionDigits: 1,
    });
  return html`
    <figure>
      <figcaption>${say("results-before-after")}</figcaption>
      <p>${repeaters.length > 0 ? say("results-means", { count: repeaters.length, first: mean("first"), latest: mean("latest") }) : say("results-once")}</p>
      <${Table} columns=${columns} rows=${rows} />
    </figure>`;
}
