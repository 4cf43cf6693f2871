// The service worker's store of each game's last drawing. A page that is closing cannot wait for
// a cache itself, and localStorage is too small to share with them. See last-drawing.js.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const MOST = 20;

/** @typedef {{ id: string, text: string, pictures: File[] }} Drawing Without text, there is none. */

export const FOLDER = `${worker.registration.scope}last-drawing/`;
const shelf = () => caches.open(`hornburg-drawings-${FOLDER}`);
let writing = Promise.resolve();

/** @param {{ drawings: Drawing[], games: string[] }} news */
async function write({ drawings, games }) {
  const cache = await shelf();
  for (const { id, text, pictures } of drawings) {
    const parts = new FormData();
    parts.set("drawing", text);
    for (const it of pictures) parts.append("picture", it);
    await cache.delete(FOLDER + id);
    if (text) await cache.put(FOLDER + id, new Response(parts));
  }
  const newestFirst = [...(await cache.keys())].reverse();
  for (const [n, { url }] of newestFirst.entries()) {
    if (n >= MOST || !games.includes(url.slice(FOLDER.length))) await cache.delete(url);
  }
}

export function keepDrawings() {
  worker.addEventListener("message", (event) => {
    if (!event.data?.drawings) return;
    writing = writing.then(() => write(event.data)).catch(() => {});
    event.waitUntil(writing);
  });
}

/** @param {{ request: Request }} asked A reload asks for the one that it has only just sent. */
export async function lastDrawing({ request }) {
  await writing;
  return (await (await shelf()).match(request.url)) ?? new Response(null, { status: 204 });
}
