// The charts of what the games measure: over time, and through one game.

import { Select } from "../../ui/controls.js";
import { useResource } from "../../ui/hooks.js";
import { Card, Empty, Missing } from "../../ui/layout.js";
import { html, useState } from "../../ui/preact.js";
import { locale, say, translate } from "../../words.js";
import { LineChart } from "./chart.js";
import { describeGame } from "./games.js";

/** @import { Chart, Line, PlayedGame, Point, Scale, Text } from "../../../protocol.js" */
/** @import { Resource } from "../../ui/hooks.js" */

/** @type {Record<Scale, { unit?: string, top?: number, isWhole?: boolean }>} */
const SCALES = {
  whole: { isWhole: true },
  real: {},
  share: { unit: "%", top: 100 },
  reaction_time: { unit: " ms" },
};

/** @type {(point: Point, key: string) => unknown} */
const figure = (point, key) => /** @type {Record<string, unknown>} */ (point)[key];

/** @type {(titles: Text[]) => string} */
const either = (titles) => new Intl.ListFormat(locale, { type: "disjunction" }).format(titles.map(translate));

/**
 * Of the charts with nothing in them, one for each game is enough to say what could be there.
 * @param {{ charts: Chart[], lines: Line[], isByDate: boolean }} props
 */
export function MeasureCards({ charts, lines, isByDate }) {
  const points = lines.flatMap((line) => line.points);
  const shown = charts.filter(({ measure, games }, place) => {
    const isFirstOfItsGame = !charts.slice(0, place).some((earlier) => earlier.games.includes(games[0]));
    return isFirstOfItsGame || points.some((point) => figure(point, measure.key) !== null);
  });
  return shown.map(
    (chart) =>
      html`<${MeasureCard} key=${chart.measure.key} chart=${chart} lines=${lines} isByDate=${isByDate} />`,
  );
}

/** @param {{ chart: Chart, lines: Line[], isByDate: boolean }} props */
function MeasureCard({ chart: { measure, games }, lines, isByDate }) {
  const { unit = "", top, isWhole } = SCALES[measure.scale];
  const series = lines
    .flatMap((line) =>
      [false, true].map((isWireless) => {
        const belongs = (/** @type {Point} */ point) =>
          (measure.scale === "reaction_time" && point.wireless) === isWireless;
        const points = line.points.filter(
          (point) =>
            figure(point, measure.key) !== null && belongs(point) && (!isByDate || point.at !== null),
        );
        const pairs = points.map((point) => [
          isByDate ? Number(point.at) : point.number,
          Number(figure(point, measure.key)) * (top ?? 1),
        ]);
        pairs.sort(([a], [b]) => a - b);
        const label = translate(line.heading);
        return {
          label: isWireless ? say("progress-wireless", { line: label }) : label,
          xs: pairs.map(([x]) => x),
          ys: pairs.map(([, y]) => y),
        };
      }),
    )
    .filter(({ xs }) => xs.length > 0);
  if (series.length === 0) {
    const advice = say(measure.needs_headset ? "progress-nothing-headset" : "progress-nothing", {
      games: either(games),
    });
    return html`<${Card} title=${translate(measure.title)}><${Empty}>${advice}<//><//>`;
  }
  return html`
    <${Card} title=${translate(measure.title)}>
      <p>${translate(measure.about)}</p>
      <${LineChart} series=${series} axes=${{ x: isByDate ? null : say("progress-game"), unit, top, isWhole }} />
    <//>`;
}

/**
 * @param {object} props
 * @param {PlayedGame[]} props.games The latest games that have a timeline.
 * @param {Text[]} props.titles The titles of the games that make one.
 */
export function TimelineCard({ games, titles }) {
  const [chosen, choose] = useState("");
  const game = games.find(({ id }) => `${id}` === chosen) ?? games.at(0);
  if (!game)
    return html`<${Card} title=${say("progress-timeline")}><${Empty}>${say("progress-nothing", { games: either(titles) })}<//><//>`;
  const options = games.map((each) => [`${each.id}`, describeGame(each)]);
  return html`
    <${Card} title=${say("progress-timeline")}>
      <p><${Select} label=${say("progress-game")} options=${options} value=${`${game.id}`} action=${choose} /></p>
      <${Timeline} id=${game.id} />
    <//>`;
}

/** @param {{ id: number }} props */
function Timeline({ id }) {
  /** @type {Resource<number[]>} */
  const { data: ys, error } = useResource(`api/results/${id}/timeline`);
  if (!ys) return html`<${Missing} error=${error} />`;
  if (ys.length === 0) return html`<${Empty}>${say("progress-no-timeline")}<//>`;
  const series = [{ label: say("progress-attentive"), xs: ys.map((_, second) => second), ys }];
  return html`<${LineChart} series=${series} axes=${{ x: say("progress-second"), unit: "%", top: 100 }} />`;
}
