// An edition's files: fetched once, checked, and kept in the browser's cache.

import { SITE } from "./book.js";
import { EDITION, FILES } from "./edition.js";

const TYPES = {
  css: "text/css",
  html: "text/html; charset=utf-8",
  js: "text/javascript",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  webmanifest: "application/manifest+json",
};
export const FOR_PRINTING = ["printing.tar", "fonts.tar"]; // a first match does not wait for them
export const FOR_SCORING = Object.keys(FILES).filter((name) => !FOR_PRINTING.includes(name));
export const TOTAL_BYTES = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
const STALLED = 30000; // milliseconds with no byte
const ASSETS = `${SITE} assets ${EDITION}`;
const fromHost = fetch;

const addressOf = (name) => new URL(`files/${FILES[name].hash}.bin`, import.meta.url).href;
export const has = (name) => Object.hasOwn(FILES, name);
export const typeOf = (name) => TYPES[name.split(".").pop()] ?? "application/octet-stream";

async function receive(name, onBytes) {
  const stopper = new AbortController();
  const giveUpLater = () => setTimeout(() => stopper.abort(), STALLED);
  let timer = giveUpLater();
  try {
    const response = await fromHost(addressOf(name), { cache: "no-store", signal: stopper.signal });
    const reader = response.body.getReader();
    const chunks = [];
    for (let chunk; (chunk = (await reader.read()).value); ) {
      chunks.push(chunk);
      onBytes(chunk.length);
      clearTimeout(timer);
      timer = giveUpLater();
    }
    return new Blob(chunks);
  } finally {
    clearTimeout(timer);
  }
}

/** Only a whole file is kept: not half of one, nor a hotel's sign-in page. */
async function download(name, cache, onBytes) {
  const packed = await receive(name, onBytes);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await packed.arrayBuffer()));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== FILES[name].hash) {
    throw new Error(`${name} did not arrive whole.`);
  }
  const bytes = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  await cache.put(addressOf(name), new Response(bytes, { headers: { "Content-Type": typeOf(name) } }));
}

/** Get what is not here yet, so that a download that was cut short goes on from its last whole file. */
export async function downloadAll(names, onBytes = () => {}) {
  const cache = await caches.open(SITE);
  for (const name of names) {
    if (await cache.match(addressOf(name))) onBytes(FILES[name].size);
    else await download(name, cache, onBytes);
  }
}

/** Any other site under the same host name can empty the caches, at any time. */
export async function missing() {
  const kept = (await (await caches.open(SITE)).keys()).map(({ url }) => url);
  return [...FOR_SCORING, ...FOR_PRINTING].filter((name) => !kept.includes(addressOf(name)));
}

export async function open(name) {
  const find = () => caches.match(addressOf(name), { cacheName: SITE });
  const lost = () => Promise.reject(new Error("Part of the app has gone from this phone, and could not be fetched."));
  return (await find()) ?? downloadAll([name]).then(find, lost);
}

/** The app's styles and scripts are kept as it serves them, so that a launch needs no Python for them. */
export const keptAsset = (url) => caches.match(url, { cacheName: ASSETS, ignoreVary: true });
export const keepAsset = async (url, response) => (await caches.open(ASSETS)).put(url, response);

/** A board that came without its scripts would look alive, and take no tap. */
export async function hasScriptsOf({ body }) {
  const scripts = [...new TextDecoder().decode(body).matchAll(/<script[^>]* src="([^"]+)"/g)];
  return (await Promise.all(scripts.map(([, url]) => keptAsset(url)))).every(Boolean);
}

export async function dropOtherEditions() {
  const cache = await caches.open(SITE);
  const ours = Object.keys(FILES).map(addressOf);
  for (const { url } of await cache.keys()) if (!ours.includes(url)) await cache.delete(url);
  for (const name of await caches.keys()) {
    if (name.startsWith(`${SITE} assets `) && name !== ASSETS) await caches.delete(name);
  }
}
