// The carriers of live play. This is loaded only once a game uses one.
// Python gives orders as [name, ...arguments], and is told events in the same form.
import * as mailbox from "./mailbox.js";
import * as pairing from "./pairing.js";
import { reportTo } from "./report.js";
import * as room from "./room.js";

/** @type {Record<string, (...args: never[]) => unknown>} */
const ORDERS = {
  watch: mailbox.watch,
  post: mailbox.post,
  host: pairing.host,
  join: pairing.join,
  stop_pairing: pairing.stop,
  say: room.say,
  sit: room.sit,
  leave: room.leave,
};

/**
 * @param {string} order
 * @param {(verb: string, arg: string) => void} send
 */
export function obey(order, send) {
  const [name, ...args] = /** @type {[string, ...never[]]} */ (JSON.parse(order));
  reportTo(send);
  ORDERS[name](...args);
}
