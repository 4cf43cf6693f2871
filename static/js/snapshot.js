// A snapshot is Python's memory once it has started and imported our shared code. Each device takes
// its own, since one would add 5 MB to the download. It holds nothing of the player's.
//
// `place` is { folder, key, wheel }: where Pyodide's files are, what a snapshot is only good for, and
// the game's wheel in one that has a game's code too.
const PAGE = 1 << 16;
/** Only the stack and the unused heap are empty for this long. Leaving them alone saves 17 MB. */
const GAP = 1 << 20;

const shelfName = ({ folder }) => `hornburg-snapshot-${folder}`;
const shelf = (place) => caches.open(shelfName(place));
const address = ({ folder, key, wheel = "" }) => `${folder}snapshot?${new URLSearchParams({ key, wheel })}`;

/** Python remembers where each module lies in its library, whose name does not change with it. */
const librarySize = ({ FS }) => FS.stat(`/lib/${FS.readdir("/lib").find((it) => it.endsWith(".zip"))}`).size;

function stretchesInUse(memory) {
  const stretches = [];
  for (let start = 0; start < memory.length; start += PAGE) {
    if (!memory.subarray(start, start + PAGE).some(Boolean)) continue;
    const last = stretches.at(-1);
    if (last && start - last[1] < GAP) last[1] = start + PAGE;
    else stretches.push([start, start + PAGE]);
  }
  return stretches;
}

/** Replaces all but the plain one and those of `spared` wheels. Pyodide's is a header, then all its memory. */
export async function keepSnapshot(place, python, spared) {
  const whole = python.makeMemorySnapshot();
  const header = whole.length - python._module.HEAP8.length;
  const memory = whole.subarray(header);
  const stretches = stretchesInUse(memory);
  const body = new Blob([whole.subarray(0, header), ...stretches.map((it) => memory.subarray(...it))]);
  const layout = JSON.stringify({ header, stretches, heap: memory.length, size: body.size, library: librarySize(python) });
  const cache = await shelf(place);
  const wanted = ["", ...spared].map((wheel) => address({ ...place, wheel }));
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
  await cache.put(address(place), new Response(body, { headers: { layout } }));
}

export const forgetSnapshots = (place) => caches.delete(shelfName(place));
export const findSnapshot = async (place) => (await shelf(place)).match(address(place));

/** The options that make `loadPyodide` start from a snapshot. */
export function restoring({ folder }, snapshot) {
  const { header, stretches, heap, size, library } = JSON.parse(snapshot.headers.get("layout"));
  // Pyodide keeps its options for good, so the bytes must not stay within their reach.
  let reading = snapshot.arrayBuffer();
  const start = new Uint8Array(header);
  return {
    _loadSnapshot: start,
    async createPyodideModule(settings) {
      const module = await (await import(`${folder}pyodide.asm.mjs`)).default(settings);
      const bytes = new Uint8Array(await reading);
      reading = undefined;
      if (bytes.length !== size || librarySize(module) !== library) throw new Error("The snapshot does not fit.");
      start.set(bytes.subarray(0, header));
      // A large game's imports outgrow the memory that Pyodide starts with.
      if (heap > module.HEAPU8.length) module.growMemory(heap);
      let next = header;
      for (const [from, to] of stretches) module.HEAPU8.set(bytes.subarray(next, (next += to - from)), from);
      return module;
    },
  };
}
