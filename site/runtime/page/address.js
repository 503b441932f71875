// The page's address: which page it is, the demo's link, and how it is embedded.

const pageOf = ({ pathname }) => pathname.split("/").at(-1).replace(/\.html$/, "") || "index";
// On disk or in a sandboxed frame, a page may not change its path. There the fragment says which page is showing.
const FIXED_FILE = location.protocol === "file:" || origin === "null" ? pageOf(location) : null;
// Any other value of embed or present is left in the link, for Python to name.
const RESERVED = /^((page|hide|slides?)=|(embed|present)=(1|0|true|false)(\W|%3E)*$)/i;

export const folder = new URL(".", location.href).href;

const withoutAdditions = (text) =>
  text.replace(/&(amp(;|%3B))+/gi, "&").replace(/\?[\w-]+=.*|&(utm_\w+|fbclid|gclid)=[^&]*/g, "");

// Undoes what mail programs and trackers do to a link. Python mends a full stop after a value, since only it can tell.
function asWritten(fragment) {
  let text = withoutAdditions(fragment);
  const isWhollyEncoded = !text.includes("=") && /%3D/i.test(text);
  if (isWhollyEncoded) text = withoutAdditions(new URLSearchParams(`text=${text}`).get("text"));
  return /[([]/.test(text) ? text : text.replace(/\.?[)\]][.,;:!?)\]]*$/, "");
}

export function readAddress(href = location.href) {
  const url = new URL(href);
  const pairs = asWritten(url.hash.slice(1)).split("&").filter(Boolean);
  const frame = pairs.filter((pair) => RESERVED.test(pair));
  const settings = new URLSearchParams(frame.join("&").toLowerCase());
  const words = (name) => settings.get(name)?.match(/[\w-]+/g) ?? [];
  return {
    page: words("page")[0] ?? pageOf(url),
    link: pairs.filter((pair) => !RESERVED.test(pair)).join("&"),
    embed: ["1", "true"].includes(words("embed")[0]),
    hide: words("hide"),
    present: ["1", "true"].includes(words("present")[0]),
    // Still encoded, as it is in the address.
    slides: frame.find((pair) => pair.startsWith("slides="))?.slice("slides=".length) ?? "",
    slide: Number(words("slide")[0] ?? 1),
  };
}

export function spell({ page, link, embed, hide, present, slides, slide }, file = page) {
  const pairs = [file !== page && `page=${page}`, link, embed && "embed=1", hide.length && `hide=${hide.join(",")}`];
  pairs.push(present && "present=1", slides && `slides=${slides}&slide=${slide}`);
  const fragment = pairs.filter(Boolean).join("&");
  return `${file}.html${fragment ? "#" : ""}${fragment}`;
}

function inThisDocument(address) {
  const url = new URL(spell(address, FIXED_FILE ?? address.page), folder);
  return pageOf(url) === pageOf(location) ? location.href.split("#")[0] + url.hash : url.href;
}

// Adds to what this entry of the tab's history remembers.
export function remember(facts, url) {
  try {
    history.replaceState({ ...history.state, ...facts }, "", url);
  } catch {
    // Too many changes. The next one makes up for it.
  }
}

// Safari throws after 100 changes of address in 30 seconds, and a dragged slider makes 60 a second.
let allowance = 30;
let postponed = null;
setInterval(() => {
  allowance = Math.min(30, allowance + 1);
  if (postponed) keepLink(postponed);
}, 500);

// If the address changes while a reload is under way, Chrome comes back to the old one and forgets the entry's state.
let isLeaving = false;
addEventListener("beforeunload", () => (isLeaving = true));
for (const type of ["keydown", "pointerdown", "pageshow"]) addEventListener(type, () => (isLeaving = false), true);

export function keepLink(session, urgent = false) {
  postponed = null;
  const address = readAddress();
  if (session.link === address.link) return;
  if (isLeaving || (allowance <= 0 && !urgent)) return void (postponed = session);
  allowance = Math.max(0, allowance - 1);
  changeAddress({ ...address, link: session.link });
}

export const changeAddress = (address) => remember({}, inThisDocument(address));

export function pushAddress(address, facts) {
  if (postponed) keepLink(postponed, true);
  remember({ scroll: scrollY });
  history.pushState(facts, "", inThisDocument(address));
}

addEventListener("popstate", () => (postponed = null));
