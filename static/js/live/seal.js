// End-to-end encryption for a mailbox. Its topic and its key are derived from one secret.
const NONCE = 12;
const utf8 = new TextEncoder();

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(String.fromCharCode(...bytes));
/** @param {string} text */
export const fromBase64 = (text) => Uint8Array.from(atob(text), (it) => it.charCodeAt(0));
/** @param {Uint8Array} bytes */
export const toHex = (bytes) => [...bytes].map((it) => it.toString(16).padStart(2, "0")).join("");

/** @param {string} secret */
export async function keysOf(secret) {
  const { subtle } = crypto;
  const uses = /** @type {KeyUsage[]} */ (["deriveBits", "deriveKey"]);
  const root = await subtle.importKey("raw", utf8.encode(secret), "HKDF", false, uses);
  /** @param {string} purpose */
  const derived = (purpose) => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: utf8.encode("hornburg"),
    info: utf8.encode(purpose),
  });
  const cipher = { name: "AES-GCM", length: 256 };
  return {
    topic: toHex(new Uint8Array(await subtle.deriveBits(derived("topic"), root, 128))),
    key: await subtle.deriveKey(derived("key"), root, cipher, false, ["encrypt", "decrypt"]),
  };
}

/**
 * @param {CryptoKey} key
 * @param {string} text
 */
export async function seal(key, text) {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE));
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, utf8.encode(text));
  return toBase64(new Uint8Array([...iv, ...new Uint8Array(sealed)]));
}

/**
 * Undefined for whatever was not sealed with this key, or has been changed since.
 * @param {CryptoKey} key
 * @param {string} sealed
 */
export async function unseal(key, sealed) {
  try {
    const bytes = fromBase64(sealed);
    const cipher = { name: "AES-GCM", iv: bytes.slice(0, NONCE) };
    return new TextDecoder().decode(await crypto.subtle.decrypt(cipher, key, bytes.slice(NONCE)));
  } catch {
    return undefined;
  }
}
