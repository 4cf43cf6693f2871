// Applies Python's HTML to the page, keeping every element that has not changed.
import morphdom from "morphdom";
import { noteSheet } from "./routes.js";
import { keepView, settleViewports } from "./viewport.js";

const app = document.getElementById("app");
const live = document.getElementById("live");

/** What the person last did, which decides what a redraw must leave alone. */
export const person = { typingIn: undefined, usesKeys: false };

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

export function draw(html, title) {
  morphdom(app, `<div>${html}</div>`, { childrenOnly: true, onBeforeElUpdated: needsUpdate });
  if (document.title !== title) document.title = title;
  const sheet = app.querySelector("dialog");
  if (sheet && !sheet.open) {
    sheet.showModal();
    noteSheet();
  }
  settleViewports(app);
  keepFocus(sheet);
  const said = [...app.querySelectorAll("[data-say]")].map((it) => it.textContent).join(" ");
  if (live.textContent !== said) live.textContent = said;
}
