// A report as a verdict, a list, and marks for the editor. A file's name starts with its tab's position.
import type { Finding, Gap, Place, Problem, Report, Severity, Undecided, Verdict } from "daymark/web";
import { addOnItem, advisoryItem } from "./add-ons.ts";
import { badge, byId, counted, element, fill, paged } from "./dom.ts";
import type { Mark } from "./editor.ts";

type Context = {
  tabNames: string[];
  isBlank: boolean;
  goTo: (tab: number, line: number) => void;
  explain: (id: string) => void;
};

const WORST_FIRST: Severity[] = ["breaking", "risk", "notice"];
const PAGE_SIZE = 5;
const VERDICTS: Record<Verdict, { title: string; tone: string }> = {
  go: { title: "Go", tone: "clean" },
  review: { title: "Review", tone: "risk" },
  unknown: { title: "Unknown", tone: "breaking" },
  "no-go": { title: "No-go", tone: "breaking" },
};

const verdict = byId("verdict", HTMLElement);
const list = byId("findings", HTMLElement);

function tabOf(file: string | undefined): number {
  return Number.parseInt(file ?? "", 10);
}

export function marks({ findings, gaps, errors }: Report): Mark[] {
  const at = ({ file, line = 1 }: Place | Problem | Gap) => ({ tab: tabOf(file), line });
  return [
    ...errors.map((error): Mark => ({
      ...at(error),
      severity: "breaking",
      source: "error",
      message: error.message,
    })),
    ...gaps.map((gap): Mark => ({
      ...at(gap),
      severity: "risk",
      source: "gap",
      message: `${gap.reason}\nTo close it: ${gap.remedy}`,
    })),
    ...findings.map((finding): Mark => {
      const { severity, policy, message, remedy } = finding;
      return {
        ...at(finding),
        severity,
        source: `${severity}: ${policy}`,
        message: `${message}\nRemedy: ${remedy}`,
      };
    }),
  ];
}

export function showFailure(cause: string): void {
  showVerdict("breaking", "Not checked", cause);
  fill(list);
}

export function showReport(report: Report, context: Context): void {
  if (context.isBlank) {
    showVerdict(
      "",
      "Nothing to check yet",
      "Paste or drop manifests, or load an example from the catalogue.",
    );
    fill(list);
    return;
  }
  const bySeverity = WORST_FIRST.map((severity) => ({
    severity,
    findings: report.findings.filter((finding) => finding.severity === severity),
  })).filter(({ findings }) => findings.length > 0);
  const counts = bySeverity
    .map(({ severity, findings }) => `${findings.length.toLocaleString("en")} ${severity}`)
    .join(", ");
  const advisories = {
    risk: report.advisories.filter(({ severity }) => severity !== "notice"),
    notice: report.advisories.filter(({ severity }) => severity === "notice"),
  };
  const open: [number, string][] = [
    [advisories.risk.length, "unseen risk"],
    [report.errors.length, "error"],
    [total(report.gaps), "gap"],
    [total(deciding(report)), "undecided check"],
  ];
  const causes = open.filter(([number]) => number > 0).map(([number, noun]) => counted(number, noun));
  const { title, tone } = VERDICTS[report.verdict];
  showVerdict(tone, `${title}: ${[counts || "no findings", ...causes].join("; ")}`, summary(report));

  fill(
    list,
    group(badge("breaking", "error"), "Could not be read", report.errors, (error) => problem(error, context)),
    ...bySeverity.flatMap(({ severity, findings }) =>
      [...Map.groupBy(findings, (finding) => finding.policy)].map(([policy, findings]) => {
        const title = element(
          "button",
          { className: "link", onclick: () => context.explain(policy) },
          policy,
        );
        return group(badge(severity), title, findings, (one) => finding(one, context));
      }),
    ),
    group(badge("advisory", "add-ons"), "Found, stated or bundled", report.addOns, addOnItem),
    group(
      badge("risk", "advisory"),
      "No object shows these, so check them by hand",
      advisories.risk,
      advisoryItem,
    ),
    ...[...Map.groupBy(report.gaps, ({ kind }) => kind)].map(([kind, gaps]) =>
      group(badge("risk", "gap"), kind, gaps, (one) => gap(one, context)),
    ),
    group(badge("advisory", "undecided"), "Neither passed nor failed", deciding(report), (open) =>
      undecided(open, context),
    ),
    group(
      badge("advisory", "undecided"),
      "Not ruled out, though nothing points to it",
      report.undecided.filter(({ routine }) => routine),
      (open) => undecided(open, context),
    ),
    group(badge("advisory", "warning"), "Worth correcting", report.warnings, (one) => problem(one, context)),
    group(
      badge("advisory", "advisory"),
      "Worth knowing as the add-ons move",
      advisories.notice,
      advisoryItem,
    ),
  );
}

