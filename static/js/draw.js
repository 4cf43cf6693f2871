// Applies Python's HTML to the page, keeping every element that has not changed.
import morphdom from "morphdom";
import { afterPainting, catchUp, goesBehindScene, withoutFocus } from "./morphing.js";
import { settleSheet } from "./sheet.js";
import { showSubject } from "./subject.js";
import { keepView, settleViewports, viewOf } from "./viewport.js";

const app = document.getElementById("app");
const live = document.getElementById("live");
const MARGIN = 8;
let followed;

/** What the person last did, which decides what a redraw must leave alone. */
export const person = { typingIn: undefined, usesKeys: false };

/**
 * Where a child with an id comes or goes, morphdom would move every later sibling, and each would be
 * laid out afresh. So those who leave are removed first, and each newcomer is given its place.
 */
function lineUp(old, next) {
  const wanted = [...next.childNodes];
  if (!wanted.every((it) => it.id)) return;
  const ids = new Set(wanted.map((it) => it.id));
  for (const child of [...old.childNodes]) if (!ids.has(child.id)) child.remove();
  const isKnown = (it) => document.getElementById(it.id) || it.hasAttribute("data-keep");
  const order = (nodes) => nodes.map((it) => `${it.nodeName} ${it.id}`).join();
  const known = wanted.filter(isKnown);
  // morphdom would never remove a newcomer that it found out of place.
  if (order(known) !== order([...old.childNodes])) return;
  wanted.forEach((it, n) => known.includes(it) || old.childNodes[n]?.before(it.cloneNode(false)));
}

function needsUpdate(old, next) {
  if (next.hasAttribute("data-keep")) return false;
  if (old === person.typingIn) {
    next.value = old.value;
    if (old.tagName === "TEXTAREA") return false;
  }
  if (old.open) next.setAttribute("open", "");
  keepView(old, next);
  return !old.isEqualNode(next) || old.value !== next.value;
}

function keepFocus(sheet) {
  if (!person.usesKeys || document.activeElement !== document.body) return;
  const within = sheet ?? app;
  const next = within.querySelector("[data-choice], [data-advance]") ?? within.querySelector("[data-say]");
  next?.focus();
}

/** A `[data-follow]` box that scrolls brings a lit piece into sight, once for each decision. */
function followLit() {
  const box = app.querySelector("[data-follow]");
  const moment = box && `${location.hash} ${box.closest("[data-decisions]")?.dataset.decisions}`;
  if (moment === followed) return;
  followed = moment;
  if (!box) return;
  requestAnimationFrame(() => {
    const { top, bottom } = box.getBoundingClientRect();
    const lit = [...box.querySelectorAll("[data-choice], [data-advance]")].map((it) => it.getBoundingClientRect());
    const [first] = lit;
    if (!first || lit.some((it) => it.top >= top && it.bottom <= bottom)) return;
    box.scrollBy(0, first.top < top ? first.top - top - MARGIN : first.bottom - bottom + MARGIN);
  });
}

/** The last drawing, which Python's first is then likely to repeat. */
let ahead;

export function drawAhead(html, title) {
  app.innerHTML = ahead = html;
  settle(title);
}

const MORPHING = { onBeforeElUpdated: needsUpdate, onBeforeElChildrenUpdated: lineUp };

export function draw(html, title) {
  catchUp();
  let covered;
  const update = (old, next) => (goesBehindScene(old, next) ? !(covered = [old, next]) : needsUpdate(old, next));
  withoutFocus(() => {
    if (html !== ahead) morphdom(app, `<div>${html}</div>`, { ...MORPHING, childrenOnly: true, onBeforeElUpdated: update });
    ahead = undefined;
    if (!covered) settle(title);
  });
  if (covered) afterPainting(() => (morphdom(...covered, MORPHING), settle(title)));
}

function settle(title) {
  if (document.title !== title) document.title = title;
  const sheet = settleSheet(app);
  settleViewports(app);
  followLit();
  showSubject(app, viewOf);
  keepFocus(sheet);
  const said = [...app.querySelectorAll("[data-say]")].map((it) => it.textContent).join(" ");
  if (live.textContent !== said) live.textContent = said;
}
