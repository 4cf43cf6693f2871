// A tap on the last drawing is marked, and played once Python has drawn the same position.
import { tapAt } from "./gestures.js";
import { notice } from "./notices.js";
import { CONTROLS } from "./taps.js";
import { viewOf } from "./viewport.js";

const root = document.documentElement;
const RING = 22;

/** @type {{ target: Element, meaning: string, ring: Element, place?: number[] } | undefined} */
let held;

/** @param {Element} target */
function meaningOf(target) {
  const control = target.closest(CONTROLS);
  const hooks = ["data-choice", "data-tap"].map((name) => control?.getAttribute(name));
  return [target.closest("[data-decisions]")?.getAttribute("data-decisions"), ...hooks].join();
}

export function dropTap() {
  held?.ring.remove();
  held = undefined;
  notice("held", "");
}

/**
 * @param {MouseEvent} event
 * @param {Element} target
 */
function hold(event, target) {
  const view = target.closest(".pane") && viewOf(target);
  if (!view && !target.closest(CONTROLS)) return;
  dropTap();
  const place = view?.place(event);
  const ring = view
    ? document.createElementNS("http://www.w3.org/2000/svg", "circle")
    : document.createElement("div");
  const { x, y, width, height } = (target.closest(CONTROLS) ?? target).getBoundingClientRect();
  ring.setAttribute("class", "kept-tap");
  ring.setAttribute(
    "style",
    view
      ? `cx:${place[0]}px;cy:${place[1]}px;r:${RING / view.now.k}px`
      : `left:${x}px;top:${y}px;width:${width}px;height:${height}px`,
  );
  (view?.world ?? document.body).append(ring);
  held = { target, meaning: meaningOf(target), ring, place };
  notice("held", "Starting. Your tap is kept.", { Cancel: dropTap });
}

export function holdTaps() {
  document.getElementById("app")?.addEventListener("click", (event) => {
    const { target } = event;
    if (root.dataset.app !== "loading" || !("lastDrawing" in root.dataset)) return;
    if (!(target instanceof Element)) return;
    const zoomBy = target.closest("[data-zoom-by]")?.getAttribute("data-zoom-by");
    if (zoomBy) viewOf(target).zoomBy(Number(zoomBy));
    else hold(event, target);
  });
}

/** @param {(verb: string, arg: string) => void} send */
export function playHeldTap(send) {
  if (!held) return;
  const { target, meaning, place } = held;
  dropTap();
  if (!target.isConnected || meaningOf(target) !== meaning) {
    send("toast", "The table has changed, so your tap was not played.");
  } else if (place) {
    const view = viewOf(target);
    tapAt(view, target, view.pointerAt(place), send);
  } else target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}
