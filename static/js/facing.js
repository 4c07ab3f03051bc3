// Whether the score also faces the far player. The stylesheet does the turning; this phone remembers.

import { onPhone } from "./shared/remember.js";

const box = document.getElementById("facing");
box.checked = onPhone.get("facing");
box.addEventListener("change", () => onPhone.put("facing", box.checked));
