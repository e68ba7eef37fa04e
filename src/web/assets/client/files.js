// Files from the daemon. The browser streams them to disk, so no page holds one in memory.

import { saveAs } from "../download.js";
import { tell } from "../ui/news.js";
import { withAccess } from "./commands.js";
import { request } from "./http.js";

/**
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  // A link cannot ask for the PIN, and would fail with no word of why.
  await withAccess(() => request("HEAD", path));
  tell(saveAs(path, name));
}
