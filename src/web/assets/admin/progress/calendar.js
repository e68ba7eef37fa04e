// A player's calendar, streak and daily level.

import { startOfDay } from "../../client/date.js";
import { Card, Empty } from "../../ui/layout.js";
import { html } from "../../ui/preact.js";
import { locale, say, translate } from "../../words.js";
import { LineChart } from "./chart.js";

/** @import { Calendar } from "../../../protocol.js" */

const WEEKS = 5;
const DAY_MS = 86_400_000;

/** @param {{ calendar: Calendar | null }} props */
export function CalendarCards({ calendar }) {
  if (!calendar) return html`<${Card} title=${say("calendar")}><${Empty}>${say("calendar-no-date")}<//><//>`;
  const series = calendar.levels.map(({ heading, means }) => ({
    label: translate(heading),
    xs: means.map(([day]) => Number(startOfDay(day, 0.5))),
    ys: means.map(([, mean]) => mean),
  }));
  return html`
    <${Card} title=${say("calendar")}>
      <p class="streak">${say("calendar-streak", { count: calendar.streak })}</p>
      <${Weeks} calendar=${calendar} />
      <p>${say("calendar-about")}</p>
    <//>
    ${
      series.length > 0 &&
      html`
      <${Card} title=${say("calendar-daily-level")}>
        <p>${say("calendar-daily-level-about")}</p>
        <${LineChart} series=${series} axes=${{ x: null, unit: "" }} />
      <//>`
    }`;
}

/**
 * The console's dates are held as midnights in UTC, where every day is as long as the next.
 * @param {{ calendar: Calendar }} props
 */
function Weeks({ calendar: { today, days } }) {
  const last = new Date(today);
  const monday = last.getTime() - DAY_MS * (7 * (WEEKS - 1) + ((last.getUTCDay() + 6) % 7));
  /** @type {(week: number) => Date[]} */
  const datesOf = (week) =>
    Array.from({ length: 7 }, (_, day) => new Date(monday + DAY_MS * (7 * week + day)));
  /** @type {(date: Date, style: Intl.DateTimeFormatOptions) => string} */
  const worded = (date, style) => date.toLocaleDateString(locale, { ...style, timeZone: "UTC" });
  /** @param {Date} date */
  const cell = (date) => {
    if (date > last) return html`<td class="later"></td>`;
    const played = days[date.toISOString().slice(0, 10)];
    const title = say("calendar-day", {
      date: worded(date, { dateStyle: "long" }),
      count: played?.games ?? 0,
    });
    return html`<td class=${played && "played"} title=${title} aria-label=${title}>${date.getUTCDate()}${played?.has_routine && " ★"}</td>`;
  };
  return html`
    <table class="calendar">
      <thead><tr>${datesOf(0).map((date) => html`<th scope="col">${worded(date, { weekday: "short" })}</th>`)}</tr></thead>
      <tbody>${Array.from({ length: WEEKS }, (_, week) => html`<tr>${datesOf(week).map(cell)}</tr>`)}</tbody>
    </table>`;
}
