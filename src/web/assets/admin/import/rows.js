// The rows of a class list as they are edited, and what importing would do with each.

import { say } from "../../words.js";

/** @import { ClassListEntry, ClassListMatch, ClassListRow, ClassListStatus } from "../../../protocol.js" */

/** @typedef {ClassListRow & { isTicked: boolean }} Fields */
/** @typedef {Fields & { key: string, entry: ClassListEntry }} Row */

/** Each fate's message, in the order in which they are counted. */
export const FATES = {
  new: "import-new",
  doubtful: "import-doubtful",
  moved: "import-moved",
  renamed: "import-renamed",
  updated: "import-updated",
  known: "import-known",
  left_out: "import-left-out",
};

/** @type {(status: ClassListStatus) => boolean} */
export const isRefused = (status) => status === "left_out" || status === "not_a_name";

/** @type {(status: ClassListStatus) => boolean} */
export const changesPlayer = (status) => status === "moved" || status === "renamed" || status === "updated";

/**
 * @param {ClassListEntry[]} entries
 * @param {Map<string, Partial<Fields>>} edits The edits, keyed by a row's line and text, so that an edit
 *   outlasts a choice that leaves its row as it was.
 * @param {string} group The group for the rows that name none.
 * @returns {Row[]}
 */
export function editedRows(entries, edits, group) {
  return entries.map((entry) => {
    const key = `${entry.line} ${entry.text}`;
    const read = {
      name: entry.text,
      group: entry.group || group,
      school_id: entry.school_id,
      isTicked: !isRefused(entry.status),
    };
    return { key, entry, ...read, ...edits.get(key) };
  });
}

/** @type {(row: Row) => ClassListRow} */
export const asSent = ({ name, group, school_id }) => ({ name, group, school_id });

/**
 * @param {Row} row
 * @param {ClassListMatch | undefined} checked The daemon's latest word on the row.
 * @returns {ClassListMatch}
 */
export function fateOf({ entry, name, isTicked }, checked = entry) {
  const isAsRead = name === entry.text;
  if (!isTicked)
    return { status: "left_out", why: isAsRead && isRefused(entry.status) ? entry.why : null, was: null };
  // Only the file as a whole shows that a row is unlike the others.
  return isAsRead && entry.status === "doubtful" && checked.status === "new" ? entry : checked;
}

/**
 * @param {Row} row
 * @param {ClassListMatch} fate
 * @returns {(keyof FATES)[]} The row's outcomes. A renamed pupil may change group as well.
 */
export function outcomesOf({ group }, { status, was }) {
  if (isRefused(status)) return ["left_out"];
  const isMoved =
    Boolean(was?.group && group.trim()) && was?.group.toLowerCase() !== group.trim().toLowerCase();
  return status === "renamed" && isMoved ? ["renamed", "moved"] : [/** @type {keyof FATES} */ (status)];
}

/**
 * @param {Row[]} rows
 * @param {ClassListMatch[]} fates One for each row.
 * @returns {string} How many rows have each fate.
 */
export function countFates(rows, fates) {
  const outcomes = rows.flatMap((row, place) => outcomesOf(row, fates[place]));
  const counts = Object.entries(FATES).flatMap(([fate, label]) => {
    const count = outcomes.filter((outcome) => outcome === fate).length;
    return count > 0 ? [say("labelled", { label: say(label), value: count })] : [];
  });
  return counts.join(" · ");
}
