// A Home Screen app has no Back button, so a PDF that replaced the page would be a dead end.
// There, the page stays, and a panel hands the PDF to the share sheet or saves it.

const isInstalled = () => navigator.standalone || matchMedia("(display-mode: standalone)").matches;
const isPdf = (url) => url.origin === location.origin && url.pathname.endsWith(".pdf");
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

async function offer(url) {
  if (document.querySelector("dialog.pdf")) return;
  const words = make("p", { textContent: "Making the PDF…", role: "status" });
  const close = make("button", { className: "key", textContent: "Close", onclick: () => panel.close() });
  const panel = make("dialog", { className: "pdf", ariaLabel: "Your PDF", onclose: () => panel.remove() });
  panel.append(words, close);
  document.body.append(panel);
  panel.showModal();
  try {
    const reply = await fetch(url);
    if (!reply.ok) {
      const page = new DOMParser().parseFromString(await reply.text(), "text/html");
      words.textContent = page.querySelector(".why")?.textContent ?? "The PDF could not be made.";
      return;
    }
    const name = /filename="?([\w.-]+)/.exec(reply.headers.get("Content-Disposition"))?.[1] ?? "sheet.pdf";
    const file = new File([await reply.blob()], name, { type: "application/pdf" });
    words.textContent = "Your PDF is ready.";
    words.after(...keysFor(file));
  } catch {
    words.textContent = "The PDF did not arrive. Check the connection, and try again.";
  }
}

function keysFor(file) {
  const href = URL.createObjectURL(file);
  const save = make("a", { className: "key", textContent: "Save the PDF", href, download: file.name, target: "_blank" });
  if (!navigator.canShare?.({ files: [file] })) return [save]; // plain http has no share sheet
  const share = () => navigator.share({ files: [file] }).catch(() => {}); // closing the sheet is no fault
  return [make("button", { className: "key go", textContent: "Print or share", onclick: share }), save];
}

function divert(event, url) {
  if (event.defaultPrevented || !isInstalled() || !isPdf(url)) return;
  event.preventDefault();
  offer(url);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (link) divert(event, new URL(link.href));
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  const url = new URL(submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? "", location.href);
  url.search = new URLSearchParams(new FormData(form));
  divert(event, url);
});
