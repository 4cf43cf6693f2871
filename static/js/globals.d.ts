/** What tools/site/assemble.py writes into index.html. */
declare const hornburgPaths: {
  /** Changes with any of our scripts, wheels or art. */
  release: string;
  /** Changes with Pyodide and its standard library. */
  python: string;
  /** Changes with anything that is in the memory snapshot. */
  build: string;
  worker: string;
  qr: string;
  live: string;
  wheels: Record<string, string>;
  art: Record<string, string>;
};
