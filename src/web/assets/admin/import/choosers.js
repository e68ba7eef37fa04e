// The choosers that say how a class list is read: its sheet, encoding, headings and columns.

import { Select } from "../../ui/controls.js";
import { html } from "../../ui/preact.js";
import { say } from "../../words.js";
import { MAX_LABEL_LENGTH } from "../players/actions.js";

/** @import { ClassListPlan, ImportChoices } from "../../../protocol.js" */

const ENCODINGS = [
  ["UTF-8", "encoding-unicode"],
  ["windows-1252", "encoding-western"],
  ["macintosh", "encoding-western"],
  ["windows-1250", "encoding-central"],
  ["ISO-8859-2", "encoding-central"],
  ["windows-1257", "encoding-baltic"],
  ["windows-1251", "encoding-cyrillic"],
  ["KOI8-U", "encoding-cyrillic"],
  ["windows-1253", "encoding-greek"],
  ["windows-1254", "encoding-turkish"],
  ["windows-1255", "encoding-hebrew"],
  ["windows-1256", "encoding-arabic"],
  ["windows-1258", "encoding-vietnamese"],
  ["windows-874", "encoding-thai"],
  ["Shift_JIS", "encoding-japanese"],
  ["GBK", "encoding-simplified"],
  ["Big5", "encoding-traditional"],
  ["EUC-KR", "encoding-korean"],
];
const NAME_PARTS = ["import-name-from", "import-then", "import-and-then"];
/** Another sheet has other headings and columns. */
const GUESS_AGAIN = { heading: undefined, columns: [], group_columns: [], id_column: undefined };

/**
 * @param {object} props
 * @param {ClassListPlan} props.plan
 * @param {ImportChoices} props.choices
 * @param {(changes: Partial<ImportChoices>) => Promise<void>} props.choose
 * @param {string} props.group The group of every pupil, for a list with no such column.
 * @param {(group: string) => void} props.setGroup
 */
export function Choosers({ plan, choices, choose, group, setGroup }) {
  const { sheet, sheets, encoding, is_legacy, heading, top_lines, column_labels, id_column } = plan;
  // The plan may not have caught up with the last choice.
  const columns = choices.columns.length > 0 ? choices.columns : plan.columns;
  const groupColumns = (choices.group_columns.length > 0 ? choices.group_columns : plan.group_columns).filter(
    Boolean,
  );
  /** @type {(label: string, options: string[][], value: string | number, changes: (value: string) => Partial<ImportChoices>) => unknown} */
  const chooser = (label, options, value, changes) => html`
    <label key=${label}>
      <small>${label}</small>
      <${Select} label=${label} options=${options} value=${`${value}`} action=${(/** @type {string} */ chosen) => choose(changes(chosen))} />
    </label>`;
  const lines = [
    ["0", say("import-none")],
    ...top_lines.map(([line, text]) => [`${line}`, say("import-line", { line, text })]),
  ];
  const sources = [
    ["0", say("import-nothing")],
    ...column_labels.map((label, place) => [`${place + 1}`, `${place + 1}: ${label}`]),
  ];
  const nameParts = NAME_PARTS.slice(0, Math.min(column_labels.length, columns.length + 1)).map(
    (label, part) =>
      chooser(say(label), sources, columns[part] ?? 0, (column) => ({
        columns: [...columns.slice(0, part), Number(column), ...columns.slice(part + 1)].filter(Boolean),
      })),
  );
  return html`
    <div class="choices">
      ${
        sheets.length > 1 &&
        chooser(
          say("import-sheet"),
          sheets.map((name) => [name, name]),
          sheet ?? "",
          (sheet) => ({ sheet, ...GUESS_AGAIN }),
        )
      }
      ${encoding && (is_legacy || choices.encoding) && chooser(say("import-encoding"), encodingOptions(encoding), encoding, (encoding) => ({ encoding }))}
      ${chooser(say("import-headings"), lines, heading, (line) => ({ heading: Number(line), columns: [] }))}
      ${nameParts}
      ${
        column_labels.length > 1 && [
          chooser(say("import-group-from"), sources, groupColumns[0] ?? 0, (column) => ({
            group_columns: [Number(column)],
          })),
          groupColumns.length > 0 &&
            chooser(say("import-group-then"), sources, groupColumns[1] ?? 0, (column) => ({
              group_columns: [groupColumns[0], Number(column)],
            })),
          chooser(say("import-id-from"), sources, id_column, (column) => ({ id_column: Number(column) })),
        ]
      }
      ${
        plan.group_columns.length === 0 &&
        html`
        <label>
          <small>${say("import-group")}</small>
          <input value=${group} maxlength=${MAX_LABEL_LENGTH} onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => setGroup(event.currentTarget.value)} />
        </label>`
      }
    </div>`;
}

/** @param {string} encoding The encoding in use, which is always offered. */
function encodingOptions(encoding) {
  const listed = ENCODINGS.some(([name]) => name === encoding)
    ? ENCODINGS
    : [[encoding, "encoding-other"], ...ENCODINGS];
  return listed.map(([name, words]) => [name, `${say(words)} (${name})`]);
}
