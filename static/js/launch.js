// Starts the page's Python without waiting for PyScript, and makes the next start a quick one.
import { compiled, noteCompiled } from "./compiled.js";
import { afterWaiting } from "./patience.js";
import { startPython } from "./python.js";
import { gamesSaved } from "./resuming.js";
import { findSnapshot } from "./snapshot.js";
import { attempt } from "./storage.js";

const PATIENCE = 90_000;
const TRIAL = "hornburg-starting";

export const absolute = (path) => new URL(path, location.href).href;

// Pyodide lays out its memory by what the browser can do.
const key = [hornburgPaths.build, navigator.userAgent, navigator.maxTouchPoints, "Suspending" in WebAssembly].join();
const folder = absolute("static/pyodide/");

// A mark is left while a snapshot is tried. If it is still there next time, that start failed or
// crashed the tab, and this build starts afresh in this browser from then on.
const trusted = attempt(() => localStorage.getItem(TRIAL) !== key, false);
const place = { folder, key: trusted && key };
const placeOf = (game) => ({ ...place, wheel: hornburgPaths.wheels[game] });
const hasSnapshot = (game) => findSnapshot(placeOf(game)).then(Boolean, () => false);
let onTrial = false;

export function endTrial() {
  if (onTrial) attempt(() => localStorage.removeItem(TRIAL));
  onTrial = false;
}

async function beginTrial() {
  if (!trusted || !(await hasSnapshot())) return;
  onTrial = true;
  attempt(() => localStorage.setItem(TRIAL, key));
  const leave = () => document.documentElement.dataset.app === "loading" && endTrial();
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", leave);
}

let starting;
export function launch(game) {
  noteCompiled();
  starting = beginTrial().then(() => startPython(placeOf(game)));
}

/** What PyScript calls, through static/js/interpreter.js. */
export async function loadPyodide({ stdout, stderr }) {
  const python = await starting;
  python.setStdout({ batched: stdout });
  python.setStderr({ batched: stderr });
  return python;
}

/** A new worker, and what each message to it must carry. `afresh` keeps it from the snapshot. */
export const newWorker = () => new Worker(hornburgPaths.worker, { type: "module" });
export const forWorker = (afresh) => ({
  place: afresh ? { folder } : place,
  compiled: afresh ? undefined : compiled,
  device: { platform: navigator.platform, maxTouchPoints: navigator.maxTouchPoints },
});

/** Never fails: without a snapshot, starting only takes longer. A game's has its code too. */
export async function takeSnapshot(game) {
  if (!trusted || (await hasSnapshot(game))) return;
  const worker = newWorker();
  await new Promise((done) => {
    worker.onmessage = done;
    worker.onerror = (event) => done(event.preventDefault());
    afterWaiting(PATIENCE, done);
    const paths = (owners) => owners.filter(Boolean).map((it) => hornburgPaths.wheels[it]);
    const snapshot = { game, spared: paths(gamesSaved()) };
    worker.postMessage({ ...forWorker(), place: placeOf(game), wheels: paths(["shared", game]).map(absolute), snapshot });
  });
  // A private WebKit window loses a cache that only the worker has opened.
  await hasSnapshot();
  worker.terminate();
}
