// Our own wheels keep their files in an inner archive: see tools/site/wheels.py.
import { unzipSync } from "fflate";

/** @param {Uint8Array} wheel */
export async function filesIn(wheel) {
  const files = unzipSync(wheel);
  const inner = Object.keys(files).find((name) => name.endsWith(".contents.gz"));
  if (!inner) return files;
  // The browser inflates several times as fast as a script can.
  const packed = new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (files[inner])]).stream();
  const archive = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
  return unzipSync(new Uint8Array(await archive.arrayBuffer()));
}
