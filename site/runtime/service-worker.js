// Keeps one whole deployment for visits with no network. The build supplies VERSION, and FILES with their hashes.
// A page names its files by their contents, so old and new never mix.

const PREFIX = `neuronlab ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const SLOW_NETWORK = 1500;
const isAsset = (url) => url.startsWith(`${registration.scope}assets/`);
// The editor and the students' Python are large, and are kept only for those who have used them.
const isOptional = (url) => url.startsWith(`${registration.scope}assets/students-`);

async function isRight(url, response) {
  if (!response?.ok) return false;
  const hash = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return FILES[url.slice(registration.scope.length)] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

async function keep(cache, url) {
  let response = await caches.match(url);
  if (isOptional(url)) {
    response ??= await fetch(url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
    if (!(await isRight(url, response))) return;
  }
  if (!(await isRight(url, response))) response = await fetch(url);
  if (!(await isRight(url, response))) response = await fetch(url, { cache: "reload" });
  if (!(await isRight(url, response))) throw new Error(`${url} is damaged, or not from this deployment`);
  await cache.put(url, response);
}

async function install() {
  const cache = await caches.open(CACHE);
  for (const file of Object.keys(FILES)) await keep(cache, registration.scope + file);
  await skipWaiting();
}

// An open tab may still need the files of an older deployment, which the server no longer has.
async function forgetOlder(versionOfPage) {
  if (versionOfPage !== VERSION || (await clients.matchAll()).length > 1) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

// A page asks for a reload when its copy has failed its hash.
async function renew(request) {
  const response = await fetch(request);
  if (await isRight(request.url, response)) await (await caches.open(CACHE)).put(request.url, response.clone());
  return response;
}

async function asset(request) {
  if (request.cache === "reload") return renew(request);
  const kept = caches.match(request.url, { cacheName: CACHE }).then((own) => own ?? caches.match(request.url));
  return (await kept.catch(() => null)) ?? (isOptional(request.url) ? renew(request) : fetch(request));
}

// A server's error, a network's block page and half a page are all worse than the copy that we have.
async function isUsable(response) {
  if (response.status === 404 || response.type === "opaqueredirect") return true;
  return /data-version=.*<\/html>/s.test(await response.clone().text());
}

// The network's page is preferred, since it may be a new deployment.
async function page(request) {
  const { origin, pathname } = new URL(request.url);
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match(origin + pathname.replace(/\/$/, "/index.html"), { cacheName: CACHE }).catch(() => null);
  if (!kept) return fresh;
  const best = fresh.then(async (response) => ((await isUsable(response)) ? response : kept));
  return Promise.race([best.catch(() => kept), new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK, kept))]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(forgetOlder(event.data)));
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.respondWith(page(event.request));
  else if (isAsset(event.request.url)) event.respondWith(asset(event.request));
});
