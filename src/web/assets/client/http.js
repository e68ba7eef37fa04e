// One request to the daemon, with a time-out. XMLHttpRequest is used because fetch cannot follow an upload.

import { say, translate } from "../words.js";

/** @import { ApiFailure } from "../../protocol.js" */

/**
 * @typedef {object} RequestOptions
 * @property {number} [timeoutMs] How long nothing may move, in either direction.
 * @property {AbortSignal} [signal]
 * @property {(percent: number) => void} [onUpload]
 */

/** The default time-out allows for twenty round trips on bad Wi-Fi. */
export const TIMEOUT_MS = 8000;

/** The daemon answered, and refused. */
export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status
   * @param {ApiFailure["needs"]} needs What would make the daemon agree.
   */
  constructor(message, status, needs) {
    super(message);
    this.status = status;
    this.needs = needs;
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class LinkError extends Error {
  /** @param {boolean} isTimeout */
  constructor(isTimeout) {
    super(say("admin-dropped"));
    this.isTimeout = isTimeout;
  }
}

/**
 * @template [Answer=void]
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] A file is sent as it is, and anything else as JSON.
 * @param {RequestOptions} options
 * @returns {Promise<Answer>}
 */
export function request(method, path, body, { timeoutMs = TIMEOUT_MS, signal, onUpload } = {}) {
  return new Promise((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    const abort = () => xhr.abort();
    let timer = 0;
    const restartTimer = () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        reject(new LinkError(true));
        abort();
      }, timeoutMs);
    };
    xhr.onprogress = restartTimer;
    xhr.upload.onprogress = ({ loaded, total }) => {
      restartTimer();
      onUpload?.(Math.round((100 * loaded) / total));
    };
    xhr.onloadend = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      if (xhr.status === 0) reject(new LinkError(false));
      else if (xhr.status < 300) resolve(xhr.response);
      else reject(refusal(xhr));
    };
    signal?.addEventListener("abort", abort);
    xhr.open(method, path);
    xhr.responseType = "json";
    restartTimer();
    if (body === undefined || body instanceof Blob) {
      xhr.send(body);
    } else {
      xhr.setRequestHeader("Content-Type", "application/json");
      xhr.send(JSON.stringify(body));
    }
  });
}

/**
 * @param {string} path
 * @param {Record<string, string | number | null>} parameters Those that are null are left out.
 * @returns {string}
 */
export function withQuery(path, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== null);
  return `${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * @param {XMLHttpRequest} xhr
 * @returns {ApiError}
 */
function refusal(xhr) {
  /** @type {ApiFailure | null} */
  const failure = xhr.response;
  // The answer to HEAD has no body.
  const needs =
    failure?.needs ??
    /** @type {ApiFailure["needs"]} */ (xhr.getResponseHeader("Mindcade-Needs") ?? undefined);
  return new ApiError(
    failure?.text ? translate(failure.text) : say("admin-refused", { status: String(xhr.status) }),
    xhr.status,
    needs,
  );
}
