// Forms are posted from here, so that no POST enters the history: Back and reload cannot send one again,
// and a lost connection leaves the page as it was typed.

import { NO_CONNECTION } from "../shared/http.js";
import { bringIntoView } from "../shared/notice.js";

const PATIENCE = 60000; // milliseconds; a file may take as long as it needs
let sending = false;

// A field may be called "action" or "method", so these read the attributes.
const setting = (name, form, key) => key?.getAttribute(`form${name}`) ?? form.getAttribute(name) ?? "";

document.addEventListener("submit", async (event) => {
  const { target: form, submitter: key } = event;
  if (event.defaultPrevented || form.matches("[data-tap]")) return;
  if (setting("method", form, key).toLowerCase() !== "post") return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  form.setAttribute("aria-busy", "true");
  const leaving = await send(form, key).catch(() => {
    complain(`${NO_CONNECTION} That may not have been saved. What you typed is still here: try again.`);
  });
  form.removeAttribute("aria-busy");
  if (leaving) setTimeout(() => (sending = false), 2000); // the next page may never come
  else sending = false;
});

addEventListener("pageshow", () => (sending = false));

/** True if another page is on its way. */
async function send(form, key) {
  const fields = new FormData(form);
  if (key?.name) fields.append(key.name, key.value);
  const hasFile = setting("enctype", form, key) === "multipart/form-data";
  const stopper = new AbortController();
  if (!hasFile) setTimeout(() => stopper.abort(), PATIENCE);
  const reply = await fetch(setting("action", form, key), {
    method: "POST",
    body: hasFile ? fields : new URLSearchParams(fields),
    headers: { "Sent-By-Script": "true" },
    signal: stopper.signal,
  });
  const next = reply.headers.get("HX-Redirect");
  if (next) return goTo(new URL(next, reply.url || location));
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  // A refusal that does not bring the form back must not take it away.
  const fault = page.querySelector("main") ? page.querySelector("main:has([data-error]) .why") : page.body;
  if (fault) complain(fault.textContent.trim().slice(0, 400) || "That was not saved. Try again.");
  else show(page, reply);
  return false;
}

function goTo(url) {
  if (url.pathname + url.search === location.pathname + location.search) {
    history.replaceState(null, "", url); // the draft is spent
    location.reload();
  } else location.assign(url);
  return true;
}

function show(page, reply) {
  for (const form of page.querySelectorAll("form:not([action])")) form.setAttribute("action", reply.url);
  // A further step, such as a preview, takes a place in the history, so that Back returns to the form.
  if (reply.ok && page.title !== document.title) {
    history.pushState({ ...history.state, step: true }, "");
    addEventListener("popstate", () => location.reload());
    scrollTo(0, 0);
  }
  for (const part of page.querySelectorAll("head > script[src], head > link[rel=stylesheet]")) borrow(part);
  document.title = page.title;
  Idiomorph.morph(document.body, document.adoptNode(page.body), {
    callbacks: { beforeAttributeUpdated: (name, node) => !node.matches("[type=file]") },
  });
  htmx.process(document.body);
  document.dispatchEvent(new Event("page:drawn"));
  bringIntoView(document.querySelector("[autofocus]"));
}

/** A parsed page's own scripts never run, so this page takes a copy of any that it lacks. */
function borrow(part) {
  const address = part.src || part.href;
  if ([...document.head.children].some((own) => (own.src || own.href) === address)) return;
  const copy = document.createElement(part.localName);
  for (const { name, value } of part.attributes) copy.setAttribute(name, value);
  document.head.append(copy);
}

const clearComplaint = () => document.getElementById("complaint")?.remove();

/** Over the top of the page, so that no key moves. */
export function complain(words) {
  clearComplaint();
  const why = Object.assign(document.createElement("p"), { id: "complaint", className: "why", textContent: words });
  why.setAttribute("role", "alert");
  why.tabIndex = -1;
  (document.querySelector("dialog[open]") ?? document.querySelector("main")).append(why);
  bringIntoView(why);
}

addEventListener("click", clearComplaint); // the player has moved on, or is trying again
