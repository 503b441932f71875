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
const SLEEP_AFTER = 8000;

let python = null;
let demo = null;
let awake = false;
let sleepTimer;
let warmed = false;
// A silence may end by itself; a failure needs another try.
const health = { ready: false, silent: false, failure: null };

function update(changes) {
  const { ready, silent, failure } = Object.assign(health, changes);
  if (failure || silent) showState("failed", failure?.message ?? "Python has stopped answering. Your settings are kept.");
  else showState(ready ? "live" : "loading");
}

const fail = (error) => update({ failure: health.failure ?? error });

function onLive(source) {
  if (source !== demo) return;
  update({ ready: true });
  if (warmed) return;
  warmed = true;
  // Neither may slow the start, or the first inputs.
  setTimeout(() => readAddress().embed || loadBokeh().catch(() => {}), 300);
  setTimeout(keepOfflineCopy, 2500);
}

function connect() {
  update({ ready: false });
  if (!awake) return;
  demo?.draw();
  if (health.failure) return;
  const mine = (python ??= new Python({ onProgress: showProgress, onSilence: (silent) => update({ silent }), onCrash: fail }));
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
  if (health.failure instanceof FileProblem) {
    await forgetOfflineCopy();
    return reload({ ...readAddress(), link: demo?.intendedLink ?? "" });
  }
  update({ failure: null, silent: false });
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
    currentLink: () => demo?.intendedLink,
    onLeave() {
      demo?.close();
      demo = null;
      update({ ready: false });
    },
    onPage(address) {
      const root = document.getElementById("demo");
      demo = root && new Demo(root, address, { onLive, onFailure: fail, onInput: () => awake || setVisible(true) });
      connect();
    },
    onLink(address) {
      if (demo) update({ ready: false });
      demo?.follow(address);
    },
  });
  onOtherTabStoring((changes) => demo?.storageChanged(changes));
  fitFrameToContent();
  watchVisibility(setVisible);
}

window.neuronlabStarted = true;
if (!["WebAssembly", "Worker", "DecompressionStream"].every((feature) => window[feature])) {
  health.failure = new Error("This browser cannot run the demo. It needs Chrome 112, Firefox 114, Safari 16.4 or later.");
}
start();
