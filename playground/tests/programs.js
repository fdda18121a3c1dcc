// The programs that playground/test provides, and folders to run them in.
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";

export const root = join(import.meta.dirname, "../..");

/** @param {"DAYMARK_COMMAND" | "DAYMARK_HELM"} variable */
export function program(variable) {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set; run playground/test`);
  return path;
}

export function chromiumPath() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error("install chromium, or set CHROMIUM to a browser's path");
  return path;
}

/** An empty folder, removed after the tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "daymark-"));
  after(() => rmSync(folder, { recursive: true }));
  return folder;
}
