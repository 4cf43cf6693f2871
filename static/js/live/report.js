/** @type {((verb: string, arg: string) => void) | undefined} */
let send;

/** @param {(verb: string, arg: string) => void} to */
export function reportTo(to) {
  send = to;
}

/**
 * Calls `on_<name>` in py/hornburg/shell/live/.
 * @param {string} name
 * @param {unknown[]} args
 */
export const report = (name, ...args) => send?.("live", JSON.stringify([name, ...args]));
