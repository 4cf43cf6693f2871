// The few fields of a WebRTC description that matter, short enough for a QR code that scans easily.
import { fromBase64, toBase64, toHex } from "./seal.js";

/** @typedef {{tag: string, name: string, password: string, print: string, places: string[]}} Code */

const MOST_PLACES = 4;
// Nothing from a code reaches a description unless it has exactly this form.
const WORD = "([\\w+/]{4,64})";
const PLACE = "[\\da-f.:-]{2,45}(?:\\.local)?\\*\\d{1,5}";
const FORM = new RegExp(
  `(join|reply)/(\\w{4})~${WORD}~${WORD}~([\\w+/]{43})((?:~${PLACE}){1,${MOST_PLACES}})$`,
);

/**
 * Undefined if this device has no address, as it is on no network.
 * @param {"join" | "reply"} kind
 * @param {string} tag Ties a reply to its offer.
 * @param {string} sdp
 */
export function writeCode(kind, tag, sdp) {
  /** @param {string} name */
  const field = (name) => new RegExp(`^a=${name}(\\S+)`, "m").exec(sdp)?.[1] ?? "";
  const print = Uint8Array.from(field("fingerprint:sha-256 ").split(":"), (it) => parseInt(it, 16));
  const found = sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim);
  const places = [...found].map(([, host, port]) => `${host}*${port}`);
  const shortest = places.sort((a, b) => a.length - b.length).slice(0, MOST_PLACES);
  const fields = [tag, field("ice-ufrag:"), field("ice-pwd:"), toBase64(print).slice(0, -1)];
  return places.length ? `${kind}/${[...fields, ...shortest].join("~")}` : undefined;
}

/**
 * @param {"join" | "reply"} kind
 * @param {string} text
 * @returns {Code | undefined}
 */
export function readCode(kind, text) {
  const [, found, tag, name, password, print, places] = FORM.exec(text) ?? [];
  if (found !== kind || print.includes("_")) return undefined;
  return { tag, name, password, print, places: places.split("~").slice(1) };
}

/**
 * The guest is passive, or its handshake would time out while its reply waits to be scanned.
 * @param {Code} code
 * @param {"offer" | "answer"} type
 * @returns {RTCSessionDescriptionInit}
 */
export function description(code, type) {
  const print = toHex(fromBase64(code.print)).toUpperCase().match(/../g)?.join(":");
  const lines = [
    ...["v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=group:BUNDLE 0"],
    ...["m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0"],
    ...[`a=ice-ufrag:${code.name}`, `a=ice-pwd:${code.password}`, "a=ice-options:trickle"],
    ...[`a=fingerprint:sha-256 ${print}`, `a=setup:${type === "offer" ? "active" : "passive"}`],
    ...["a=sctp-port:5000", "a=max-message-size:262144", ""],
  ];
  return { type, sdp: lines.join("\r\n") };
}

/**
 * Each round's look new, so that the browser tries them afresh.
 * @param {Code} code
 * @param {number} round
 * @returns {RTCIceCandidateInit[]}
 */
export const candidates = (code, round) =>
  code.places.map((place, n) => {
    const number = round * MOST_PLACES + n + 1;
    const where = place.replace("*", " ");
    return {
      sdpMid: "0",
      candidate: `candidate:${number} 1 udp ${2_122_000_000 + number} ${where} typ host`,
    };
  });
