import encodeQR from "qr";

/** The code's width in squares, a space, and a path of its dark squares. */
export function qrPath(text) {
  const data = encodeQR(text, "raw", { ecc: "low", border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return `${data.length} ${squares.join("")}`;
}
