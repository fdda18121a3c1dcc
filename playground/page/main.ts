import type { Settings } from "daymark/web";
import shop from "../../examples/shop.yaml";
import { Catalogue } from "./catalogue.ts";
import { copyValues, forgetValues } from "./chart.ts";
import { ask, Refusal } from "./client.ts";
import { byId, fill, messageOf } from "./dom.ts";
import { Editor, type TextFile } from "./editor.ts";
import { onFiles } from "./files.ts";
import { marks, showFailure, showReport } from "./findings.ts";
import { SettingsForm } from "./settings.ts";
import { showTimeline } from "./timeline.ts";

const PAUSE_MS = 150;
const PASTED = "manifests.yaml";

const results = byId("results", HTMLElement);
const settingsError = byId("settings-error", HTMLElement);
const back = byId("back", HTMLButtonElement);

async function start(): Promise<void> {
  const editor = new Editor(changed);
  const form = new SettingsForm(await ask("choices"), () => {
    timelineIsStale = true;
    forgetValues();
    changed();
  });
  const catalogue = new Catalogue(await ask("policies"), await ask("advisories"), ({ id, example }) => {
    replace([{ name: `${id}.yaml`, text: example.manifests }], example.settings);
  });
  const explain = (id: string) => catalogue.explain(id);

  let edition = 0;
  let timer: number | undefined;
  let checking = Promise.resolve();
  let timelineIsStale = true;

  /** Checks after a pause in typing, one scan at a time, and only the newest edition. */
  function changed(): void {
    const mine = ++edition;
    const isCurrent = () => mine === edition;
    results.ariaBusy = "true";
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      checking = checking.then(() => (isCurrent() ? check(isCurrent) : undefined));
    }, PAUSE_MS);
  }

  async function check(isCurrent: () => boolean): Promise<void> {
    try {
      const settings = form.read();
      if (timelineIsStale) {
        const [timeline, plan] = await Promise.all([ask("timeline", settings), ask("plan", settings)]);
        if (!isCurrent()) return;
        showTimeline(timeline, plan, { choose: (choice) => form.choose(choice), explain });
        timelineIsStale = false;
      }
      const files = editor.files();
      const report = await ask("scan", files, settings);
      if (!isCurrent()) return;
      settingsError.textContent = "";
      editor.mark(marks(report));
      showReport(report, {
        isBlank: files.every(({ text }) => !/\S/.test(text)),
        tabNames: editor.tabs.map(({ name }) => name),
        goTo: (tab, line) => editor.goTo(tab, line),
        explain,
      });
    } catch (error) {
      if (!isCurrent()) return;
      const refused = error instanceof Refusal;
      settingsError.textContent = refused ? error.message : "";
      if (refused) fill(byId("timeline", HTMLElement));
      editor.mark([]);
      showFailure(refused ? "Correct the settings above." : messageOf(error));
    }
    results.ariaBusy = "false";
  }

  const earlier: (() => void)[] = [];

  /** What was there is kept for "Go back". */
  function replace(files: TextFile[], settings?: Settings): void {
    const tabs = editor.tabs;
    const restoreSettings = settings && form.save();
    earlier.push(() => {
      editor.tabs = tabs;
      restoreSettings?.();
    });
    back.hidden = false;
    byId("file-error", HTMLElement).textContent = "";
    if (settings) form.write(settings);
    editor.open(files);
    editor.focus();
  }

  back.onclick = () => {
    earlier.pop()?.();
    back.hidden = earlier.length === 0;
    if (back.hidden) editor.focus();
  };
  byId("clear", HTMLElement).onclick = () => replace([{ name: PASTED, text: "" }]);
  byId("copy", HTMLElement).onclick = () => copyValues(() => form.read());
  onFiles(replace);

  form.write({ from: "1.34.9", to: "1.36.2" });
  editor.open([
    { name: PASTED, text: shop.replace(/^#.*\n/, "# An example. Replace it with your own manifests.\n") },
  ]);
}

start().catch((error: unknown) => {
  showFailure(messageOf(error));
  results.ariaBusy = "false";
});
