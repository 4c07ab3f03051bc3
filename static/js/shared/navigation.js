// Leave a page only if the server is there, so that nothing ends at the browser's error page.

import { ask, inPocket, NO_CONNECTION } from "./http.js";

const PATIENCE = 4000; // milliseconds

async function isReachable() {
  const smallest = document.querySelector("link[rel=manifest]").href;
  return inPocket || (await ask(smallest, { method: "HEAD" }, PATIENCE)).status === 200;
}

/** For links, and for forms that only ask for a page. `say` is given the words when one cannot be followed. */
export function guardLinks(say) {
  let latest;
  async function leaveFor(url, event) {
    if (event.defaultPrevented || url.origin !== location.origin) return;
    event.preventDefault();
    latest = event;
    const reachable = await isReachable();
    if (latest !== event) return;
    if (!reachable) say(`${NO_CONNECTION} That page cannot open now, and nothing here is lost.`);
    else if (history.state?.panel) location.replace(url); // Back should not stop at an open panel
    else location.assign(url);
  }
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [download], [href^='#'])");
    const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (link && !inNewTab) leaveFor(new URL(link.href), event);
  });
  addEventListener("submit", (event) => {
    const { target: form, submitter: key } = event;
    const setting = (name) => key?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";
    if (setting("target") || !["", "get"].includes(setting("method").toLowerCase())) return;
    const url = new URL(setting("action"), location);
    url.search = new URLSearchParams([...new FormData(form), ...(key?.name ? [[key.name, key.value]] : [])]);
    leaveFor(url, event);
  });
}

/** WebKit keeps pages for Back whatever the server says, with the scores that they had. */
export function freshOnReturn() {
  addEventListener("pageshow", async ({ persisted }) => {
    if (persisted && (await isReachable())) location.reload();
  });
}
