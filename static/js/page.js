// The bridge between the page and py/hornburg/ui/browser.py.
import { actions, facts, followDevice } from "./device.js";
import { draw } from "./draw.js";
import { hang } from "./gallery.js";
import { followGestures } from "./gestures.js";
import { absolute, endTrial, loadPyodide } from "./launch.js";
import { keepOffline } from "./offline.js";
import { addArt, fetchFirstParts, unpack } from "./parts.js";
import { followRoutes, setRoute } from "./routes.js";
import { followSheetKeys } from "./sheet.js";
import { PREFIX, storage } from "./storage.js";
import { followTaps } from "./taps.js";
import { think } from "./thinker.js";

function listen(handle) {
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
  followTaps(send);
  followSheetKeys(send);
  followGestures(send);
  followDevice(send);
  addEventListener("storage", ({ key }) => key !== `${PREFIX}.probe` && (key ?? PREFIX).startsWith(PREFIX) && send("storage", ""));
  // The offline copy waits until the first page has all that it needs.
  actions.ready = () => {
    hornburgBoot.ready();
    endTrial();
    keepOffline(() => send("refresh", ""));
  };
  followRoutes(send);
}

fetchFirstParts();

// PyScript writes its Python into the working folder. With that last on the path, our precompiled
// copy in the standard library is imported instead.
import(absolute("static/pyscript/core.js")).then(({ hooks }) =>
  hooks.main.onReady.add(({ run }) => run("import sys; sys.path.sort(key=lambda it: not it)")),
);

globalThis.hornburgPage = {
  loadPyodide,
  storage,
  draw,
  setRoute,
  think,
  listen,
  addArt,
  unpack,
  ignore() {},
  wheel: (game) => absolute(hornburgPaths.wheels[game]),
  address: () => location.origin + location.pathname,
  facts: () => JSON.stringify(facts()),
  later: (action, milliseconds) => void setTimeout(action, milliseconds),
  act: (name, ...args) => void actions[name](...args),
  qrCode: (text, done) => void import(absolute(hornburgPaths.qr)).then((it) => done(it.qrPath(text))),
};
