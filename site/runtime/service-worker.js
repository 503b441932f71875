// Keeps one whole deployment for visits with no network. The build supplies VERSION, the names of the PAGES, and FILES
// with their hashes. A page names its files by their contents, so old and new never mix.

const PREFIX = `neuronlab ${registration.scope} `;
const CACHE = PREFIX + VERSION;
// It shows whichever page the address names. It is kept last, so a copy that has it is whole.
const STAND_IN = `${registration.scope}stand-in.html`;
const SLOW_NETWORK = 1500;
const OLDER_COPIES = 2;
const isAsset = (url) => url.startsWith(`${registration.scope}assets/`);
// The editor and the students' Python are large, and are kept only for those who have used them.
const isPageText = (url) => PAGES.some((name) => url.startsWith(`${registration.scope}assets/${name}.`));
const isOptional = (url) => url.startsWith(`${registration.scope}assets/students-`) && !isPageText(url);

async function isRight(url, response) {
  if (!response?.ok) return false;
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return FILES[url.slice(registration.scope.length)] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

const match = async (url) => (await caches.match(url, { cacheName: CACHE })) ?? caches.match(url);

// What pages are waiting for. The copy gives way to it.
const downloads = new Set();

async function keep(cache, url, mayFetch) {
  while (downloads.size) await Promise.allSettled(downloads);
  // However old the browser's own copy is, the hash tells whether it will do.
  const sources = [() => match(url), () => fetch(url, { cache: "only-if-cached", mode: "same-origin" })];
  if (mayFetch) sources.push(() => fetch(url, { cache: "reload", priority: "low" }));
  for (const source of sources) {
    const response = await source().catch(() => null);
    if (await isRight(url, response)) return cache.put(url, response);
  }
  if (mayFetch) throw new Error(`${url} is missing, damaged, or not from this deployment`);
}

// Goes on from wherever it was interrupted. To save data, it keeps only what the browser already has.
async function makeCopy(savesData) {
  const cache = await caches.open(CACHE);
  // Only an asset is named by its contents. The example notebook, say, may change while VERSION does not.
  const held = new Set((await cache.keys()).map(({ url }) => url).filter(isAsset));
  const wanted = Object.keys(FILES).map((file) => registration.scope + file);
  for (const url of wanted.filter((one) => !held.has(one) && !(savesData && one === STAND_IN))) {
    await keep(cache, url, !savesData && !isOptional(url));
  }
}

// An open tab may still need the files of an older deployment, which the server no longer has.
// And while data is saved, an older copy may be the only whole one.
async function forgetOlder(deploymentOfPage) {
  const isAlone = deploymentOfPage === VERSION && (await clients.matchAll()).length <= 1;
  const needsNone = isAlone && (await caches.match(STAND_IN, { cacheName: CACHE }));
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.toReversed().slice(needsNone ? 0 : OLDER_COPIES).map((name) => caches.delete(name)));
}

// A page asks once it is live, so the copy never competes with its start. Many may ask at once, and take turns.
let turn = Promise.resolve();
function answer({ deployment, savesData }) {
  const done = turn.then(async () => {
    await makeCopy(savesData);
    await clients.claim();
    await forgetOlder(deployment);
  });
  turn = done.catch(() => {});
  return done;
}

async function download(request) {
  const response = await fetch(request);
  if (await isRight(request.url, response)) {
    await caches.open(CACHE).then((cache) => cache.put(request.url, response.clone())).catch(() => {}); // The disk may be full.
  }
  return response;
}

async function asset(request) {
  // A page asks for a reload when its copy has failed its hash.
  const kept = request.cache !== "reload" && (await match(request.url).catch(() => null));
  if (kept) return kept;
  const arrival = download(request);
  downloads.add(arrival);
  return arrival.finally(() => downloads.delete(arrival));
}

// A server's error, a network's block page and half a page are all worse than the copy that we have.
async function isUsable(response) {
  if (response.status === 404 || response.type === "opaqueredirect") return true;
  return /data-version=.*<\/html>/s.test(await response.clone().text());
}

async function keptPage({ origin, pathname }) {
  const url = origin + pathname.replace(/\/$/, "/index.html");
  const isPage = PAGES.some((name) => url === `${registration.scope}${name}.html`);
  // Until the first copy of this kind is whole, there may be one from version 0.1, which kept each page.
  const kept = (isPage && (await match(STAND_IN))) || (await match(url));
  // A browser refuses a page that says it was redirected, and some servers redirect to drop the ".html".
  return kept && new Response(kept.body, kept);
}

// The network's page is preferred, since it may be a new deployment.
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await keptPage(new URL(request.url)).catch(() => null);
  if (!kept) return fresh;
  const best = fresh.then(async (response) => ((await isUsable(response)) ? response : kept));
  return Promise.race([best.catch(() => kept), new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK, kept))]);
}

addEventListener("install", () => skipWaiting());
addEventListener("message", (event) => event.waitUntil(answer(event.data)));
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(page(event.request));
  else if (isAsset(event.request.url)) event.respondWith(asset(event.request));
});
