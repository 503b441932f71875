// Presenting: the demo alone, as large as the screen allows, and a sequence of slides to step through.
// A sequence is spelt by ui/slides.py.
import { folder, readAddress } from "./address.js";
import { fetchAhead } from "./catalogue.js";
import { site } from "./files.js";

// On a screen of 1920 × 1080: the root's font sizes to try, and the smallest text.
const LARGEST = 32;
const AMPLE = 26;
const SMALLEST = 17;
const LEAST = 22;
// A narrower demo has lower plots.
const WIDTHS = [100, 92, 84, 76, 68, 60];

const html = document.documentElement;
const part = (name) => document.querySelector(`#presenting [data-part=${name}]`);

function slidesOf({ slides }) {
  const lines = new URLSearchParams(`lines=${slides}`).get("lines").split("\n");
  return lines.flatMap((line) => {
    const [, mark, target, caption] = line.match(/^(\??)([a-z]+\.html(?:#\S*)?) ?(.*)$/) ?? [];
    const { page, link } = readAddress(new URL(target ?? ".", folder));
    return target && Object.hasOwn(site.pages, page) ? [{ page, link, caption, startsHidden: Boolean(mark) }] : [];
  });
}

function overflows() {
  const main = document.querySelector("main");
  return main.scrollHeight > main.clientHeight + 1 || main.scrollWidth > main.clientWidth + 1;
}

function setSize(font, width, least) {
  html.style.fontSize = font;
  html.style.setProperty("--stage-width", width);
  html.style.setProperty("--least", least);
}

// The largest type at which a demo of this width fits, or 0.
function largestFont(width, scale) {
  let [fits, fails] = [SMALLEST - 1, LARGEST + 1];
  while (fails - fits > 1) {
    const font = Math.floor((fits + fails) / 2);
    setSize(`${font * scale}px`, `${width}%`, `${LEAST * scale}px`);
    if (overflows()) fails = font;
    else fits = font;
  }
  return fits < SMALLEST ? 0 : fits;
}

// Takes the widest demo that leaves room for ample type, or else the largest type. A phone just scrolls.
function fit() {
  const scale = Math.min(innerWidth / 1920, innerHeight / 1080);
  let best = { font: 0 };
  for (const width of html.hasAttribute("data-present") && scale > 0.45 ? WIDTHS : []) {
    const font = largestFont(width, scale);
    if (font > best.font) best = { font, width };
    if (font >= AMPLE) break;
  }
  if (best.font) setSize(`${best.font * scale}px`, `${best.width}%`, `${LEAST * scale}px`);
  else setSize("", "", "");
  dispatchEvent(new Event("neuronlab-resized"));
}

export const fitAfresh = () => html.hasAttribute("data-present") && fit();

// Once fitted, the demo holds still unless it outgrows the screen.
const growing = new ResizeObserver(() => html.hasAttribute("data-present") && overflows() && requestAnimationFrame(fit));
export function keepFitted(stage) {
  growing.disconnect();
  growing.observe(stage);
  fitAfresh();
}

function hideResult(isHidden) {
  html.toggleAttribute("data-result-hidden", isHidden);
  part("hide").textContent = isHidden ? "Show the result" : "Hide the result";
}

export function applyPresenting(address) {
  const isPresenting = Boolean(address.present && site.pages[address.page].isDemo);
  const slides = isPresenting ? slidesOf(address) : [];
  const slide = slides[address.slide - 1];
  part("caption").textContent = slide?.caption ?? "";
  part("count").textContent = slide ? `${address.slide} / ${slides.length}` : "";
  for (const name of ["previous", "next"]) part(name).hidden = !slide;
  hideResult(Boolean(slide?.startsHidden));
  // The next slide should not wait for its page.
  if (slides[address.slide]) fetchAhead(slides[address.slide].page);
  if (!isPresenting && !html.hasAttribute("data-present")) return;
  html.toggleAttribute("data-present", isPresenting);
  if (!isPresenting && document.fullscreenElement) document.exitFullscreen();
  fit();
}

// `open` goes to an address. `show` changes how the present one is shown, and leaves its demo as it is.
export function watchPresenting({ open, show }) {
  const isHidden = () => html.hasAttribute("data-result-hidden");
  const fillScreen = () => html.requestFullscreen?.().catch(() => {});
  function step(by) {
    const here = readAddress();
    const slide = slidesOf(here)[here.slide - 1 + by];
    if (by > 0 && isHidden()) hideResult(false);
    else if (slide) open({ ...here, page: slide.page, link: slide.link, slide: here.slide + by });
  }
  const commands = {
    next: () => step(1),
    previous: () => step(-1),
    hide: () => hideResult(!isHidden()),
    fill: fillScreen,
    leave: () => show({ present: false, slides: "", slide: 0 }),
  };
  const keys = { pagedown: "next", pageup: "previous", h: "hide", b: "hide", ".": "hide", f: "fill", escape: "leave" };
  const arrows = { arrowright: "next", arrowleft: "previous" };

  document.addEventListener("click", ({ target }) => {
    if (target.id === "present") {
      show({ present: true });
      fillScreen();
    }
    if (target.closest("#presenting")) commands[target.dataset.part]?.();
  });
  function onKey(event) {
    const { target, key = "" } = event;
    if (!html.hasAttribute("data-present") || event.ctrlKey || event.metaKey || event.altKey) return;
    const isTyping = target.matches("textarea, select, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])");
    const command = keys[key.toLowerCase()] ?? (!target.matches("input") && arrows[key.toLowerCase()]);
    if (!command || (isTyping && !key.startsWith("Page"))) return;
    // A clicker's key must not also move the slider that was last used.
    event.preventDefault();
    event.stopPropagation();
    commands[command]();
  }
  document.addEventListener("keydown", onKey, { capture: true });
  addEventListener("resize", fitAfresh);
}
