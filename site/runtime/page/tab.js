// The work on each page that this tab has visited. It is saved for a reload, all but its uploads.
import { Session } from "../demo/session.js";
import { storage, watchStorage } from "../demo/storage.js";
import { folder, readAddress, remember } from "./address.js";
import { keyOfThisFrame } from "./seats.js";

const SAVE_AFTER = 1000;
const sessions = new Map();

// Embeds of one page share the tab's storage, and each is known by the link that it was given.
const keyOf = (page, embedded) => keyOfThisFrame(`neuronlab ${folder} ${page} ${embedded ?? ""}`);

function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}

// A history from before a student erased their work could bring it back. The other side is ui/browser.py.
const ERASURE = `erased:${folder}`;
const isErased = (work) => work?.kept && (work.kept.erasure ?? null) !== (storage.stored[ERASURE] ?? null);

function dropErased() {
  try {
    const ours = Object.keys(sessionStorage).filter((key) => key.startsWith(`neuronlab ${folder} `));
    for (const key of ours) if (isErased(read(key))) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was saved either.
  }
}

dropErased();
watchStorage((changes) => {
  if (!(ERASURE in changes)) return;
  for (const session of allSessions()) session.refused = {};
  dropErased();
});

function save() {
  for (const session of allSessions().filter((one) => one.link !== null && !isErased(one))) {
    try {
      sessionStorage.setItem(keyOf(session.page, session.embedded), JSON.stringify({ ...session.save(), thread: session.thread }));
    } catch {
      // A frame may have no storage. Then a reload keeps only the address, and leaving asks first.
    }
  }
}

// A tab that crashes gets no last word, and would come back to whatever was saved before.
let saving = null;
export function saveSoon() {
  saving ??= setTimeout(() => {
    saving = null;
    save();
  }, SAVE_AFTER);
}

// What an embed was opened with, which its address soon no longer says. Null on a whole page.
export function embeddedLink() {
  const { embed, link } = readAddress();
  if (embed && history.state?.embedded === undefined) remember({ embedded: link });
  return embed ? (history.state?.embedded ?? link) : null;
}

// Each link that is opened starts a thread of work, which its entries in the history name. An entry's own link may be
// older than the thread's latest.
export const isOnThreadOf = ({ thread }) => thread !== undefined && thread === history.state?.thread;

export function sessionOf(page, events) {
  if (!sessions.has(page)) {
    const saved = read(keyOf(page, embeddedLink()));
    sessions.set(page, Object.assign(new Session(events, saved), { thread: saved?.thread, page, embedded: embeddedLink() }));
  }
  return sessions.get(page);
}

export const allSessions = () => [...sessions.values()];

// Whether leaving this document would lose something.
export const holdsUnsavedWork = () =>
  allSessions().some(({ holdsUploads }) => holdsUploads) || (!storage.works && Object.keys(storage.stored).length > 0);

addEventListener("beforeunload", (event) => {
  save();
  if (holdsUnsavedWork()) event.preventDefault();
});
addEventListener("pagehide", save);
// A phone may close a tab that is out of sight without a word.
document.addEventListener("visibilitychange", () => document.hidden && save());
