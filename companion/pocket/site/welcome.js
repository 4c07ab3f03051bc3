// The first visit: download the edition, start its worker, and say where to keep it.

import * as book from "./book.js";
import * as files from "./files.js";

const part = (id) => document.getElementById(id);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const isInstalled = navigator.standalone || matchMedia("(display-mode: standalone)").matches;

function show(...ids) {
  for (const id of ["why", "getting", "again", "adding", "play"]) part(id).hidden = !ids.includes(id);
}

async function fail(words, ...keys) {
  part("why").textContent = words;
  show("why", ...keys);
  part("rescue").hidden = !(await book.load().catch(() => ({}))).size;
}

/** By name, since a browser does not say whether it has module service workers until it is given one. */
function isTooOld() {
  const oldest = [[/ OS (\d+)_(\d+)\S* like Mac/, 16.4], [/Firefox\/(\d+)/, 147], [/Chrome\/(\d+)/, 108]];
  return oldest.some(([name, version]) => parseFloat(name.exec(navigator.userAgent)?.slice(1).join(".")) < version);
}

async function whyItCannotRun() {
  if (!isSecureContext) return "The pocket edition needs an address that begins with https://.";
  const isAble = navigator.serviceWorker && window.WebAssembly && window.DecompressionStream && window.caches;
  const canKeep = isAble && !isTooOld() && (await book.opening().catch(() => null));
  if (canKeep) return "";
  return `This browser cannot run the pocket edition. It needs a recent one, with site data allowed:
    at least iOS 16.4, Chrome 108 or Firefox 147. A private tab, or a browser inside another app, may not do.`;
}

let received = 0;

function showProgress(bytes) {
  received += bytes;
  document.querySelector("progress").value = received / files.TOTAL_BYTES;
  part("amount").textContent = `${megabytes(received)} of ${megabytes(files.TOTAL_BYTES)} MB`;
}

async function download(names, ...keys) {
  try {
    await files.downloadAll(names, showProgress);
    return true;
  } catch (error) {
    addEventListener("online", () => location.reload());
    const full = "This phone’s storage is too full for it. Free about 50 MB.";
    const cut = "The download was cut short. It will go on from where it stopped.";
    await fail(error.name === "QuotaExceededError" ? full : cut, "again", ...keys);
    return false;
  }
}

/** The worker starts Python as it installs, so this fails if the browser cannot. */
async function startWorker() {
  let reason = "";
  navigator.serviceWorker.onmessage = ({ data }) => (reason = data.why);
  const registration = await navigator.serviceWorker.register("worker.js", { type: "module", updateViaCache: "none" });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  while (worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error(reason);
    await new Promise((changed) => (worker.onstatechange = changed));
  }
}

async function install() {
  const advice = isInstalled ? [] : ["adding"];
  show("getting", ...advice);
  if (!(await download(files.FOR_SCORING))) return;
  part("status").textContent = "Starting it for the first time";
  try {
    await startWorker();
  } catch (error) {
    const words = "It did not start. Either the connection was lost, or this browser cannot run the pocket edition.";
    return fail(`${words} ${error.message}`, "again");
  }
  part("status").textContent = "You can score now. Printing is still downloading";
  show("getting", ...advice, "play");
  if (!(await download(files.FOR_PRINTING, ...advice, "play"))) return;
  part("status").textContent = "Ready to work offline";
  if (isInstalled) location.replace(part("play").href);
}

addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  part("add").hidden = false;
  part("add").onclick = () => ((part("add").hidden = true), offer.prompt());
});
part("play").search = location.search; // from the code on a sheet, which the worker follows
part("again").onclick = () => location.reload(); // the host may have a newer edition by now

show();
part("why").classList.remove("late");
whyItCannotRun().then((why) => (why ? fail(why) : install()));
