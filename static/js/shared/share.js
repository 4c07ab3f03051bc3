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
export const share = (file) => navigator.share({ files: [file] });

export function save(file) {
  make("a", { href: URL.createObjectURL(file), download: file.name, target: "_blank" }).click();
  return `Saved as ${file.name}, in your downloads.`;
}
