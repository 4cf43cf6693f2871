// Registers the service worker, and reports on the offline copy and on updates.
import { absolute, takeSnapshot } from "./launch.js";
import { makeWhole, putInCharge } from "./offline-copy.js";

const root = document.documentElement;
let registration, snapshot, looking, opened;

/** `state` is "saving", "ready", "failed" or "unavailable"; `update` says that one is waiting. */
export const offline = { state: "saving", update: false, games: "" };

/** A game's own snapshot waits until its table has settled, and until the offline copy is whole. */
const snapshotLater = (game) => game && setTimeout(() => offline.state === "ready" && (snapshot = Promise.resolve(snapshot).then(() => takeSnapshot(game))), 3000);

export function noteOpened(game) {
  opened = game;
  registration?.active?.postMessage({ first: game });
  if (offline.state === "ready") snapshotLater(game);
}

export async function keepOffline(changed) {
  const report = (news) => {
    if (Object.entries(news).every(([name, value]) => offline[name] === value)) return;
    Object.assign(offline, news);
    root.dataset.offline = offline.state;
    changed();
  };
  const workers = navigator.serviceWorker;
  if (!workers) return report({ state: "unavailable" });
  workers.addEventListener("message", ({ data }) => {
    root.style.setProperty("--cached", data.cached);
    if (offline.state === "saving") report({ games: data.games?.join(" ") ?? "" });
  });
  workers.startMessages();

  let isOutdated = false;
  let hasNewWorker = false;
  const hasUpdate = () => isOutdated || Boolean(registration?.active && registration.waiting);
  // Not while saving: a redraw's requests keep the old worker from handing over to the new one.
  const noteUpdate = () => offline.state !== "saving" && report({ update: hasUpdate() });
  const watch = () => registration.installing?.addEventListener("statechange", () => setTimeout(noteUpdate, 50));
  const look = async () => {
    try {
      registration = await workers.register("sw.js", { updateViaCache: "none" });
    } catch {
      registration = await workers.getRegistration().catch(() => undefined);
      if (registration?.scope !== absolute("./")) registration = undefined;
    }
    if (!registration) return report({ state: "unavailable" });
    registration.onupdatefound = watch;
    watch();
    if (!registration.active) snapshot ??= takeSnapshot();
    const { whole, games = [], release, python } = await makeWhole(registration, () => {
      if (offline.state !== "saving") snapshot = undefined;
      report({ state: "saving" });
    }, () => opened);
    if (whole) await (snapshot ??= takeSnapshot());
    // Another tab has updated. This one's code goes on working, unless Python itself has changed.
    isOutdated = whole && release !== hornburgPaths.release;
    const cannotGoOn = whole && hasNewWorker && python !== hornburgPaths.python;
    if (cannotGoOn && !document.getElementById("storage-warning")) return location.reload();
    if (whole && offline.state !== "ready") snapshotLater(opened);
    report({ state: whole ? "ready" : "failed", games: games.join(" "), update: hasUpdate() });
  };
  const lookAgain = () => (looking = Promise.resolve(looking).then(look, look));
  root.dataset.offline = offline.state;
  lookAgain();
  workers.addEventListener("controllerchange", () => {
    hasNewWorker = true;
    lookAgain();
  });
  for (const name of ["focus", "online"]) addEventListener(name, lookAgain);
  document.addEventListener("visibilitychange", () => document.hidden || (lookForUpdate(), lookAgain()));
}

const lookForUpdate = () => navigator.onLine && registration?.update().catch(() => {});

/** Takes a waiting update and reloads at once, since old code must not meet new wheels. */
export async function update() {
  // A check would keep the old worker busy, so the last is let finish and no other is begun.
  const last = looking;
  looking = new Promise(() => {});
  await Promise.allSettled([last]);
  if (!registration?.waiting) await lookForUpdate();
  const next = registration?.waiting ?? registration?.installing;
  if (next) await putInCharge(next);
  location.reload();
}
