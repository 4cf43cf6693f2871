// Turns taps, keys and typing into `send(verb, arg, value)`.
import { person } from "./draw.js";

export const CONTROLS = "[data-choice], [data-tap]";
const DOUBLE_TAP = 300;
const LARGEST_FILE = 16_000_000;

export function split(action) {
  const colon = action.indexOf(":");
  return [action.slice(0, colon), action.slice(colon + 1)];
}

const decisions = () => Number(document.querySelector("[data-decisions]")?.dataset.decisions);

/** Runs `act`. If that made a decision, a second tap on the same spot is swallowed. */
function guardedNow(at, act) {
  const before = decisions();
  act();
  if (!at || !(decisions() > before)) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.cssText = `left:${at.clientX}px;top:${at.clientY}px`;
  (document.querySelector("dialog[open]") ?? document.body).append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP);
}

/** Inside `[data-slow]`, the page first shows that it is busy, since Python will hold it up. */
export function guarded(element, at, act) {
  const { dataset } = document.documentElement;
  if ("busy" in dataset) return;
  if (!element.closest("[data-slow]")) return guardedNow(at, act);
  dataset.busy = "";
  requestAnimationFrame(() =>
    setTimeout(() => {
      delete dataset.busy;
      guardedNow(at, act);
    }),
  );
}

export function press(control, at, send) {
  const { choice, tap } = control.dataset;
  guarded(control, at, () => (choice === undefined ? send(...split(tap)) : send("choice", choice)));
}

async function sendFile(input, send) {
  const [file] = input.files;
  if (!file) return;
  // One byte over the limit is enough for Python to refuse it.
  const bytes = new Uint8Array(await file.slice(0, LARGEST_FILE + 1).arrayBuffer());
  input.value = "";
  send(split(input.dataset.input)[0], file.name, bytes);
}

export function followTaps(send) {
  const app = document.getElementById("app");
  addEventListener("pointerdown", () => Object.assign(person, { usesKeys: false, typingIn: undefined }), true);
  app.addEventListener("click", (event) => {
    const { target } = event;
    person.typingIn = undefined;
    const control = target.closest(`${CONTROLS}, a[href^="#/"]`);
    if (control?.matches("a[href]")) {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      send("go", control.getAttribute("href"));
    } else if (control) press(control, event.detail ? event : undefined, send);
    else if (target.tagName === "DIALOG") send("close", "");
  });
  app.addEventListener("keydown", (event) => {
    const { key, target } = event;
    person.usesKeys = true;
    if ((key === "Enter" || key === " ") && target.matches(CONTROLS) && target.tagName !== "BUTTON") {
      event.preventDefault();
      if (!event.repeat) press(target, undefined, send);
    }
  });
  app.addEventListener("input", ({ target }) => {
    if (!target.dataset.input) return;
    if (target.type === "file") return sendFile(target, send);
    person.typingIn = target;
    send(...split(target.dataset.input), target.value);
  });
  app.addEventListener("close", ({ target }) => target.isConnected && send("close", ""), true);
}