/** The undecided checks that count towards the verdict. */
function deciding({ undecided }: Report): Undecided[] {
  return undecided.filter(({ routine }) => !routine);
}

function total(entries: { count: number }[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

function showVerdict(tone: string, title: string, detail: string): void {
  verdict.className = tone;
  fill(verdict, element("h2", {}, title), element("p", { className: "hint" }, detail));
}

function summary({ objects, skipped, waived, upgrade }: Report): string {
  return [
    `${counted(objects, "object")} checked for ${[upgrade.from, ...upgrade.steps].filter(Boolean).join(" → ")}`,
    skipped > 0 && `${counted(skipped, "file")} without manifests`,
    waived > 0 && `${counted(waived, "finding")} waived`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function group<T>(
  label: Node,
  title: Node | string,
  items: T[],
  draw: (item: T) => HTMLLIElement,
): Node | null {
  if (items.length === 0) return null;
  const count =
    items.length > 1 && element("span", { className: "hint" }, `× ${items.length.toLocaleString("en")}`);
  const heading = element("h3", {}, label, element("span", {}, title), count);
  return element("article", {}, heading, paged(items, PAGE_SIZE, draw));
}

function finding(finding: Finding, context: Context): HTMLLIElement {
  return element(
    "li",
    {},
    place(finding, context, element("code", {}, finding.path)),
    element("p", {}, finding.message),
    element("p", { className: "remedy" }, element("b", {}, "Remedy: "), finding.remedy),
  );
}

function undecided(open: Undecided, context: Context): HTMLLIElement {
  const others = open.count > 1 && element("span", {}, `and ${(open.count - 1).toLocaleString("en")} more`);
  return element("li", {}, place(open, context, others), element("p", {}, `${open.policy}: ${open.reason}`));
}

function gap(gap: Gap, context: Context): HTMLLIElement {
  const others = gap.count > 1 ? ` (and ${(gap.count - 1).toLocaleString("en")} more like it)` : "";
  return element(
    "li",
    {},
    lineButton(gap, context),
    element("p", {}, gap.reason + others),
    element("p", { className: "remedy" }, element("b", {}, "To close it: "), gap.remedy),
  );
}

function problem(error: Problem, context: Context): HTMLLIElement {
  return element("li", {}, lineButton(error, context), element("p", {}, error.message));
}

function place(at: Place, context: Context, detail: Node | false): HTMLElement {
  const { kind, namespace, name } = at.object;
  const object = `${kind} ${[namespace, name].filter(Boolean).join("/")}`;
  const packed = at.release && ` in Helm release ${at.release.name}`;
  return element(
    "p",
    { className: "place" },
    lineButton(at, context),
    element("span", {}, object, packed),
    detail,
  );
}

function lineButton({ file, line = 1 }: Place | Problem | Gap, { tabNames, goTo }: Context): Node | null {
  if (file === undefined) return null;
  const label = tabNames.length > 1 ? `${tabNames[tabOf(file)]}:${line}` : `Line ${line}`;
  return element("button", { className: "link", onclick: () => goTo(tabOf(file), line) }, label);
}
