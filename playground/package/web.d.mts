export * from "./index.js";

/** Loads the module, by default from beside this file. Wait for it before any other call. */
export default function init(options?: {
  module_or_path: RequestInfo | URL | Response | BufferSource | WebAssembly.Module;
}): Promise<unknown>;

/** The same, from bytes that are at hand. */
export function initSync(options: { module: BufferSource | WebAssembly.Module }): unknown;
