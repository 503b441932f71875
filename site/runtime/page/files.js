// Loads the site's files. A page opened from a folder cannot fetch, so each file is a classic script.

export const site = JSON.parse(document.getElementById("site").textContent);

export class FileProblem extends Error {
  constructor(url) {
    super(`A file of this site is missing or damaged: ${url}.`);
  }
}

// Each data file is one call of this function.
window.neuronlabFile = (content) => (document.currentScript.content = content);

// A script added sooner would hold up the load event of this page, and of any page that embeds it.
const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));

export async function runScript(url) {
  await pageLoaded;
  const script = document.createElement("script");
  // It stays in the page until it has run: WebKit may collect a detached script, and its events with it.
  return new Promise((resolve, reject) => {
    script.addEventListener("load", () => resolve(script.content));
    script.addEventListener("error", () => reject(new FileProblem(url)));
    script.src = url;
    document.head.append(script);
  }).finally(() => script.remove());
}

export async function loadFile(url) {
  const content = await runScript(url);
  if (content === undefined) throw new FileProblem(url);
  return content;
}

const kept = new Map();

// For the small files that are wanted again. A failure is not remembered.
export function loadOnce(url, load = loadFile) {
  if (!kept.has(url)) {
    kept.set(url, load(url));
    kept.get(url).catch(() => kept.delete(url));
  }
  return kept.get(url);
}
