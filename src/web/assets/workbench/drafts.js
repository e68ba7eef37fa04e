// Work that is not installed, kept in the browser. Each tab has a draft of its own,
// and a closed tab's can be opened in any other.

import { stored } from "../storage.js";

/**
 * @typedef {object} Draft
 * @property {string} key
 * @property {string} name
 * @property {string} source
 * @property {number} at When it was last changed.
 * @property {boolean} isSafe Whether it is installed too.
 */

const PREFIX = "draft ";
/** The tab's own copy, which a reload comes back to whatever other tabs have done. */
const OWN = "draft";

export class Drafts {
  /** This tab's storage key. It is new at each load, since a duplicated tab inherits its storage. */
  #key = `${PREFIX}${Date.now()} ${Math.random()}`;
  /** @type {Draft | null} */
  #current = null;
  /** The key of the draft that this one was opened from, which the first change replaces. */
  #origin = "";

  constructor() {
    // Another tab has taken this draft up, and cannot know that it is still open here.
    addEventListener("storage", ({ key, newValue }) => {
      if (key === this.#current?.key && newValue === null) this.#restore();
    });
    // A tab that the browser had frozen has heard of nothing.
    addEventListener("pagehide", () => this.#restore());
  }

  /** @returns {Draft | undefined} What this tab had before a reload, or else the latest of any tab. */
  initial() {
    const draft = stored(() => JSON.parse(sessionStorage.getItem(OWN) ?? "null")) ?? this.others("")[0];
    if (draft) this.takeUp(draft);
    return draft;
  }

  /**
   * @param {string} source What is in the editor, which needs no listing.
   * @returns {Draft[]} The other drafts, latest first.
   */
  others(source) {
    /** @type {Draft[]} */
    const all =
      stored((storage) =>
        Object.keys(storage)
          .filter((key) => key.startsWith(PREFIX))
          .map((key) => JSON.parse(storage[key])),
      ) ?? [];
    return all
      .filter((draft) => draft.key !== this.#key && draft.source !== source)
      .sort((a, b) => b.at - a.at);
  }

  /** @param {Draft} draft */
  takeUp(draft) {
    this.#origin = draft.key;
    this.#current = draft;
    stored(() => sessionStorage.setItem(OWN, JSON.stringify(draft)));
    this.#restore();
  }

  /**
   * @param {Pick<Draft, "name" | "source" | "isSafe">} work
   * @returns {boolean} Whether the browser could keep it.
   */
  keep(work) {
    this.#current = { ...work, key: this.#key, at: Date.now() };
    if (!this.#write(this.#current)) return false;
    stored((storage) => storage.removeItem(this.#origin));
    this.#origin = "";
    return true;
  }

  /** Stores this tab's draft under its own key, if another tab has replaced the stored one. */
  #restore() {
    const draft = this.#current;
    if (!draft || draft.isSafe || stored((storage) => storage.getItem(draft.key)) !== null) return;
    this.#current = { ...draft, key: this.#key };
    this.#write(this.#current);
  }

  /**
   * @param {Draft} draft
   * @returns {boolean}
   */
  #write(draft) {
    return (
      stored((storage) => {
        sessionStorage.setItem(OWN, JSON.stringify(draft));
        if (draft.isSafe) storage.removeItem(draft.key);
        else storage.setItem(draft.key, JSON.stringify(draft));
        return true;
      }) ?? false
    );
  }
}
