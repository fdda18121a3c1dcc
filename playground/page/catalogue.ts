// The policies and advisories, with a search.
import type { Advisory, Policy } from "daymark/web";
import { badge, byId, counted, element, fill } from "./dom.ts";
import { markdown } from "./markdown.ts";

type Entry = {
  id: string;
  words: string;
  item: HTMLLIElement;
  details: HTMLDetailsElement;
  isPolicy: boolean;
};

export class Catalogue {
  readonly #search = byId("search", HTMLInputElement);
  readonly #entries: Entry[];

  constructor(policies: Policy[], advisories: Advisory[], loadExample: (policy: Policy) => void) {
    const ofPolicy = (policy: Policy) => {
      const made = entry(policy, policy.readme.replace(`\n${policy.summary}.\n`, ""));
      const ariaLabel = `Load example of ${policy.id}`;
      made.item.append(element("button", { ariaLabel, onclick: () => loadExample(policy) }, "Load example"));
      return made;
    };
    const ofAdvisory = (advisory: Advisory) => {
      const only = advisory.onlyWith ? `Only with ${advisory.onlyWith}. ` : "";
      const sources = advisory.sources.map((url) => `- <${url}>`).join("\n");
      return entry(advisory, `${only}${advisory.check}\n\n## Sources\n\n${sources}`);
    };
    this.#entries = [...policies.map(ofPolicy), ...advisories.map(ofAdvisory)];
    fill(byId("entries", HTMLElement), ...this.#entries.map(({ item }) => item));
    this.#search.oninput = () => this.#filter();
    this.#filter();
  }

  explain(id: string): void {
    const entry = this.#entries.find((entry) => entry.id === id);
    if (!entry) return;
    this.#search.value = "";
    this.#filter();
    entry.details.open = true;
    entry.item.querySelector("summary")?.focus({ preventScroll: true });
    entry.item.scrollIntoView();
  }

  #filter(): void {
    const terms = this.#search.value.toLowerCase().split(/\s+/);
    for (const { item, words } of this.#entries) item.hidden = !terms.every((term) => words.includes(term));
    const shown = this.#entries.filter(({ item }) => !item.hidden);
    const policies = shown.filter(({ isPolicy }) => isPolicy).length;
    byId("matches", HTMLElement).textContent =
      `${counted(policies, "policy", "policies")}, ${counted(shown.length - policies, "advisory", "advisories")}`;
  }
}

function entry(hazard: Policy | Advisory, prose: string): Entry {
  const { id, summary, affects } = hazard;
  const isPolicy = "severity" in hazard;
  const kind = isPolicy ? hazard.severity : "advisory";
  const versions = isPolicy && hazard.optIn ? `${affects} · opt-in` : affects;
  const heading = element(
    "summary",
    {},
    element("b", {}, id),
    badge(kind),
    element("span", { className: "hint" }, versions),
    element("span", { className: "about" }, summary),
  );
  const details = element("details", {}, heading);
  const addProse = () => details.append(element("div", { className: "prose" }, ...markdown(prose)));
  details.addEventListener("toggle", addProse, { once: true });
  const words = [id, kind, versions, summary, prose, ...(isPolicy ? hazard.kinds : [])]
    .join("\n")
    .toLowerCase();
  return { id, words, item: element("li", {}, details), details, isPolicy };
}
