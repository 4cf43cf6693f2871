// Brings what a lesson points at into view.

/** @type {Element | undefined} */
let shown;
let lesson = "";

/**
 * @param {HTMLElement} app
 * @param {(element: Element) => { reveal: (box: DOMRect) => void } | undefined} viewOf
 */
export function showSubject(app, viewOf) {
  const coach = app.querySelector(".frame:not([inert]) [data-subject]");
  if (!(coach instanceof HTMLElement)) {
    lesson = "";
    return;
  }
  // By then the viewports have been measured, and have begun any journey of their own.
  setTimeout(() => {
    const found = [...app.querySelectorAll(coach.dataset.subject ?? "")];
    const drawn = found.filter((it) => it.getClientRects().length);
    const [first] = drawn;
    if (!first || (first === shown && lesson === coach.id)) return;
    [shown, lesson] = [first, coach.id];
    const onMap = drawn.find((it) => viewOf(it));
    if (onMap) viewOf(onMap)?.reveal(onMap.getBoundingClientRect());
    drawn.find((it) => !viewOf(it))?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, 50);
}
