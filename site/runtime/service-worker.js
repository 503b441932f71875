// Keeps one whole deployment for visits with no network. The build supplies VERSION and FILES.
// A page names its files by their contents, so old and new never mix.

const PREFIX = `neuronlab ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const SLOW_NETWORK = 1500;
const isAsset = (url) => url.startsWith(`${registration.scope}assets/`);

async function keep(cache, file) {
  const url = new URL(file, registration.scope).href;
  const kept = isAsset(url) && (await caches.match(url));
  const response = kept || (await fetch(url, { cache: isAsset(url) ? "default" : "no-cache" }));
  const current = response.ok && (isAsset(url) || (await response.clone().text()).includes(VERSION));
  if (!current) throw new Error(`${file} is not from this deployment`);
  await cache.put(url, response);
}

async function install() {
  const cache = await caches.open(CACHE);
  for (const file of FILES) await keep(cache, file);
  await skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const url = new URL(request.url);
  const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(file, { cacheName: CACHE }).catch(() => null);
  if (!kept) return fetch(request);
  if (isAsset(file)) return kept;
  // The network's page is preferred, since it may be a new deployment.
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : kept), () => kept);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, SLOW_NETWORK, kept))]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" || isAsset(event.request.url)) event.respondWith(respond(event.request));
});
