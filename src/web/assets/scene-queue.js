// Holds back what belongs to a scene until the picture has got that far, so that the two are never out of step.

/** @import { Tag } from "../protocol.js" */

/** @template T */
export class SceneQueue {
  /** @type {{ tag: Tag, item: T }[]} */
  #waiting = [];
  #show;

  /** @param {(item: T) => void} show */
  constructor(show) {
    this.#show = show;
  }

  get isEmpty() {
    return this.#waiting.length === 0;
  }

  /**
   * @param {Tag} tag
   * @param {T} item
   */
  add(tag, item) {
    this.#waiting.push({ tag, item });
  }

  /** @param {Tag} shown The tag of the picture. Everything up to it is shown, in order. */
  release(shown) {
    const due = this.#waiting.filter(({ tag }) => tag.scene <= shown.scene);
    this.#waiting = this.#waiting.filter(({ tag }) => tag.scene > shown.scene);
    for (const { item } of due) this.#show(item);
  }

  clear() {
    this.#waiting = [];
  }
}
