// Leave a page only if the server is there, so that nothing ends at the browser's error page.

import { ask, inPocket } from "./http.js";

const PATIENCE = 4000; // milliseconds
const NO_CONNECTION = "No connection, so that page cannot open now. Nothing here is lost.";

async function isReachable() {
  const smallest = document.querySelector("link[rel=manifest]").href;
  return inPocket || (await ask(smallest, { method: "HEAD" }, PATIENCE)).status === 200;
}

/** `say` is given the words when a link cannot be followed. */
export function guardLinks(say) {
  let latest;
  addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]:not([target], [download], [href^='#'])");
    if (event.defaultPrevented || link?.origin !== location.origin) return;
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    latest = event;
    const { href } = link;
    const reachable = await isReachable();
    if (latest !== event) return;
    if (!reachable) say(NO_CONNECTION);
    else if (history.state?.panel) location.replace(href); // Back should not stop at an open panel
    else location.assign(href);
  });
}

/** WebKit keeps pages for Back whatever the server says, with the scores that they had. */
export function freshOnReturn() {
  addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && (await isReachable())) location.reload();
  });
}
