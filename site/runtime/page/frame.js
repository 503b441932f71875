// Life inside another page, such as Canvas.

const REPEATS = [250, 1000, 3000, 8000];

// Canvas resizes a frame that asks. It may start listening late, so we ask again until it answers.
export function fitFrameToContent() {
  if (parent === window) return;
  let timers = [];
  const stopAsking = () => timers.forEach(clearTimeout);
  const ask = () => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (document.documentElement.hasAttribute("data-embed")) parent.postMessage({ subject: "lti.frameResize", height }, "*");
  };
  new ResizeObserver(() => {
    stopAsking();
    ask();
    timers = REPEATS.map((delay) => setTimeout(ask, delay));
  }).observe(document.body);
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.subject === "lti.frameResize.response") stopAsking();
  });
}

export function applyEmbedding({ embed, hide }) {
  document.documentElement.toggleAttribute("data-embed", embed);
  const selectors = hide.map((name) => `#demo [data-control="${CSS.escape(name)}"]`).join(",");
  document.getElementById("hidden-controls").textContent = selectors && `${selectors}{display:none!important}`;
}
