// The built page in Chromium, served by a plain static host.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { chromiumPath, root } from "./programs.js";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const pageFile = join(root, "dist/playground/index.html");
const PAGE_PATH = "/some/folder/";

/** Every path that the host was asked for, other than the page's. @type {string[]} */
export const strayRequests = [];

const server = createServer((request, response) => {
  if (request.url === PAGE_PATH) {
    response.setHeader("Content-Type", "text/html").end(readFileSync(pageFile));
  } else {
    strayRequests.push(request.url ?? "");
    response.writeHead(404).end();
  }
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
export const origin = `http://127.0.0.1:${port}`;

const browser = await chromium.launch({
  executablePath: chromiumPath(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(async () => {
  await browser.close();
  server.close();
});

/**
 * Runs `use` on a fresh page, and fails if the page logged an error or made a request.
 * @param {(page: Page) => Promise<void>} use
 * @param {BrowserContextOptions & { url?: string, expectedErrors?: RegExp }} options
 */
export async function withPage(use, { url = origin + PAGE_PATH, expectedErrors, ...options } = {}) {
  const context = await browser.newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(60_000);
  try {
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !expectedErrors?.test(message.text())) faults.push(message.text());
    });
    await page.goto(url);
    await settled(page);
    await use(page);
    assert.deepEqual([...faults, ...strayRequests], []);
  } finally {
    await context.close();
  }
}

/** @param {Page} page */
export async function settled(page) {
  await page.locator('#results[aria-busy="false"]').waitFor();
}

/**
 * Replaces the editor's text through the clipboard.
 * @param {Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  await page.getByRole("textbox", { name: "Manifests" }).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await settled(page);
}

/**
 * @param {Page} page
 * @param {Record<string, string>} values By label.
 */
export async function choose(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await page.locator("#settings").getByLabel(label, { exact: true }).fill(value);
  }
  await settled(page);
}

/**
 * The findings' headings, such as "breaking strict-ip-cidr".
 * @param {Page} page
 */
export function headings(page) {
  return page.locator("#findings h3").evaluateAll((all) =>
    all.map((h3) =>
      [...h3.children]
        .slice(0, 2)
        .map((part) => part.textContent)
        .join(" "),
    ),
  );
}

/**
 * The text that the editor marks.
 * @param {Page} page
 */
export function marked(page) {
  return page.locator(".cm-lintRange").allTextContents();
}
