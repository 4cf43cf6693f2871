// Shows the camera in the page's #camera, and reads QR codes from it. No picture leaves the device.
import decodeQR from "qr/decode.js";

const EVERY = 120;
const WIDEST = 960;
const UNSEEN = 2000;

/**
 * Rejects if there is no camera, or the player refuses it.
 * @param {(text: string) => void} seen
 * @param {() => void} gone Called when the page no longer has a place for the picture.
 * @returns {Promise<() => void>} What switches it off.
 */
export async function scan(seen, gone) {
  const wanted = { facingMode: "environment", width: { ideal: 1280 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
  const video = document.createElement("video");
  Object.assign(video, { srcObject: stream, muted: true, playsInline: true });
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });

  let shown = Date.now();

  function look() {
    const frame = document.getElementById("camera");
    if (!frame && Date.now() - shown > UNSEEN) gone();
    if (!frame || !pen) return;
    shown = Date.now();
    if (video.parentNode !== frame) frame.replaceChildren(video);
    if (video.paused) video.play().catch(() => {});
    if (!video.videoWidth) return;
    canvas.width = Math.min(WIDEST, video.videoWidth);
    canvas.height = (video.videoHeight * canvas.width) / video.videoWidth;
    pen.drawImage(video, 0, 0, canvas.width, canvas.height);
    let text;
    try {
      text = decodeQR(pen.getImageData(0, 0, canvas.width, canvas.height));
    } catch {
      return;
    }
    seen(text);
  }

  const timer = setInterval(look, EVERY);
  return () => {
    clearInterval(timer);
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  };
}
