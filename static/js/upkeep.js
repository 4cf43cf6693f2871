// The service worker's care of its cache. Any app on the origin may delete that, and a tab that is
// still on an older release needs that release's files. The page asks in offline-copy.js.
import { copyResponse } from "workbox-core";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @typedef {import("workbox-precaching").PrecacheController} Precache */

/** This copy's open tabs. */
async function tabs() {
  const all = await worker.clients.matchAll({ includeUncontrolled: true });
  return all.filter((tab) => tab.url.startsWith(worker.registration.scope));
}

/** The files of one release, as far as the cache has them. */
class Copy {
  /**
   * @param {Precache} precache
   * @param {Record<string, number>} sizes By path.
   * @param {Record<string, string[]>} games The paths that only one game needs.
   */
  constructor(precache, sizes, games) {
    this.precache = precache;
    this.sizes = sizes;
    this.games = games;
    /** The game that was opened last, which is fetched before the others. */
    this.first = "";
  }

  /** @param {string} path */
  key(path) {
    return this.precache.getCacheKeyForURL(path) ?? path;
  }

  /** @param {string} path */
  gameOf(path) {
    return Object.keys(this.games).find((it) => this.games[it].includes(path));
  }

  async missing() {
    const cache = await caches.open(this.precache.strategy.cacheName);
    const kept = new Set((await cache.keys()).map((request) => request.url));
    return Object.keys(this.sizes).filter((path) => !kept.has(this.key(path)));
  }

  /** @param {string[]} missing */
  standing(missing) {
    const size = (/** @type {string[]} */ paths) => paths.reduce((n, it) => n + this.sizes[it], 0);
    const lacking = new Set(missing.map((it) => this.gameOf(it)));
    return {
      whole: missing.length === 0,
      cached: 1 - size(missing) / size(Object.keys(this.sizes)),
      games: lacking.has(undefined) ? [] : Object.keys(this.games).filter((it) => !lacking.has(it)),
    };
  }

  /** @param {string} path */
  async add(path) {
    // Revalidate, so that nothing stale is cached and nothing the page just loaded comes twice.
    const response = await fetch(path, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path} could not be downloaded`);
    const cache = await caches.open(this.precache.strategy.cacheName);
    // A page may not be answered with a response that was redirected.
    await cache.put(this.key(path), response.redirected ? await copyResponse(response) : response);
  }

  /** @param {boolean} withGames */
  async fill(withGames) {
    const missing = await this.missing();
    const next = () =>
      missing.find((it) => !this.gameOf(it)) ??
      (withGames ? (missing.find((it) => this.gameOf(it) === this.first) ?? missing[0]) : "");
    for (let path = next(); path; path = next()) {
      await this.add(path);
      missing.splice(missing.indexOf(path), 1);
      for (const tab of await tabs()) tab.postMessage(this.standing(missing));
    }
  }
}

/**
 * Whether the only tab is on this release, and no newer one has files in the cache.
 * @param {string} release
 * @param {string} tabsRelease
 */
async function isAlone(release, tabsRelease) {
  const isOnlyTab = (await tabs()).length === 1;
  const { installing, waiting } = worker.registration;
  return isOnlyTab && release === tabsRelease && !installing && !waiting;
}

/**
 * @param {Precache} precache
 * @param {{ release: string, python: string }} build
 * @param {Record<string, number>} sizes
 * @param {Record<string, string[]>} games
 */
export function keepUp(precache, build, sizes, games) {
  const copy = new Copy(precache, sizes, games);
  // A first copy takes charge before it has the games. An update must be whole before it may.
  worker.addEventListener("install", (event) =>
    event.waitUntil(copy.fill(Boolean(worker.registration.active))),
  );
  /** @param {ExtendableMessageEvent} event */
  async function answer(event) {
    if (event.data.ask === "repair") await copy.fill(true).catch(() => {});
    // Workbox's `activate` deletes the files of other releases.
    if (await isAlone(build.release, event.data.release)) await precache.activate(event);
    return { ...build, ...copy.standing(await copy.missing()) };
  }
  worker.addEventListener("message", (event) => {
    copy.first = event.data?.first ?? copy.first;
    if (!event.data?.ask) return;
    const reply = answer(event).catch(() => ({ ...build, whole: false }));
    event.waitUntil(reply.then((report) => event.ports[0].postMessage(report)));
  });
}

/**
 * Answers a request that is for no file of this release.
 * @param {Precache} precache
 * @param {Request} request
 */
export async function fromOlderRelease(precache, request) {
  const { cacheName } = precache.strategy;
  return (await caches.match(request, { cacheName, ignoreSearch: true })) ?? fetch(request);
}
