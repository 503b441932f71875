// What Python can ask of the page. The other side is ui/browser.py.
import { store } from "./storage.js";

export function download(filename, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: filename });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const requests = {
  store,
  download: (filename, base64) => download(filename, new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))])),
  focus: (selector) => document.querySelector(`#demo ${selector}`)?.focus(),
};
