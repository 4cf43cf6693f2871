// The bridge between the page and py/hornburg/ui/browser.py.
import { actions, facts, followDevice } from "./device.js";
import { draw } from "./draw.js";
import { hang } from "./gallery.js";
import { followGestures } from "./gestures.js";
import { playHeldTap } from "./held-tap.js";
import { keepLastDrawings, showLastDrawing } from "./last-drawing.js";
import { absolute, endTrial, launch, loadPyodide } from "./launch.js";
import { keepOffline, noteOpened } from "./offline.js";
import { addArt, fetchFirstParts, isFetched, unpack } from "./parts.js";
import { likelyGame } from "./resuming.js";
import { followRoutes, setRoute } from "./routes.js";
import { followSheetKeys } from "./sheet.js";
import { PREFIX, storage } from "./storage.js";
import { followTaps } from "./taps.js";
import { think } from "./thinker.js";
import { takeGestures } from "./viewport.js";

let noteDrawing;

function listen(handle, onReopening) {
  // A redraw can itself cause an event, which must wait until Python has returned.
  let busy = false;
  const send = (...event) => {
    if (busy) return void setTimeout(send, 0, ...event);
    busy = true;
    try {
      handle(...event);
    } finally {
      busy = false;
    }
  };
  actions.hang = hang;
  noteDrawing = keepLastDrawings(onReopening);
  followDevice(send);
  addEventListener("storage", ({ key }) => key !== `${PREFIX}.probe` && (key ?? PREFIX).startsWith(PREFIX) && send("storage", ""));
  // The offline copy waits until the first page has all that it needs.
  actions.ready = () => {
    delete document.documentElement.dataset.lastDrawing;
    followTaps(send);
    followSheetKeys(send);
    followGestures(send);
    takeGestures();
    hornburgBoot.ready();
    playHeldTap(send);
    endTrial();
    keepOffline(() => send("refresh", ""));
  };
  followRoutes(send);
}

const game = likelyGame();
if (game) addArt(game).catch(() => {});

showLastDrawing().then(async () => {
  launch(game);
  fetchFirstParts(game);
  // PyScript writes its Python into the working folder. With that last on the path, our precompiled
  // copy in the standard library is imported instead.
  const { hooks } = await import(absolute("static/pyscript/core.js"));
  hooks.main.onReady.add(({ run }) => run("import sys; sys.path.sort(key=lambda it: not it)"));
});

globalThis.hornburgPage = {
  loadPyodide,
  storage,
  draw: (html, title) => (draw(html, title), noteDrawing()),
  setRoute,
  think,
  listen,
  addArt: (game) => (noteOpened(game), addArt(game)),
  isFetched,
  unpack,
  ignore() {},
  wheel: (game) => absolute(hornburgPaths.wheels[game]),
  address: () => location.origin + location.pathname,
  facts: () => JSON.stringify(facts()),
  later: (action, milliseconds) => void setTimeout(action, milliseconds),
  act: (name, ...args) => void actions[name](...args),
  qrCode: (text, done) => void import(absolute(hornburgPaths.qr)).then((it) => done(it.qrPath(text))),
};
