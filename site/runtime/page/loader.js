// Says how Python is getting on: in `<html data-state>`, and in words.

const STALLED = "A file of this site is taking very long to arrive. The page will go on if it does.";
const part = (selector) => document.querySelector(`#loader ${selector}`);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const now = { state: "loading", problem: "", words: "Starting Python…", share: 0, askAgain: null, askHostAgain: null };
const askAgain = () => now.askAgain ?? now.askHostAgain;
// A stall matters only while the user is waiting: for the page, an answer or a plot.
const isUnfinished = () => document.querySelector(window.Bokeh ? "#demo[data-pending]" : "#demo[data-pending], [data-plot]");
const stalled = () => askAgain() && (now.state === "loading" || (now.state === "live" && isUnfinished()));

function show(changes) {
  Object.assign(now, changes);
  // templates/start.html shows a notice of its own while the styles are missing.
  document.documentElement.dataset.state = stalled() || document.getElementById("no-start") ? "failed" : now.state;
  const problem = stalled() ? STALLED : now.problem;
  // An alert is read out each time that it is written.
  if (part(".failure p").textContent !== problem) part(".failure p").textContent = problem;
  part(".waiting span").textContent = now.words;
  part("progress").value = now.share;
}
addEventListener("neuronlab-started", () => show({}));

export const showState = (state, problem = "") => show({ state, problem });

// `askHostAgain` is given during a stall of the frame that is downloading Python, which may be another.
export function showProgress(done, total, askHostAgain) {
  const words = done < total ? `Loading Python: ${megabytes(done)} of ${megabytes(total)} MB` : "Starting Python…";
  show({ words, share: total && done / total, askHostAgain });
}

// `askAgain` is what "Try again" does during the stall, or null once it is over.
export function showStall(askAgain) {
  show({ askAgain });
  dispatchEvent(new CustomEvent("neuronlab-stall", { detail: askAgain }));
}

function retryStall(event) {
  if (event.target.id !== "retry" || !stalled()) return;
  event.stopPropagation(); // Python itself has not failed, and need not start again.
  askAgain()();
}
addEventListener("click", retryStall, { capture: true });
