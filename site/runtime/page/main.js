// Ties the page together: one interpreter, the demo that is showing, and what to do when either fails.
import { placeBeside } from "../demo/messages.js";
import { uniqueId } from "../demo/session.js";
import { Stage } from "../demo/stage.js";
import { folder, keepLink, readAddress, remember } from "./address.js";
import { filesOf, isOutdated } from "./catalogue.js";
import { FileProblem, loadOnce, site } from "./files.js";
import { fitFrameToContent } from "./frame.js";
import { endFailedHost } from "./host.js";
import { showProgress, showState } from "./loader.js";
import { navigate, reload } from "./navigation.js";
import { keepOfflineCopy } from "./offline.js";
import { fitAfresh, keepFitted } from "./present.js";
import { Python } from "./python.js";
import { allSessions, embeddedLink, holdsUnsavedWork, isOnThreadOf, saveSoon, sessionOf } from "./tab.js";
import { Waking } from "./waking.js";

const SILENT = "Python has stopped answering. Your work is kept.";

let python = null;
let stage = null;
let warmed = false;
let askForPageAgain;
// A silence may end by itself. A failure of Python needs another try, and one of a page ends when the page is left.
const health = { ready: false, silent: false, pythonFailure: null, pageFailure: null };

function update(changes) {
  const { ready, silent, pythonFailure, pageFailure } = Object.assign(health, changes);
  const problem = (pythonFailure ?? pageFailure)?.message ?? (silent && SILENT);
  if (!problem) return showState(ready ? "live" : "loading");
  showState("failed", problem);
  if (stage?.lastUsed) placeBeside(document.querySelector("#loader .failure"), stage.lastUsed, document.getElementById("stage"));
}

const failPython = (error) => update({ pythonFailure: health.pythonFailure ?? error });

// A new deployment has other files, which only a reload brings.
async function failPage(error) {
  const isWorthReloading = !stage && error instanceof FileProblem && !holdsUnsavedWork();
  if (isWorthReloading && (await isOutdated())) reload();
  else update({ pageFailure: health.pageFailure ?? error });
}

async function loadBokeh() {
  await loadOnce(site.bokeh);
  Bokeh.set_log_level("warn");
}

function onLive(source) {
  if (source !== stage) return;
  update({ ready: true });
  fitAfresh();
  if (waking.isAwake) waking.noteUse();
  if (warmed) return;
  warmed = true;
  // Neither may slow the start, or the first inputs.
  setTimeout(() => readAddress().embed || loadBokeh().catch(() => {}), 300);
  setTimeout(keepOfflineCopy, 2500);
}

const framing = ({ embedded }) => ({ embedded_link: embedded, hidden: readAddress().hide });

async function addCompanion({ page, stage: shown }) {
  const { companion } = await filesOf(page);
  if (!shown || !companion) return;
  const { Companion } = await loadOnce(companion);
  if (shown !== stage) return;
  shown.companion ??= new Companion(shown, site.runtime, loadOnce);
  shown.refresh();
}

async function connectSession(session, mine) {
  await Promise.all([mine.open(session.page), addCompanion(session)]);
  if (mine !== python || session.isConnected) return;
  const ask = async (messages, attachment) =>
    JSON.parse(await mine.ask({ kind: "input", page: session.page, messages: JSON.stringify(messages), attachment }));
  session.connect(ask, { address: folder, ...framing(session) });
}

async function connect() {
  if (!waking.isAwake) return;
  const shown = stage;
  shown?.draw();
  if (health.pythonFailure) return;
  const mine = (python ??= new Python(pythonEvents));
  const started = mine.ready.then(() => true, () => false);
  // What was typed on a page that has been left must still reach storage.
  for (const session of allSessions().filter((one) => one.stage || one.unanswered.some(({ id }) => id))) {
    connectSession(session, mine).catch(async (error) => (await started) && stage === shown && session.stage && failPage(error));
  }
  if ((await started) && !stage && !document.querySelector("#demo, #on-its-way")) onLive(null);
}

function leavePython(isSuspect = false) {
  python?.leave();
  python = null;
  for (const session of allSessions()) session.disconnect(isSuspect);
  showProgress(0, 0, null);
  update({ ready: false, silent: false, pythonFailure: null });
}

const pythonEvents = {
  onProgress: showProgress,
  onSilence: (silent) => update({ silent }),
  onFailure: failPython,
  onEnd(isSuspect) {
    leavePython(isSuspect);
    // Not at once, since this frame may be the next to be removed.
    setTimeout(connect);
  },
};

const waking = new Waking({
  onWake() {
    endFailedHost();
    connect();
  },
  onSleep() {
    stage?.companion?.rest();
    leavePython();
  },
});

async function retry() {
  const { silent, pythonFailure, pageFailure } = health;
  const failure = pythonFailure ?? pageFailure;
  if (!failure && !silent) return;
  update({ pageFailure: null });
  stage?.plots.forgetFailures();
  const hasDied = silent || !(failure instanceof FileProblem);
  if (hasDied || pythonFailure) python?.end(hasDied);
  if (failure instanceof FileProblem && !holdsUnsavedWork() && (await isOutdated())) return reload();
  askForPageAgain();
  connect();
}

const sessionEvents = {
  onFailure: failPython,
  onLink(session, isTyping) {
    if (session.stage) keepLink(session, isTyping);
    saveSoon();
  },
};
const onInput = () => waking.noteUse();

function openLink(session, link) {
  Object.assign(session, { thread: uniqueId(), embedded: embeddedLink() });
  remember({ thread: session.thread });
  session.open(link, framing(session));
}

function showPage(address) {
  const element = site.pages[address.page].isDemo && document.getElementById("stage");
  if (element) {
    const session = sessionOf(address.page, sessionEvents);
    keepFitted(element);
    const plotting = { items: JSON.parse(document.getElementById("plots").textContent), palette: site.palette, loadBokeh };
    const onFailure = (error) => shown === stage && failPage(error);
    const shown = (stage = new Stage(element, session, plotting, { onLive, onFailure, onInput }));
    // When the page around an embed is reloaded, the embed starts from its first link again.
    const isEmbedAgain = parent !== window && embeddedLink() === address.link && !history.state?.isLed;
    if (session.link !== null && (isOnThreadOf(session) || isEmbedAgain)) {
      session.embedded = embeddedLink();
      remember({ thread: session.thread });
      session.resume();
      keepLink(session);
    } else openLink(session, address.link);
    stage.expect(session.link);
  }
  update({ ready: false });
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
  askForPageAgain = navigate({
    lastVisit: (page) => sessionOf(page, sessionEvents),
    onLeave() {
      stage?.close();
      stage = null;
      update({ ready: false, pageFailure: null });
    },
    onPage: showPage,
    onLink({ link }) {
      if (!stage) return;
      update({ ready: false });
      openLink(stage.session, link);
      stage.expect(link);
    },
    onCall: (name, ...given) => stage?.send({ kind: "call", name, arguments: given }),
    onFailure: failPage,
  });
  fitFrameToContent();
  waking.watch();
}

// Static blocks are the newest thing that Pyodide's script is written with. Safari has them from 16.4.
function canRunPython() {
  try {
    Function("class Test { static {} }");
  } catch (error) {
    if (error instanceof SyntaxError) return false;
  }
  return Boolean(window.WebAssembly && window.Worker);
}

window.neuronlabStarted = true;
if (!canRunPython()) health.pythonFailure = new Error(`This browser cannot run the demo. It needs ${site.browsers}, or later.`);
start();
