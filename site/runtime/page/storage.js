// What demos keep between visits. Where the browser's storage throws, it is kept for this visit alone.

// Sites on GitHub Pages share an origin with their owner's other sites.
const PREFIX = "neuronlab:";
const stored = {};
let works = true;

function attempt(use) {
  try {
    use(localStorage);
  } catch {
    works = false;
  }
}

export function store(key, value) {
  if (value === null) delete stored[key];
  else stored[key] = value;
  attempt((storage) => (value === null ? storage.removeItem(PREFIX + key) : storage.setItem(PREFIX + key, value)));
}

attempt((storage) => {
  for (const key of Object.keys(storage)) {
    if (key.startsWith(PREFIX)) stored[key.slice(PREFIX.length)] = storage.getItem(key);
  }
  storage.setItem(PREFIX, "");
  storage.removeItem(PREFIX);
});

export const storageState = () => ({ stored, storage_works: works });

export function onOtherTabStoring(listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(PREFIX) || key === PREFIX) return;
    if (newValue === null) delete stored[key.slice(PREFIX.length)];
    else stored[key.slice(PREFIX.length)] = newValue;
    listener({ [key.slice(PREFIX.length)]: newValue });
  });
}
