// An add-on's move, and an advisory that comes with it, as items of the list of findings.
import type { AddOn, MoveAdvisory } from "daymark/web";
import { element } from "./dom.ts";

export function addOnItem(addOn: AddOn): HTMLLIElement {
  const { component, current, supportedUpTo, endOfLife, target, stops } = addOn;
  const facts = [
    supportedUpTo && `supported up to Kubernetes ${supportedUpTo}`,
    need(addOn),
    endOfLife && (endOfLife === "ended" ? "past its end of life" : `end of life ${endOfLife}`),
    `checked for ${target ?? "any release"}`,
    stops.length > 0 && `by way of ${stops.join(", ")}`,
  ];
  return element(
    "li",
    {},
    element("b", {}, `${component} ${current ?? "(release unknown)"}`),
    element("p", {}, facts.filter(Boolean).join(" · ")),
  );
}

function need({ current, needed, fallsShort }: AddOn): string | false {
  if (needed === null) return false;
  if (fallsShort) return `no known release supports the target, and ${needed} comes closest`;
  return needed === current ? "needs no upgrade" : `needs ${needed}`;
}

export function advisoryItem({ message, check }: MoveAdvisory): HTMLLIElement {
  return element(
    "li",
    {},
    element("p", {}, message),
    element("p", { className: "remedy" }, element("b", {}, "Check: "), check),
  );
}
