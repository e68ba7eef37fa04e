// What surrounds Progress, Class, Players, Settings and EEG: the header, the lock, and word of the link.

import { connect, follow, lock } from "../client/connection.js";
import { reportPresence } from "../client/presence.js";
import { generation, isLinkLost, session } from "../client/state.js";
import { closeDialogs, closeDialogsOnLeaving, element } from "../dom.js";
import { languageLoads, say } from "../words.js";
import { Button } from "./controls.js";
import { useObservable } from "./hooks.js";
import { Empty } from "./layout.js";
import { news, tell } from "./news.js";
import { askForPin } from "./pin.js";
import { html, render, useLayoutEffect } from "./preact.js";

/** @import { Session } from "../../protocol.js" */
/** @import { Content } from "./preact.js" */

const TABS = [
  ["./", "play"],
  ["progress#progress", "page-progress"],
  ["progress#class", "class"],
  ["progress#players", "players"],
  ["eeg", "page-eeg"],
  ["progress#settings", "settings"],
];

/** @param {() => Content} App A component that renders a `Frame`. */
export function start(App) {
  generation.subscribe(() => {
    closeDialogs();
    tell("");
  });
  closeDialogsOnLeaving();
  // As the page is left, presence needs the session, which the connection then forgets.
  reportPresence();
  connect();
  render(html`<${App} />`, element("#app", HTMLElement));
}

/**
 * The page is built anew at each lock, which drops all that it had read.
 * @param {object} props
 * @param {string} props.title The message that names the page's tab.
 * @param {"board" | "headset"} [props.topic] The events that the page follows.
 * @param {(props: { session: Session, subject?: string }) => Content} props.page
 * @param {string} [props.subject] What the address names within the page.
 */
export function Frame({ title, topic, page, subject }) {
  const current = useObservable(session);
  const key = useObservable(generation);
  const isLost = useObservable(isLinkLost);
  useObservable(languageLoads);
  useLayoutEffect(() => follow(topic), [topic]);
  useLayoutEffect(() => {
    document.title = `${say(title)} · Mindcade`;
  });
  return html`
    <header>
      <h1><img src="icon.svg" alt="" /><span>Mindcade</span></h1>
      ${TABS.map(([href, name]) => html`<a href=${href} aria-current=${name === title ? "page" : undefined}>${say(name)}</a>`)}
      ${current?.has_pin && html`<${Button} action=${current.is_unlocked ? lock : askForPin}>${say(current.is_unlocked ? "admin-lock" : "admin-unlock")}<//>`}
    </header>
    <p id="link-lost" role="alert">${isLost && say("page-link-lost")}</p>
    <main class=${isLost ? "stale" : undefined}>
      ${current ? html`<${page} key=${key} session=${current} subject=${subject} />` : html`<${Empty}>${say("page-connecting")}<//>`}
    </main>
    <${News} />`;
}

function News() {
  const { text, kind } = useObservable(news);
  return html`<p id="news" role="status" class=${kind}>${text}</p>`;
}
