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
import "./shared/send-taps.js";
import "./shared/steady.js";

const all = (selector) => document.querySelectorAll(selector);

document.addEventListener("input", () => {
  for (const name of all("[data-name]")) {
    const typed = name.closest("form")?.elements[name.dataset.name];
    if (typed?.type === "text") name.textContent = typed.value || typed.placeholder;
  }
});
