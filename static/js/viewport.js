// Pan and pinch for `widgets.viewport`. No Python runs per frame.
//
// At rest the drawing has its true size and is scrolled, so it is sharp, and the browser can bring
// a focused piece into view. During a gesture it is only transformed.
import { select } from "d3-selection";
import "d3-transition";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { Glance } from "./glance.js";

const NEAR = 1600;
const views = new Map();

class View {
  constructor(box) {
    this.box = box;
    this.pane = box.querySelector(".pane");
    this.world = box.querySelector(".world");
    this.selection = select(this.pane);
    this.glance = new Glance(this);
    this.zoom = zoom()
      .clickDistance(6)
      .touchable(true)
      .extent(() => [[0, 0], this.space])
      .filter((event) => this.pans(event))
      .on("zoom", ({ transform }) => this.move(transform))
      .on("end", () => this.rest());
    if (!("lastDrawing" in document.documentElement.dataset)) this.takeGestures();
    this.pane.addEventListener("touchstart", ({ target }) => this.awaitLift(target), { capture: true, passive: true });
    for (const type of ["pointerdown", "wheel"]) box.addEventListener(type, () => this.glance.letGo(), { capture: true, passive: true });
    this.pane.addEventListener("scroll", () => this.scrolled());
    this.observer = new ResizeObserver(() => this.measure());
    this.observer.observe(this.pane);
  }

  /** Until then the browser scrolls the pane itself, which it can do while Python starts. */
  takeGestures() {
    this.selection.call(this.zoom).on("dblclick.zoom", null);
  }

  get now() {
    return zoomTransform(this.pane);
  }

  get canZoomIn() {
    return this.now.k < this.zoom.scaleExtent()[1] * 0.95;
  }

  /** A tap may redraw away what was touched. Its touchend then never bubbles, and the gesture would not end. */
  awaitLift(target) {
    const lifted = (event) => target.isConnected || this.selection.on("touchend.zoom").call(this.pane, event);
    target.addEventListener("touchend", lifted, { once: true });
  }

  pans(event) {
    if (!this.space || event.button) return false;
    if (event.type === "wheel" || event.touches?.length > 1) return true;
    return !this.box.dataset.stroke && !event.target.closest("[data-drag]");
  }

  measure() {
    const { clientWidth: wide, clientHeight: high } = this.pane;
    if (!wide || !high) return;
    const { width, height } = this.world.viewBox.baseVal;
    const fit = Math.min(wide / width, high / height);
    const first = this.size?.[0] !== width || this.size[1] !== height;
    if (!first && wide === this.space[0] && high === this.space[1]) return;
    let middle = [width / 2, height / 2];
    let scale = "cover" in this.box.dataset ? Math.max(wide / width, high / height) : fit;
    if (!first && this.now.k > this.fit * 1.01) {
      // A change of height keeps the top edge still, so that pieces stay under the finger.
      middle = this.now.invert([this.space[0] / 2, (wide === this.space[0] ? high : this.space[1]) / 2]);
      scale = this.now.k;
    } else if (!first) scale = this.now.k >= this.box.dataset.enough ? Number(this.box.dataset.enough) : fit;
    const travelling = this.goal;
    const watching = !first && !this.glance.home && this.sees(this.focus);
    Object.assign(this, { fit, size: [width, height], space: [wide, high] });
    this.zoom.scaleExtent([fit, fit * this.box.dataset.maxZoom]).translateExtent([[0, 0], this.size]);
    this.placing = first;
    if (travelling) this.show(...travelling, true);
    else this.show(middle, scale, false);
    if (first) this.placeOnFocus();
    else if (watching && !this.sees(this.focus)) this.follow(true);
  }

  /** A new drawing comes to rest only here, since each rest lays all of it out. */
  placeOnFocus() {
    this.follow(false);
    this.placing = false;
    this.rest();
    this.glance.settle();
  }

  show([x, y], scale, smoothly) {
    const [least, most] = this.zoom.scaleExtent();
    const k = Math.min(most, Math.max(least, scale));
    const wanted = zoomIdentity.translate(this.space[0] / 2, this.space[1] / 2).scale(k).translate(-x, -y);
    const allowed = this.zoom.constrain()(wanted, [[0, 0], this.space], this.zoom.translateExtent());
    const time = smoothly && 350 * getComputedStyle(this.box).getPropertyValue("--pace");
    const goal = (this.goal = time ? [[x, y], k] : undefined);
    // Only this journey's own end forgets its goal: the tap that began it may end later than it starts.
    const over = () => this.goal === goal && (this.goal = undefined);
    const mover = time ? this.selection.transition().duration(time).on("end.goal interrupt.goal cancel.goal", over) : this.selection;
    mover.call(this.zoom.transform, allowed);
  }

  zoomBy(factor, at = [this.space[0] / 2, this.space[1] / 2]) {
    this.show(this.now.invert(at), this.now.k * factor, true);
  }

  whereabouts() {
    const [middle, scale] = this.goal ?? [this.now.invert(this.space.map((it) => it / 2)), this.now.k];
    return { middle, scale };
  }

