// The recordings that the console keeps, each to be downloaded in either form.

import { download } from "../client/files.js";
import { request } from "../client/http.js";
import { Button } from "../ui/controls.js";
import { useResource } from "../ui/hooks.js";
import { Card, Empty, Missing } from "../ui/layout.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { alphabetically, date, locale, say, translate } from "../words.js";

/** @import { KeptRecording, Text } from "../../protocol.js" */
/** @import { Resource } from "../ui/hooks.js" */

const SHOWN_AT_FIRST = 20;
/** The daemon reads a whole recording to find its games, and one may be hundreds of megabytes. */
const GAMES_TIMEOUT_MS = 120_000;

/** Games are asked for one recording at a time, which leaves the browser's other connections free. */
let gamesQueue = Promise.resolve();

/** @type {(recording: KeptRecording) => string} */
const pathOf = ({ player_id, name }) => `api/recordings/${player_id}/${encodeURIComponent(name)}`;

export function RecordingsCard() {
  /** @type {Resource<KeptRecording[]>} */
  const { data: recordings, error } = useResource("api/recordings");
  const [isExpanded, setExpanded] = useState(false);
  if (!recordings) return html`<${Card} title=${say("scope-recordings")}><${Missing} error=${error} /><//>`;
  const newestFirst = [...recordings].sort(
    (a, b) => (b.began ?? 0) - (a.began ?? 0) || alphabetically(a.player, b.player),
  );
  const shown = isExpanded ? newestFirst : newestFirst.slice(0, SHOWN_AT_FIRST);
  return html`
    <${Card} title=${say("scope-recordings")}>
      ${recordings.length === 0 && html`<${Empty}>${say("scope-no-recordings")}<//>`}
      ${shown.map((recording) => html`<${Recording} key=${pathOf(recording)} recording=${recording} />`)}
      ${
        shown.length < recordings.length &&
        html`
        <p><button type="button" onClick=${() => setExpanded(true)}>${say("progress-show-all", { count: recordings.length })}</button></p>`
      }
    <//>`;
}

/** @param {{ recording: KeptRecording }} props */
function Recording({ recording }) {
  const { player, name, bytes, began, seconds } = recording;
  const games = useGames(recording);
  const facts = [
    `#${name.replace(/^recording-0*/, "")}`,
    seconds !== null &&
      say("scope-length", { minutes: Math.floor(seconds / 60), seconds: Math.floor(seconds % 60) }),
    say("scope-megabytes", { size: (bytes / 1e6).toLocaleString(locale, { maximumFractionDigits: 1 }) }),
    games && (games.length > 0 ? games.map(translate).join(", ") : say("scope-no-game")),
  ];
  return html`
    <div class="row entry">
      <span>
        ${say("labelled", { label: player, value: began === null ? say("progress-no-date") : date(1000 * began) })}
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </span>
      ${["csv", "edf"].map((form) => html`<${Button} action=${() => download(`${pathOf(recording)}/${form}`, `${name}.${form}`)}>${form.toUpperCase()}<//>`)}
    </div>`;
}

/**
 * @param {KeptRecording} recording
 * @returns {Text[] | null} The recording's games, or null until they are known. A download need not wait.
 */
function useGames(recording) {
  const [games, setGames] = useState(/** @type {Text[] | null} */ (null));
  useEffect(() => {
    const outdated = new AbortController();
    const { signal } = outdated;
    gamesQueue = gamesQueue
      .then(async () => {
        if (!signal.aborted)
          setGames(
            await request("GET", `${pathOf(recording)}/games`, undefined, {
              signal,
              timeoutMs: GAMES_TIMEOUT_MS,
            }),
          );
      })
      .catch(() => {});
    return () => outdated.abort();
  }, [recording.bytes]);
  return games;
}
