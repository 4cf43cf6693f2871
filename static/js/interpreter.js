// The interpreter that pyscript.toml names: Pyodide, as launch.js has already begun to start it.
export { version } from "./pyodide.mjs";
export const loadPyodide = (options) => hornburgPage.loadPyodide(options);
