// Loads the site's files. A page opened from a folder cannot fetch, so each file is a classic script.
import { showStall } from "./loader.js";

export const site = JSON.parse(document.getElementById("site").textContent);
// On disk and in a sandbox, the browser will not check a hash for us. templates/start.html has found out which.
const BROWSER_CHECKS = Boolean(document.currentScript.integrity);

export class FileProblem extends Error {
  constructor(url) {
    super(`A file of this site is missing or damaged: ${url}.`);
  }
}

// Each file is one call of this function. It hands over another, which gives the file's content.
window.neuronlabFile = (body) => (document.currentScript.body = body);

async function matchesHash(url, body) {
  if (BROWSER_CHECKS || !crypto.subtle) return true;
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(`neuronlabFile((${body}))`));
  return site.hashes[url] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

// Files that have failed or stalled. Under a new address, no cache and no earlier request can answer for them.
const doubted = new Set();

async function run(attributes) {
  const script = Object.assign(document.createElement("script"), attributes);
  // It stays in the page until it has run: WebKit may collect a detached script, and its events with it.
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  return script.body;
}

const afresh = (url) => `${url}?again=${Date.now()}`;

async function request(url) {
  const body = await run({ src: doubted.has(url) ? afresh(url) : url, integrity: BROWSER_CHECKS ? site.hashes[url] : "" });
  if (!body || !site.hashes[url] || !(await matchesHash(url, body))) throw new FileProblem(url);
  return body;
}

// The bad copy may be a cache's. "reload" replaces it, in the browser and in the service worker.
async function requestOrRenew(url) {
  try {
    return await request(url);
  } catch {
    if (location.protocol !== "file:") await fetch(url, { cache: "reload", mode: "no-cors" }).catch(() => {});
    return request(url);
  }
}

// For each file on its way, a function that asks for it again.
const awaited = new Set();
let quietSeconds = 0;

function endQuiet() {
  if (quietSeconds >= site.patience) showStall(null);
  quietSeconds = 0;
}

// A stall is reported, but no download is given up. Counting ticks, not time, forgives a laptop that slept.
setInterval(() => {
  if (!awaited.size || ++quietSeconds < site.patience) return;
  showStall(() => {
    endQuiet();
    for (const askAgain of awaited) askAgain();
  });
}, 1000);

// A script added sooner would hold up the load event of this page, and of any page that embeds it.
const pageLoaded = new Promise((resolve) => addEventListener("load", resolve));

async function load(url, requestBody) {
  let askAgain;
  try {
    const body = await new Promise((resolve, reject) => {
      const ask = () => requestBody(url).then(resolve, reject);
      askAgain = () => {
        doubted.add(url);
        ask();
      };
      awaited.add(askAgain);
      pageLoaded.then(ask);
    });
    doubted.delete(url);
    return body.call(window);
  } catch (problem) {
    doubted.add(url);
    throw problem;
  } finally {
    awaited.delete(askAgain);
    endQuiet();
  }
}

export const loadFile = (url) => load(url, requestOrRenew);

// For a file of data whose name never changes. No cache may answer for it. As it has no hash, it is read and not run.
export const loadUnhashed = (url) =>
  load(url, async () => {
    try {
      const data = JSON.parse(String(await run({ src: afresh(url) })).match(/^function\(\)\{return (.*)\}$/s)[1]);
      return () => data;
    } catch {
      throw new FileProblem(url);
    }
  });

export async function downloadsEnded() {
  while (awaited.size) await new Promise((resolve) => setTimeout(resolve, 500));
}

const kept = new Map();

// For the small files that are wanted again. A failure is not remembered.
export function loadOnce(url) {
  if (!kept.has(url)) {
    kept.set(url, loadFile(url));
    kept.get(url).catch(() => kept.delete(url));
  }
  return kept.get(url);
}
