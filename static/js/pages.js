// Small comforts on ordinary pages. Every one of them has a plain form behind it.

const all = (selector) => document.querySelectorAll(selector);

for (const time of all("time[datetime]")) {
  const style = { dateStyle: "medium", timeStyle: "day" in time.dataset ? undefined : "short" };
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, style);
}

for (const input of all("input[name=when]")) {
  const noteZone = () => {
    if (input.value) input.form.elements.offset.value = -Math.round(new Date(input.value).getTimezoneOffset());
  };
  if (input.dataset.moment) {
    const moment = new Date(input.dataset.moment);
    input.value = new Date(moment - moment.getTimezoneOffset() * 60000).toISOString().slice(0, 16);
    noteZone();
  }
  input.addEventListener("input", noteZone);
}

for (const button of all("[data-copy]")) {
  button.addEventListener("click", async () => {
    const source = document.getElementById(button.dataset.copy);
    source.select();
    // Plain http has no clipboard API.
    const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
    button.textContent = copied || document.execCommand("copy") ? "Copied" : "Now copy the selected text";
  });
}

document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-step], [data-select]")) target.select();
});

document.addEventListener("input", ({ target }) => {
  if (target.matches("[data-step]") && target.value) {
    const boxes = [...all("[data-step]")].filter((box) => box.offsetParent);
    boxes[boxes.indexOf(target) + 1]?.focus();
  }
  if (/^player\d$/.test(target.name)) {
    for (const name of all(`[data-name=${target.name}]`)) name.textContent = target.value || target.placeholder;
  }
});

// Waiting taps are sent by their own match's page, so a list says which match to open.
for (const link of all("a[data-match]")) {
  try {
    if (!localStorage.getItem(`outbox:${link.dataset.match}`)) continue;
    link.href = `/m/${link.dataset.match}`;
    link.append(Object.assign(document.createElement("mark"), { textContent: "Taps are waiting on this phone" }));
  } catch {
    break; // storage is off
  }
}
