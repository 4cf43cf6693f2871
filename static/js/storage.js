// localStorage under our own prefix, since every project on a Pages origin shares it.
// A browser may refuse any of these calls.
export const PREFIX = "hornburg:";

export function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const storage = {
  get: (key) => attempt(() => localStorage.getItem(PREFIX + key) ?? undefined),
  set: (key, value) => attempt(() => (localStorage.setItem(PREFIX + key, value), true), false),
  remove: (key) => attempt(() => localStorage.removeItem(PREFIX + key)),
  list: (start) =>
    attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length)),
  keys: (start) => JSON.stringify(storage.list(start)),
};
