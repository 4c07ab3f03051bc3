// Whether the score also faces the far player. The stylesheet does the turning; this phone remembers.

import { remember, remembered } from "./remember.js";

const box = document.getElementById("facing");
box.checked = remembered("facing");
box.addEventListener("change", () => remember("facing", box.checked));
