// A table of hazards by patch. The heading of a patch chooses it.
import type { Plan, PlanStep, Timeline, TimelineHazard, TimelinePatch } from "daymark/web";
import { byId, element, fill } from "./dom.ts";

type Actions = {
  choose: (choice: NonNullable<TimelinePatch["choice"]>) => void;
  explain: (id: string) => void;
};

export function showTimeline(timeline: Timeline, plan: Plan, actions: Actions): void {
  const focused = document.activeElement?.closest("#timeline") && document.activeElement.id;
  const byPatch = timeline.hazards.filter((hazard) => hazard.dependsOnPatch);
  const byMinor = timeline.hazards.filter((hazard) => !hazard.dependsOnPatch);
  fill(
    byId("timeline", HTMLTableElement),
    head(timeline, plan, actions),
    body("The choice of patch matters", byPatch, timeline, actions),
    body("The same in every patch of a minor", byMinor, timeline, actions),
  );
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function advice({ regressions, lowestSafePatch, recommendedPatch, provisional }: PlanStep): string {
  if (provisional) return "as announced";
  if (regressions.length === 0) return "no known regression";
  if (lowestSafePatch) return `regressions fixed by ${lowestSafePatch}`;
  return `a regression has no fix; use ${recommendedPatch} or later`;
}

function head({ steps }: Timeline, plan: Plan, { choose }: Actions): HTMLElement {
  const minors = plan.steps.map((step, index) => {
    const colSpan = steps[index]?.patches.length;
    return element(
      "th",
      { scope: "colgroup", colSpan, className: "first" },
      element("span", {}, step.minor, element("small", {}, advice(step))),
    );
  });
  const patch = ({ version, chosen, choice }: TimelinePatch, index: number) => {
    const button = element(
      "button",
      {
        id: `patch-${version}`,
        ariaLabel: version,
        ariaPressed: String(chosen),
        disabled: !choice,
        onclick: () => choice && choose(choice),
      },
      version.slice(version.lastIndexOf(".")),
    );
    return element("th", { scope: "col", className: index === 0 ? "first" : "" }, button);
  };
  return element(
    "thead",
    {},
    element("tr", {}, element("th", { scope: "col", rowSpan: 2, className: "name" }, "Hazard"), ...minors),
    element("tr", {}, ...steps.flatMap((step) => step.patches.map(patch))),
  );
}

function body(
  title: string,
  hazards: TimelineHazard[],
  timeline: Timeline,
  actions: Actions,
): HTMLElement | null {
  if (hazards.length === 0) return null;
  const colSpan = timeline.steps.flatMap((step) => step.patches).length;
  const heading = element(
    "tr",
    { className: "group" },
    element("th", { scope: "rowgroup", className: "name" }, title),
    element("td", { colSpan }),
  );
  return element("tbody", {}, heading, ...hazards.map((hazard) => row(hazard, timeline, actions)));
}

function row(hazard: TimelineHazard, { steps }: Timeline, { explain }: Actions): HTMLElement {
  const kind = hazard.severity ?? "advisory";
  const cell = ({ version, chosen }: TimelinePatch, index: number) => {
    const made = element("td");
    made.classList.toggle("first", index === 0);
    made.classList.toggle("chosen", chosen);
    const title = `${version}: ${kind} (${hazard.affects})`;
    if (hazard.patches.includes(version)) {
      made.append(
        element("span", { className: `bar ${kind}`, role: "img", ariaLabel: `${version}: ${kind}`, title }),
      );
    }
    return made;
  };
  const name = element(
    "th",
    { scope: "row", className: "name" },
    element("button", { className: "link", onclick: () => explain(hazard.id) }, hazard.id),
    !hazard.onPath && element("span", { className: "avoided" }, "avoided"),
    element("small", { title: hazard.summary }, hazard.summary),
  );
  return element(
    "tr",
    { className: hazard.onPath ? "" : "off-path" },
    name,
    ...steps.flatMap((step) => step.patches.map(cell)),
  );
}
