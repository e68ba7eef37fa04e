// Keeps the page's state up to date: the session, the stream of events, and what a lock must wipe.

import { askForCode } from "../ui/code.js";
import { offerDate } from "./date.js";
import { EventStream } from "./event-stream.js";
import { ApiError, request } from "./http.js";
import { Loader } from "./loader.js";
import { board, generation, headset, isLinkLost, isLocked, revision, scope, session } from "./state.js";

/** @import { PageEvent, Session } from "../../protocol.js" */
/** @import { Outcome } from "./loader.js" */

/** The daemon locks a device after this long unused. A page that cannot hear it does the same by itself. */
const UNLOCKED_MS = 5 * 60_000;
const LOCK_RETRY_MS = 1000;

const stream = new EventStream({ opened, event: handleEvent, lost });
/** @type {Loader<Session>} */
let sessionLoader = new Loader("api/session", handleSession);
let topics = "changes";
let isAskingForCode = false;
let lockTimer = 0;

/** @param {"board" | "headset" | undefined} topic What to follow besides changes. */
export function follow(topic) {
  topics = topic ? `changes,${topic}` : "changes";
  board.value = null;
  reopen();
}

export function connect() {
  document.addEventListener("visibilitychange", reopen);
  // Back may show the page just as it was left, to somebody else.
  addEventListener("pagehide", forgetIfGuarded);
  revision.subscribe(() => sessionLoader.load());
  void sessionLoader.load();
}

/** The page forgets at once, and reads nothing more until the daemon has been told. */
export async function lock() {
  sessionLoader.stop();
  setSession(null);
  const isAnswered = () =>
    request("POST", "api/lock").then(
      () => true,
      (error) => error instanceof ApiError,
    );
  while (!(await isAnswered())) await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS));
  sessionLoader = new Loader("api/session", handleSession);
  void sessionLoader.load();
}

/** A hidden tab gives its stream up, as a browser has only six connections for all the console's tabs. */
function reopen() {
  if (document.hidden || isAskingForCode) stream.close();
  else stream.open(`api/events?follow=${topics}`);
  if (document.hidden) startLockTimer();
}

function opened() {
  clearTimeout(lockTimer);
  lockTimer = 0;
  isLinkLost.value = false;
  revision.value++;
  void offerDate();
}

function lost() {
  isLinkLost.value = true;
  startLockTimer();
  // The stream cannot tell a refusal from a dead link, but the session can.
  void sessionLoader.load();
}

function startLockTimer() {
  lockTimer ||= setTimeout(forgetIfGuarded, UNLOCKED_MS);
}

function forgetIfGuarded() {
  if (session.value?.has_pin) setSession(null);
}

/** @param {PageEvent} event */
function handleEvent(event) {
  if (event.event === "changed") revision.value++;
  if (event.event === "board") board.value = event.board;
  if (event.event === "headset") headset.value = event;
  if (event.event === "scope") scope.value = event.scope;
}

/** @param {Outcome<Session>} outcome */
function handleSession({ data, error }) {
  if (data) setSession(data);
  else if (error.needs === "code") void join();
}

/** @param {Session | null} next */
function setSession(next) {
  const last = session.value;
  session.value = next;
  if (!last || (next && isLocked(next) === isLocked(last))) return;
  if (!next || isLocked(next)) forget();
  // A new stream begins with whatever the device may now see, and measures changes from there.
  reopen();
}

function forget() {
  board.value = null;
  headset.value = null;
  scope.value = null;
  generation.value++;
}

async function join() {
  if (isAskingForCode) return;
  isAskingForCode = true;
  setSession(null);
  stream.close();
  isLinkLost.value = false;
  await askForCode();
  isAskingForCode = false;
  reopen();
}
