// The header's own buttons: the list that folds away on a phone, and full screen.

import { element } from "./dom.js";

export function listenToHeader() {
  const more = element("#more", HTMLButtonElement);
  addEventListener("click", ({ target }) =>
    more.setAttribute(
      "aria-expanded",
      String(target === more && more.getAttribute("aria-expanded") !== "true"),
    ),
  );
  // Focus would take Enter and Space away from player 1.
  for (const button of document.querySelectorAll("header button, #leave-full-screen")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }

  // An iPhone has no full screen for pages, so there the button only hides the header.
  element("#full-screen", HTMLButtonElement).addEventListener("click", () => {
    document.body.classList.add("full");
    document.documentElement.requestFullscreen?.().catch(() => {});
  });
  element("#leave-full-screen", HTMLButtonElement).addEventListener("click", () => {
    document.body.classList.remove("full");
    if (document.fullscreenElement) void document.exitFullscreen();
  });
  document.addEventListener("fullscreenchange", () =>
    document.body.classList.toggle("full", document.fullscreenElement !== null),
  );
}
