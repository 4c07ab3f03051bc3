// Links and forms go through hx-boost, so that a lost connection leaves the page as it was typed and no POST enters
// the history. Each screen has scripts of its own, so a new page is loaded and not swapped in.

import { announce } from "./events.js";
import { ask, inPocket, NO_CONNECTION, parse, reasonIn } from "./http.js";
import { bringIntoView, hush, say } from "./notice.js";

const OWNED = "[data-tap], [data-back]"; // by other scripts
const TIMEOUTS = { get: 4000, post: 60000 }; // milliseconds; a file may take as long as it needs
let posting = null; // the form whose reply, or next page, is on its way
let latest; // the address that was last asked for

document.documentElement.setAttribute("hx-boost", "true");

function whenBoosted(name, listener) {
  document.addEventListener(`htmx:${name}`, (event) => {
    if (event.detail.elt?.matches("a, form")) listener(event.detail, () => event.preventDefault());
  });
}

function setPosting(form) {
  posting?.removeAttribute("aria-busy");
  posting = form;
  form?.setAttribute("aria-busy", "true");
}

whenBoosted("confirm", ({ elt }, cancel) => (elt.matches(OWNED) || (posting && elt.matches("form"))) && cancel());

whenBoosted("configRequest", (request, cancel) => {
  const { elt, verb, formData, triggeringEvent } = request;
  request.path = triggeringEvent.submitter?.getAttribute("formaction") ?? request.path; // it may be outside its form
  request.timeout = elt.enctype === "multipart/form-data" ? 0 : TIMEOUTS[verb];
  hush();
  if (verb === "post") return;
  latest = request.url = new URL(request.path, location);
  if (elt.matches("form")) latest.search = new URLSearchParams(formData);
  if (!announce("leaving", latest)) cancel();
  else if (inPocket) cancel(goTo(latest));
});

whenBoosted("beforeSend", ({ elt, requestConfig }) => requestConfig.verb === "post" && setPosting(elt));

whenBoosted("beforeOnLoad", ({ xhr, requestConfig: { url } }, cancel) => {
  cancel();
  if (url) return url === latest && (xhr.status < 500 ? goTo(url) : failed(url)); // as a proxy says that we are down
  const [next, page] = [xhr.getResponseHeader("HX-Redirect"), parse(xhr.responseText)];
  if (next) return moveOn(new URL(next, location));
  setPosting(null);
  // A refusal that does not bring the form back must not take it away.
  if (page.querySelector("main:not(:has([data-error]))")) show(page, xhr.status === 200);
  else notSaved(reasonIn(page) || page.body.textContent.trim().slice(0, 400) || "That was not saved. Try again.");
});

for (const name of ["sendError", "timeout"]) whenBoosted(name, ({ requestConfig }) => failed(requestConfig.url));

function failed(url) {
  if (!url) return notSaved(`${NO_CONNECTION} That may not have been saved. What you typed is still here: try again.`);
  document.querySelector("dialog[open]")?.close();
  say(`${NO_CONNECTION} That page cannot open now, and nothing here is lost.`);
}

/** A form's panel stays open, for another try. */
function notSaved(words) {
  setPosting(null);
  say(words, document.querySelector("dialog[open]"));
}

function goTo(url) {
  if (history.state?.panel) location.replace(url); // Back should not stop at an open panel
  else location.assign(url);
}

function moveOn(url) {
  setTimeout(() => setPosting(null), 2000); // the next page may never come
  if (url.pathname !== location.pathname) return goTo(url);
  history.replaceState(null, "", url); // the draft is spent, and Back should leave this page
  location.reload();
}

function show(page, isAccepted) {
  // A further step, such as a preview, takes a place in the history, so that Back returns to the form.
  if (isAccepted && page.title !== document.title) {
    history.pushState({ ...history.state, step: true }, "");
    addEventListener("popstate", () => location.reload());
    scrollTo(0, 0);
  }
  const isLoaded = ({ href }) => [...document.styleSheets].some((sheet) => sheet.href === href);
  document.head.append(...[...page.querySelectorAll("head > link[rel=stylesheet]")].filter((link) => !isLoaded(link)));
  document.title = page.title;
  Idiomorph.morph(document.body, document.adoptNode(page.body));
  htmx.process(document.body);
  for (const chooser of document.querySelectorAll("[type=file]")) chooser.value = ""; // that file has been answered
  document.dispatchEvent(new Event("page:drawn"));
  bringIntoView(document.querySelector("[autofocus]"));
}

// WebKit keeps pages for Back whatever the server says, with the scores that they had. A live page looks by itself.
addEventListener("pageshow", async ({ persisted }) => {
  setPosting(null);
  if (!persisted || document.getElementById("board")) return;
  const smallest = document.querySelector("link[rel=manifest]").href;
  if (inPocket || (await ask(smallest, { method: "HEAD" }, TIMEOUTS.get)).status === 200) location.reload();
});
