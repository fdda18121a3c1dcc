// Usage: node bundle.js BINDINGS VERSION
// Makes the package from wasm-bindgen's output, and the page from the package.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

const here = import.meta.dirname;
const npm = join(here, "../dist/npm");
const site = join(here, "../dist/playground");

/** @param {string} path */
const read = (path) => readFileSync(join(here, path), "utf8");

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const { outputFiles, metafile } = buildSync({
    absWorkingDir: here,
    entryPoints: [entry],
    bundle: true,
    alias: { "daymark/web": join(npm, "web.mjs"), "daymark/daymark_bg.wasm": join(npm, "daymark_bg.wasm") },
    // Only the asynchronous initialiser reads import.meta, and no bundle keeps that.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
    write: false,
    metafile: true,
  });
  return { text: outputFiles.map((file) => file.text).join(""), inputs: Object.keys(metafile.inputs) };
}

/**
 * @param {string} bindings
 * @param {string} version
 */
function makePackage(bindings, version) {
  copyFileSync(join(bindings, "daymark.js"), join(npm, "web.mjs"));
  copyFileSync(join(bindings, "daymark_bg.wasm"), join(npm, "daymark_bg.wasm"));
  copyFileSync(join(here, "../LICENSE"), join(npm, "LICENSE"));
  for (const name of ["index.d.ts", "web.d.mts", "README.md"]) {
    copyFileSync(join(here, "package", name), join(npm, name));
  }
  writeFileSync(join(npm, "package.json"), read("package/package.json").replace("0.0.0", version));
  writeFileSync(join(npm, "index.js"), bundle("package/node.mts", { platform: "node", format: "cjs" }).text);
}

/** The page is one file, so its policy can forbid every request, even to its own host. */
function makePage() {
  const browser = { minify: true, target: "es2022" };
  const worker = bundle("page/worker.ts", { ...browser, loader: { ".wasm": "binary" } });
  const define = { WORKER_SOURCE: JSON.stringify(worker.text) };
  const script = bundle("page/main.ts", { ...browser, define, loader: { ".yaml": "text" } });
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script.text).digest("base64")}' 'wasm-unsafe-eval'`,
    "worker-src blob:",
    // CodeMirror writes its styles as it runs.
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  /** @type {Record<string, string>} */
  const parts = {
    "{{policy}}": policy.join("; "),
    "{{icon}}": `data:image/svg+xml,${encodeURIComponent(read("page/icon.svg"))}`,
    "{{style}}": bundle("page/styles/index.css", { minify: true }).text,
    "{{script}}": script.text,
  };
  const html = read("page/index.html").replace(/\{\{\w+\}\}/g, (name) => parts[name] ?? name);
  writeFileSync(join(site, "index.html"), html);

  const libraries = new Set(
    script.inputs.flatMap((path) => /(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
  );
  const notices = [...libraries].sort().map((name) => `${name}\n\n${read(`node_modules/${name}/LICENSE`)}`);
  writeFileSync(join(site, "LICENSES.txt"), [`Daymark\n\n${read("../LICENSE")}`, ...notices].join("\n\n"));
}

const [bindings, version] = process.argv.slice(2);
if (!bindings || !version) throw new Error("usage: node bundle.js BINDINGS VERSION");
for (const folder of [npm, site]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
makePackage(bindings, version);
makePage();
