// What the app asks of the device: files, the clipboard, sharing, installing, staying awake.
import { exportFile } from "./export-file.js";
import { absolute } from "./launch.js";
import { applySettings } from "./look.js";
import { offline, update } from "./offline.js";
import { buzz, sound } from "./sound.js";
import { think } from "./thinker.js";
import { stayAwake } from "./wake-lock.js";

let installPrompt, send, carriers;
let persistent = false;

export const facts = () => ({
  installed: matchMedia("(display-mode: standalone)").matches || Boolean(navigator.standalone),
  installable: Boolean(installPrompt),
  ios: /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1),
  can_share: Boolean(navigator.share),
  persistent,
  offline: offline.state,
  offline_games: offline.games.split(" "),
  update: offline.update,
  release: hornburgPaths.release,
});

function copyBySelection(text) {
  const field = Object.assign(document.createElement("textarea"), { value: text });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  return copied;
}

export const actions = {
  sound,
  buzz,
  update,
  log: (trace) => console.error(trace),
  reload: () => location.reload(),
  look: (theme, text, speed) => applySettings({ theme, text, speed }),
  warm: (game) => think(game, "", () => {}),
  awake: stayAwake,
  live: (order) => (carriers ??= import(absolute(hornburgPaths.live))).then((it) => it.obey(order, send)),
  download: (name, text) => exportFile(name, text, facts(), (outcome) => send("toast", outcome)),
  async copy(text) {
    const copied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    send("toast", copied || copyBySelection(text) ? "Copied." : "This browser would not copy it.");
  },
  share: (title, url) => navigator.share({ title, text: title, url }).catch(() => {}),
  async install() {
    await installPrompt?.prompt();
    installPrompt = undefined;
    send("refresh", "");
  },
  async persist() {
    persistent ||= Boolean(await navigator.storage?.persist?.().catch(() => false));
  },
};

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installPrompt = event;
  send?.("refresh", "");
});
navigator.storage?.persisted?.().then((it) => (persistent = it), () => {});

export function followDevice(to) {
  send = to;
}
