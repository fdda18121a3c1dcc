// The form for the settings. The package checks what it holds.
import type { Choices, Settings } from "daymark/web";
import { Refusal } from "./client.ts";
import { byId, element, fill, messageOf } from "./dom.ts";

export class SettingsForm {
  readonly #from = byId("from", HTMLInputElement);
  readonly #via = byId("via", HTMLInputElement);
  readonly #to = byId("to", HTMLInputElement);
  readonly #others = byId("others", HTMLTextAreaElement);
  readonly #addOns = new Map<string, HTMLInputElement>();
  readonly #onChange: () => void;

  constructor(choices: Choices, onChange: () => void) {
    this.#onChange = () => {
      this.#summarise();
      onChange();
    };
    fill(byId("versions", HTMLElement), ...choices.kubernetes.map((value) => element("option", { value })));
    for (const name of choices.addOns) {
      const input = element("input", { placeholder: "not stated", spellcheck: false, autocapitalize: "off" });
      input.setAttribute("list", "add-on-versions");
      this.#addOns.set(name, input);
      byId("add-ons", HTMLElement).append(element("label", {}, name, input));
    }
    const form = byId("settings", HTMLFormElement);
    form.oninput = this.#onChange;
    form.onsubmit = (event) => event.preventDefault();
  }

  read(): Settings {
    const via = this.#via.value.split(/[\s,]+/).filter(Boolean);
    const components = this.#statedAddOns();
    const fromFields = {
      ...(this.#from.value.trim() && { from: this.#from.value.trim() }),
      ...(via.length > 0 && { via }),
      ...(this.#to.value.trim() && { to: this.#to.value.trim() }),
      ...(components.length > 0 && { components: Object.fromEntries(components) }),
    };
    const others = this.#readOthers();
    const twice = Object.keys(others).find((key) => key in fromFields);
    if (twice) throw new Refusal(`${twice} is set both in its own field and in the other settings`);
    return { ...fromFields, ...others };
  }

  write({ from = "", via = [], to = "", components = {}, ...others }: Settings): void {
    this.#from.value = from;
    for (const [name, input] of this.#addOns) input.value = asText(components[name]);
    this.#others.value = Object.keys(others).length > 0 ? JSON.stringify(others) : "";
    this.choose({ via, to });
  }

  choose({ via, to }: { via: readonly string[]; to: string }): void {
    this.#via.value = via.join(", ");
    this.#to.value = to;
    this.#onChange();
  }

  /** Returns what puts every field back as it is now, valid or not. */
  save(): () => void {
    const fields = [this.#from, this.#via, this.#to, this.#others, ...this.#addOns.values()];
    const saved = fields.map((field) => ({ field, value: field.value }));
    return () => {
      for (const { field, value } of saved) field.value = value;
      this.#onChange();
    };
  }

  #statedAddOns(): [string, string][] {
    const all = [...this.#addOns].map(([name, input]): [string, string] => [name, input.value.trim()]);
    return all.filter(([, version]) => version);
  }

  #readOthers(): object {
    let others: unknown;
    try {
      others = JSON.parse(this.#others.value.trim() || "{}");
    } catch (error) {
      throw new Refusal(`the other settings are not JSON: ${messageOf(error)}`);
    }
    if (typeof others === "object" && others && !Array.isArray(others)) return others;
    throw new Refusal("the other settings must be a JSON object");
  }

  /** What is folded away still changes the findings, so the fold names it. */
  #summarise(): void {
    const stated = this.#statedAddOns().map((addOn) => addOn.join(" "));
    byId("stated", HTMLElement).textContent = [...stated, this.#others.value.trim()]
      .filter(Boolean)
      .join(", ");
  }
}

/** A field takes both releases as `1.0.6..1.13.0`. */
function asText(releases: string | { from?: string; to?: string } = ""): string {
  if (typeof releases === "string") return releases;
  const { from, to = "" } = releases;
  return from ? `${from}..${to}` : to;
}
