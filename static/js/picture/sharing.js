// Share sends the picture alone, since some chat apps drop one that comes with text.
// Copy, or Share where there is no share sheet, shows it with its lines in a panel.

import { canShare, key, save, share } from "../shared/hand-over.js";
import { make } from "../shared/notice.js";
import { openPanel } from "../shared/share.js";
import { draw } from "./drawing.js";

let isBusy = false;

async function send(picture, isShared) {
  const canvas = await draw(picture);
  const blob = await new Promise((done) => canvas.toBlob(done));
  const file = new File([blob], "cricket-companion.png", { type: blob.type });
  try {
    if (isShared && canShare(file)) return await share(file);
  } catch (error) {
    if (error.name === "AbortError") return; // the player closed the sheet
  }
  show(canvas, file, picture);
}

function show(canvas, file, { text, bg_stats: href }) {
  const status = make("p", { className: "small", role: "status", textContent: "Hold the picture to copy or save it." });
  const lines = make("textarea", { value: text, rows: 5, readOnly: true, ariaLabel: "As text" });
  const tell = (words) => (status.textContent = words);
  const copyText = () => {
    lines.select();
    tell(document.execCommand("copy") ? "The text is copied." : "Now copy the selected text."); // works on plain http
  };
  const copyPicture = () =>
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => tell("The picture is copied."),
      () => tell("This browser would not copy it. Hold the picture, or save it."),
    );
  const keys = make("div", { className: "keys" });
  keys.append(key("key go", "Save the picture", () => tell(save(file))));
  if (navigator.clipboard?.write) keys.append(key("key", "Copy the picture", copyPicture));
  keys.append(key("key", "Copy the text", copyText));
  if (href) keys.append(make("a", { className: "key", href, textContent: "Add to BG Stats" }));
  keys.firstChild.autofocus = true;
  openPanel("Share", make("img", { src: canvas.toDataURL(), alt: text }), status, lines, keys);
}

document.addEventListener("click", ({ target }) => {
  const copying = target.closest("[data-copy]");
  const picture = (copying?.previousElementSibling ?? target.closest("[data-picture]"))?.dataset.picture;
  if (!picture || isBusy) return;
  isBusy = true;
  send(JSON.parse(picture), !copying).finally(() => (isBusy = false));
});
