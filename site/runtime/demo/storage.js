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

attempt((local) => {
  for (const key of Object.keys(local)) {
    if (key.startsWith(PREFIX)) note(key.slice(PREFIX.length), local.getItem(key));
  }
  local.setItem(PREFIX, "");
  local.removeItem(PREFIX);
});

addEventListener("storage", ({ key, newValue }) => {
  if (key === null) {
    // Another page of this origin has cleared everything, and had no business with our part.
    for (const [name, value] of Object.entries(storage.stored)) write(name, value);
    for (const listener of listeners) listener({});
  } else if (key.startsWith(PREFIX) && key !== PREFIX) {
    note(key.slice(PREFIX.length), newValue);
    for (const listener of listeners) listener({ [key.slice(PREFIX.length)]: newValue });
  }
});
