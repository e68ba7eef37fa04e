// The page's words, from the same Fluent catalogues as the console's own screens.

import { timeZone } from "./client/state.js";
import { Observable } from "./observable.js";

/** @import { Catalogues, Text } from "../protocol.js" */
/** @typedef {Record<string, string | number>} Arguments */

/** @type {typeof import("@fluent/bundle")} */
const { FluentBundle, FluentResource } = Reflect.get(globalThis, "FluentBundle");
/** A catalogue is some 100 kB, which bad Wi-Fi carries well within this. */
const TIMEOUT_MS = 15_000;
const RETRY_MS = 1000;

/** The code of the catalogue in use. */
export let language = "";
/** The locale for numbers and dates: the browser's own variety of the language, if it has one. */
export let locale = "";
/** @type {import("@fluent/bundle").FluentBundle[]} */
let bundles = [];
let collator = new Intl.Collator();
let requestCount = 0;
/** Rises whenever a language has been loaded. */
export const languageLoads = new Observable(0);

/**
 * Fetches a language, and puts the page's fixed words into it.
 * @param {string} [code] The language's code. Without one, the console chooses.
 */
export async function loadLanguage(code) {
  const number = ++requestCount;
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const response = await fetch(`catalogues?${code ? `exactly=${code}` : navigator.languages}`, {
    signal: timeout.signal,
  });
  /** @type {Catalogues} */
  const catalogues = await response.json();
  // Another language was asked for meanwhile.
  if (number !== requestCount) return;
  language = catalogues.language;
  locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
  collator = new Intl.Collator(locale, { numeric: true });
  bundles = [bundle(locale, catalogues.source), bundle("en", catalogues.english)];
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-text]"))
    each.textContent = say(each.getAttribute("data-text") ?? "");
  for (const each of document.querySelectorAll("[data-label]"))
    each.setAttribute("aria-label", say(each.getAttribute("data-label") ?? ""));
  languageLoads.value++;
}

/**
 * @param {string} id
 * @param {Arguments} values
 * @returns {string}
 */
export function say(id, values = {}) {
  for (const each of bundles) {
    const pattern = each.getMessage(id)?.value;
    if (pattern) return each.formatPattern(pattern, values);
  }
  throw new Error(`there is no message ${id}`);
}

/**
 * @param {Text} text A text in the form that the daemon sends.
 * @returns {string}
 */
export function translate(text) {
  if ("literal" in text) return text.literal;
  const [id, values] = text.message;
  return say(
    id,
    Object.fromEntries(
      values.map(([name, value]) => [name, typeof value === "number" ? value : translate(value)]),
    ),
  );
}

/**
 * @param {Text | undefined} text
 * @param {string} name
 * @returns {Text | undefined} The text that a message was given under this name.
 */
export function argumentOf(text, name) {
  const value =
    text && "message" in text ? text.message[1].find(([given]) => given === name)?.[1] : undefined;
  return typeof value === "number" ? undefined : value;
}

/** @type {(time: number | string) => string} */
export const date = (time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short", timeZone: timeZone() });

/**
 * The order of the page's language, in which Émile comes before Zoe, and 5b before 10a.
 * @type {(a: string, b: string) => number}
 */
export const alphabetically = (a, b) => collator.compare(a, b);

/** @type {<Named extends { name: string }>(items: Named[]) => Named[]} */
export const sortedByName = (items) => [...items].sort((a, b) => alphabetically(a.name, b.name));

/**
 * @param {string} tag
 * @param {string} source
 * @returns {import("@fluent/bundle").FluentBundle}
 */
function bundle(tag, source) {
  const made = new FluentBundle(tag, { useIsolating: false });
  made.addResource(new FluentResource(source));
  return made;
}

// No page can say anything without its words.
while (!language) await loadLanguage().catch(() => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
