// Asks the service worker to keep a copy of the site. It fetches nothing until it is asked.
import { folder } from "./address.js";
import { deployment } from "./catalogue.js";
import { downloadsEnded } from "./files.js";

export async function keepOfflineCopy() {
  try {
    const { serviceWorker } = navigator;
    const message = { deployment: await deployment(), savesData: Boolean(navigator.connection?.saveData) };
    await downloadsEnded();
    await serviceWorker.register(`${folder}service-worker.js`, { updateViaCache: "none" });
    const registration = await serviceWorker.ready;
    const ask = () => registration.active.postMessage(message);
    serviceWorker.addEventListener("controllerchange", ask);
    ask();
  } catch {
    // Frames and folders may refuse one. The site works all the same.
  }
}
