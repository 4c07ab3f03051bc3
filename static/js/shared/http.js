// Ask the server, and never wait for ever.

import { on } from "./events.js";

export const randomName = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
export const tab = randomName();
export const inPocket = Boolean(document.querySelector("meta[name=pocket]")); // where the server is on the phone
// With no server, a reload would end at the browser's error page.
export const NO_CONNECTION = "No connection. Do not reload.";

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
export const reasonIn = (page) => page.querySelector(".why:not([hidden])")?.textContent.trim();

/** The status is 0 if there was no reply. */
export async function ask(url, options, milliseconds, stopper = new AbortController()) {
  const timer = setTimeout(() => stopper.abort(), milliseconds);
  try {
    const reply = await fetch(url, { ...options, headers: { "HX-Request": "true" }, signal: stopper.signal });
    return { status: reply.status, headers: reply.headers, page: parse(await reply.text()) };
  } catch {
    return { status: 0, headers: new Headers(), page: parse("") };
  } finally {
    clearTimeout(timer);
  }
}

/** Resolves after a while, or as soon as it is worth trying again. */
export function rest(milliseconds) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const done = () => {
      listening.abort();
      resolve();
    };
    setTimeout(done, milliseconds);
    addEventListener("online", done, options);
    document.addEventListener("visibilitychange", done, options);
    on("reachable", done, options);
  });
}
