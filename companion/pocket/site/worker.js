// The service worker: it stands where the server would, for every tab at once.

import { App, ROOT } from "./app.js";
import * as book from "./book.js";
import { EDITION } from "./edition.js";
import * as files from "./files.js";

const HOLD = 10000; // milliseconds for which a live request waits for news
const RETRY = 3000; // after which a start that failed is tried again
const SHELL_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

let starting;
let completing; // the download of what a first visit left for later
let isComplete = false;
let state = "stopped"; // then "running", or "failed"

function running(options) {
  starting ??= App.start(options).then(
    (app) => ((state = "running"), app),
    (error) => {
      state = "failed";
      setTimeout(() => (starting = null), RETRY);
      throw error;
    },
  );
  return starting;
}

const lastLine = (error) => `${error.message ?? error}`.trim().split("\n").pop();

// An edition that has installed takes over by itself at the next restart, even in mid-match. So it keeps its
// files but declines to install until the match is over, and the browser asks it again later.
async function install() {
  const waitForTheMatch = async () => {
    if (registration.active && (await book.opening()).match) throw new Error("Not while a match is in play.");
  };
  await files.downloadAll(files.FOR_SCORING);
  if (registration.active) await files.downloadAll(files.FOR_PRINTING);
  await waitForTheMatch();
  await running({ trial: true });
  await waitForTheMatch();
  skipWaiting();
}

async function tellOfFailure(error) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage({ why: lastLine(error) });
  throw error;
}

async function activate() {
  await clients.claim();
  await files.dropOtherEditions();
  const app = await running();
  await app.reopen(); // the old edition could save until a moment ago
  await app.catchUp();
}

/** An open page calls every few seconds, which starts Python and keeps the browser from stopping it. */
async function stayAwake(page) {
  await running().catch(() => {});
  completing ??= files.downloadAll(files.FOR_PRINTING).then(
    () => (isComplete = true),
    () => (completing = null),
  );
  await Promise.race([completing, new Promise((resolve) => setTimeout(resolve, 500))]);
  page.postMessage({ isComplete });
}

addEventListener("install", (event) => event.waitUntil(install().catch(tellOfFailure)));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(stayAwake(event.source)));
addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (!url.startsWith(ROOT) || url.startsWith(`${ROOT}files/`)) return;
  event.respondWith(respond(event).catch((error) => failure(event, error)));
});

async function respond(event) {
  const { request } = event;
  const path = request.url.slice(ROOT.length).split("#")[0].replace(/^index\.html(?=\?|$)/, "");
  const name = path.split("?")[0];
  if (files.has(name)) {
    const file = await files.open(name);
    const headers = { "Content-Type": file.headers.get("Content-Type"), "Content-Security-Policy": SHELL_POLICY };
    return new Response(file.body, { headers });
  }
  if (request.method === "GET") {
    const atOnce = request.mode === "navigate" ? await launch(request, path) : await files.keptAsset(request.url);
    if (atOnce) return atOnce;
  }
  const response = await askPython(event, path);
  if (response.headers.get("Cache-Control")?.includes("immutable")) {
    await files.keepAsset(request.url, response.clone()).catch(console.warn);
  }
  return response;
}

/** Opening the app leads to the match in play, and a page that was drawn earlier spares the wait for Python. */
async function launch(request, path) {
  const isOpening = !path && !request.referrer && !(await clients.matchAll()).length;
  if (!isOpening && state !== "stopped") return null;
  const page = await book.opening();
  if (isOpening && page.match) return Response.redirect(ROOT + page.path, 303);
  const isRight = page.fresh && page.edition === EDITION && page.path === path;
  return isRight && state === "stopped" ? new Response(page.body, page) : null;
}

async function askPython(event, path) {
  const { request, clientId: client } = event;
  const isPage = request.mode === "navigate";
  const headers = new Headers(request.headers);
  // The app refuses a form from another site by its Origin, which a worker is not always shown.
  if (isPage) headers.set("Origin", request.referrer ? new URL(request.referrer).origin : "null");
  const body = new Uint8Array(await request.arrayBuffer());
  const app = await running();
  const answer = await app.ask({ method: request.method, path, headers: [...headers], body, client, isPage });
  event.waitUntil(app.catchUp());
  const sent = new Headers(answer.headers);
  if (sent.has("Location")) return Response.redirect(new URL(sent.get("Location"), request.url), answer.status);
  if (answer.status === 204 && sent.has("Retry-After")) {
    await newsFor(app, client);
    sent.delete("Retry-After");
  }
  const { status } = answer;
  return new Response([204, 304].includes(status) ? null : answer.body, { status, headers: sent });
}

/** Resolves when another tab saves, or after a while. A tab's own tap brings it the board. */
function newsFor(app, client) {
  return new Promise((resolve) => {
    const signal = AbortSignal.timeout(HOLD);
    signal.onabort = resolve;
    app.saves.addEventListener("save", ({ detail }) => detail !== client && resolve(), { signal });
  });
}

/** The app answers its own errors, so this is Python that has not started, or has crashed. */
function failure({ request }, error) {
  console.error(error);
  if (state === "running") [starting, state] = [null, "failed"];
  if (request.mode === "navigate") {
    return Response.redirect(`${ROOT}rescue.html?${new URLSearchParams({ why: lastLine(error) })}`, 303);
  }
  const why = '<p class="why" role="alert">The app cannot run just now. Its home page says what to do.</p>';
  return new Response(why, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
