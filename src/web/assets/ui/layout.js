// Cards, tables and what stands in for data that has not come.

import { gainAccess } from "../client/commands.js";
import { say } from "../words.js";
import { Button } from "./controls.js";
import { explain } from "./news.js";
import { html } from "./preact.js";

/** @import { ApiError } from "../client/http.js" */
/** @import { Content } from "./preact.js" */

/**
 * Other props become the card's attributes.
 * @param {{ title: string, children: Content }} props
 */
export function Card({ title, children, ...attributes }) {
  return html`<section aria-label=${title} ...${attributes}><h3>${title}</h3>${children}</section>`;
}

/** @param {{ children: Content }} props */
export function Empty({ children }) {
  return html`<p class="empty">${children}</p>`;
}

/**
 * @typedef {object} Column
 * @property {Content} [heading]
 * @property {boolean} [isNarrow] Whether it is as narrow as its cells, and flush right, as figures are.
 */

/** @param {{ columns: Column[], rows: { key: string | number, cells: Content[] }[], class?: string }} props */
export function Table({ columns, rows, class: className }) {
  const classes = columns.map(({ isNarrow }) => (isNarrow ? "figure" : undefined));
  return html`
    <table class=${className}>
      <thead><tr>${columns.map(({ heading }, column) => html`<th class=${classes[column]}>${heading}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(({ key, cells }) => html`<tr key=${key}>${cells.map((cell, column) => html`<td class=${classes[column]}>${cell}</td>`)}</tr>`)}
      </tbody>
    </table>`;
}

/**
 * Says that data is on its way, or why it was refused, with the way to get it.
 * @param {{ error?: ApiError }} props
 */
export function Missing({ error }) {
  if (!error || error.needs === "code") return html`<${Empty}>${say("admin-loading")}<//>`;
  if (error.needs === "console_pin") return html`<${Empty}>${explain(say("admin-console-pin"))}<//>`;
  if (!error.needs) return html`<${Empty}>${explain(error)}<//>`;
  const isFirst = error.needs === "first_pin";
  return html`
    <div class="empty">
      <p>${say(isFirst ? "admin-first-pin" : "admin-locked")}</p>
      <${Button} class="first" action=${() => gainAccess(error.needs)}>${say(isFirst ? "admin-pin-add" : "pin-enter")}<//>
    </div>`;
}
