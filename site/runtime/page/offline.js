// The copy of the site that a browser keeps, and whether a newer one has been deployed.
import { folder } from "./address.js";

export async function keepOfflineCopy() {
  // The worker keeps older copies until it hears that no page needs them.
  const sayVersion = () => navigator.serviceWorker.controller?.postMessage(document.documentElement.dataset.version);
  try {
    navigator.serviceWorker.addEventListener("controllerchange", sayVersion);
    sayVersion();
    await navigator.serviceWorker.register(`${folder}service-worker.js`, { updateViaCache: "none" });
  } catch {
    // Frames and folders may refuse one. The site works all the same.
  }
}

// True only if the server answers in time, with another version of this page.
export async function isOutdated() {
  if (location.protocol === "file:" || origin === "null") return false;
  const { page, version } = document.documentElement.dataset;
  try {
    const response = await fetch(`${folder}${page}.html`, { cache: "no-cache", signal: AbortSignal.timeout(3000) });
    const deployed = (await response.text()).match(/data-version="(\w+)"/);
    return deployed !== null && deployed[1] !== version;
  } catch {
    return false;
  }
}

// A server may let the browser reuse a page for minutes without asking. Our service worker always asks.
const [visit] = performance.getEntriesByType("navigation");
if (visit?.type === "navigate" && visit.transferSize === 0 && !visit.workerStart) {
  isOutdated().then((outdated) => outdated && location.reload());
}
