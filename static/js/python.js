// Starts Pyodide, in the page or in a worker.
import { findSnapshot, forgetSnapshots, restoring } from "./snapshot.js";

/** From the snapshot if `place` has a key and a sound one is kept for it, and otherwise afresh. */
export async function startPython(place, options = {}) {
  const finding = place.key && findSnapshot(place).then((it) => it ?? findSnapshot({ ...place, wheel: "" })).catch(() => {});
  const { loadPyodide } = await import(`${place.folder}pyodide.mjs`);
  const plain = { indexURL: place.folder, ...options };
  const snapshot = await finding;
  if (snapshot) {
    try {
      return await loadPyodide({ ...plain, ...restoring(place, snapshot) });
    } catch {
      await forgetSnapshots(place);
    }
  }
  return loadPyodide(plain);
}
