// The service worker: it stands where the server would, for every tab at once.

import { App, ROOT } from "./app.js";
import * as book from "./book.js";
import { EDITION } from "./edition.js";
import * as files from "./files.js";
import { SHELL } from "./shell.js";

const HOLD = 10000; // milliseconds for which a live request waits for news
const RETRY = 3000; // after which a start that failed is tried again
const IN_PLAY = "Not while a match is in play.";
const SHELL_POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";

let starting;
let completing; // the download of what a first visit left for later, or what has been lost since
let state = "stopped"; // then "running", or "failed" and "starting" again

function running(options) {
  starting ??= App.start(options).then(
    (app) => ((state = "running"), app),
    async (error) => {
      state = "failed";
      const failed = starting;
      setTimeout(() => starting === failed && (starting = null), RETRY);
      if (!options?.trial) await noteFailure();
      throw error;
    },
  );
  return starting;
}

/** So that the next edition does not wait for a match that this one cannot finish. A good start takes it back. */
const noteFailure = () =>
  book.note("opening").then((page) => book.keepNote("opening", { ...page, hasFailed: true })).catch(console.warn);

const lastLine = (error) => `${error.message ?? error}`.trim().split("\n").pop();

async function waitForTheMatch() {
  const { match, hasFailed } = await book.opening();
  if (registration.active && match && !hasFailed) throw new Error(IN_PLAY);
}

// An edition that has installed takes over by itself at the next restart, even in mid-match. So it keeps its
// files but declines to install until the match is over, and the browser asks it again later.
async function install() {
  await files.downloadAll(files.FOR_SCORING);
  if (registration.active) await files.downloadAll(files.FOR_PRINTING);
  try {
    await waitForTheMatch();
    await running({ trial: true });
    await waitForTheMatch();
  } catch (error) {
    await book.keepNote("next", { edition: EDITION, state: error.message === IN_PLAY ? "waiting" : "failed" });
    throw error;
  }
  skipWaiting();
}

async function tellOfFailure(error) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) page.postMessage({ why: lastLine(error) });
  throw error;
}

const forgetNext = async () => (await book.note("next")) && book.keepNote("next", null).catch(console.warn);

async function activate() {
  await clients.claim();
  await files.dropOtherEditions();
  await forgetNext();
  const app = await running();
  await app.reopen(); // the old edition could save until a moment ago
  await app.catchUp();
}

/** An open page calls every few seconds, which starts Python and keeps the browser from stopping it. */
async function stayAwake(page) {
  await running().catch(() => {});
  completing ??= files.missing().then(files.downloadAll).catch(() => {}).finally(() => (completing = null));
  await Promise.race([completing, new Promise((resolve) => setTimeout(resolve, 500))]);
  const [first] = await files.missing();
  const download = !first ? "complete" : files.FOR_PRINTING.includes(first) ? "printing" : "partial";
  page.postMessage({ download, edition: EDITION, next: await book.note("next"), hasFailed: state === "failed" });
}

const MESSAGES = { awake: stayAwake, "take over": () => void skipWaiting(), "none newer": forgetNext };

addEventListener("install", (event) => event.waitUntil(install().catch(tellOfFailure)));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(MESSAGES[event.data]?.(event.source)));
addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (!url.startsWith(ROOT) || url.startsWith(`${ROOT}files/`)) return;
  event.respondWith(respond(event).catch((error) => failure(event, error)));
});

const ownFile = (name, body) =>
  new Response(body, { headers: { "Content-Type": files.typeOf(name), "Content-Security-Policy": SHELL_POLICY } });

async function respond(event) {
  const { request } = event;
  const path = request.url.slice(ROOT.length).split("#")[0].replace(/^index\.html(?=\?|$)/, "");
  if (path.startsWith("?/")) return Response.redirect(ROOT + path.slice(2), 303); // the code on a sheet
  const name = path.split("?")[0];
  if (Object.hasOwn(SHELL, name)) return ownFile(name, SHELL[name]);
  if (files.has(name)) return files.open(name).then(({ body }) => ownFile(name, body), (why) => noApp(request, why));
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
  // A takeover that has begun cannot be called off, so it must be over before any board takes a tap.
  if (registration.waiting) return ownFile("updating.html", SHELL["updating.html"].replaceAll('"./', `"${ROOT}`));
  if (state === "failed") [starting, state] = [null, "starting"]; // the player may have mended it
  const isOpening = !path && !request.referrer && !(await clients.matchAll()).length;
  if (!isOpening && state !== "stopped") return null;
  const page = await book.opening();
  if (isOpening && page.match) return Response.redirect(ROOT + page.path, 303);
  const isRight = page.fresh && page.edition === EDITION && page.path === path;
  return isRight && state === "stopped" && (await files.hasScriptsOf(page)) ? new Response(page.body, page) : null;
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
async function failure({ request }, error) {
  console.error(error);
  if (state === "running") {
    [starting, state] = [null, "failed"];
    await noteFailure();
  }
  return noApp(request, error);
}

function noApp(request, error) {
  if (request.mode === "navigate") {
    return Response.redirect(`${ROOT}rescue.html?${new URLSearchParams({ why: lastLine(error) })}`, 303);
  }
  const why = '<p class="why" role="alert">The app cannot run just now. Its home page says what to do.</p>';
  return new Response(why, { status: 503, headers: { "Content-Type": "text/html; charset=utf-8" } });
}
