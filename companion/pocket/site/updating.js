// A new edition takes over only once the old one falls quiet, so this page asks the old one for nothing more.

const { serviceWorker } = navigator;
serviceWorker.addEventListener("controllerchange", () => location.reload());

const { waiting } = await serviceWorker.ready;
// Chrome gives up its first try if a request gets in the way, and would then wait for five minutes.
if (waiting) setTimeout(() => waiting.postMessage("take over"), 500);
else location.reload();
