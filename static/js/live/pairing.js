// Two scans join a guest to the room: the guest reads the host's code, and the host the reply.
import { scan } from "./camera.js";
import { description, readCode, writeCode } from "./code.js";
import { report } from "./report.js";
import { Line, leave } from "./room.js";

const GATHERING = 3000;
const CONNECTING = 15_000;

/** One pairing. Whatever it was waiting for does nothing once it has been stopped. */
class Attempt {
  constructor() {
    this.stopped = false;
    /** @type {Line | undefined} */
    this.line = undefined;
    this.switchOff = () => {};
  }

  stop() {
    this.stopped = true;
    this.switchOff();
    if (this.line?.channel.readyState !== "open") this.line?.close();
  }

  /**
   * @param {string} step
   * @param {string} [code]
   */
  tell(step, code = "") {
    if (!this.stopped) report("pairing", step, code);
  }

  /**
   * @param {(text: string) => void} seen
   * @returns {Promise<boolean>} Whether the camera is on.
   */
  async film(seen) {
    try {
      this.switchOff = await scan(seen, () => this.stop());
    } catch {
      this.tell("no-camera");
      return false;
    }
    if (this.stopped) this.switchOff();
    return !this.stopped;
  }

  /**
   * Describes our end, and shows it as a code.
   * @param {Line} line
   * @param {"join" | "reply"} kind
   * @param {string} tag
   */
  async show(line, kind, tag) {
    const { connection } = line;
    const gathered = new Promise((done) => {
      connection.onicecandidate = ({ candidate }) => candidate || done(undefined);
      setTimeout(done, GATHERING);
    });
    await connection.setLocalDescription();
    await gathered;
    const code = writeCode(kind, tag, connection.localDescription?.sdp ?? "");
    this.tell(code ? kind : "no-network", code);
    line.opened.then(() => this.tell("paired"));
    if (!code) this.stop();
  }

  /** @param {Promise<unknown>} work */
  guard(work) {
    work.catch(() => {
      this.tell("failed");
      this.stop();
    });
  }
}

let attempt = new Attempt();

export function stop() {
  attempt.stop();
}

function begin() {
  stop();
  attempt = new Attempt();
  return attempt;
}

export function host() {
  const it = begin();
  const tag = Math.random().toString(36).slice(2, 6).padEnd(4, "0");

  /** @param {string} text */
  async function seen(text) {
    const reply = readCode("reply", text);
    if (!it.line || reply?.tag !== tag || it.line.connection.remoteDescription) return;
    it.switchOff();
    it.tell("connecting");
    await it.line.connection.setRemoteDescription(description(reply, "answer"));
    it.line.knock(reply);
    setTimeout(() => it.line?.channel.readyState === "open" || it.tell("blocked"), CONNECTING);
  }

  async function offer() {
    // A browser hides the device's address until the camera is on.
    if (!(await it.film((text) => it.guard(seen(text))))) return;
    it.line = new Line();
    await it.show(it.line, "join", tag);
  }
  it.guard(offer());
}

/** @param {string} given The host's code, if the phone's own camera app has read it. */
export function join(given) {
  const it = begin();

  /** @param {string} text */
  async function seen(text) {
    const offer = readCode("join", text);
    if (!offer || it.line) return;
    leave();
    it.line = new Line();
    await it.line.connection.setRemoteDescription(description(offer, "offer"));
    await it.show(it.line, "reply", offer.tag);
    it.switchOff();
    if (!it.stopped) it.line.knock(offer);
  }

  if (readCode("join", given)) it.guard(seen(given));
  else it.film((text) => it.guard(seen(text))).then((on) => on && it.tell("scan"));
}
