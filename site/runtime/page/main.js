// Ties the page together: one interpreter, the demo that is showing, and what to do when either fails.
import { readAddress } from "./address.js";
import { Demo } from "./demo.js";
import { FileProblem } from "./files.js";
import { fitFrameToContent, watchVisibility } from "./frame.js";
import { showProgress, showState } from "./loader.js";
import { navigate, reload } from "./navigation.js";
import { forgetOfflineCopy, keepOfflineCopy } from "./offline.js";
import { loadBokeh } from "./plots.js";
import { Python } from "./python.js";
import { onOtherTabStoring } from "./storage.js";

// An embed that has been out of sight this long gives its memory back.
const SLEEP_AFTER = 20_000;

let python = null;
let demo = null;
let failure = null;
let awake = false;
let sleepTimer;

function fail(error) {
  failure ??= error;
  showState("failed", failure.message);
}

function onSilence(silent) {
  if (silent) return fail(new Error("Python has stopped answering. Your settings are kept."));
  failure = null;
  showState("live");
}

let warmed = false;
function onLive(source) {
  if (source !== demo || failure) return;
  showState("live");
  if (warmed) return;
  warmed = true;
  // Neither may slow the start, or the first inputs.
  setTimeout(() => readAddress().embed || loadBokeh().catch(() => {}), 300);
  setTimeout(keepOfflineCopy, 2500);
}

function connect() {
  showState(failure ? "failed" : "loading", failure?.message);
  if (!awake || failure) return;
  demo?.draw();
  const mine = (python ??= new Python({ onProgress: showProgress, onSilence, onCrash: fail }));
  const connected = demo ? demo.connect(python) : python.ready.then(() => document.getElementById("demo") || onLive(null));
  connected.catch((error) => mine === python && fail(error));
}

function stopPython() {
  python?.stop();
  python = null;
  demo?.disconnect();
}

function setVisible(visible) {
  clearTimeout(sleepTimer);
  if (visible && !awake) {
    awake = true;
    connect();
  } else if (!visible && awake) {
    sleepTimer = setTimeout(() => {
      if (demo?.unsaved) return;
      awake = false;
      stopPython();
      connect();
    }, SLEEP_AFTER);
  }
}

async function retry() {
  // Starting afresh also picks up a new deployment, whose files have other names.
  if (failure instanceof FileProblem) {
    await forgetOfflineCopy();
    return reload({ ...readAddress(), link: demo?.intendedLink.replace(/^&/, "") ?? "" });
  }
  failure = null;
  stopPython();
  connect();
}

function start() {
  document.addEventListener("click", ({ target }) => {
    if (target.id === "retry") retry();
    if (target.id === "skip") document.querySelector("h1").focus();
    if (target.id === "menu-button") {
      target.setAttribute("aria-expanded", document.getElementById("menu").classList.toggle("open"));
    }
  });
  navigate({
    onLeave() {
      demo?.close();
      demo = null;
      showState("loading");
    },
    onPage(address) {
      const root = document.getElementById("demo");
      demo = root && new Demo(root, address, { onLive, onFailure: fail, onInput: () => awake || setVisible(true) });
      connect();
    },
    onLink(address) {
      if (demo && !failure) showState("loading");
      demo?.follow(address);
    },
  });
  onOtherTabStoring(() => demo?.storageChanged());
  fitFrameToContent();
  watchVisibility(setVisible);
}

window.neuronlabStarted = true;
if (!["WebAssembly", "Worker", "DecompressionStream"].every((feature) => window[feature])) {
  failure = new Error("This browser cannot run the demo. It needs Chrome 112, Firefox 114, Safari 16.4 or later.");
}
start();
