/**
 * Writes Pyodide's wasm and script into a folder, less the exports that no script names.
 *
 * Pyodide exports all of libc, libc++ and Python's C API for the sake of compiled packages, and
 * the site loads none. Each export costs bytes, and a table entry at every start.
 */

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";
import { blankLegacyEncodings } from "./encodings.js";
import { withoutUnusedLibraries } from "./unused.js";

const [from, to] = process.argv.slice(2);
const wasm = readFileSync(`${from}/pyodide.asm.wasm`);
const glue = readFileSync(`${from}/pyodide.asm.js`, "utf8");
const loader = readFileSync(`${from}/pyodide.mjs`, "utf8");
await blankLegacyEncodings(wasm, from);
const compiled = new WebAssembly.Module(wasm);

/** The script's own list of every export, which does not count as a use. */
const LISTED = /var ([\w$]+)=Module\["[\w$]+"\]=(?:wasmExports\["([\w$]+)"\]|\d+);/g;
const named = new Set(`${loader} ${glue.replace(LISTED, "")}`.match(/[\w$]+/g));
for (const { name } of WebAssembly.Module.imports(compiled)) named.add(name);
const used = (/** @type {string} */ name) => named.has(name) || named.has(`_${name}`);

// Only features that the original uses, so that every browser that ran it runs this.
const module = binaryen.readBinary(wasm);
const { MutableGlobals, NontrappingFPToInt, BulkMemory, BulkMemoryOpt } = binaryen.Features;
const { SignExt, ExceptionHandling, ReferenceTypes, Multivalue } = binaryen.Features;
module.setFeatures(
  MutableGlobals | NontrappingFPToInt | BulkMemory | BulkMemoryOpt |
    SignExt | ExceptionHandling | ReferenceTypes | Multivalue,
);
for (const { name } of WebAssembly.Module.exports(compiled)) {
  if (!used(name)) module.removeExport(name);
}
module.runPasses(["remove-unused-module-elements"]);

const pruned = /** @type {Uint8Array<ArrayBuffer>} */ (module.emitBinary());
const unlisted = glue.replace(LISTED, (line, variable, name) => (named.has(variable) || (name && used(name)) ? line : ""));
writeFileSync(`${to}/wasm`, pruned);
writeFileSync(`${to}/glue`, await withoutUnusedLibraries(unlisted, loader, new WebAssembly.Module(pruned)));
