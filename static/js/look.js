// The settings that CSS reads.
import { storage } from "./storage.js";

const night = matchMedia("(prefers-color-scheme: dark)");

export function storedSettings() {
  try {
    return JSON.parse(storage.get("settings")) ?? {};
  } catch {
    return {};
  }
}

export function applySettings({ theme = "system", text = "normal", speed = "normal" }) {
  const { dataset } = document.documentElement;
  Object.assign(dataset, { text, speed, wantedTheme: theme });
  const follow = () => {
    const wanted = dataset.wantedTheme;
    dataset.theme = wanted === "system" ? (night.matches ? "dark" : "light") : wanted;
  };
  night.onchange = follow;
  follow();
}
