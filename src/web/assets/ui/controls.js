// Buttons and choosers whose actions may take time, or fail.

import { attempt } from "./news.js";
import { html, useLayoutEffect, useRef, useState } from "./preact.js";

/** @import { Content } from "./preact.js" */

/**
 * A button that ignores presses while its action is under way. Other props become its attributes.
 * @param {{ action: () => unknown, children: Content }} props
 */
export function Button({ action, children, ...attributes }) {
  const [isBusy, setBusy] = useState(false);
  async function press() {
    if (isBusy) return;
    setBusy(true);
    await attempt(action);
    setBusy(false);
  }
  return html`<button type="button" aria-disabled=${isBusy} onClick=${press} ...${attributes}>${children}</button>`;
}

/** @param {{ action: (file: File) => unknown, children: Content }} props */
export function FileButton({ action, children }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {{ currentTarget: HTMLInputElement }} event */
  function choose({ currentTarget }) {
    const file = currentTarget.files?.[0];
    // Choosing the same file again must count as a change.
    currentTarget.value = "";
    if (file) void attempt(() => action(file));
  }
  return html`
    <input ref=${input} type="file" hidden onChange=${choose} />
    <button type="button" onClick=${() => input.current?.click()}>${children}</button>`;
}

/** @param {{ label: string, options: [value: string, text: string][], value: string, action: (value: string) => unknown }} props */
export function Select({ label, options, value, action }) {
  const [shown, choose] = usePendingValue(value, action);
  return html`
    <select aria-label=${label} value=${shown} onChange=${(/** @type {{ currentTarget: HTMLSelectElement }} */ event) => choose(event.currentTarget.value)}>
      ${options.map(([option, text]) => html`<option key=${option} value=${option}>${text}</option>`)}
    </select>`;
}

/** @param {{ label: string, isChecked: boolean, disabled?: boolean, action: (isChecked: boolean) => unknown }} props */
export function Checkbox({ label, isChecked, disabled, action }) {
  const [shown, choose] = usePendingValue(isChecked, action);
  return html`
    <label class="checkbox">
      <input type="checkbox" checked=${shown} disabled=${disabled} onChange=${() => choose(!shown)} />${label}
    </label>`;
}

/**
 * Shows a choice from the moment it is made until the true value changes, or the choice is refused.
 * @template Value
 * @param {Value} value
 * @param {(chosen: Value) => unknown} action
 * @returns {[Value, (chosen: Value) => Promise<void>]}
 */
function usePendingValue(value, action) {
  const [pending, setPending] = useState(/** @type {{ chosen: Value } | null} */ (null));
  useLayoutEffect(() => setPending(null), [value]);
  /** @param {Value} chosen */
  async function choose(chosen) {
    setPending({ chosen });
    const isDone = await attempt(() => action(chosen));
    if (!isDone || chosen === value) setPending(null);
  }
  return [pending ? pending.chosen : value, choose];
}
