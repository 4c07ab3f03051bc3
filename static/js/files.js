// A Home Screen app has no Back button, so a file that replaced the page would be a dead end. There, the page
// stays and a panel hands the file over. So it does for any match file in the pocket edition, which must hear of it.

import { announce, on } from "./shared/events.js";
import { handOver, isInstalled, key } from "./shared/hand-over.js";
import { inPocket, parse, reasonIn, rest } from "./shared/http.js";
import { make } from "./shared/notice.js";
import { boardOf, unsent } from "./shared/send-taps.js";
import { openPanel } from "./shared/share.js";

/** A shelf with taps that this file would lack. A match's own files and blank sheets need no other match's. */
const lacking = ({ pathname }) =>
  unsent().find((shelf) => !/\/(m|print)\/[^/]+$/.test(pathname) || pathname.startsWith(`${boardOf(shelf)}.`));

async function offer(url) {
  if (document.querySelector("dialog.handing")) return;
  const words = make("p", { textContent: "Some taps on this phone are not saved yet.", role: "status" });
  const place = make("div", { className: "stack" });
  const about = document.querySelector(`[data-about][href="${CSS.escape(url.pathname)}"]`)?.dataset.about;
  const goOn = key("key", "Leave those taps out", () => goOn.remove());
  place.append(words, goOn);
  if (lacking(url)) words.append(" ", make("a", { href: boardOf(lacking(url)), textContent: "Open their match" }));
  document.querySelector("dialog[open]")?.close();
  openPanel("Your file", place, ...(about ? [make("p", { className: "small", textContent: about })] : []));
  while (lacking(url) && goOn.isConnected) await rest(200);
  const isWhole = !lacking(url);
  goOn.remove();
  words.textContent = "Making the file…";
  try {
    const reply = await fetch(url);
    if (!reply.ok) throw new Error(reply.statusText, { cause: reasonIn(parse(await reply.text())) });
    const [, name] = /filename="?([\w.-]+)/.exec(reply.headers.get("Content-Disposition"));
    const file = new File([await reply.blob()], name, { type: reply.headers.get("Content-Type").split(";")[0] });
    const receipt = isWhole && reply.headers.get("Receipt-To");
    if (place.isConnected) handOver(file, place, receipt ? () => announce("exported", receipt) : null);
  } catch ({ cause }) {
    words.textContent = cause ?? "The file did not arrive. Check the connection, and try again.";
  }
}

on("leaving", (url, claim) => {
  const kind = /\.(csv|json|pdf)$/.exec(url.pathname)?.[1];
  if (!kind || !(isInstalled() || lacking(url) || (kind === "json" && inPocket))) return;
  claim();
  offer(url);
});
