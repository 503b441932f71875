// Says how Python is getting on: in `<html data-state>`, and in words.

const html = document.documentElement;
const part = (selector) => document.querySelector(`#loader ${selector}`);
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
let words = "Starting Python…";
let share = 0;

export function showState(state, problem = "") {
  html.dataset.state = state;
  part(".failure p").textContent = problem;
  part(".waiting span").textContent = words;
  part("progress").value = share;
}

export function showProgress(done, total) {
  share = done / total;
  words = done < total ? `Loading Python: ${megabytes(done)} of ${megabytes(total)} MB` : "Starting Python…";
  if (html.dataset.state === "loading") showState("loading");
}
