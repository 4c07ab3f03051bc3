// A Home Screen app has no Back button, so a PDF that replaced the page would be a dead end.
// There, the page stays, and a panel hands the PDF to the share sheet or saves it.

import { on } from "./shared/events.js";
import { make } from "./shared/notice.js";
import { canShare, fetchFile, key, openPanel, save, share } from "./shared/share.js";

const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;

async function offer(url) {
  if (document.querySelector("dialog.handing")) return;
  const words = make("p", { textContent: "Making the PDF…", role: "status" });
  openPanel("Your PDF", words);
  try {
    const file = await fetchFile(url);
    words.textContent = "Your PDF is ready.";
    words.after(key("key", "Save the PDF", () => save(file)));
    if (canShare(file)) words.after(key("key go", "Print or share", () => share(file).catch(() => {}))); // or closed
  } catch ({ cause }) {
    words.textContent = cause ?? "The PDF did not arrive. Check the connection, and try again.";
  }
}

on("leaving", (url, claim) => {
  if (!isInstalled() || !url.pathname.endsWith(".pdf")) return;
  claim();
  offer(url);
});
