// Drags on plots. A mouse starts anywhere. A finger starts on a handle, and anywhere else it scrolls the page.
import { isEcho } from "./presses.js";
import { HANDLE, SLOP } from "./sliders.js";

// The nearest handle under the finger, as the way from the finger to its centre.
function grip(plots, place, { clientX: x, clientY: y }) {
  const handles = (place.dataset.handles?.split(" ") ?? []).map((handle) => {
    const [across, up, radius = 0] = handle.split(",").map(Number);
    const [centre, edge] = [plots.toScreen(place, across, up), plots.toScreen(place, across + radius, up)];
    if (!centre) return null;
    const way = [centre[0] - x, centre[1] - y];
    const isUnder = way.every((part) => Math.abs(part) <= HANDLE / 2) || Math.hypot(...way) <= edge[0] - centre[0];
    return isUnder && way;
  });
  return handles.filter(Boolean).sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0];
}

export function watchDrags(inputs) {
  const { plots } = inputs.stage;
  let drag = null;

  function send(phase, { place, way, last, top }) {
    // The next task may have arrived in mid-drag, with a plot that cannot be dragged.
    if (!place.dataset.drag) return;
    // A task's verdict can push the plot down in mid-drag, which must not count as a move.
    const pushed = place.getBoundingClientRect().top - top;
    const point = plots.toData(place, last[0] + way[0], last[1] + way[1] + pushed);
    const message = { kind: "call", name: place.dataset.drag, stream: "drag", replaces: phase === "move" };
    if (point) inputs.send(place, { ...message, arguments: [phase, ...point] });
  }

  inputs.on("pointerdown", (event) => {
    const place = event.target.closest("[data-drag]:not([data-waiting] *)");
    if (!event.isPrimary) return;
    drag = null;
    if (!place || event.button !== 0 || isEcho(event)) return;
    const isMouse = event.pointerType === "mouse";
    const way = isMouse ? [0, 0] : grip(plots, place, event);
    const start = [event.clientX, event.clientY];
    if (!way && !place.hasAttribute("data-taps")) return;
    const { top } = place.getBoundingClientRect();
    drag = { place, top, way: way ?? [0, 0], start, last: start, isHeld: Boolean(way), hasMoved: isMouse, id: event.pointerId };
    if (!way) return;
    place.setPointerCapture(event.pointerId);
    send("down", drag);
  });
  inputs.on("touchstart", (event) => drag?.isHeld && event.preventDefault(), { passive: false });
  inputs.on("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    if (pointerId !== drag?.id) return;
    drag.hasMoved ||= Math.hypot(x - drag.start[0], y - drag.start[1]) > SLOP;
    if (!drag.isHeld || !drag.hasMoved) return;
    drag.last = [x, y];
    send("move", drag);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    inputs.on(type, ({ pointerId }) => {
      if (pointerId !== drag?.id) return;
      const isTap = !drag.isHeld && !drag.hasMoved && type === "pointerup";
      if (isTap) send("down", drag);
      if (isTap || drag.isHeld) send("up", drag);
      drag = null;
    });
  }
}
