// Letters through an ntfy server. Nothing here runs unless the player has chosen it for a game.
import { report } from "./report.js";
import { keysOf, seal, unseal } from "./seal.js";

/** @typedef {{server: string, secret: string}} Mailbox */
/** @typedef {{game: string, mailbox: Mailbox, cursor: string, once: boolean}} Watch */

// ntfy takes 4,096 bytes at a time, so a longer letter goes in pieces.
const PIECE = 4000;
const PIECE_FORM = /^([\w+/]{8})\.(\d)\.(\d)\.([\w+/=]{1,4000})$/;
const MOST_UNFINISHED = 8;
const LONGEST_LINE = 16_000;
// A letter is kept for 12 hours after it is delivered, and can be fetched before that.
const COPY_DELAY = "3d";
const [LETTER, COPY] = ["L", "C"];
const PATIENCE = 20_000;
// The server speaks every 45 seconds.
const SILENCE = 100_000;
const [SOONEST, LATEST] = [5000, 60_000];

/** @type {RequestInit} */
const ANONYMOUS = { credentials: "omit", referrerPolicy: "no-referrer", redirect: "error" };

/**
 * Reports the server's status, or 0 if it could not be reached.
 * @param {string} game
 * @param {Mailbox} mailbox
 * @param {string} text
 * @param {boolean} asCopy
 */
export async function post(game, mailbox, text, asCopy) {
  let status = 0;
  try {
    const { topic, key } = await keysOf(mailbox.secret);
    const sealed = await seal(key, (asCopy ? COPY : LETTER) + text);
    const count = Math.ceil(sealed.length / PIECE);
    const url = `${mailbox.server}/${topic}?firebase=no${asCopy ? `&delay=${COPY_DELAY}` : ""}`;
    for (let n = 0; n < count && (n === 0 || status === 200); n++) {
      const body = `${sealed.slice(0, 8)}.${n}.${count}.${sealed.slice(n * PIECE, (n + 1) * PIECE)}`;
      const signal = AbortSignal.timeout(PATIENCE);
      const request = { ...ANONYMOUS, method: "POST", keepalive: true, body, signal };
      status = (await fetch(url, request)).status;
    }
  } catch {
    status = 0;
  }
  report("posted", game, status);
}

class Listener {
  /** @param {Watch} watch */
  constructor(watch) {
    this.watch = watch;
    this.stopper = new AbortController();
    /** @type {Map<string, string[]>} */
    this.pieces = new Map();
    this.wait = SOONEST;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
    this.opened = 0;
  }

  stop() {
    clearTimeout(this.timer);
    this.stopper.abort();
  }

  /** @param {number} milliseconds */
  reopenAfter(milliseconds) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.open(), milliseconds);
  }

  async open() {
    this.stop();
    this.stopper = new AbortController();
    this.opened = Date.now();
    const { signal } = this.stopper;
    const { game, mailbox, cursor, once } = this.watch;
    let status = 0;
    try {
      const { topic, key } = await keysOf(mailbox.secret);
      const since = encodeURIComponent(cursor || "all");
      const url = `${mailbox.server}/${topic}/json?sched=1&since=${since}${once ? "&poll=1" : ""}`;
      if (!signal.aborted && !once) this.reopenAfter(SILENCE);
      const answer = await fetch(url, { ...ANONYMOUS, cache: "no-store", signal });
      if (answer.ok && answer.body) {
        report("line", game, 200);
        await this.read(answer.body, key, signal);
      } else status = answer.status;
    } catch {}
    if (signal.aborted || once) return;
    report("line", game, status);
    this.reopenAfter(this.wait);
    this.wait = Math.min(LATEST, 2 * this.wait);
  }

  /**
   * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
   * @param {CryptoKey} key
   * @param {AbortSignal} signal
   */
  async read(body, key, signal) {
    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let got = await reader.read(); !got.done; got = await reader.read()) {
      const lines = (rest + got.value).split("\n");
      rest = (lines.pop() ?? "").slice(0, LONGEST_LINE);
      const letters = [];
      for (const line of lines) letters.push(...(await this.letterIn(line, key)));
      if (signal.aborted) return;
      if (letters.length) report("letters", this.watch.game, letters, this.watch.cursor);
      if (!this.watch.once) this.reopenAfter(SILENCE);
      if (Date.now() - this.opened > SOONEST) this.wait = SOONEST;
    }
  }

  /**
   * The letter that this line completes, if any: its text, its time, and whether it is a copy.
   * @param {string} line
   * @param {CryptoKey} key
   */
  async letterIn(line, key) {
    const { id, time, message } = parsed(line);
    const [, tag, n, count, data] = PIECE_FORM.exec(String(message)) ?? [];
    if (!tag || !/^\w{1,40}$/.test(id) || !Number.isSafeInteger(time)) return [];
    const pieces = this.pieces.get(tag) ?? Array(Number(count)).fill("");
    pieces[Number(n)] = data;
    this.pieces = new Map([...this.pieces.set(tag, pieces)].slice(-MOST_UNFINISHED));
    if (pieces.includes("")) return [];
    this.pieces.delete(tag);
    const text = await unseal(key, pieces.join(""));
    if (!text) return [];
    // A copy is listed after letters that were posted later.
    if (text[0] === LETTER) this.watch.cursor = id;
    return [[text.slice(1), time, text[0] === COPY]];
  }
}

/** @param {string} line */
function parsed(line) {
  try {
    return { ...JSON.parse(line) };
  } catch {
    return {};
  }
}

/** @type {Map<string, Listener>} */
let listeners = new Map();

/**
 * Listen to these mailboxes and no others.
 * @param {Watch[]} wanted
 */
export function watch(wanted) {
  const before = listeners;
  listeners = new Map();
  for (const it of wanted) {
    const name = JSON.stringify([it.game, it.mailbox]);
    const kept = it.once || before.get(name)?.watch.once ? undefined : before.get(name);
    const listener = kept ?? new Listener(it);
    listeners.set(name, listener);
    if (kept) before.delete(name);
    else listener.open();
  }
  for (const it of before.values()) it.stop();
}

// iOS leaves a suspended page's connections dead, and says nothing.
function wake() {
  if (listeners.size) report("sight", document.hidden);
  if (document.hidden) return;
  for (const it of listeners.values()) it.reopenAfter(it.opened + SOONEST - Date.now());
}
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
