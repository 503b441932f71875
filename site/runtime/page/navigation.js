// Moves between the site's pages without leaving the document, so that one interpreter serves them all.
import { isEcho, notePress } from "../demo/presses.js";
import { changeAddress, folder, pushAddress, readAddress, spell } from "./address.js";
import { fetchAhead, filesOf } from "./catalogue.js";
import { loadOnce, site } from "./files.js";
import { applyEmbedding } from "./frame.js";
import { applyPresenting, watchPresenting } from "./present.js";

// A page that takes longer than this to arrive leaves a note in the place of the last one.
const PATIENCE = 200;

const NEXT_TASK = "task=next";

const exists = (page) => Object.hasOwn(site.pages, page);

function addressOf(link) {
  if (!link?.href.startsWith(folder) || link.target || link.matches("[download], [data-action]")) return null;
  const address = readAddress(link.href);
  // Within a page, a link means this page, whichever file it was first opened from.
  if (link.getAttribute("href").startsWith("#")) address.page = readAddress().page;
  return exists(address.page) ? address : null;
}

function closeMenu() {
  document.getElementById("menu").classList.remove("open");
  document.getElementById("menu-button").setAttribute("aria-expanded", "false");
}

// The menu is longer than a laptop's window.
function showPlaceInMenu() {
  const [side, current] = [".masthead", "#menu [aria-current]"].map((selector) => document.querySelector(selector));
  side.scrollTop += Math.max(0, (current?.getBoundingClientRect().bottom ?? 0) + 60 - innerHeight);
}

function showContent({ title, main }, page) {
  document.title = title;
  Object.assign(document.querySelector("main"), { innerHTML: main, inert: false });
  closeMenu();
  for (const link of document.querySelectorAll("#menu a")) {
    if (link.getAttribute("href").split("#")[0] === `${page}.html`) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  showPlaceInMenu();
  document.querySelector("h1").focus({ preventScroll: true });
}

function showPlaceholder(address) {
  if (document.getElementById("on-its-way")) return;
  const loader = document.getElementById("loader");
  const main = `<header class="title" id="on-its-way"><h1 tabindex="-1">This page has not arrived yet</h1>
    <p>Your work is kept in this tab. You can wait, go back, or <a target="_blank">open the page in a new tab</a>.</p></header>
    <section id="stage"></section>`;
  showContent({ title: "Neuron Lab", main }, address.page);
  document.querySelector("#on-its-way a").href = spell(address);
  document.getElementById("stage").append(loader);
}

// Calls `onLeave` and then `onPage` or `onFailure` around a change of page, and `onLink` when only the fragment
// changes. `lastVisit` gives where a page was left. Returns a function that asks again for a page that failed.
export function navigate({ lastVisit, onLeave, onPage, onLink, onCall, onFailure }) {
  let showing = document.documentElement.dataset.page;
  let turn = 0;

  async function go(address, scroll) {
    const thisTurn = ++turn;
    if (!exists(address.page)) address.page = document.documentElement.dataset.page;
    applyEmbedding(address);
    applyPresenting(address);
    if (address.page === showing) onLink(address);
    else {
      showing = null;
      onLeave();
      document.querySelector("main").inert = !document.getElementById("on-its-way");
      const slow = setTimeout(() => thisTurn === turn && showPlaceholder(address), PATIENCE);
      const content = await filesOf(address.page).then((files) => loadOnce(files.content)).catch((error) => error);
      clearTimeout(slow);
      if (thisTurn !== turn) return;
      if (content instanceof Error) {
        showPlaceholder(address);
        return onFailure(content);
      }
      showContent(content, (showing = address.page));
      onPage(address);
    }
    const heading = !site.pages[address.page].isDemo && address.link && document.getElementById(address.link);
    if (heading) heading.scrollIntoView();
    else if (scroll !== undefined) scrollTo(0, scroll);
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    // The demo follows such a link by itself, and rewrites the address. Back must still return from it.
    if (link?.matches("[data-action]:not([data-waiting] *)")) pushAddress(readAddress(), history.state);
    const address = addressOf(link);
    if (!address || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const here = readAddress();
    // Another page would not fit an embed's frame.
    if (here.embed && address.page !== here.page) return void (link.target = "_blank");
    event.preventDefault();
    if (isEcho(event)) return;
    notePress(event);
    if (address.page === here.page) {
      Object.assign(address, { embed: here.embed, hide: here.hide });
      if (!link.closest("#demo")) document.getElementById("stage")?.focus({ preventScroll: true });
    }
    // A link to a page, and not to a state of it, leads back to the user's own.
    const continues = address.link === NEXT_TASK;
    const resumes = (continues || !link.getAttribute("href").includes("#")) && site.pages[address.page].isDemo;
    if (link.hasAttribute("data-change")) onCall("explore", address.link);
    if (continues && address.page === showing) onCall("continue_lesson");
    if (link.hasAttribute("data-change") || (resumes && address.page === showing)) {
      closeMenu();
      return scrollTo(0, 0);
    }
    const { link: left, thread } = resumes ? lastVisit(address.page) : {};
    pushAddress(Object.assign(address, { link: left ?? address.link }), { thread });
    go(address, 0).then(() => continues && left !== null && showing === address.page && onCall("continue_lesson"));
  });
  // A page's files are small enough to fetch on the way to its link.
  document.addEventListener("pointerover", ({ target }) => {
    const address = addressOf(target.closest("nav a[href], .cards a"));
    if (address) fetchAhead(address.page);
  });
  watchPresenting({
    open(address) {
      pushAddress(address);
      go(address, 0);
    },
    show(how) {
      changeAddress({ ...readAddress(), ...how });
      applyPresenting(readAddress());
    },
  });
  // A set of homework leads from demo to demo, in an embed too.
  addEventListener("neuronlab-go", ({ detail }) => {
    const { page, link } = readAddress(new URL(detail, folder));
    const address = { ...readAddress(), page, link };
    pushAddress(address, { isLed: true });
    go(address, 0);
  });
  addEventListener("popstate", () => go(readAddress(), history.state?.scroll));

  showPlaceInMenu();
  const address = readAddress();
  if (!exists(address.page) || address.page === showing) {
    applyEmbedding(address);
    applyPresenting({ ...address, page: showing });
    onPage({ ...address, page: showing });
  } else {
    // The page's own file gets a new entry in the history, which knows no more of the work than its link says.
    const { link, unanswered } = lastVisit(address.page);
    if (location.protocol === "file:" && !unanswered.length && (link ?? address.link) === address.link) reload();
    else go(address);
  }
  return () => showing === null && go(readAddress());
}

export function reload() {
  const target = new URL(spell(readAddress()), folder);
  if (target.pathname === location.pathname) location.reload();
  else location.replace(target);
}
