// Draw the board, and keep it live.

export const here = document.body.dataset.here;
export const board = () => document.getElementById("board");
export const revision = () => Number(board().dataset.revision);
export const randomName = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
export const tab = randomName();
export const happenings = new EventTarget(); // "drawn", and "reachable" when the server answers

const announce = (name, detail) => happenings.dispatchEvent(new CustomEvent(name, { detail }));
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");

// What a player has typed, ticked or opened is theirs, and a new board leaves it alone.
const isTheirs = (name, node) =>
  (name === "open" && node.matches("dialog")) ||
  (name === "checked" && node.matches("input")) ||
  (name === "value" && node.matches("input[data-figure]")) ||
  (name === "inputmode" && node.matches("input"));

/** False if the reply held no board. A slow reply never draws over a newer one. */
export function draw(reply, { mine = false } = {}) {
  const fresh = reply.getElementById("board");
  if (!fresh) return false;
  const newer = Number(fresh.dataset.revision) > revision();
  if (Number(fresh.dataset.revision) < revision()) return true;
  Idiomorph.morph(board(), document.adoptNode(fresh), {
    restoreFocus: false,
    callbacks: {
      beforeAttributeUpdated: (name, node) => !isTheirs(name, node),
      beforeNodeMorphed: (old, node) => ![".why", ".keypad"].some((ours) => old.matches?.(ours) && node.matches?.(ours)),
    },
  });
  htmx.process(board());
  announce("drawn", { newer, mine });
  return true;
}

export function showLink(words, look) {
  const link = document.getElementById("link");
  if (link.textContent !== words) link.textContent = words;
  link.className = look;
}

/** Resolves after a while, or as soon as it is worth trying again. */
export function rest(milliseconds) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const done = () => (listening.abort(), resolve());
    setTimeout(done, milliseconds);
    const options = { signal: listening.signal };
    addEventListener("online", done, options);
    document.addEventListener("visibilitychange", done, options);
    happenings.addEventListener("reachable", done, options);
  });
}

export async function ask(url, options, milliseconds, stopper = new AbortController()) {
  const timer = setTimeout(() => stopper.abort(), milliseconds);
  try {
    const headers = { "HX-Request": "true" };
    const response = await fetch(url, { ...options, headers, signal: stopper.signal });
    return { status: response.status, wait: response.headers.get("Retry-After"), page: parse(await response.text()) };
  } catch {
    return { status: 0, page: parse("") };
  } finally {
    clearTimeout(timer);
  }
}

/** Ask for the next board, for as long as the page is in view. */
export async function stayLive() {
  let stopper;
  let live = false;
  const lookAgain = () => ((live = false), stopper?.abort("look again"));
  document.addEventListener("visibilitychange", lookAgain);
  for (const name of ["online", "offline", "pageshow"]) addEventListener(name, lookAgain);
  happenings.addEventListener("doubt", lookAgain);
  for (;;) {
    if (document.hidden) {
      showLink("Paused", "");
      await rest(60000);
      continue;
    }
    const after = revision();
    stopper = new AbortController();
    const url = `${here}/live?after=${after}&tab=${tab}${live ? "" : "&now=1"}`;
    const { status, wait, page } = await ask(url, {}, live ? 19000 : 5000, stopper);
    if (stopper.signal.reason === "look again") continue;
    // Only a restored backup makes the match go backwards.
    if (Number(page.getElementById("board")?.dataset.revision) < after) return location.reload();
    const wasLive = live;
    live = status === 204 || (status === 200 && draw(page));
    showLink(live ? "Live" : { 403: "Signed out", 404: "Deleted", 410: "Broken" }[status] ?? "Offline", live ? "live" : "down");
    if (live && !wasLive) announce("reachable");
    if (!live || wait) await rest(status >= 400 ? 4000 : 1000);
  }
}
