// The phone has the only copy of the book: ask the browser to keep it, and remind the player to export it.

import { on } from "../js/shared/events.js";
import { isInstalled } from "../js/shared/hand-over.js";
import { parse } from "../js/shared/http.js";
import { tell } from "../js/shared/notice.js";
import { inTab, onPhone } from "../js/shared/remember.js";
import { reveal } from "./reveal.js";

const ASKED = `asked-to-keep${isInstalled() ? "-app" : ""}`; // Chrome may say yes once it is on the Home Screen
const isBoard = Boolean(document.getElementById("board"));
const dismiss = () => tell("reminder", "");
const reminder = () => document.getElementById("exported");

async function showPromise() {
  reveal("storage", (await navigator.storage?.persisted?.().catch(() => false)) ? "granted" : "refused");
}

/** Firefox puts this to the player. */
function askToKeep() {
  onPhone.put(ASKED, true);
  navigator.storage?.persist?.().then(showPromise, () => {});
}

/** The opening page may have been drawn days ago, so the phone says whether the time has come. */
function remind(isLaunch) {
  const { dataset, textContent } = reminder() ?? {};
  if (!(Date.parse(dataset?.due) <= Date.now())) return;
  reminder().className = "note";
  const keys = [{ words: "Keep a copy", href: dataset.keep }, { words: "Later", action: dismiss }];
  if (isBoard && isLaunch) tell("reminder", textContent.trim(), keys);
}

on("tapped", dismiss);
on("exported", async (receipt) => {
  await fetch(receipt, { method: "POST" });
  reminder()?.replaceWith(parse(await (await fetch(location)).text()).getElementById("exported"));
  showPromise();
});

document.addEventListener("click", ({ target }) => target.id === "ask-to-keep" && askToKeep());
document.addEventListener("page:drawn", showPromise);
if (!isBoard && !onPhone.get(ASKED)) askToKeep();
showPromise();
remind(!inTab.get("opened"));
inTab.put("opened", true);
