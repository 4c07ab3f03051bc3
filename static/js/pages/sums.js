// A sum that follows the typing never passes for current while it is not.

import { NO_CONNECTION, parse, reasonIn } from "../shared/http.js";
import { tell } from "../shared/notice.js";

const RETRY = 1500; // milliseconds
const sumOf = ({ detail }) => (detail.elt.matches?.("[hx-trigger^=input]") ? detail.elt : null);

document.addEventListener("htmx:beforeRequest", (event) => sumOf(event)?.classList.add("stale"));
document.addEventListener("htmx:afterRequest", (event) => {
  if (!event.detail.successful || !sumOf(event)) return;
  sumOf(event).classList.remove("stale");
  tell("link", "");
});

for (const fault of ["htmx:sendError", "htmx:timeout", "htmx:responseError"]) {
  document.addEventListener(fault, (event) => {
    const sum = sumOf(event);
    if (!sum) return;
    sum.replaceChildren();
    const { status, responseText } = event.detail.xhr;
    const why = reasonIn(parse(responseText));
    const otherwise = status === 403 ? "This phone is signed out. Reload to join again." : NO_CONNECTION;
    tell("link", `${why || otherwise} This is not added up yet, and what you typed is safe.`);
    const mayPass = !status || status >= 500;
    if (mayPass) setTimeout(() => sum.closest("form")?.dispatchEvent(new Event("input")), RETRY);
  });
}
