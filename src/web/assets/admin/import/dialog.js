// Importing a class list: the daemon's guesses, in a small editor that can overrule each of them.

import { send, withAccess } from "../../client/commands.js";
import { request, withQuery } from "../../client/http.js";
import { Dialog, showDialog } from "../../ui/dialog.js";
import { explain, tell } from "../../ui/news.js";
import { html, useEffect, useMemo, useRef, useState } from "../../ui/preact.js";
import { say, translate } from "../../words.js";
import { Choosers } from "./choosers.js";
import { Preview } from "./preview.js";
import { asSent, changesPlayer, countFates, editedRows, fateOf, isRefused } from "./rows.js";

/** @import { ClassListMatch, ClassListPlan, ImportChoices } from "../../../protocol.js" */
/** @import { Fields, Row } from "./rows.js" */

/** The rows are checked once typing has paused for this long. */
const CHECK_AFTER_MS = 250;
/** A Pi Zero needs some seconds for a large workbook. */
const READ_TIMEOUT_MS = 30_000;

/** @param {File} file */
export async function importList(file) {
  tell(say("import-reading", { file: file.name }), "busy");
  const plan = await readList(file, { columns: [], group_columns: [] }).catch(
    (/** @type {Error} */ error) => {
      throw new Error(say("labelled", { label: file.name, value: error.message }));
    },
  );
  tell("");
  await showDialog((onClose) => html`<${ImportDialog} file=${file} firstPlan=${plan} onClose=${onClose} />`);
}

/** @param {{ file: File, firstPlan: ClassListPlan, onClose: (isAgreed: boolean) => void }} props */
function ImportDialog({ file, firstPlan, onClose }) {
  const { plan, choices, isReading, problem, choose } = usePlan(file, firstPlan);
  const [edits, setEdits] = useState(/** @type {Map<string, Partial<Fields>>} */ (new Map()));
  const [group, setGroup] = useState("");
  const [matches, setMatches] = useState(/** @type {Map<string, ClassListMatch>} */ (new Map()));
  const [checkProblem, setCheckProblem] = useState("");
  const rows = useMemo(
    () => editedRows(plan.entries, edits, plan.group_columns.length === 0 ? group : ""),
    [plan, edits, group],
  );
  const fates = rows.map((row) => fateOf(row, matches.get(row.key)));
  // A group that has been typed for everybody answers the notice that none was found.
  const hasTypedGroup = plan.group_columns.length === 0 && group.trim() !== "";
  const notices = [plan.name_notice, hasTypedGroup ? null : plan.group_notice, plan.id_notice].flatMap(
    (notice) => (notice ? [translate(notice)] : []),
  );

  useEffect(() => {
    const outdated = new AbortController();
    const timer = setTimeout(async () => {
      try {
        setMatches(await check(rows, outdated.signal));
        setCheckProblem("");
      } catch (error) {
        if (!outdated.signal.aborted) setCheckProblem(explain(error));
      }
    }, CHECK_AFTER_MS);
    return () => {
      clearTimeout(timer);
      outdated.abort();
    };
  }, [rows]);

  /** @type {(key: string, changes: Partial<Fields>) => void} */
  const edit = (key, changes) =>
    setEdits((before) => new Map(before).set(key, { ...before.get(key), ...changes }));

  async function store() {
    if (isReading) throw new Error(say("import-changed"));
    const ticked = rows.filter(({ isTicked }) => isTicked);
    if (ticked.length === 0) throw new Error(say("import-nobody"));
    const latest = await withAccess(() => check(rows));
    setMatches(latest);
    const expected = [...latest.values()].map(({ status }) => status);
    if (expected.some(isRefused))
      throw new Error(say("import-mend", { count: expected.filter(isRefused).length }));
    // No stored player is changed in a way that the preview has not shown.
    const latestFates = rows.map((row) => fateOf(row, latest.get(row.key)));
    const isSurprise = latestFates.some(
      ({ status, was }, place) =>
        changesPlayer(status) && (status !== fates[place].status || was?.name !== fates[place].was?.name),
    );
    if (isSurprise) throw new Error(say("import-changed"));
    await send("POST", "api/class-list", { rows: ticked.map(asSent), expected });
    tell(say("import-done", { counts: countFates(rows, latestFates) }));
  }

  return html`
    <${Dialog} title=${say("import-title", { file: file.name })} yes=${say("import-store")} action=${store} onClose=${onClose}>
      <div class="import">
        <${Choosers} plan=${plan} choices=${choices} choose=${choose} group=${group} setGroup=${setGroup} />
        ${notices.map((notice) => html`<p class="notice">${notice}</p>`)}
        <${Preview} rows=${rows} fates=${fates} problem=${plan.problem} edit=${edit} />
        <p role="status">${problem || checkProblem || countFates(rows, fates)}</p>
      </div>
    <//>`;
}

/**
 * The file as it is read with the choices so far.
 * @param {File} file
 * @param {ClassListPlan} firstPlan
 */
function usePlan(file, firstPlan) {
  const [read, setRead] = useState({
    plan: firstPlan,
    choices: /** @type {ImportChoices} */ ({ columns: [], group_columns: [] }),
  });
  // The choices that are on their way, so that the second of two quick ones adds to the first.
  const [pending, setPending] = useState(/** @type {ImportChoices | null} */ (null));
  const [problem, setProblem] = useState("");
  const latest = useRef(pending);
  const choices = pending ?? read.choices;

  /** @param {Partial<ImportChoices>} changes */
  async function choose(changes) {
    const wanted = { ...choices, ...changes };
    latest.current = wanted;
    setPending(wanted);
    setProblem("");
    try {
      const plan = await readList(file, wanted);
      if (latest.current === wanted) setRead({ plan, choices: wanted });
    } catch (error) {
      if (latest.current !== wanted) return;
      setProblem(explain(error));
      throw error;
    } finally {
      if (latest.current === wanted) setPending(null);
    }
  }
  return { plan: read.plan, choices, isReading: pending !== null, problem, choose };
}

/**
 * @param {File} file
 * @param {ImportChoices} choices
 * @returns {Promise<ClassListPlan>}
 */
function readList(file, choices) {
  const path = withQuery("api/class-list/read", { choices: JSON.stringify(choices) });
  return withAccess(() => request("POST", path, file, { timeoutMs: READ_TIMEOUT_MS }));
}

/**
 * @param {Row[]} rows
 * @param {AbortSignal} [signal]
 * @returns {Promise<Map<string, ClassListMatch>>} What the daemon would do with each ticked row, by its key.
 */
async function check(rows, signal) {
  const ticked = rows.filter(({ isTicked }) => isTicked);
  /** @type {ClassListMatch[]} */
  const matches = await request("POST", "api/class-list/check", { rows: ticked.map(asSent) }, { signal });
  return new Map(ticked.map(({ key }, place) => [key, matches[place]]));
}
