// Small comforts on ordinary pages. Every one of them has a plain form behind it.

import "./files.js";
import "./pages/back.js";
import "./pages/drafts.js";
import "./pages/next-box.js";
import "./pages/sums.js";
import "./pages/uploads.js";
import "./pages/zone.js";
import "./picture/sharing.js";
import "./shared/boost.js";
import "./shared/steady.js";
import { onPhone } from "./shared/remember.js";

const all = (selector) => document.querySelectorAll(selector);

document.addEventListener("input", () => {
  for (const name of all("[data-name]")) {
    const typed = name.closest("form")?.elements[name.dataset.name];
    if (typed?.type === "text") name.textContent = typed.value || typed.placeholder;
  }
});

// Waiting taps are sent by their own match's board, so other pages say which match to open.
for (const link of all("a[data-match]")) {
  if (!onPhone.get(`outbox:${link.dataset.match}`)) continue;
  link.pathname = link.pathname.replace(/\/card$/, "");
  if (link.hidden) link.hidden = false;
  else link.append(Object.assign(document.createElement("mark"), { textContent: "Taps are waiting on this phone" }));
}
