import { encode } from "uqr";

/** The code's width in squares, a space, and a path of its dark squares. */
export function qrPath(text) {
  const { size, data } = encode(text, { ecc: "L", border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return `${size} ${squares.join("")}`;
}
