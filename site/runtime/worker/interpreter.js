// Every use of Pyodide's private interface: making a memory snapshot, and starting from one.
// tests/publish/test_private_interfaces.py fails when an upgrade changes what this relies on.

const HEADER_SIZE = 2 ** 16;
const STACK_KEPT = 2 ** 16;
const STACK_SKIPPED = 9 * 2 ** 20;

// Pyodide's snapshots leave out shared libraries. Loading them before anything else allocates puts
// them at the same addresses when the snapshot is made and when it is restored.
async function loadSharedLibraries(module, libraries) {
  // Once the other start-up hooks have run, some engines hold one more function than others. Rounding up
  // hides the difference, so that NumPy's functions get the same numbers everywhere.
  await Promise.resolve();
  module.wasmTable.grow(1024 - (module.wasmTable.length % 1024));
  for (const [path, bytes] of libraries) {
    module.preloadedWasm[path] = await module.loadWebAssemblyModule(await bytes, { loadAsync: true }, path, {});
  }
}

// The linker gives a table slot to each export that it cannot find in the table, and it searches by identity.
// WebKit wraps a function anew for every slot, so it would add slots, and the snapshot's function pointers
// would miss. A wasm function's name is its index, which every engine agrees on.
function matchTableToExports(table, exports) {
  const exported = new Map(Object.values(exports).map((value) => [value.name, value]));
  for (let slot = 0; slot < table.length; slot++) {
    const entry = table.get(slot);
    const twin = entry && exported.get(entry.name);
    if (twin && twin === entry) return;
    if (twin) table.set(slot, twin);
  }
}

// Between calls the 10 MB stack is empty but for its top, so the snapshot skips most of it.
function memoryInUse(module, end) {
  const gapEnd = module.___stack_high - STACK_KEPT;
  return [module.HEAPU32.subarray(0, (gapEnd - STACK_SKIPPED) / 4), module.HEAPU32.subarray(gapEnd / 4, end / 4)];
}

// Starts Pyodide. `furnish` fills the file system; `finish` sees the memory just before Python does.
function start({ loadPyodide, createModule, sharedLibraries, furnish, finish, options }) {
  async function createPyodideModule(settings) {
    let staticData;
    const { instantiateWasm } = settings;
    settings.instantiateWasm = (imports, link) =>
      instantiateWasm(imports, (instance, compiled) => {
        matchTableToExports(instance.exports.__indirect_function_table, instance.exports);
        link(instance, compiled);
      });
    settings.preRun.push(async (module) => {
      module.addRunDependency("shared libraries");
      furnish?.(module.FS);
      await loadSharedLibraries(module, sharedLibraries);
      staticData = memoryInUse(module, module._sbrk(0)).map((words) => words.slice());
      module.removeRunDependency("shared libraries");
    });
    const module = await createModule(settings);
    await finish(module, staticData);
    return module;
  }
  const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
  return loadPyodide({ createPyodideModule, lockFileContents, ...options });
}

// The snapshot repeats the static data that the wasm files already carry. XOR turns the repeats into
// zeros, which cost nothing to download, and the same XOR brings them back. It also keeps the one static
// value that differs between engines: the pointer to Python's fast way of calling C.
function toggleStaticData(regions, staticData) {
  regions.forEach((words, index) => {
    const original = staticData[index];
    for (let i = 0; i < original.length; i++) words[i] ^= original[i];
  });
}

// Freed memory keeps its old contents, which would be downloaded too. Returns the end of the heap.
function wipeFreeMemory(module) {
  const end = module._sbrk(0);
  const blocks = [];
  for (let size = 1 << 16; size >= 12; size = size > 256 ? Math.floor(size * 0.8) : size - 8) {
    for (let block = module._malloc(size); ; block = module._malloc(size)) {
      module.HEAPU8.fill(0, block, block + size);
      blocks.push(block);
      if (block + size > end) break;
    }
  }
  for (const block of blocks.toReversed()) module._free(block);
  return module._sbrk(0);
}

export async function makeSnapshot(parts, warmUp) {
  let staticData;
  const finish = (_, data) => (staticData = data);
  const pyodide = await start({ ...parts, finish, options: { ...parts.options, _makeSnapshot: true } });
  warmUp(pyodide);
  const module = pyodide._module;
  const end = wipeFreeMemory(module);
  // A freed reference reads as undefined, which the serialiser refuses.
  const reference = module.__hiwire_get;
  module.__hiwire_get = (index) => reference(index) ?? null;
  // What remains is the one function that panel.io.pyodide makes for its own relay, which ours replaces.
  const whole = new Uint32Array(pyodide.makeMemorySnapshot({ serializer: () => null }).buffer);
  // The second word of Pyodide's header is the header's length.
  const header = new Uint32Array(HEADER_SIZE / 4);
  header.set(whole.subarray(0, whole[1] / 4));
  header[1] = HEADER_SIZE;
  const regions = memoryInUse(module, end).map((words) => words.slice());
  toggleStaticData(regions, staticData);
  return new Uint8Array(await new Blob([header, ...regions]).arrayBuffer());
}

// `snapshot` may still be filling up until `filled` settles, so that Python's code compiles meanwhile.
export function restoreSnapshot(parts, snapshot, filled) {
  async function finish(module, staticData) {
    const saved = new Uint32Array(snapshot.buffer, HEADER_SIZE);
    module.growMemory(saved.byteLength + STACK_SKIPPED);
    await filled;
    const regions = memoryInUse(module, saved.byteLength + STACK_SKIPPED);
    regions[0].set(saved.subarray(0, regions[0].length));
    regions[1].set(saved.subarray(regions[0].length));
    toggleStaticData(regions, staticData);
  }
  // Pyodide gets the header alone, since the memory is filled here.
  const header = snapshot.subarray(0, HEADER_SIZE);
  const options = { ...parts.options, _loadSnapshot: header, _snapshotDeserializer: () => null };
  return start({ ...parts, finish, options });
}

export const heapSize = (pyodide) => pyodide._module.HEAP8.length;

// Returns a function that puts all of Python back as it is now. Both must be called while no Python is running.
export function rememberMemory({ _module: module }) {
  const end = module._sbrk(0);
  const saved = memoryInUse(module, end).map((words) => words.slice());
  return () => memoryInUse(module, end).forEach((words, index) => words.set(saved[index]));
}
