// A class list's rows, each with its name, group, id and fate.

import { explain } from "../../ui/news.js";
import { html, useMemo } from "../../ui/preact.js";
import { say, translate } from "../../words.js";
import { MAX_LABEL_LENGTH } from "../players/actions.js";
import { changesPlayer, FATES, isRefused, outcomesOf } from "./rows.js";

/** @import { ClassListMatch, ClassListStatus, Text } from "../../../protocol.js" */
/** @import { Fields, Row } from "./rows.js" */
/** @typedef {(key: string, changes: Partial<Fields>) => void} Edit */

/**
 * Rows are grouped by how they were first read, so that none moves while it is being mended.
 * @param {{ rows: Row[], fates: ClassListMatch[], problem: Text | null, edit: Edit }} props
 */
export function Preview({ rows, fates, problem, edit }) {
  /** @param {ClassListStatus[]} statuses */
  const rowsReadAs = (...statuses) =>
    rows.flatMap((row, place) =>
      statuses.includes(row.entry.status)
        ? [html`<${PupilRow} key=${row.key} row=${row} fate=${fates[place]} edit=${edit} />`]
        : [],
    );
  const doubts = rowsReadAs("doubtful", "left_out", "moved", "renamed", "updated");
  const rest = rowsReadAs("new", "known");
  const others = rowsReadAs("not_a_name");
  return html`
    <div class="pupils">
      ${problem !== null && html`<p>${explain(translate(problem))}</p>`}
      ${doubts.length > 0 && html`<h3>${say("import-look")}</h3>`}
      ${doubts}
      ${doubts.length > 0 && rest.length > 0 && html`<h3>${say("import-rest")}</h3>`}
      ${rest}
      ${others.length > 0 && html`<details open=${problem !== null}><summary>${say("import-no-name", { count: others.length })}</summary>${others}</details>`}
    </div>`;
}

/** @param {{ row: Row, fate: ClassListMatch, edit: Edit }} props */
function PupilRow({ row, fate: { status, why, was }, edit }) {
  const {
    key,
    entry: { line },
    name,
    group,
    school_id,
    isTicked,
  } = row;
  const label = outcomesOf(row, { status, why, was })
    .map((outcome) => say(FATES[outcome]))
    .join(", ");
  const before =
    was &&
    changesPlayer(status) &&
    say("import-was", { record: [was.name, was.group, was.school_id].filter(Boolean).join(" · ") });
  const remark = [why && explain(translate(why)), before].filter(Boolean).join(" ");
  /**
   * Whoever mends a row wants it imported.
   * @type {(field: keyof Fields) => (event: { currentTarget: HTMLInputElement }) => void}
   */
  const typeInto = (field) => (event) => edit(key, { [field]: event.currentTarget.value, isTicked: true });
  // A school's list has a thousand rows, and a key press changes one.
  return useMemo(
    () => html`
    <div class="pupil ${status}">
      <label><input type="checkbox" aria-label=${say("import-tick", { line })} checked=${isTicked} onChange=${() => edit(key, { isTicked: !isTicked })} />${line}</label>
      <input aria-label=${say("import-name", { line })} aria-invalid=${isTicked && isRefused(status)} value=${name} spellcheck=${false} onInput=${typeInto("name")} />
      <input aria-label=${say("import-group-on", { line })} placeholder=${say("class-group")} value=${group} maxlength=${MAX_LABEL_LENGTH} onInput=${typeInto("group")} />
      <input aria-label=${say("import-id-on", { line })} placeholder=${say("roster-id")} value=${school_id} maxlength=${MAX_LABEL_LENGTH} onInput=${typeInto("school_id")} />
      <b>${label}</b>
      <small>${remark}</small>
    </div>`,
    [name, group, school_id, isTicked, status, remark],
  );
}
