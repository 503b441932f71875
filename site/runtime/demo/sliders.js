// Sliders under a finger. A browser moves one as soon as its track is touched, even when the page then scrolls.
import { isEcho } from "./presses.js";

export const HANDLE = 44;
// How far a finger may wander and still be tapping.
export const SLOP = 6;
// As in controls.css, in rem.
const THUMB = 1.3;

function measure(slider) {
  const { left, width } = slider.getBoundingClientRect();
  const thumb = THUMB * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const unitsPerPixel = (slider.max - slider.min) / (width - thumb);
  return { start: left + thumb / 2, unitsPerPixel };
}

export function watchSliders(inputs) {
  let touch = null;

  function slideTo(x) {
    const { slider, start, unitsPerPixel } = touch;
    slider.value = Number(slider.min) + (x - start) * unitsPerPixel;
    if (slider.value === touch.value) return;
    touch.value = slider.value;
    inputs.changed(slider);
  }

  inputs.on("pointerdown", (event) => {
    const { target: slider, pointerType, clientX: x, clientY: y } = event;
    // A second finger is pinching.
    if (!event.isPrimary) return void (touch && (touch.isOver = true));
    touch = null;
    if (pointerType === "mouse" || slider.type !== "range" || slider.disabled) return;
    const { start, unitsPerPixel } = measure(slider);
    const offset = x - start - ((slider.value - slider.min) / unitsPerPixel || 0);
    touch = { slider, start, unitsPerPixel, x, y, offset, value: slider.value, hasMoved: false, isOver: isEcho(event) };
  });
  inputs.on("pointermove", ({ clientX: x, clientY: y }) => {
    if (!touch || touch.isOver) return;
    const [across, down] = [Math.abs(x - touch.x), Math.abs(y - touch.y)];
    if (!touch.hasMoved && Math.max(across, down) > SLOP) {
      touch.hasMoved = true;
      touch.isDrag = across > down && Math.abs(touch.offset) <= HANDLE / 2;
    }
    if (touch.isDrag) slideTo(x - touch.offset);
  });
  inputs.on("pointerup", ({ clientX }) => {
    // A tap on the track is as deliberate as a click, and is the way to do without dragging.
    if (touch && !touch.isOver && !touch.hasMoved && Math.abs(touch.offset) > HANDLE / 4) slideTo(clientX);
    if (touch && !touch.isOver) inputs.letGo();
  });
  for (const type of ["pointerup", "pointercancel"]) inputs.on(type, () => touch && (touch.isOver = true));
  // The browser goes on moving the slider until the finger lifts, and once more for the click that it makes up.
  for (const type of ["touchend", "touchcancel"]) {
    inputs.on(type, ({ touches }) => {
      if (touches.length) return;
      const ended = touch;
      setTimeout(() => touch === ended && (touch = null), 400);
    });
  }
  inputs.on("keydown", () => (touch = null));
  inputs.on(
    "input",
    (event) => {
      if (event.target !== touch?.slider || !event.isTrusted) return;
      event.target.value = touch.value;
      event.stopImmediatePropagation();
    },
    { capture: true },
  );
}
