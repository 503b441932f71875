// Asks the service worker to keep the site for visits with no network. Frames and folders may refuse one.
import { folder } from "./address.js";

export async function keepOfflineCopy() {
  try {
    await navigator.serviceWorker.register(`${folder}service-worker.js`, { updateViaCache: "none" });
  } catch {
    // The site works all the same, from the network or the folder.
  }
}

// A damaged copy must not be served again. With no network it is still the best that we have.
export async function forgetOfflineCopy() {
  try {
    const registration = await navigator.serviceWorker.getRegistration(folder);
    if (registration?.scope !== folder) return;
    await fetch(`${folder}service-worker.js`, { cache: "no-store" });
    await registration.unregister();
    const names = (await caches.keys()).filter((name) => name.startsWith(`neuronlab ${folder} `));
    await Promise.all(names.map((name) => caches.delete(name)));
  } catch {
    // There is no copy, or no network to replace it from.
  }
}
