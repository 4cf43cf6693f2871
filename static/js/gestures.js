// What one finger does inside a viewport: a tap, a near miss, a drag or a stroke.
import { CONTROLS, guarded, press, split } from "./taps.js";
import { viewOf } from "./viewport.js";

const SLOP = 10;
const REACH = 24;
const AMBIGUOUS = 5;

const between = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const rounded = (place) => place.map(Math.round).join(",");

function candidatesNear(view, { clientX: x, clientY: y }) {
  return [...view.world.querySelectorAll("[data-choice], [data-advance]")]
    .map((control) => {
      const box = control.getBoundingClientRect();
      const gap = Math.hypot(Math.max(box.left - x, 0, x - box.right), Math.max(box.top - y, 0, y - box.bottom));
      const fromMiddle = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
      return { control, gap, fromMiddle };
    })
    .filter(({ gap }) => gap < REACH)
    .sort((a, b) => a.fromMiddle - b.fromMiddle);
}

export function tapAt(view, target, at, send) {
  const hit = target.closest(CONTROLS);
  if (hit) return press(hit, at, send);
  const { snap, point } = view.box.dataset;
  const [first, second] = snap === undefined ? [] : candidatesNear(view, at);
  if (second && second.fromMiddle - first.fromMiddle < AMBIGUOUS && view.canZoomIn) view.zoomBy(2, view.inPane(at));
  else if (first) press(first.control, at, send);
  else if (point) guarded(view.box, at, () => send(point, rounded(view.place(at))));
}

/** Draws the finger's trail over the table, and beside it the distance if there is a unit. */
function trace({ view, points, dragged }) {
  const ends = dragged ? [points[0], points.at(-1)] : points;
  const [x, y] = view.inPane(ends.at(-1));
  const [from, to] = [ends[0], ends.at(-1)].map((it) => view.place(it));
  const unit = dragged?.dataset.dragUnit;
  const distance = unit ? `${(Math.hypot(to[0] - from[0], to[1] - from[1]) / unit).toFixed(1)}″` : "";
  const line = ends.map((it) => view.inPane(it).join(",")).join(" ");
  view.box.querySelector(".trail").innerHTML =
    `<polyline points="${line}"/><circle cx="${x}" cy="${y}" r="14"/><text x="${x}" y="${y - 44}">${distance}</text>`;
}

function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { clientX: x + width / 2, clientY: y + height / 2 };
}

export function followGestures(send) {
  const app = document.getElementById("app");
  const on = (type, listener) => app.addEventListener(type, listener, { capture: true, passive: false });
  let touch;
  let handled = false;

  const drop = () => {
    touch?.view.box.querySelector(".trail").replaceChildren();
    touch = undefined;
  };
  on("pointerdown", (event) => {
    const { target } = event;
    handled = false;
    drop();
    if (!event.isPrimary || event.button || !target.closest(".pane")) return;
    const dragged = target.closest("[data-drag]");
    touch = { view: viewOf(target), target, dragged, start: event, points: [dragged ? middleOf(dragged) : event] };
  });
  on("pointermove", (event) => {
    if (!touch || !event.isPrimary) return;
    touch.moved ||= between(touch.start, event) > SLOP;
    if (!touch.moved || !(touch.dragged || touch.view.box.dataset.stroke)) return;
    touch.points.push(event);
    trace(touch);
  });
  // Otherwise Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  on("touchmove", (event) => touch?.points.length > 1 && event.cancelable && event.preventDefault());
  on("pointercancel", drop);
  on("pointerup", (event) => {
    if (!touch) return;
    const { view, target, dragged, moved, points } = touch;
    const { stroke } = view.box.dataset;
    drop();
    handled = true;
    if (dragged && moved) {
      const [verb, arg] = split(dragged.dataset.drag);
      send(verb, `${arg}@${rounded(view.place(event))}`);
    } else if (stroke && (moved || !target.closest(CONTROLS))) {
      send(stroke, points.map((it) => rounded(view.place(it))).join(" "));
    } else if (!moved) tapAt(view, target, event, send);
  });
  // The click that follows would land on whatever the tap has just put under the finger.
  on("pointerdown", ({ target }) => {
    if (!touch) return;
    target.addEventListener("touchend", (event) => handled && event.cancelable && event.preventDefault(), { once: true });
  });
  on("click", (event) => {
    const zoomBy = event.target.closest("[data-zoom-by]");
    if (handled && event.detail) event.stopPropagation();
    else if (zoomBy) viewOf(zoomBy).zoomBy(Number(zoomBy.dataset.zoomBy));
    handled = false;
  });
}
