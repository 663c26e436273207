/**
 * Takes out of Pyodide's script the libraries that only compiled packages could call, such as SDL
 * and OpenGL. They are more than half of it, and are held only by two lists of all their names.
 */

import { rollup } from "rollup";
import { transformSync } from "esbuild";

const OFFERED_TO_WASM = /(?<=var wasmImports=\{)[^}]*/;
const OFFERED_TO_SCRIPTS = /(?<=[;}])Module\["([\w$]+)"\]=\1;/g;
const PROPERTY = /(?<=[."'`])[\w$]+/g;

/**
 * @param {string} glue
 * @param {string} loader
 * @param {WebAssembly.Module} wasm
 */
export async function withoutUnusedLibraries(glue, loader, wasm) {
  const asked = new Set(`${loader} ${glue.replace(OFFERED_TO_SCRIPTS, "")}`.match(PROPERTY));
  for (const { name } of WebAssembly.Module.imports(wasm)) asked.add(name);
  const isAsked = (/** @type {string} */ entry) => asked.has(entry.split(":")[0]);
  const source = glue
    .replace(OFFERED_TO_WASM, (list) => list.split(",").filter(isAsked).join())
    .replace(OFFERED_TO_SCRIPTS, (line, name) => (asked.has(name) ? line : ""));
  const bundle = await rollup({
    input: "glue",
    plugins: [{ name: "glue", resolveId: (id) => id, load: () => source }],
    external: (id) => id !== "glue",
    logLevel: "silent",
  });
  const { output } = await bundle.generate({ format: "es" });
  return transformSync(output[0].code, { minifyWhitespace: true }).code;
}
