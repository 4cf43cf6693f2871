// Guesses, before Python is running, which game the address leads to. Python decides.
import { storage } from "./storage.js";

const head = (/** @type {string} */ id) => storage.get(`game:${id}`) ?? "";
export const savedIds = () =>
  /** @type {string[]} */ (storage.list("game:")).map((key) => key.slice("game:".length));
const GAMES = Object.keys(hornburgPaths.art);
const gameOf = (/** @type {string} */ id) => {
  const named = head(id).match(/"game":"([a-z-]+)"/)?.[1];
  return GAMES.find((it) => it === named);
};

function newestId() {
  const dated = savedIds().map((id) => ({
    id,
    at: Number(head(id).match(/"updated":(\d+)/)?.[1]),
  }));
  return dated.sort((a, b) => b.at - a.at)[0]?.id;
}

/** The saved game that the address opens. */
export function resumedId() {
  return location.hash === "#/continue"
    ? newestId()
    : location.hash.match(/^#\/game\/([\w-]+)$/)?.[1];
}

/** From the home screen, it is the one that was played last. */
export function likelyGame() {
  const [, page, named] = location.hash.split(/[/?]/);
  const id = page && page !== "continue" ? named : newestId();
  return GAMES.find((it) => it === named) ?? (id ? gameOf(id) : undefined);
}

export const gamesSaved = () => [...new Set(savedIds().flatMap((id) => gameOf(id) ?? []))];
