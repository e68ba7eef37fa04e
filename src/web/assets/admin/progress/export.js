// The buttons that export results and trials.

import { download } from "../../client/files.js";
import { withQuery } from "../../client/http.js";
import { Button } from "../../ui/controls.js";
import { Card } from "../../ui/layout.js";
import { html } from "../../ui/preact.js";
import { say } from "../../words.js";

const LABELS = { results: "progress-results-as", trials: "progress-trials-as" };

/** @param {{ player?: { id: number, name: string } }} props Without a player, it exports everybody. */
export function ExportCard({ player }) {
  const buttons = Object.entries(LABELS).flatMap(([rows, label]) =>
    ["csv", "json"].map((format) => {
      const save = () =>
        download(
          withQuery("api/export", { format, rows, player: player?.id ?? null }),
          `${player?.name ?? "mindcade"}-${rows}.${format}`,
        );
      return html`<${Button} action=${save}>${say(label, { format: format.toUpperCase() })}<//>`;
    }),
  );
  return html`
    <${Card} title=${say("progress-export")}>
      <p>${say("progress-export-note")}</p>
      <div class="row">${buttons}</div>
    <//>`;
}
