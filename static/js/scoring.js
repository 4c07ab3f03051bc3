// The scoring screen. Each game's pad adds a script of its own.

import "./files.js";
import "./picture/sharing.js";
import "./scoring/keys.js";
import "./scoring/dropped.js";
import "./scoring/questions.js";
import "./scoring/shortcuts.js";
import "./shared/awake.js";
import "./shared/boost.js";
import { send } from "./scoring/outbox.js";
import { stayLive } from "./shared/live.js";
import { rememberSwitch } from "./shared/remember.js";

async function showAnyLedger() {
  if (document.getElementById("ledger")?.offsetParent) (await import("./scoring/ledger.js")).showLedger();
}

rememberSwitch(document.getElementById("facing"), "facing"); // the stylesheet does the turning
rememberSwitch(document.getElementById("swapped"), "swapped");
document.addEventListener("touchstart", () => {}, { passive: true }); // without one, iOS shows no key as pressed
addEventListener("resize", showAnyLedger);
showAnyLedger();
send();
stayLive();