  sees(box, { middle, scale } = this.whereabouts()) {
    if (!box) return false;
    const [x, y, width, height] = box.split(",").map(Number);
    const [across, down] = this.space.map((it) => (it / 2 + 1) / scale);
    return middle[0] - across <= x && middle[1] - down <= y && middle[0] + across >= x + width && middle[1] + down >= y + height;
  }

  follow(smoothly) {
    this.focus = this.box.dataset.focus;
    if (this.focus) this.frame(this.focus, smoothly);
  }

  /** Moves to a box, unless it is already in sight at a useful size. */
  frame(box, smoothly, from = this.whereabouts()) {
    const [x, y, width, height] = box.split(",").map(Number);
    // A drawing that covers its pane is not shrunk to a strip narrower than the pane.
    const least = "cover" in this.box.dataset ? this.space[0] / this.size[0] : 0;
    const fitting = Math.max(least, Math.min(this.space[0] / width, this.space[1] / height));
    const scale = Math.min(fitting, Math.max(from.scale, this.box.dataset.enough ?? fitting / 1.5));
    const moves = !this.sees(box, from) || scale > from.scale;
    if (moves) this.show([x + width / 2, y + height / 2], scale, smoothly);
    return moves;
  }

  reveal({ left, top, right, bottom }) {
    const [[x, y], [farX, farY]] = [[left, top], [right, bottom]].map(([clientX, clientY]) => this.now.invert(this.inPane({ clientX, clientY })));
    const box = [x, y, farX - x, farY - y].join();
    const view = this.glance.home ?? this.whereabouts();
    if (this.sees(box, view)) return;
    const middle = [(x + farX) / 2, (y + farY) / 2];
    if (this.glance.home) Object.assign(view, { middle, focus: this.focus });
    else this.show(middle, view.scale, true);
  }

  move({ x, y, k }) {
    if (!this.moving) this.pane.scrollTo(0, 0);
    this.moving = true;
    this.world.style.willChange = "transform";
    this.world.style.transform = `translate(${x}px,${y}px) scale(${k / (this.drawnAt ?? k)})`;
  }

  rest() {
    if (!this.moving || this.placing) return;
    const { x, y, k } = this.now;
    Object.assign(this, { moving: false, drawnAt: k });
    const [width, height] = this.size.map((it) => it * k);
    const shift = `translate(${Math.max(0, x)}px,${Math.max(0, y)}px)`;
    this.world.style.cssText = `width:${width}px;height:${height}px;transform:${shift};--scale:${k}`;
    this.box.dataset.zoom = (this.box.dataset.enough ? k < 0.85 * this.box.dataset.enough : width < NEAR) ? "far" : "near";
    this.pane.scrollTo(-x, -y);
  }

  scrolled() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.pane;
    // A pane that grows is scrolled back by the browser, before `measure` has seen what was in sight.
    if (this.moving || clientWidth !== this.space?.[0] || clientHeight !== this.space[1]) return;
    const { x, y, k } = this.now;
    this.pane.__zoom = zoomIdentity.translate(x > 0 ? x : -scrollLeft, y > 0 ? y : -scrollTop).scale(k);
  }

  inPane({ clientX, clientY }) {
    const { left, top } = this.pane.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /** A pointer's place, in the drawing's own units. */
  place(pointer) {
    const [x, y] = this.now.invert(this.inPane(pointer));
    return [x + this.world.viewBox.baseVal.x, y + this.world.viewBox.baseVal.y];
  }

  pointerAt([x, y]) {
    const { left, top } = this.pane.getBoundingClientRect();
    const [across, down] = this.now.apply([x - this.world.viewBox.baseVal.x, y - this.world.viewBox.baseVal.y]);
    return { clientX: left + across, clientY: top + down };
  }
}

export const viewOf = (element) => views.get(element.closest(".viewport"));
export const takeGestures = () => views.forEach((it) => it.takeGestures());

/** Carries over to a new drawing what only this file knows. */
export function keepView(old, next) {
  const name = views.has(old) ? "data-zoom" : old.classList.contains("world") && "style";
  if (name && old.hasAttribute(name)) next.setAttribute(name, old.getAttribute(name));
}

export function settleViewports(app) {
  for (const [box, view] of views) {
    if (box.isConnected) continue;
    view.observer.disconnect();
    views.delete(box);
  }
  for (const box of app.getElementsByClassName("viewport")) {
    const view = views.get(box);
    const { width, height } = view?.world.viewBox.baseVal ?? {};
    if (!view) views.set(box, new View(box)).get(box).measure();
    else if (view.size?.[0] !== width || view.size[1] !== height) view.measure();
    else if (view.focus !== box.dataset.focus || view.glance.shown !== box.dataset.glance || view.glance.home) {
      // This drawing may have changed the pane's size, which the observer has yet to report.
      view.measure();
      if (!view.glance.settle() && view.focus !== box.dataset.focus) view.follow(true);
    }
  }
}
