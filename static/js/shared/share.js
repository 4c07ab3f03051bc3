// Hand a file to the phone's share sheet, or save it.

import { parse, reasonIn } from "./http.js";
import { make } from "./notice.js";

/** If the app refuses, the error's `cause` is its reason. */
export async function fetchFile(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(reply.statusText, { cause: reasonIn(parse(await reply.text())) });
  const [, name] = /filename="?([\w.-]+)/.exec(reply.headers.get("Content-Disposition"));
  return new File([await reply.blob()], name, { type: reply.headers.get("Content-Type").split(";")[0] });
}

export const canShare = (file) => navigator.canShare?.({ files: [file] }); // plain http has no share sheet
export const share = (file, text) => navigator.share({ files: [file], text });
export const key = (className, textContent, onclick) => make("button", { className, textContent, onclick });

export function openPanel(ariaLabel, ...parts) {
  const panel = make("dialog", { className: "handing", ariaLabel, onclose: () => panel.remove() });
  panel.append(make("p", { className: "why", role: "alert" }), ...parts, key("key", "Close", () => panel.close()));
  document.body.append(panel);
  panel.showModal();
}

export function save(file) {
  make("a", { href: URL.createObjectURL(file), download: file.name, target: "_blank" }).click();
  return `Saved as ${file.name}, in your downloads.`;
}
