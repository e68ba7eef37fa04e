// Preact and htm, which each page loads as plain scripts: their modules would need an import map.

/** @typedef {import("preact").ComponentChildren} Content */

/** @type {typeof import("preact")} */
const preact = Reflect.get(globalThis, "preact");
/** @type {typeof import("preact/hooks")} */
const hooks = Reflect.get(globalThis, "preactHooks");
/** @type {typeof import("htm").default} */
const htm = Reflect.get(globalThis, "htm");

export const { render } = preact;
export const { useEffect, useLayoutEffect, useMemo, useRef, useState } = hooks;

/** @type {(strings: TemplateStringsArray, ...values: unknown[]) => Content} */
export const html = htm.bind(preact.h);
