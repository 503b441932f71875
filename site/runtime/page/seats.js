// The frames of a tab share its storage. Those that would keep their work under one key each take a numbered seat.
import { remember } from "./address.js";
import { card, cardsOfEveryVersion, placeInPage } from "./neighbours.js";

const seats = (card.seats = {});

// For each seat, where in the page its frame last was.
function readPlaces(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`places in ${key}`)) ?? [];
  } catch {
    return [];
  }
}

// A frame that is reloaded remembers its seat. When the whole page is, frames load in any order, and are known by their
// place. Any free seat is next best, since the page may have gained a frame.
function takeSeat(key) {
  const taken = cardsOfEveryVersion().map((other) => other.seats?.[key]);
  const places = readPlaces(key);
  const wishes = [history.state?.seats?.[key], places.indexOf(placeInPage()), ...taken.keys()];
  seats[key] = wishes.find((seat) => seat >= 0 && !taken.includes(seat));
  places[seats[key]] = placeInPage();
  remember({ seats });
  try {
    sessionStorage.setItem(`places in ${key}`, JSON.stringify(places));
  } catch {
    // Then no work is saved either.
  }
}

export function keyOfThisFrame(key) {
  if (parent !== window && !(key in seats)) takeSeat(key);
  return seats[key] ? `${key} ${seats[key]}` : key;
}
