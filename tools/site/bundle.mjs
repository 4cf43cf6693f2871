// Bundles and minifies each entry, and prints the results by name.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { entries, define } = JSON.parse(readFileSync(0, "utf8"));
const bundles = {};
for (const [entry, format] of Object.entries(entries)) {
  const { outputFiles } = await build({
    entryPoints: [`static/${entry}`],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: ["safari16.4", "chrome112", "firefox112"],
    external: ["*.woff2", "./pyodide.mjs"],
    define: { "process.env.NODE_ENV": '"production"', ...define },
  });
  bundles[entry] = outputFiles[0].text;
}
process.stdout.write(JSON.stringify(bundles));
