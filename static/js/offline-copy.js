// Makes sure that the offline copy is whole, and mends it if it is not. upkeep.js does the work.
import { afterWaiting } from "./patience.js";

const PATIENCE = { check: 10_000, repair: 600_000 };

/** @typedef {{ whole: boolean, games?: string[], release?: string, python?: string }} Report */

/**
 * @param {ServiceWorker | null} worker
 * @param {"check" | "repair"} question
 * @param {string} [first] The game to fetch before the others.
 * @returns {Promise<Report>}
 */
function ask(worker, question, first) {
  return new Promise((done) => {
    if (!worker) return done({ whole: false });
    const { port1, port2 } = new MessageChannel();
    // The first release's worker does not answer.
    const cancel = afterWaiting(PATIENCE[question], () => done({ whole: false }));
    port1.onmessage = ({ data }) => {
      cancel();
      done(data);
    };
    worker.postMessage({ ask: question, first, release: hornburgPaths.release }, [port2]);
  });
}

/**
 * Waits until the worker is in charge, or has failed.
 * @param {ServiceWorker} worker
 * @returns {Promise<void>}
 */
export function putInCharge(worker) {
  return new Promise((done) => {
    const step = () => {
      if (worker.state === "installed") worker.postMessage("update");
      // The registration is brought up to date only after a worker's own state has changed.
      if (worker.state === "activated" || worker.state === "redundant") setTimeout(done, 50);
    };
    worker.addEventListener("statechange", step);
    step();
  });
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => void} saving Called if files must first be fetched.
 * @param {() => string | undefined} opened The game that was opened last.
 * @returns {Promise<Report>}
 */
export async function makeWhole(registration, saving, opened) {
  const found = await ask(registration.active, "check");
  if (found.whole) return found;
  saving();
  // The server has only its newest release, whose files must not be mixed into an older one.
  if (registration.active) {
    try {
      await registration.update();
    } catch {
      return found;
    }
  }
  const newer = registration.installing ?? registration.waiting;
  if (newer) await putInCharge(newer);
  return newer?.state === "redundant" ? found : ask(registration.active, "repair", opened());
}
