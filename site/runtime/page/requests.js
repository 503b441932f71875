// What Python can ask of the page. The other side is ui/browser.py.
import { fromBase64 } from "../base64.js";
import { store } from "./storage.js";

export function download(filename, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: filename });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const requests = {
  store,
  download: (filename, base64) => download(filename, new Blob([fromBase64(base64)])),
  focus: (selector) => document.querySelector(`#demo ${selector}`)?.focus(),
};
