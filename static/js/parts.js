// The code and art that the page loads. What its first screen needs is fetched while Python starts.
import { storage } from "./storage.js";
import { download, install, open } from "./wheels.js";

/** `start(key)` begins a job ahead of time, and `take(key)` gives that job or else a new one. */
function ahead(job) {
  const started = new Map();
  return {
    // A failure is reported by whoever takes it.
    start: (key) => void started.set(key, job(key)).get(key).catch(() => {}),
    take(key) {
      const found = started.get(key) ?? job(key);
      started.delete(key);
      return found;
    },
  };
}

const wheels = ahead((owner) => open(hornburgPaths.wheels[owner]));
const art = ahead(async (game) => {
  const { css, icons } = await (await download(hornburgPaths.art[game])).json();
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  document.getElementById("icons").insertAdjacentHTML("beforeend", icons);
});

export const addArt = art.take;
export const unpack = async (pyodide, owner) => install(pyodide, await wheels.take(owner));

/** The game is only guessed, from the address or the save that it names: Python decides. */
export function fetchFirstParts() {
  wheels.start("shared");
  const named = location.hash.split(/[/?]/)[2] ?? "";
  const saved = storage.get(`game:${named}`) ?? "";
  const game = Object.keys(hornburgPaths.art).find((it) => it === named || saved.includes(`"${it}"`));
  if (game) [wheels, art].forEach((it) => it.start(game));
}
