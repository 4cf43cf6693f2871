// Puts a resumed game's table on screen before Python is running, and keeps that drawing ready.
// Python makes it in shell/offstage.py, and the service worker stores it in drawings.js.
import { drawAhead } from "./draw.js";
import { hangAgain, hungIn } from "./gallery.js";
import { dropTap, holdTaps } from "./held-tap.js";
import { addArt } from "./parts.js";
import { resumedId, savedIds } from "./resuming.js";
import { storage } from "./storage.js";

/** Making one holds up the page, so it waits until nobody has played for this many milliseconds. */
const REST = 15_000;

const root = document.documentElement;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const home = [...app.childNodes];
const keeper = () => navigator.serviceWorker?.controller;
const stored = (/** @type {string} */ id) =>
  `${hornburgPaths.release} ${storage.get(`game:${id}`)}`;
/** @type {Map<string, string | undefined>} The games shown in this visit, as their drawings have them. */
const shown = new Map();

async function show() {
  const [id, route] = [resumedId(), location.hash];
  if (!id || !keeper()) return;
  const response = await fetch(`last-drawing/${id}`);
  if (response.status !== 200) return;
  const parts = await response.formData();
  const { game, title, html, from } = JSON.parse(String(parts.get("drawing")));
  if (from !== stored(id)) return;
  await addArt(game);
  if (root.dataset.app !== "loading" || location.hash !== route) return;
  shown.set(id, from);
  history.replaceState(null, "", `#/game/${id}`);
  hangAgain(game, /** @type {File[]} */ (parts.getAll("picture")));
  root.dataset.lastDrawing = "";
  drawAhead(html, title);
  await new Promise((done) => {
    // A tab that is out of sight paints no frames.
    setTimeout(done, 500);
    requestAnimationFrame(() => setTimeout(done));
  });
}

function withdraw() {
  if (!("lastDrawing" in root.dataset)) return;
  delete root.dataset.lastDrawing;
  dropTap();
  drawAhead("", "Hornburg");
  app.replaceChildren(...home);
}

/** Settles once it is painted, or there is none to show. */
export function showLastDrawing() {
  const follow = async () => {
    if (root.dataset.app !== "loading") return;
    withdraw();
    await show().catch(withdraw);
  };
  holdTaps();
  addEventListener("hashchange", follow);
  window.addEventListener(
    "storage",
    ({ key }) => key?.endsWith(`:game:${resumedId()}`) && follow(),
  );
  return follow();
}

/**
 * @param {(id: string) => string} onReopening
 * @returns {() => void} To be called after every drawing.
 */
export function keepLastDrawings(onReopening) {
  const keep = () => {
    /** @type {import("./drawings.js").Drawing[]} */
    const drawings = [];
    for (const [id, before] of shown) {
      const from = stored(id);
      if (from === before || !keeper()) continue;
      shown.set(id, from);
      const made = JSON.parse(onReopening(id) || "null");
      const text = made ? JSON.stringify({ ...made, from }) : "";
      drawings.push({ id, text, pictures: made ? hungIn(made.game, made.html) : [] });
    }
    keeper()?.postMessage({ drawings, games: savedIds() });
  };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let resting;
  const stir = () => {
    clearTimeout(resting);
    resting = setTimeout(keep, REST);
  };
  addEventListener("pointerdown", stir, { capture: true, passive: true });
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => document.hidden && keep());
  return () => {
    const id = location.hash.startsWith("#/game/") && resumedId();
    if (id && !shown.has(id)) shown.set(id, undefined);
    stir();
  };
}
