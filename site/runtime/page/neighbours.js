// The frames of this tab that show the same version of the site. Each leaves a card on its window for the others.

// A browser lets only our own origin read or write a window's symbols. Other versions have other Python in their packs.
const CARD = Symbol.for(`neuronlab ${document.documentElement.dataset.version}`);

// page/host.js and page/waking.js write on it.
export const card = (window[CARD] = {});

function cardOf(frame) {
  try {
    return frame[CARD];
  } catch {
    return null; // Another origin, or a sandbox.
  }
}

const childrenOf = (frame) => Array.from({ length: frame.length }, (_, index) => frame[index]);
const framesFrom = (frame) => [frame, ...childrenOf(frame).flatMap(framesFrom)];

// In the page's order. A frame in a shadow tree is not listed, and comes last for itself.
export const allCards = () => [...new Set([...framesFrom(top), window].map(cardOf).filter(Boolean))];
