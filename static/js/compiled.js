// The page hands its compiled Pyodide to each worker, which would otherwise hold a second copy of
// the file. Pyodide has no option for this, so its one call of `instantiateStreaming` is watched.

/** @type {WebAssembly.Module | undefined} */
export let compiled;

export function noteCompiled() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...args) => {
    const result = await instantiate(...args);
    compiled ??= result.module;
    return result;
  };
}

/** @param {WebAssembly.Module} module */
export function useCompiled(module) {
  WebAssembly.instantiateStreaming = async (source, imports) => {
    Promise.resolve(source)
      .then((unwanted) => unwanted.body?.cancel())
      .catch(() => {});
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}
