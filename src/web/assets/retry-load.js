// Loads the page again if the link dropped one of its scripts, which would otherwise leave it blank for good.

addEventListener(
  "error",
  ({ target }) => {
    const RETRY_MS = 2000;
    if (!(target instanceof HTMLScriptElement && target.matches("[defer], [type=module]"))) return;
    // Reloading while the console cannot be reached would leave the browser's own error page.
    const retry = () =>
      setTimeout(
        () => fetch("icon.svg", { cache: "no-store" }).then(() => location.reload(), retry),
        RETRY_MS,
      );
    retry();
  },
  { capture: true },
);
