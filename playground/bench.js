// For `make bench`: prints the median milliseconds of `scan` on each file, as a JSON list.
// Usage: node bench.js SETTINGS FILE...
import { readFileSync } from "node:fs";

const built = new URL("../dist/npm/index.js", import.meta.url).href;
/** @type {unknown} */
const loaded = await import(built);
const { scan } = /** @type {typeof import("daymark")} */ (loaded);

const [settingsJson = "{}", ...files] = process.argv.slice(2);
/** @type {unknown} */
const parsed = JSON.parse(settingsJson);
const settings = /** @type {import("daymark").Settings} */ (parsed);

const medians = files.map((file) => {
  const text = readFileSync(file, "utf8");
  const times = [0, 1, 2, 3, 4].map(() => {
    const start = performance.now();
    if (scan(text, settings).objects === 0) throw new Error(`${file} has no object`);
    return performance.now() - start;
  });
  return times.sort((left, right) => left - right)[2];
});
console.log(JSON.stringify(medians));
