// Finding and making elements.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {string} tag
 * @param {string} text The element's text, which is never read as HTML.
 * @returns {HTMLElement}
 */
export function node(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A dialog belongs to the page that opened it, so Back closes it. */
export function closeDialogsOnLeaving() {
  for (const leaving of ["popstate", "pagehide"]) addEventListener(leaving, closeDialogs);
}

/**
 * @param {string} text
 * @returns {string} The text as it is searched, with no accents or capitals.
 */
export function plain(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
