// A panel in which a file or a picture is handed over.

import { key } from "./hand-over.js";
import { make } from "./notice.js";

export function openPanel(ariaLabel, ...parts) {
  const panel = make("dialog", { className: "handing", ariaLabel, onclose: () => panel.remove() });
  panel.append(make("p", { className: "why", role: "alert" }), ...parts, key("key", "Close", () => panel.close()));
  document.body.append(panel);
  panel.showModal();
}
