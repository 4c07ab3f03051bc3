// The scoring screen. Each game's pad adds a script of its own.

import "./pages/sending.js";
import "./scoring/keys.js";
import "./scoring/dropped.js";
import "./scoring/questions.js";
import "./scoring/shortcuts.js";
import "./shared/awake.js";
import { send } from "./scoring/outbox.js";
import { closePanel } from "./scoring/panels.js";
import { stayLive } from "./shared/live.js";
import { guardLinks } from "./shared/navigation.js";
import { say } from "./shared/notice.js";
import { rememberSwitch } from "./shared/remember.js";

async function showAnyLedger() {
  if (document.getElementById("ledger")?.offsetParent) (await import("./scoring/ledger.js")).showLedger();
}

guardLinks((words) => {
  closePanel();
  say(words);
});
rememberSwitch(document.getElementById("facing"), "facing"); // the stylesheet does the turning
document.addEventListener("touchstart", () => {}, { passive: true }); // without one, iOS shows no key as pressed
addEventListener("resize", showAnyLedger);
showAnyLedger();
send();
stayLive();
