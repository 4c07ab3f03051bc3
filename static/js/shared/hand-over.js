// Hand a file to the share sheet, or to the browser's downloads. The pocket edition's rescue page uses this too.

import { make } from "./notice.js";
import { onPhone } from "./remember.js";

const AS_TEXT = "share-as-text"; // Chrome says that it can share a match file, and then takes it only as text

export const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;
export const canShare = (file) => navigator.canShare?.({ files: [file] }); // plain http has no share sheet
export const share = (file) => navigator.share({ files: [file] });
export const key = (className, textContent, onclick) => make("button", { className, textContent, onclick });

/** No browser says whether a download went through. */
export function save(file) {
  make("a", { href: URL.createObjectURL(file), download: file.name, target: "_blank" }).click();
  return `Look for ${file.name} in your downloads.`;
}

/** Fills `place` with what happened and the keys to try again. `onKept` hears once the file is known to have gone. */
export function handOver(file, place, onKept) {
  const isPdf = file.type === "application/pdf";
  const status = make("p", { role: "status", textContent: `Your ${isPdf ? "PDF" : "file"} is ready.` });
  const asText = /json|octet/.test(file.type) ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file;
  let sent = onPhone.get(AS_TEXT) || !canShare(file) ? asText : file;

  function kept(words) {
    status.textContent = words;
    sending.className = "key";
    confirming.remove();
    onKept?.();
  }

  function refused({ name }) {
    if (name === "InvalidStateError") return; // the sheet is open already
    status.textContent = "Not sent.";
    if (name === "AbortError") return;
    status.append(sent === asText ? " This browser would not send it." : " Tap again to send it.");
    if (sent === asText) sending.after(saving);
    sent = asText;
  }

  const confirming = key("key go", "I have the file", () => kept("Noted."));
  const sending = key("key go", isPdf ? "Print or share" : "Send the file", () =>
    share(sent).then(() => {
      if (sent !== file) onPhone.put(AS_TEXT, true);
      kept("Sent.");
    }, refused),
  );
  const saving = key("key", isPdf ? "Save the PDF" : "Save the file", () => {
    status.textContent = save(file);
    if (onKept) saving.after(confirming);
  });

  // On an iPhone's Home Screen a download may save nothing, and the share sheet has Save to Files.
  const keys = canShare(sent) ? [sending, ...(navigator.standalone ? [] : [saving])] : [saving];
  place.replaceChildren(status, ...keys);
  // A share sheet opens only just after a tap, and a PDF or a large book takes longer than that to make.
  if (canShare(sent) ? !isPdf && navigator.userActivation?.isActive : !isInstalled()) keys[0].click();
}
