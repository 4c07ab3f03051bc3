// Pass the app on as a link, and take a match over from another phone.

async function sendLink(key) {
  const { link: url } = key.dataset;
  if (navigator.share) return navigator.share({ title: "Cricket Companion", url });
  await navigator.clipboard.writeText(url);
  key.textContent = "The link is copied";
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.link) sendLink(target).catch(() => {}); // the player may close the sheet
});
document.addEventListener("change", ({ target }) => {
  if (target.id === "take-over" && target.value) target.form.requestSubmit();
});
