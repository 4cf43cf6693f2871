// Registers the service worker, and reports on the offline copy and on updates.
import { takeSnapshot } from "./launch.js";

const root = document.documentElement;
let registration, snapshot;

/** `state` is "saving", "ready", "failed" or "unavailable"; `update` says that one is waiting. */
export const offline = { state: "saving", update: false };

export async function keepOffline(changed) {
  const report = (news) => {
    Object.assign(offline, news);
    root.dataset.offline = offline.state;
    changed();
  };
  const workers = navigator.serviceWorker;
  if (!workers) return report({ state: "unavailable" });
  workers.addEventListener("message", ({ data }) => root.style.setProperty("--cached", data.cached));
  workers.startMessages();

  const look = async () => {
    if (registration.active) await snapshot;
    if (registration.active?.state === "activated") {
      report({ state: "ready", update: Boolean(registration.waiting) });
    } else if (!registration.installing && !registration.waiting && !registration.active) {
      report({ state: "failed" });
    }
  };
  const watch = () => {
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      // The registration is brought up to date only after a worker's own state has changed.
      worker?.addEventListener("statechange", () => setTimeout(look, 50));
    }
  };
  root.dataset.offline = offline.state;
  try {
    registration = await workers.register("sw.js", { updateViaCache: "none" });
  } catch {
    registration = await workers.getRegistration().catch(() => undefined);
  }
  if (!registration) return report({ state: "unavailable" });
  snapshot = takeSnapshot();
  registration.addEventListener("updatefound", watch);
  watch();
  look();
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

const lookForUpdate = () => navigator.onLine && registration?.update().catch(() => {});

/** Takes a waiting update and reloads at once, since old code must not meet new wheels. */
export async function update() {
  if (!registration?.waiting) await lookForUpdate();
  const next = registration?.waiting ?? registration?.installing;
  if (!next) return location.reload();
  const step = () => {
    if (next.state === "installed") next.postMessage("update");
    if (next.state === "activated" || next.state === "redundant") location.reload();
  };
  next.addEventListener("statechange", step);
  step();
}
