// Line charts, by uPlot, that fit their card.

import { timeZone } from "../../client/state.js";
import { html, useLayoutEffect, useRef } from "../../ui/preact.js";
import { locale, say } from "../../words.js";

/** @typedef {{ label: string, xs: number[], ys: number[] }} Series */
/**
 * @typedef {object} Axes
 * @property {string | null} x What the x axis counts, or null for dates.
 * @property {string} unit The unit that follows each value.
 * @property {number} [top] A fixed top for the y axis.
 * @property {boolean} [isWhole]
 */

/** @type {typeof import("uplot")} */
const Plot = Reflect.get(window, "uPlot");

/** Okabe and Ito's colours, which the colour-blind can tell apart. Further lines reuse them, dashed. */
const COLOURS = ["#56b4e9", "#e69f00", "#2fc79b", "#f0e442", "#cc79a7", "#f0743a"];
const HEIGHT = 220;
const AXIS = { stroke: "#a3aac2", grid: { stroke: "#262c47", width: 1 }, ticks: { show: false } };
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

/** @param {{ series: Series[], axes: Axes }} props Each series has its `xs` rising. */
export function LineChart({ series, axes }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const plot = useRef(/** @type {import("uplot") | null} */ (null));
  const data = Plot.join(series.map(({ xs, ys }) => [xs, ys]));
  const shape = series.map(({ label, xs }) => `${label} ${xs[0]} ${xs.length}`).join();

  // The plot is rebuilt only for other lines or points, so that somebody else's game leaves its zoom alone.
  useLayoutEffect(() => {
    if (!holder.current) return;
    const made = new Plot(plotOptions(series, axes), data, holder.current);
    const fitter = new ResizeObserver(([{ contentRect }]) =>
      made.setSize({ width: contentRect.width, height: HEIGHT }),
    );
    fitter.observe(holder.current);
    plot.current = made;
    return () => {
      fitter.disconnect();
      made.destroy();
    };
  }, [shape, axes.x, locale, timeZone()]);
  useLayoutEffect(() => {
    if (plot.current && plot.current.data !== data && !isZoomed(plot.current)) plot.current.setData(data);
  }, [series]);

  const summary = series.map(({ label, ys }) =>
    say("progress-summary", {
      line: label,
      first: withUnit(ys[0], axes.unit),
      last: withUnit(ys[ys.length - 1], axes.unit),
    }),
  );
  return html`<div ref=${holder} role="img" aria-label=${summary.join(". ")}></div>`;
}

/** @type {(value: number, unit: string) => string} */
const withUnit = (value, unit) =>
  `${value.toLocaleString(locale, { maximumFractionDigits: Math.abs(value) < 10 ? 2 : 0 })}${unit}`;

/** @param {import("uplot")} plot */
function isZoomed({ data: [xs], scales: { x } }) {
  return (x.min ?? -Infinity) > xs[0] || (x.max ?? Infinity) < xs[xs.length - 1];
}

/**
 * @param {Series[]} series
 * @param {Axes} axes
 * @returns {import("uplot").Options}
 */
function plotOptions(series, { x, unit, top, isWhole }) {
  /** @type {(value: number) => string} */
  const worded = (value) => withUnit(value, unit);
  return {
    width: 200,
    height: HEIGHT,
    tzDate: (time) => {
      const [date, zone] = [new Date(1000 * time), timeZone()];
      return zone ? Plot.tzDate(date, zone) : date;
    },
    // uPlot would give each line's nearest value, even where that line has none.
    cursor: { dataIdx: (_plot, _line, hovered) => hovered },
    scales: {
      // uPlot would stretch the axis of a single point over a thousand days.
      x: {
        time: x === null,
        range: ({ data: [xs] }, low, high) =>
          xs.length > 1 ? [low, high] : [xs[0] - (x ? 1 : 43200), xs[0] + (x ? 1 : 43200)],
      },
      // The y axis starts at zero, unless that would flatten a line that never comes near it.
      y: {
        range: (_, low, high) => [
          top || isWhole || low < high / 2 ? Math.min(0, low * 1.1) : low * 0.9,
          top ?? Math.max(1, high * 1.1),
        ],
      },
    },
    axes: [
      x
        ? { ...AXIS, incrs: WHOLE_STEPS, label: x, labelSize: 16, labelFont: "12px system-ui", size: 30 }
        : { ...AXIS, space: 70, values: dates, size: 30 },
      { ...AXIS, size: 58, ...(isWhole && { incrs: WHOLE_STEPS }), values: (_, ticks) => ticks.map(worded) },
    ],
    series: [
      x
        ? { label: x, value: (_, number) => number ?? "–" }
        : {
            label: say("progress-date"),
            value: (_, time) =>
              time === null ? "–" : new Date(1000 * time).toLocaleString(locale, { timeZone: timeZone() }),
          },
      ...series.map(({ label, ys }, place) => ({
        label,
        stroke: COLOURS[place % COLOURS.length],
        dash: place < COLOURS.length ? [] : [6, 4],
        width: ys.length > 100 ? 1 : 2,
        points: { show: ys.length <= 40, size: 6, fill: COLOURS[place % COLOURS.length] },
        value: (/** @type {unknown} */ _, /** @type {number | null} */ value) =>
          typeof value === "number" ? worded(value) : "–",
      })),
    ],
  };
}

/**
 * Labels the ticks with dates in the page's language, which uPlot's own labels do not follow.
 * @param {unknown} _
 * @param {number[]} ticks
 * @returns {string[]}
 */
function dates(_, ticks) {
  const days = (ticks[1] - ticks[0]) / 86400;
  /** @type {Intl.DateTimeFormatOptions} */
  const style =
    days < 0.9
      ? { timeStyle: days < 1 / 1440 ? "medium" : "short" }
      : { month: "short", [days > 27 ? "year" : "day"]: "numeric" };
  return ticks.map((time) =>
    new Date(1000 * time).toLocaleString(locale, { ...style, timeZone: timeZone() }),
  );
}
