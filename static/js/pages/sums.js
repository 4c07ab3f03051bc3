// A sum that follows the typing never passes for current while it is not.

import { NO_CONNECTION, parse } from "../shared/http.js";

const RETRY = 1500; // milliseconds
const sumOf = ({ detail }) => (detail.elt.matches?.("[hx-trigger^=input]") ? detail.elt : null);

document.addEventListener("htmx:beforeRequest", (event) => sumOf(event)?.classList.add("stale"));
document.addEventListener("htmx:afterRequest", (event) => {
  if (event.detail.successful) sumOf(event)?.classList.remove("stale");
});

for (const fault of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(fault, (event) => {
    const sum = sumOf(event);
    if (!sum) return;
    sum.classList.remove("stale");
    const { status, responseText } = event.detail.xhr;
    const why = parse(responseText).querySelector(".why")?.textContent.trim();
    const otherwise = status === 403 ? "This phone is signed out. Reload to join again." : NO_CONNECTION;
    sum.textContent = `${why || otherwise} This is not added up yet, and what you typed is safe.`;
    const mayPass = !status || status >= 500;
    if (mayPass) setTimeout(() => sum.closest("form")?.dispatchEvent(new Event("input")), RETRY);
  });
}
