// Renders an SVG as a PNG, and prints it in hex.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Resvg, initWasm } from "@resvg/resvg-wasm";

const { svg, size } = JSON.parse(readFileSync(0, "utf8"));
await initWasm(readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
const png = new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
process.stdout.write(Buffer.from(png).toString("hex"));
