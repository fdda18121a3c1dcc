// The entry for Node, which needs no initialising by the caller. It is bundled as CommonJS, which
// both `require` and `import` can load.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync } from "daymark/web";

initSync({ module: readFileSync(join(__dirname, "daymark_bg.wasm")) });

export { advisories, chartValues, choices, plan, policies, scan, timeline } from "daymark/web";
