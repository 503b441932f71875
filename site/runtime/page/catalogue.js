// The files of the other pages. A page's HTML names only its own, so that it stays the same when another is edited.
// publish/catalogue.py writes the catalogue.
import { FileProblem, loadOnce, loadUnhashed, site } from "./files.js";

const FILE = "catalogue.js";
const ANSWER_WITHIN = 3000;
const { page: ownPage, version } = document.documentElement.dataset;

// If so, all that this document has loaded is part of that deployment, and may run beside the rest of it.
const listsThisPage = ({ pages }) => pages[ownPage]?.version === version;

// A document keeps to one catalogue, so that two deployments never meet in one interpreter.
let adopted = null;
let arriving = null;

// It is fetched once. A failure is not remembered.
async function catalogue() {
  if (adopted) return adopted;
  const found = site.catalogue ?? (await (arriving ??= loadUnhashed(FILE).finally(() => (arriving = null))));
  if (!listsThisPage(found)) throw new FileProblem(FILE);
  for (const { hashes } of Object.values(found.pages)) Object.assign(site.hashes, hashes);
  return (adopted = found);
}

export const deployment = async () => (await catalogue()).deployment;

// The addresses of a page's `content`, and of its `app`, `data`, `readers` and `companion` if it has them.
export const filesOf = async (page) => (page === ownPage ? site.files : (await catalogue()).pages[page].files);

export async function fetchAhead(page) {
  try {
    const { content, app, data } = await filesOf(page);
    await Promise.all([content, app, data].filter(Boolean).map(loadOnce));
  } catch {
    // Going there will say so.
  }
}

// True only if the server answers in time, with another deployment than this document's.
export async function isOutdated() {
  if (location.protocol === "file:") return false;
  const late = new Promise((resolve) => setTimeout(resolve, ANSWER_WITHIN));
  const latest = await Promise.race([(arriving ?? loadUnhashed(FILE)).catch(() => null), late]);
  return Boolean(latest) && !(adopted ? latest.deployment === adopted.deployment : listsThisPage(latest));
}

// At once, while the server still has the deployment that this page came from.
catalogue().catch(() => {});

// A server may let the browser reuse a page for minutes without asking. Our service worker always asks.
const [visit] = performance.getEntriesByType("navigation");
if (visit?.type === "navigate" && visit.transferSize === 0 && !visit.workerStart && arriving && location.protocol !== "file:") {
  arriving.then((latest) => listsThisPage(latest) || location.reload(), () => {});
}
