// Files that are dropped anywhere on the page, or picked.
import { byId, messageOf } from "./dom.ts";
import type { TextFile } from "./editor.ts";

export function onFiles(open: (files: TextFile[]) => void): void {
  const problem = byId("file-error", HTMLElement);
  const take = async (files: File[]) => {
    if (files.length === 0) return;
    try {
      open(await Promise.all(files.map(read)));
    } catch (error) {
      // Opening the others would give a verdict on less than the user asked about.
      problem.textContent = `Nothing was opened: ${messageOf(error)}`;
    }
  };

  const picker = byId("files", HTMLInputElement);
  byId("open", HTMLElement).onclick = () => picker.click();
  picker.onchange = () => {
    void take([...(picker.files ?? [])]);
    picker.value = "";
  };

  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  document.ondragover = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.add("dragging");
  };
  document.ondragleave = () => document.body.classList.remove("dragging");
  document.ondrop = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    document.body.classList.remove("dragging");
    void take([...(event.dataTransfer?.files ?? [])]);
  };
}

/** Unlike `File.text`, a FileReader honours a UTF-16 byte order mark, which PowerShell writes. */
function read(file: File): Promise<TextFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, text: reader.result as string });
    reader.onerror = () =>
      reject(new Error(`${file.name} cannot be read; if it is a folder, drop its files.`));
    reader.readAsText(file);
  });
}
