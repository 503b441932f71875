// What demos keep between visits. Where the browser's storage throws, it is kept for this visit alone.

// Sites on GitHub Pages share an origin with their owner's other sites.
const PREFIX = "neuronlab:";
const listeners = new Set();
export const storage = { stored: {}, works: true };

function attempt(use) {
  try {
    use(localStorage);
  } catch {
    storage.works = false;
  }
}

const write = (key, value) =>
  attempt((local) => (value === null ? local.removeItem(PREFIX + key) : local.setItem(PREFIX + key, value)));

function note(key, value) {
  if (value === null) delete storage.stored[key];
  else storage.stored[key] = value;
}

// The listener that is the `author` knows already, and is told only if storing has just failed.
export function store(key, value, author) {
  const worked = storage.works;
  note(key, value);
  write(key, value);
  for (const listener of listeners) {
    if (listener !== author) listener({ [key]: value });
    else if (worked !== storage.works) listener({});
  }
}

// Returns a function that ends it.
export function watchStorage(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function takeIn(changes) {
  for (const [key, value] of Object.entries(changes)) note(key, value);
  for (const listener of listeners) listener(changes);
}

function readAll(local) {
  const keys = Object.keys(local).filter((key) => key.startsWith(PREFIX));
  return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), local.getItem(key)]));
}

attempt((local) => {
  storage.stored = readAll(local);
  local.setItem(PREFIX, "");
  local.removeItem(PREFIX);
});

// A page that Back has brought out of the browser's cache has heard nothing of what other pages stored meanwhile.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted || !storage.works) return;
  const gone = Object.fromEntries(Object.keys(storage.stored).map((key) => [key, null]));
  attempt((local) => takeIn({ ...gone, ...readAll(local) }));
});

addEventListener("storage", ({ key, newValue }) => {
  if (key === null) {
    // Another page of this origin has cleared everything, and had no business with our part.
    for (const [name, value] of Object.entries(storage.stored)) write(name, value);
    takeIn({});
  } else if (key.startsWith(PREFIX) && key !== PREFIX) {
    takeIn({ [key.slice(PREFIX.length)]: newValue });
  }
});
