// The button that copies the chart's values.
import type { Settings } from "daymark/web";
import { ask } from "./client.ts";
import { byId, messageOf } from "./dom.ts";

const status = byId("copied", HTMLElement);
const shown = byId("values", HTMLElement);

export async function copyValues(settings: () => Settings): Promise<void> {
  let values: string;
  try {
    values = await ask("chartValues", settings());
  } catch (error) {
    status.textContent = `Not copied: ${messageOf(error)}`;
    return;
  }
  shown.textContent = values;
  shown.hidden = false;
  try {
    await navigator.clipboard.writeText(values);
    status.textContent = "Copied.";
  } catch {
    // Over plain HTTP there is no clipboard.
    getSelection()?.selectAllChildren(shown);
    status.textContent = "This browser keeps its clipboard closed; copy the selected text.";
  }
}

/** For when the settings change. */
export function forgetValues(): void {
  status.textContent = "";
  shown.hidden = true;
}
