// Modal questions.

import { say } from "../words.js";
import { explain } from "./news.js";
import { html, render, useLayoutEffect, useRef, useState } from "./preact.js";

/** @import { Content } from "./preact.js" */

/**
 * @typedef {object} Choices
 * @property {string} [yes] The label of the button that agrees. Without it, the dialog only informs.
 * @property {string | null} [no] The label of the button that declines. Null leaves the button out.
 * @property {boolean} [isGrave] Whether agreeing loses something.
 * @property {(fields: Record<string, string>) => unknown} [action] Takes the named inputs' values.
 *   The dialog stays open, with the reason, for as long as it fails.
 */

/**
 * @param {string} title
 * @param {Content} contents
 * @param {Choices} choices
 * @returns {Promise<boolean>} Whether the answer was yes.
 */
export function ask(title, contents, choices) {
  return showDialog(
    (onClose) => html`<${Dialog} title=${title} onClose=${onClose} ...${choices}>${contents}<//>`,
  );
}

/**
 * Shows a component that renders a `Dialog`, until that closes.
 * @param {(onClose: (isAgreed: boolean) => void) => Content} view
 * @returns {Promise<boolean>}
 */
export function showDialog(view) {
  const holder = document.body.appendChild(document.createElement("div"));
  holder.className = "dialog-holder";
  return new Promise((resolve) => {
    render(
      view((isAgreed) => {
        render(null, holder);
        holder.remove();
        resolve(isAgreed);
      }),
      holder,
    );
  });
}

/** @param {Choices & { title: string, onClose: (isAgreed: boolean) => void, children: Content }} props */
export function Dialog({ title, yes, no = say("cancel"), isGrave = false, action, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [problem, setProblem] = useState("");
  const [isBusy, setBusy] = useState(false);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    if (isBusy) return;
    const form = event.currentTarget;
    setBusy(true);
    setProblem("");
    try {
      await action?.(
        Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)])),
      );
      dialog.current?.close("yes");
    } catch (error) {
      setProblem(explain(error));
      /** @type {HTMLInputElement | null} */ (form.querySelector("input[name]"))?.select();
    }
    setBusy(false);
  }

  return html`
    <dialog ref=${dialog} class="question" aria-label=${title} onClose=${() => onClose(dialog.current?.returnValue === "yes")}>
      <h2>${title}</h2>
      <form onSubmit=${submit}>
        ${children}
        <p class="bad" role="alert">${problem}</p>
        <div class="answers">
          ${yes && html`<button class=${isGrave ? "grave" : "first"} aria-disabled=${isBusy}>${yes}</button>`}
          ${no && html`<button type="button" autofocus=${isGrave} onClick=${() => dialog.current?.close()}>${no}</button>`}
        </div>
      </form>
    </dialog>`;
}
