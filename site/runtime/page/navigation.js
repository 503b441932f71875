// Moves between the site's pages without leaving the document, so that one interpreter serves them all.
import { folder, pushAddress, readAddress, spell } from "./address.js";
import { loadOnce, site } from "./files.js";
import { applyEmbedding } from "./frame.js";

const exists = (page) => Object.hasOwn(site.pages, page);

function addressOf(link) {
  if (!link?.href.startsWith(folder) || link.target || link.hasAttribute("download")) return null;
  const address = readAddress(link.href);
  // Within a page, a link means this page, whichever file it was first opened from.
  if (link.getAttribute("href").startsWith("#")) address.page = readAddress().page;
  return exists(address.page) ? address : null;
}

function showContent({ title, main }, page) {
  document.title = title;
  document.querySelector("main").innerHTML = main;
  document.getElementById("menu").classList.remove("open");
  document.getElementById("menu-button").setAttribute("aria-expanded", "false");
  for (const link of document.querySelectorAll("#menu a")) {
    if (link.getAttribute("href") === `${page}.html`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  document.querySelector("h1").focus({ preventScroll: true });
}

// Calls `onLeave` and then `onPage` around a change of page, and `onLink` when only the fragment changes.
export function navigate({ currentLink, onLeave, onPage, onLink }) {
  let showing = document.documentElement.dataset.page;
  let turn = 0;

  async function go(address, scroll) {
    const thisTurn = ++turn;
    if (!exists(address.page)) address.page = document.documentElement.dataset.page;
    applyEmbedding(address);
    if (address.page === showing) onLink(address);
    else {
      showing = null;
      onLeave(address);
      // After a new deployment the old file is gone, and the page's own address has the new one.
      const content = await loadOnce(site.pages[address.page].content).catch(() => null);
      if (thisTurn !== turn) return;
      if (!content) return reload(address);
      showContent(content, (showing = address.page));
      onPage(address);
    }
    const heading = !site.pages[address.page].app && address.link && document.getElementById(address.link);
    if (heading) heading.scrollIntoView();
    else if (scroll !== undefined) scrollTo(0, scroll);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    const address = addressOf(link);
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const here = readAddress();
    // Another page would not fit an embed's frame.
    if (here.embed && address.page !== here.page) return void (link.target = "_blank");
    event.preventDefault();
    if (address.page === here.page) {
      Object.assign(address, { embed: here.embed, hide: here.hide });
      if (!link.closest("#demo")) document.getElementById("stage")?.focus({ preventScroll: true });
    }
    pushAddress(address, currentLink());
    go(address, 0);
  });
  // A page's files are small enough to fetch on the way to its link.
  document.addEventListener("pointerover", ({ target }) => {
    const files = site.pages[addressOf(target.closest("nav a[href], .cards a"))?.page] ?? {};
    for (const url of Object.values(files)) loadOnce(url).catch(() => {});
  });
  addEventListener("popstate", () => go(readAddress(), history.state?.scroll));

  const address = readAddress();
  if (exists(address.page) && address.page !== showing) return location.replace(spell(address));
  applyEmbedding(address);
  onPage({ ...address, page: showing });
}

export function reload(address) {
  const target = new URL(spell(address), folder);
  if (target.pathname !== location.pathname) return location.replace(target);
  history.replaceState(null, "", target);
  location.reload();
}
