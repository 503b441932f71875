// The frames of this tab that show the same version of the site. Each leaves a card on its window for the others.
import { deployment } from "./catalogue.js";

// A browser lets only our own origin read or write a window's symbols.
const CARD = Symbol.for("neuronlab");

// page/host.js, page/seats.js and page/waking.js write on it.
export const card = (window[CARD] = { deployment: Symbol("unknown") });
// Other deployments have other Python in their packs. A frame that cannot tell which is its own stays alone.
export const introduced = deployment().then((name) => (card.deployment = name), () => {});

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
export const cardsOfEveryVersion = () => [...new Set([...framesFrom(top), window].map(cardOf).filter(Boolean))];
export const allCards = () => cardsOfEveryVersion().filter((other) => other.deployment === card.deployment);
export const placeInPage = () => framesFrom(top).indexOf(window);
