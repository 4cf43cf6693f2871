// The code and art that the page loads. What its first screen needs is fetched while Python starts.
import { download, install, open } from "./wheels.js";

/** `start(key)` begins a job ahead of time, and `take(key)` gives that job or else a new one. */
function ahead(job) {
  const started = new Map();
  return {
    // A failure is reported by whoever takes it.
    start: (key) => void started.set(key, job(key)).get(key).catch(() => {}),
    has: (key) => started.has(key),
    take(key) {
      const found = started.get(key) ?? job(key);
      started.delete(key);
      return found;
    },
  };
}

const wheels = ahead((owner) => open(hornburgPaths.wheels[owner]));
const fetchArt = async (game) => {
  const { css, icons } = await (await download(hornburgPaths.art[game])).json();
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  document.getElementById("icons").insertAdjacentHTML("beforeend", icons);
};
const art = {};

export const addArt = (game) => (art[game] ??= fetchArt(game).catch((error) => (delete art[game], Promise.reject(error))));
export const isFetched = wheels.has;
export const unpack = async (pyodide, owner) => install(pyodide, await wheels.take(owner));

export function fetchFirstParts(game) {
  wheels.start("shared");
  if (game) wheels.start(game);
}
