// The bridge between the page and py/hornburg/ui/browser.py.
import { actions, facts, followDevice } from "./device.js";
import { draw } from "./draw.js";
import { followGestures } from "./gestures.js";
import { keepOffline } from "./offline.js";
import { followRoutes, setRoute } from "./routes.js";
import { PREFIX, storage } from "./storage.js";
import { followTaps } from "./taps.js";
import { think } from "./thinker.js";
import { download, unpack } from "./wheels.js";

const absolute = (path) => new URL(path, location.href).href;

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
  followTaps(send);
  followGestures(send);
  followDevice(send);
  addEventListener("storage", ({ key }) => (key ?? PREFIX).startsWith(PREFIX) && send("storage", ""));
  // The offline copy waits until the first page has all that it needs.
  actions.ready = () => {
    hornburgBoot.ready();
    keepOffline(() => send("refresh", ""));
  };
  followRoutes(send);
}

async function addArt(game) {
  const { css, icons } = await (await download(hornburgPaths.art[game])).json();
  document.head.append(Object.assign(document.createElement("style"), { textContent: css }));
  document.getElementById("icons").insertAdjacentHTML("beforeend", icons);
}

globalThis.hornburgPage = {
  storage,
  draw,
  setRoute,
  think,
  listen,
  addArt,
  ignore() {},
  unpackShared: (pyodide) => unpack(pyodide, hornburgPaths.wheels.shared),
  wheel: (game) => absolute(hornburgPaths.wheels[game]),
  address: () => location.origin + location.pathname,
  facts: () => JSON.stringify(facts()),
  later: (action, milliseconds) => void setTimeout(action, milliseconds),
  act: (name, ...args) => void actions[name](...args),
  qrCode: (text, done) => void import(absolute(hornburgPaths.qr)).then((it) => done(it.qrPath(text))),
};
