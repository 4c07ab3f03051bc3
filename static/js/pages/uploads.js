// The server hangs up on a file that is too big, so the page has to say why.

import { say } from "../shared/notice.js";

document.addEventListener("input", ({ target }) => {
  const chooser = target.form?.querySelector("[type=file]");
  const isTooBig = chooser?.files[0]?.size > chooser?.dataset.most;
  if (isTooBig) say(chooser.dataset.tooBig);
  // What is pasted after a file was chosen takes its place.
  if (chooser && (isTooBig || target !== chooser)) chooser.value = "";
});
