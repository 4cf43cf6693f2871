// Spares the browser work that nobody would see while a drawing is applied.

/**
 * Taking away the focused element lays the page out, half changed. So a tapped control lets go first.
 * @param {() => void} change
 */
export function withoutFocus(change) {
  const held = document.activeElement;
  const isIdle = held?.matches("#app :not(:focus-visible, input, select, textarea)");
  if (!isIdle || !(held instanceof HTMLElement || held instanceof SVGElement)) return change();
  held.blur();
  change();
  if (document.activeElement === document.body) held.focus({ preventScroll: true });
}

/** @type {(() => void) | undefined} */
let behind;

/**
 * Whether this drawing raises a cutscene over a table that had none.
 * @param {Element} old
 * @param {Element} next
 */
export const goesBehindScene = (old, next) =>
  Boolean(next.nextElementSibling?.classList.contains("cutscene")) &&
  old.classList.contains("frame") &&
  !old.hasAttribute("inert");

/** Every drawing builds on the last, so that one must be finished first. */
export function catchUp() {
  const change = behind;
  behind = undefined;
  change?.();
}

/**
 * A cutscene is painted first, and the table that it covers is brought up to date afterwards.
 * @param {() => void} change
 */
export function afterPainting(change) {
  behind = change;
  requestAnimationFrame(() => setTimeout(catchUp));
}
