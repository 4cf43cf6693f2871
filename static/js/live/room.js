// Direct connections between the devices in one room. The host passes on what each guest says.
import { candidates } from "./code.js";
import { report } from "./report.js";

const BEAT = 1500;
const GONE_AFTER = 6000;
const KNOCK = 5000;
// A device that has reloaded never answers again, and is paired anew.
const GIVE_UP = 30 * 60_000;
const LONGEST = 30_000;
const MOST_DEVICES = 12;
const [SAID, PRESENT] = ["S", "P"];

const newName = () => Math.random().toString(36).slice(2);
let self = newName();
/** @type {Set<Line>} */
const lines = new Set();
/** @type {Map<string, {seats: string, heard: number}>} */
const present = new Map();
let ownSeats = "";
let reported = "";
/** @type {ReturnType<typeof setInterval> | undefined} */
let heart;

export class Line {
  constructor() {
    // With no ICE server, nothing is asked of anything outside the room.
    this.connection = new RTCPeerConnection({ iceServers: [] });
    this.channel = this.connection.createDataChannel("hornburg", { negotiated: true, id: 0 });
    this.channel.onmessage = ({ data }) => hear(this, data);
    this.channel.onclose = () => this.close();
    /** @type {ReturnType<typeof setInterval> | undefined} */
    this.knocking = undefined;
    this.heard = Date.now();
    /** Settles when the other device has answered. */
    this.opened = new Promise((done) => {
      this.channel.onopen = () => {
        lines.add(this);
        heart ??= setInterval(beat, BEAT);
        done(undefined);
        beat();
      };
    });
  }

  /**
   * A browser stops trying after 15 seconds, at pairing and in an outage alike.
   * @param {import("./code.js").Code} other
   */
  knock(other) {
    let round = 0;
    const knock = () => {
      if (Date.now() - this.heard > GIVE_UP) return this.close();
      if (this.connection.connectionState === "connected") return;
      for (const it of candidates(other, round++)) {
        this.connection.addIceCandidate(it).catch(() => {});
      }
    };
    knock();
    this.knocking = setInterval(knock, KNOCK);
  }

  /** @param {string} frame */
  send(frame) {
    // What is not sent now is told afresh when the other device is back.
    const isClear = this.channel.readyState === "open" && this.channel.bufferedAmount < LONGEST;
    if (isClear && Date.now() - this.heard < GIVE_UP) this.channel.send(frame);
  }

  close() {
    clearInterval(this.knocking);
    lines.delete(this);
    this.connection.close();
  }
}

/**
 * @param {Line} from
 * @param {unknown} frame
 */
function hear(from, frame) {
  if (typeof frame !== "string" || frame.length > LONGEST) return;
  from.heard = Date.now();
  for (const line of lines) if (line !== from) line.send(frame);
  if (frame[0] === SAID) return report("said", frame.slice(1));
  const [device, seats = ""] = frame.slice(1, 200).split(":");
  if (present.has(device) || present.size < MOST_DEVICES) {
    present.set(device, { seats, heard: Date.now() });
  }
  callTheRoll();
}

function beat() {
  for (const line of lines) line.send(`${PRESENT}${self}:${ownSeats}`);
  for (const [device, it] of present)
    if (Date.now() - it.heard > GONE_AFTER) present.delete(device);
  callTheRoll();
}

function callTheRoll() {
  const roll = Object.fromEntries(
    [...present].map(([device, it]) => [device, it.seats.split(" ")]),
  );
  if (JSON.stringify(roll) !== reported) report("roll", roll);
  reported = JSON.stringify(roll);
}

/** @param {string} text */
export function say(text) {
  for (const line of lines) line.send(SAID + text);
}

/** @param {string[]} seats Those that this device has at the table that it shows. */
export function sit(seats) {
  ownSeats = seats.join(" ");
  beat();
}

export function leave() {
  for (const line of lines) line.close();
  clearInterval(heart);
  heart = undefined;
  present.clear();
  // A host sends the whole game only to a device that it has not met.
  self = newName();
  callTheRoll();
}
