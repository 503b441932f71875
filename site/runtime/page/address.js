// The page's address: which page it is, the demo's link, and how it is embedded.

const pageOf = ({ pathname }) => pathname.split("/").at(-1).replace(/\.html$/, "") || "index";
// On disk or in a sandboxed frame, a page may not change its path. There the fragment says which page is showing.
const FIXED_FILE = location.protocol === "file:" || origin === "null" ? pageOf(location) : null;
const RESERVED = /^(page|embed|hide)=/;

export const folder = new URL(".", location.href).href;

export function readAddress(href = location.href) {
  const url = new URL(href);
  const pairs = url.hash.slice(1).split("&").filter(Boolean);
  const frame = pairs.filter((pair) => RESERVED.test(pair));
  const settings = new URLSearchParams(frame.join("&"));
  return {
    page: settings.get("page") ?? pageOf(url),
    link: pairs.filter((pair) => !RESERVED.test(pair)).join("&"),
    embed: settings.get("embed") === "1",
    hide: (settings.get("hide") ?? "").split(",").filter(Boolean),
  };
}

export function spell({ page, link, embed, hide }, file = page) {
  const pairs = [file !== page && `page=${page}`, link, embed && "embed=1", hide.length && `hide=${hide.join(",")}`];
  const fragment = pairs.filter(Boolean).join("&");
  return `${file}.html${fragment ? "#" : ""}${fragment}`;
}

function inThisDocument(address) {
  const url = new URL(spell(address, FIXED_FILE ?? address.page), folder);
  return pageOf(url) === pageOf(location) ? location.href.split("#")[0] + url.hash : url.href;
}

// Safari throws after 100 changes of address in 30 seconds, and a dragged slider makes 60 a second.
let allowance = 30;
let postponed = null;
setInterval(() => {
  allowance = Math.min(30, allowance + 1);
  if (postponed !== null) keepLink(postponed);
}, 500);

export function keepLink(link, urgent = false) {
  postponed = null;
  const address = readAddress();
  if (link === address.link) return;
  if (allowance <= 0 && !urgent) return void (postponed = link);
  allowance--;
  history.replaceState(history.state, "", inThisDocument({ ...address, link }));
}

// `leaving` is the link that Back should return to.
export function pushAddress(address, leaving) {
  if (leaving !== undefined) keepLink(leaving, true);
  history.replaceState({ scroll: scrollY }, "");
  history.pushState(null, "", inThisDocument(address));
}

addEventListener("popstate", () => (postponed = null));
